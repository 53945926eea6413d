import { expect, test } from 'vitest';
import { MOST_CREATURES } from '../limits.ts';
import { fixture, messages, read, summaries } from './testing/reading.ts';

const block = (name: string, ...lines: string[]) => [name, 'Small fey, neutral', ...lines].join('\n');
const WHOLE = ['Armor Class 12', 'Hit Points 7 (2d6)', 'Speed 30 ft.'];
const first = (text: string) => read(text).creatures[0];

test.each([
  ['30 ft.', 6, false],
  ['25 feet', 5, false],
  ['7,5 m', 5, false],
  ['10.5 metres', 7, false],
  ['8 squares', 8, false],
  ['6 casillas', 6, false],
  ['9 m (30 pies)', 6, false],
  ['50 ft. (35 ft. in armor)', 7, false],
  ['30 ft. (fly 60 ft. in bat form)', 6, false],
  ['Swim 40 ft. (8 squares)', 8, false],
  ['0 ft.', 0, false],
  ['20 ft. in chainmail (4 squares), fly 50 ft. (poor); base fly speed 70 ft.', 10, true],
  ['30 pies, 30 pies trepando, 60 pies volando', 12, true],
])('a speed of %s is %d inches', (printed, speed, flies) => {
  const creature = first(block('Imp', 'AC 12', 'HP 7', `Speed ${printed}`))?.creature;
  expect([creature?.speed, creature?.abilities.includes('flight')]).toEqual([speed, flies]);
});

test.each([
  ['Hit Dice: 1/4 d8 (1 hp)', 1, 1],
  ['Hit Dice: ½d8 (2 hp)', 1, 2],
  ['Hit Dice: 6d8+6d10+72 (132 hp)', 12, 132],
  ['Hit Dice: 70d10+1,400 (1,785 hp)', 70, 1785],
  ['Hit Dice: 3d8+3', 3, 16],
  ['hp 45 (6 HD; 2d8+4d10+10)', 6, 45],
  ['hp 19 each (3d8+6); fast healing 2', 3, 19],
  ['Hit Points: 2d8+2 (11)', 2, 11],
  ['Hit Points 31', 5, 31],
])('%s is level %d with %d hit points', (line, level, hp) => {
  expect(first(block('Imp', 'AC 12', line))?.creature).toMatchObject({ level, hp });
});

test('an adventure’s line is named without its number and class', () => {
  const line = 'Bog raiders (6): male orc War1; CR 1/2; Medium humanoid (orc); HD 1d8+1; hp 5 each; Spd 30 ft.; AC 13';
  expect(first(line)?.creature.name).toBe('Bog raiders');
});

test('every guess is listed', () => {
  expect(
    first('AC 12; hp 2d8')
      ?.notes.filter(({ kind }) => kind === 'guessed')
      .map(({ message }) => message.en),
  ).toEqual([
    expect.stringContaining('which game'),
    'Only dice are given for hit points: their average, 9.',
    'No name was found.',
    'No size is given: Medium.',
    'No speed is given: 6″ (30 feet).',
  ]);
});

test('a block without AC or hit points is refused by name and line, and the others are kept', () => {
  const text = [
    block('Ann', ...WHOLE),
    block('Bob', ...WHOLE.slice(1)),
    block('Cy', 'Armor Class 9'),
    block('Ann', ...WHOLE),
  ].join('\n\n');
  const imported = read(text);
  expect(imported.creatures.map(({ id, line }) => [id, line])).toEqual([
    ['ann', 1],
    ['ann-2', 16],
  ]);
  expect(messages(imported)).toEqual([
    '7: “Bob” has no armour class (such as “AC 15”), and was not imported.',
    '12: “Cy” has no hit points (such as “hp 11”), and was not imported.',
  ]);
});

test('prose is refused, with what it lacks', () => {
  expect(messages(read('Once a Large giant crossed the river at great speed.'))).toEqual([
    expect.stringContaining('no format that Hueste reads'),
  ]);
});

test('a figure past the limits refuses only its block', () => {
  const imported = read(`${block('Titan', 'AC 12', 'hp 999999')}\n${block('Imp', ...WHOLE)}`);
  expect(imported.creatures.map(({ id }) => id)).toEqual(['imp']);
  expect(messages(imported)).toEqual(['1: Titan, hp: This must be at most 10000, not 999999.']);
});

test('words that a PDF has broken or joined are mended', () => {
  const mangled = fixture('fifth-2024.txt')
    .replace('Multiattack', 'Multi-\nattack')
    .replace('Fly', 'Fly\t\r \u00a0')
    .replace('Melee', 'Me\u00adlee');
  expect(summaries(read(mangled))).toEqual(summaries(read(fixture('fifth-2024.txt'))));
  expect(first('Imp\nSmall fey, neutralArmor Class 12Hit Points 7 (2d6)Speed 25 ft.')?.creature).toMatchObject({
    ac: 12,
    hp: 7,
    speed: 5,
  });
});

test('creatures past the limit are counted out aloud', () => {
  const imported = read('Imp: AC 1; hp 1\n'.repeat(MOST_CREATURES + 5));
  expect(imported.creatures).toHaveLength(MOST_CREATURES);
  expect(messages(imported)).toEqual([expect.stringMatching(/^10001: One import holds at most 10,000/)]);
});

test('hit points far from the Hit Dice belong to something else', () => {
  const raging = `${fixture('third-classic.txt').split('Rage (Ex)')[0]}Rage (Ex): In a rage: hp 70; AC 15.`;
  expect(read(raging).creatures.map(({ creature }) => creature.hp)).toEqual([56]);
  const { creatures } = read(`${fixture('fifth-spanish.txt')}Zarzo: DG 1d8+1; pg 5; Vel 30 pies; CA 13`);
  expect(creatures.at(-1)?.creature).toMatchObject({ name: 'Zarzo', level: 1, hp: 5 });
});

test.each([
  ['Condition Immunities charmed,\nfrightened', true],
  ['Inmunidades a estados: Asustado', true],
  ['Immune fire\nSpecial Attacks fear', false],
  ['Special Qualities: immunity to cold, cause fear', false],
])('%s: fearless is %s', (lines, isFearless) => {
  expect(first(block('Imp', ...WHOLE, lines))?.creature.abilities.includes('fearless')).toBe(isFearless);
});
