import { expect, test } from 'vitest';
import { creaturesById, merged } from './army.ts';
import { writeCreatures } from './creature-file.ts';
import { readImport } from './read.ts';
import { BARE, fixture, messages, summaries } from './statblock/testing/reading.ts';

const read = (input: string | Uint8Array) => readImport(input, BARE);
const RECORD = {
  Name: 'Bog Sentry',
  Type: 'Large undead, lawful evil',
  HP: { Value: 30, Notes: '(4d10+8)' },
  AC: { Value: 14, Notes: 'natural armor' },
  Speed: ['walk 20 ft.', 'swim 30 ft.'],
  Traits: [{ Name: 'Sodden', Content: 'It does not burn.' }],
  Actions: [
    { Name: 'Multiattack', Content: 'The sentry makes two glaive attacks.' },
    {
      Name: 'Glaive',
      Content: '*Melee Weapon Attack:* +5 to hit, reach 10 ft., one target.\n*Hit:* 8 (1d10 + 3) slashing damage.',
    },
    {
      Name: 'Mire Breath',
      Usage: '1/Day',
      Content: 'Mud fills a 15-foot cone: DC 12 Dexterity, or 10 (3d6) acid damage.',
    },
  ],
};
const SENTRY =
  'Bog Sentry | large L4 AC14 hp30 4" | 2 × Glaive +5 (1d10+3) | reach fearless undead | Mire Breath: cone 3" 3d6 DC12 ×1';

test.each([
  ['alone', RECORD],
  ['in a list', [RECORD]],
  [
    'in a backup',
    { 'ImprovedInitiative.Creatures': '["a1"]', 'ImprovedInitiative.Creatures.a1': JSON.stringify(RECORD) },
  ],
  ['in a newer backup', { 'Creatures.a1': RECORD, 'Spells.b2': { Name: 'Light', Level: 0 } }],
])('an Improved Initiative record %s', async (_, data) => {
  expect(summaries(await read(JSON.stringify(data)))).toEqual([SENTRY]);
});

test('a record without hit points does not lose the next', async () => {
  const imported = await read(JSON.stringify([{ ...RECORD, Name: 'Hollow', HP: {} }, RECORD]));
  expect([summaries(imported), messages(imported)]).toEqual([
    [SENTRY],
    [expect.stringContaining('“Hollow” has no hit points')],
  ]);
});

test('a file of creatures reads back as it was written', async () => {
  const creatures = creaturesById((await read(fixture('fifth-2014.md'))).creatures);
  expect(Object.keys(creatures)).toHaveLength(4);
  expect(creaturesById((await read(writeCreatures(creatures))).creatures)).toEqual(creatures);
});

test('the creatures of a YAML scenario are read, each on its own', async () => {
  const yaml =
    'format: hueste/scenario@1\ncreatures:\n  levy: {size: Medium, level: 1, ac: 15, hp: 6, speed: 6}\n  ghost: {size: medium, level: 1, hp: 6, speed: 6}';
  const imported = await read(yaml);
  expect([summaries(imported), messages(imported)]).toEqual([
    ['levy | medium L1 AC15 hp6 6"'],
    ['ghost, ac: This is required, and is missing.'],
  ]);
});

test('a block saved as UTF-16 or Windows-1252 reads the same', async () => {
  const text = fixture('fifth-spanish.txt');
  for (const bytes of [Buffer.from(`\ufeff${text}`, 'utf16le'), Buffer.from(text, 'latin1')])
    expect(await read(bytes)).toEqual(await read(text));
});

test.each([
  ['nothing', ' \n', 'empty'],
  ['over 5 MB', 'x'.repeat(5_000_001), 'limit of 5 MB'],
  ['a PDF', Buffer.from('%PDF-1.7'), 'copy the stat block'],
  ['a newer file', '{"format": "hueste/creatures@2", "creatures": {}}', 'newer Hueste'],
  ['other JSON', '{"dice": 3}', 'no creatures'],
  ['broken JSON', '{"Name": "Imp", "HP": {', 'not valid JSON'],
])('%s is refused', async (_, input, reason) => {
  const imported = await read(input);
  expect([imported.creatures, messages(imported)]).toEqual([[], [expect.stringContaining(reason)]]);
});

test('merged lists keep their own namesakes', async () => {
  const lists = await Promise.all([6, 9].map((hp) => read(`Creature,Count,AC,HP\nLevy,5,15,${hp}`)));
  const { creatures, units } = merged(lists);
  expect(units.map(({ id, creature }) => [id, creaturesById(creatures)[creature]?.hp])).toEqual([
    ['levy', 6],
    ['levy-2', 9],
  ]);
});

test('a character whose sheet names no game is of the game of the party', async () => {
  const sheet = (name, more = '') => `${name}\nLevel 8 human cleric\nAC 18, HP 67\nMace +6 (1d6+3)\n${more}\n`;
  const scales = async (...sheets) =>
    (await read(sheets.join('\n'))).creatures.map(({ creature }) => creature.scale ?? '3.5');
  expect(await scales(sheet('Odo'), sheet('Ansa', '5e'))).toEqual(['5e', '5e']);
  expect(await scales(sheet('Odo'), sheet('Ansa', '5e'), sheet('Tello', '3.5'))).toEqual(['3.5', '5e', '3.5']);
  expect(await scales(sheet('Odo'), sheet('Ansa'))).toEqual(['3.5', '3.5']);
});
