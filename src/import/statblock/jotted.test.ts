import { expect, test } from 'vitest';
import { readImport } from '../read.ts';
import { BARE, messages, read, summaries } from './testing/reading.ts';

const only = (text) => read(text).creatures[0]?.creature;
const weaponsOf = (text) => only(text)?.melee.map(({ name }) => name);

test.each(['ac 12\nhp 9\n', 'AC: 12\nHP: 9\n', 'AC 12 hp 9 ', 'HP: 20\nAC: 9\n', 'AC 12\nHP 20\nLevel: 3\n'])(
  'the last figure of %j counts no attacks',
  (figures) => expect(weaponsOf(`Reed cutter\n${figures}Sickle +3 (1d6+1)`)).toEqual(['Sickle']),
);

test('a beast bites and claws together, unless it must choose', () => {
  const beast = 'Fen cat\nAC 13, HP 30\n';
  expect(weaponsOf(`${beast}bite +5 1d8+2; claw x2 +5 1d4+2`)).toEqual(['Bite', 'Claw', 'Claw']);
  expect(weaponsOf(`${beast}bite +5 (1d8+2) or claw +5 (1d4+2)`)).toEqual(['Bite']);
});

test.each([
  'Current HP: 11\nMax HP: 38',
  'Hit Point Maximum 38\nCurrent Hit Points 11',
  'Temp HP: 11\nHP: 38',
  'HP 11 (max 38)',
  'HP 11 of 38',
  'Current HP: 38',
])('a character with %j has 38 hit points', (points) =>
  expect(only(`Wenna\nRanger 4\nAC 15\n${points}\nRapier +5, 1d8+3`)?.hp).toBe(38),
);

test('a hand weapon with a range is also thrown', () =>
  expect(only('Reed cutter\nAC 12, HP 9\nHandaxe +3 1d6+1 (20/60)')).toMatchObject({
    melee: [{ name: 'Handaxe' }],
    ranged: { name: 'Handaxe', increment: 4, thrown: true },
  }));

test('a size after the name is no part of it', () =>
  expect(only('Peat hulk - large, AC 14, 45 hp, slam +6 for 2d6+4')).toMatchObject({
    name: 'Peat hulk',
    size: 'large',
  }));

test('a count may follow the dice, but a critical multiplier is none', () => {
  expect(weaponsOf('Reeve: AC 16, HP 40, mace +5 1d8+3 x2')).toEqual(['Mace', 'Mace']);
  expect(weaponsOf('Reeve: AC 16, HP 40, mace +5 (1d8+3/x2)')).toEqual(['Mace']);
});

test('flight needs no label, and a size may be in brackets', () =>
  expect(only('Crag drake (large)\nAC 17 HP 90 fly 80\nbite +8 2d10+5')).toMatchObject({
    size: 'large',
    speed: 16,
    abilities: ['flight'],
  }));

test('a note may keep its figures in a table', () => {
  const note =
    '# Wenna\n*Level 4 ranger*\n\n| AC | HP | Speed |\n|---|---|---|\n| 15 | 11/38 | 35 ft |\n\nRapier +5, 1d8+3';
  expect(summaries(read(note))[0]).toMatch(/^Wenna \| medium L4 AC15 hp38 7" \| Rapier \+5 \(1d8\+3/);
});

test('regeneration with no amount is listed', () => {
  const [troll] = read('Fen troll: AC 4; MV 12"; HD 6; hp 30; #AT 1; Dmg 2-12; SD regeneration').creatures;
  expect(troll?.notes.map(({ message }) => message.en)).toContain('Other traits: regeneration.');
});

test('a spell in a multiattack is no weapon, and of two sizes the larger counts', async () => {
  const action = [
    {
      name: 'Multiattack',
      entries: ['It makes two Frost Rod attacks, and it can use Spellcasting to cast Ray of Frost.'],
    },
    { name: 'Frost Rod', entries: ['{@atkr m} {@hit 5}, reach 5 ft. {@h}7 ({@damage 1d8 + 3}) Cold damage.'] },
  ];
  const adept = { name: 'Rime adept', source: 'HB', size: ['S', 'M'], ac: [13], hp: { average: 27 }, action };
  const { creatures } = await readImport(JSON.stringify({ monster: [adept] }), BARE);
  expect(creatures[0]?.creature).toMatchObject({ size: 'medium', melee: [{ bonus: 5 }, { bonus: 5 }] });
});

test('a note of another game is named, though its figures are in quotation marks', async () => {
  const note = '```statblock\nname: "Fen hag"\nac: "21"\npd: "19"\nmd: "15"\nhp: "60"\n```';
  expect(messages(await readImport(note, BARE)).join()).toMatch(/13th Age/);
});

test('the monsters of a Game Master campaign are read', async () => {
  const xml =
    '<data version="5"><campaign><monster><name>Reaver</name><ac>14</ac><hpMax>22</hpMax></monster></campaign></data>';
  expect((await readImport(xml, BARE)).creatures[0]?.creature).toMatchObject({ name: 'Reaver', ac: 14, hp: 22 });
});
