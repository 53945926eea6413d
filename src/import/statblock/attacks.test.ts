import { describe, expect, test } from 'vitest';
import { attacksText } from '../../language/attacks.ts';
import { withMelee, withRanged } from '../rearm.ts';
import { BARE, figuresOf, fixture, read } from './testing/reading.ts';

function creatureWith(lines: string) {
  const [imported] = read(`Thing\nMedium humanoid\nAC 10\nhp 9 (2d8)\nSpeed 30 ft.\n${lines}`).creatures;
  if (!imported) throw new Error('The block was refused.');
  return imported;
}

const armsOf = (lines: string) => figuresOf(creatureWith(lines).creature).split(' | ').slice(1).join(' | ');
const notesOf = (lines: string) => creatureWith(lines).notes.map(({ kind, message }) => `${kind}: ${message.en}`);

describe('3.5 and Pathfinder', () => {
  test.each([
    [
      'Attack: Sword +9 melee (1d8+2)\nFull Attack: Sword +7/+2 melee (1d8+2) and whip +7 melee (1d3)',
      'Sword +9 (1d8+2), Sword +2 (1d8+2), Whip +7 (1d3)',
    ],
    [
      'Attack: Sting +4 melee (1d4)\nFull Attack: 2 claws +6 melee (1d6) and sting +4 melee (1d4)',
      'Sting +4 (1d4), 2 × Claw +6 (1d6)',
    ],
    [
      'Attack: Bow +8 ranged (1d8) or hoof +2 melee (1d4)\nFull Attack: 2 hooves +2 melee (1d4)',
      '2 × Hoof +2 (1d4) | Bow +8 (1d8) 12"',
    ],
    ['Attack: Club +5 melee (1d6)\nFull Attack: 2 clubs +5/+0 melee (1d6)', '2 × Club +5 (1d6), 2 × Club +0 (1d6)'],
    ['Attack: Slam+2 melee, (1d6 + 1)', 'Slam +2 (1d6+1)'],
    ['Attack: Maw +40 (4d8+9/19–20 (+1d6 on a critical)) melee', 'Maw +40 (4d8+9)'],
    ['Attack: Nip –3 melee* (1d2–1*)', 'Nip −3 (1d2-1)'],
    ['Attack: Peck +4 melee (1 plus itch)', 'Peck +4 (1)'],
    ['Attack: Sling (+2 Str bonus) +5 ranged (1d4+2) (60 ft. range increment)', 'Sling +5 (1d4+2) 12"'],
    [
      'Attacks: 2 claws +9 melee, bite +4 melee\nDamage: Claw 1d6+6, bite 1d6+3',
      '2 × Claw +9 (1d6+6), Bite +4 (1d6+3)',
    ],
    ['Attack: Tongue +6 melee touch (sleep) or bite +1 melee (2d4)', 'Bite +1 (2d4)'],
    ['Melee bite +5 (1d6+1) 2 claws +3 (1d4)', 'Bite +5 (1d6+1), 2 × Claw +3 (1d4)'],
    ['Melee longspear +2 (1d8/×3), or claw +2 (1d4), bite +2 (1d4)', 'Longspear +2 (1d8) | reach brace'],
    ['Ranged web +5 (entangle) or dart +3 (1d4)', 'Dart +3 (1d4) 4" thrown ×2'],
    ['Attack: Chill touch +6 melee or +8 against spirits (1d6 or 1d6+3 against spirits)', 'Chill touch +6 (1d6)'],
    [
      'Attack: Sword +9 melee (2d6+9)\nFull Attack: Main sword +9/+4 melee (2d6+9) and 2 swords +9 melee (2d6+4)',
      'Main sword +9 (2d6+9), Main sword +4 (2d6+9), 2 × Sword +9 (2d6+4)',
    ],
    ['Melee club +3 (ld6+1) or maul +3 (2dlO)', 'Club +3 (1d6+1)'],
    ['Scimitar +3 (1d6+1)\nSling +2 (1d4)', 'Scimitar +3 (1d6+1) | Sling +2 (1d4) 10"'],
    ['Attack: Club +3, 1d6+1', 'Club +3 (1d6+1)'],
    ['2 claws +3 to hit, 1d4+1 slashing', '2 × Claw +3 (1d4+1)'],
    ['Maza: +2 al ataque, daño 1d8', 'Maza +2 (1d8)'],
    ['Init +2; sneak attack +2d6', ''],
    ['MELEE AXE +3 (1D8+1)', 'AXE +3 (1d8+1)'],
    ['Ataque: 2 aguijones +3 c/c (1d4 más veneno) y mordisco −2 c/c (1d3)', '2 × Aguijón +3 (1d4), Mordisco −2 (1d3)'],
  ])('%s', (lines, expected) => expect(armsOf(lines)).toBe(expected));

  test.each([
    ['Attack: Web +5 ranged', 'left-out: Web: an attack with no damage.'],
    ['Attack: See the text', 'left-out: “See the text” could not be read as an attack.'],
    ['Melee touch +4 (1d6 Strength damage)', 'guessed: Touch: its 1d6 of ability damage counts as ordinary damage.'],
    ['Attack: 30 arms +4 melee (1d4)', 'left-out: Melee attacks after the first 20.'],
    ['Melee bite +4 (1d4)\nSpecial Attacks breath weapon, trip', expect.stringContaining('Its breath weapon')],
  ])('%s warns', (lines, note) => expect(notesOf(lines)).toContainEqual(note));
});

describe('a 5e multiattack', () => {
  const actions = [
    'Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.',
    'Short Sword. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.',
    'Longbow. Ranged Weapon Attack: +3 to hit, range 150/600 ft., one target. Hit: 4 (1d8) piercing damage.',
  ].join('\n');
  const rolls = (multiattack: string) => {
    const { melee, ranged } = creatureWith(`Actions\nMultiattack. ${multiattack}\n${actions}`).creature;
    return `${melee.map(({ name }) => name?.charAt(0)).join('')} ${ranged?.shots ?? 1}`;
  };

  test.each([
    ['It makes two bite attacks.', 'BB 1'],
    ['It makes two attacks.', 'BB 2'],
    ['It makes three melee attacks or two ranged attacks.', 'BBB 2'],
    ['It makes two attacks: one with its short sword and one with its bite.', 'BS 1'],
    ['It makes three attacks: one with its bite and two with its sword, or three with its longbow.', 'BSS 3'],
    ['It makes two short sword attacks or two longbow attacks. It can use its bite in place of one.', 'SS 2'],
    ['It makes two Bite or Longbow attacks.', 'BB 2'],
    ['It makes two bite attacks. With a short sword in hand, it can also make a short sword attack.', 'BBS 1'],
    ['It makes two melee attacks, each with a different weapon.', 'BS 1'],
    ['It makes two attacks, only one of which can be a bite.', 'BS 2'],
    ['It makes as many bite attacks as it has heads. It has four heads.', 'BBBB 1'],
    ['It makes three attacks, using Short Sword or Longbow. It can replace one attack with a Bite attack.', 'BSS 3'],
    ['It attacks twice with its bite.', 'BB 1'],
    ['It makes two Bite attacks, and it can replace one of them with a Short Sword attack.', 'BB 1'],
  ])('%s', (multiattack, expected) => expect(rolls(multiattack)).toBe(expected));
});

test.each([
  ['Actions\nAxe. +4 to hit, 1d8+2 slashing.', 'Axe +4 (1d8+2)'],
  [
    'Actions\nSpit. Ranged Spell Attack: +4 to hit, range 60 ft. Hit: The target saves or takes 10 (3d6) acid damage.',
    'Spit +4 (3d6) 12"',
  ],
  [
    'Actions\nBite (Wolf Form Only). Melee Attack Roll: +3, reach 5 ft. 4 (1d4 + 2) Piercing damage.',
    'Bite +3 (1d4+2)',
  ],
  [
    'Acciones\nMaza. Ataque cuerpo a cuerpo con arma: +2 para impactar, alcance 1 casilla. Daño: 3 (1d6) contundente.',
    'Maza +2 (1d6)',
  ],
  [
    'Actions\nDart. Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft. Hit: 7 (2d4 + 2) piercing damage in melee or 4 (1d4 + 2) piercing damage at range.',
    'Dart +4 (2d4+2) | Dart +4 (1d4+2) 4" thrown ×2',
  ],
])('5e: %s', (lines, expected) => expect(armsOf(lines)).toBe(expected));

test('a weapon both thrust and thrown has its second hand noted once', () => {
  const spear =
    'Actions\nSpear. Melee or Ranged Weapon Attack: +3 to hit, reach 5 ft. or range 20/60 ft. Hit: 4 (1d6 + 1) piercing damage, or 5 (1d8 + 1) piercing damage if used with two hands.';
  expect(notesOf(spear).filter((note) => note.includes('two hands'))).toHaveLength(1);
});

test('the other weapons are offered, and bring their own abilities and price', () => {
  const [brute] = read(fixture('third-classic.txt')).creatures;
  if (!brute) throw new Error('The block was refused.');
  expect(brute.melee.map(({ attacks }) => attacksText('en', attacks))).toEqual([
    '2 × Claw +11 (1d6+6 slashing), Bite +6 (1d4+3 piercing)',
    '+1 flaming, keen glaive +12 (2d8+10 slashing + 1d6 fire, magical), +1 flaming, keen glaive +7 (2d8+10 slashing + 1d6 fire, magical)',
  ]);
  const withGlaive = withMelee(brute.creature, brute.melee, 1, BARE);
  expect(withGlaive).toMatchObject({ abilities: ['reach', 'darkvision'], points: 56 + 2 });
  expect(withMelee(withGlaive, brute.melee, 0, BARE)).toEqual(brute.creature);
  expect(withRanged(brute.creature, brute.ranged, -1, BARE).ranged).toBeUndefined();
});
