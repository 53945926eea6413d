import { expect, test } from 'vitest';
import { damageText } from '../../language/damage.ts';
import { read } from '../statblock/testing/reading.ts';

function imported(lines: string, kind = 'Medium humanoid') {
  const [first] = read(`Thing\n${kind}\nAC 10\nhp 9 (2d8)\nSpeed 30 ft.\n${lines}`).creatures;
  if (!first) throw new Error('The block was refused.');
  return first;
}

const FIFTH = '\nChallenge 1 (200 XP)';

test.each([
  [
    `Damage Immunities fire; bludgeoning, piercing, and slashing from nonmagical attacks${FIFTH}`,
    { immune: ['fire', 'mundane'] },
  ],
  [`Damage Resistances bludgeoning, piercing${FIFTH}`, { resists: ['bludgeoning', 'piercing'] }],
  [
    `Resistencias al daño frío; contundente, perforante y cortante de ataques no mágicos que no sean de plata${FIFTH}`,
    { resists: ['cold', 'mundane'], banes: ['silver'] },
  ],
  [`Vulnerabilities Radiant\nImmunities Poison; Charmed${FIFTH}`, { vulnerable: ['radiant'], immune: ['poison'] }],
  [
    'Special Qualities: Immunity to acid and cold, fire aura, resistance to electricity 10',
    { immune: ['acid', 'cold'], resists: ['lightning'] },
  ],
  [
    'Special Qualities: Acid and sonic resistance 20, cold vulnerability',
    { resists: ['acid', 'thunder'], vulnerable: ['cold'] },
  ],
  ['DR 10/cold iron; regeneration 5 (acid or fire)', { banes: ['magic', 'acid', 'fire'] }],
  [`${FIFTH}\nRegeneration. It regains 10 hit points. If it takes fire damage, this stops.`, { banes: ['fire'] }],
  ['It is immune to fire.', { immune: ['fire'] }],
  [`${FIFTH}\nRage. The brute has resistance to slashing damage. A victim is immune to fire.`, {}],
  [`Damage Vulnerabilities piercing from magic weapons wielded by good creatures${FIFTH}`, {}],
])('%j', (lines, expected) => {
  const { immune, resists, vulnerable, banes } = imported(lines).creature;
  expect({ immune, resists, vulnerable, banes }).toEqual(expected);
});

test('a 3.5 type brings its own defences', () => {
  expect(imported('Attack: Slam +2 melee (1d6)', 'Large Undead (Fire, Incorporeal)').creature).toMatchObject({
    abilities: ['fearless', 'undead', 'incorporeal'],
    immune: ['poison', 'fire'],
    vulnerable: ['cold'],
  });
});

const HIT = 'Actions\nRod. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) slashing damage';

test.each([
  [`${HIT} plus 7 (2d6) fire damage and 2 (1d4) radiant damage.`, '1d6+2 slashing + 2d6 fire + 1d4 radiant'],
  [`${HIT} plus 7 (2d6) fire damage if it has charged.`, '1d6+2 slashing'],
  [
    `${HIT}. The target must succeed on a DC 11 Constitution saving throw or be paralyzed.`,
    '1d6+2 slashing, paralysis DC 11',
  ],
  [`${HIT}. It must make a DC 13 save, or its hit point maximum is reduced.`, '1d6+2 slashing, drain DC 13'],
  [`${FIFTH}\nMagic Weapons. Its attacks are magical.\n${HIT}.`, '1d6+2 slashing, magical'],
  ['Melee silver mace +4 (1d6+1/x3 plus 1d6 electricity)', '1d6+1 bludgeoning + 1d6 lightning, silvered'],
  [
    'DR 5/magic\nMelee bite +4 (1d6 plus paralysis)\nSpecial Attacks paralysis (1d4 rounds, DC 15)',
    '1d6 piercing, magical, paralysis DC 15',
  ],
])('%j does %s', (lines, expected) => {
  expect(imported(lines).creature.melee.map((attack) => damageText('en', attack))).toEqual([expected]);
});

test.each([
  ['Special Attacks: Sneak attack +2d6, trip', 'Other traits: Sneak attack +2d6, trip.'],
  [`Languages Common\nSneak Attack (1/Turn). It deals 2d6 more.\n${HIT}.`, 'Other traits: Sneak Attack.'],
  ['Special Qualities: Immunity to petrification', 'Immunity to: petrification.'],
  [`${HIT} plus 7 (2d6) fire damage if it has charged.`, expect.stringContaining('fire damage if it has charged')],
  [
    "Actions\nMaul. Melee Weapon Attack: +5 to hit. Hit: 1d8 + 4 + the spell's level piercing damage.",
    expect.stringContaining('could not be read'),
  ],
])('%j is listed as left out', (lines, note) => {
  expect(
    imported(lines)
      .notes.filter(({ kind }) => kind === 'left-out')
      .map(({ message }) => message.en),
  ).toContainEqual(note);
});

test('spells of one level share its slots, and cantrips are at will', () => {
  const lines = `${FIFTH}\nSpellcasting. It is a 9th-level spellcaster (spell save DC 14):\nCantrips (at will): fire bolt\n3rd level (2 slots): fireball, haste`;
  expect(imported(lines).creature.powers?.map(({ name, uses, level }) => [name, uses, level])).toEqual([
    ['Fire bolt', undefined, undefined],
    ['Fireball', 2, 3],
    ['Haste', 2, 3],
  ]);
});

test('immunity to magic leaves only weapons', () => {
  const { immune } = imported('Special Qualities: Darkvision 60 ft., immunity to magic, low-light vision').creature;
  expect(immune).toEqual(expect.arrayContaining(['fire', 'lightning', 'force']));
  expect(immune).not.toContain('slashing');
});

test('a spirit of 5e resists what its block says, and is no more incorporeal than that', () => {
  const lines = `Damage Resistances bludgeoning, piercing, and slashing from nonmagical attacks${FIFTH}\nIncorporeal Movement. It drifts through walls.`;
  expect(imported(lines).creature).toMatchObject({ resists: ['mundane'], abilities: [] });
});
