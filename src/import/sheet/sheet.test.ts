import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { ARMIES, BESTIARY } from '../../armies/index.ts';
import { armyProblems } from '../../formats/army.ts';
import { csvOf } from '../../formats/csv.ts';
import { workbookOf } from '../../formats/workbook.ts';
import { LANGUAGES, nameOf } from '../../language/language.ts';
import type { Creature } from '../../rules/creature.ts';
import { armyOf } from '../army.ts';
import { readImport } from '../read.ts';
import { messages, summaries } from '../statblock/testing/reading.ts';
import { TEMPLATES, templateRows } from './templates.ts';
import { armyRows, creatureRows } from './write.ts';

const read = (input: string | Uint8Array) => readImport(input, BESTIARY);
const HEADER = 'Name,Size,Level,AC,HP,Speed,Melee';
const ROW = 'Levy,medium,1,15,6,6,Spear +2 (1d8+1)';
const LEVY = 'Levy | medium L1 AC15 hp6 6" | Spear +2 (1d8+1)';

test.each([
  ['plain', `${HEADER}\n${ROW}`],
  ['with semicolons, a byte order mark and CRLF', `\ufeffsep=;\r\n${HEADER}\r\n${ROW}\r\n`.replaceAll(',', ';')],
  ['pasted from a spreadsheet', `${HEADER}\n${ROW}`.replaceAll(',', '\t')],
  ['as a Markdown table', `|${HEADER}|\n|---|:-:|\n|${ROW}|`.replaceAll(',', ' | ')],
  ['under a title, with blank rows and a total', `My monsters,,\n\n${HEADER}\n,,,\n${ROW}\nTotal,,,,6`],
  [
    'in Spanish',
    'NOMBRE;Tamaño;DG;Clase de armadura;PG;Velocidad (m);Ataque\nLevy;Mediano;1d8+2;15,0;6;9;Spear +2 (1d8+1)',
  ],
  ['in a Markdown fence, with odd figures', `\`\`\`csv\n${HEADER}\n${ROW.replace('1,15', '１,1.5E+01')}\n\`\`\``],
  ['in feet', 'name,size,level,ac,hit_points,speed,melee\nLevy,M,1,15,6,30 ft.,Spear +2 1d8+1'],
  [
    'with the attack in three columns',
    'Name,Size,Level,AC,HP,Speed,Attack,Bonus,Damage\nLevy,Medium,1,15,6,6",Spear,2,1d8+1',
  ],
  [
    'with cells copied from a stat block',
    'Name,Size,Level,AC,HP,Speed,Attack,Bonus,Damage\nLevy,Medium,1,15 (mail),6 (1d8+2),6,Spear,+2,5 (1d8+1) piercing',
  ],
  ['with every cell quoted', `${HEADER}\n${ROW}`.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', ')],
])('a sheet %s', async (_, text) => {
  const imported = await read(text);
  expect([summaries(imported), messages(imported)]).toEqual([[LEVY], []]);
});

test('G is Large in a Spanish sheet', async () => {
  expect((await read('Nombre;Tamaño;CA;PG\nBruto;G;16;29')).creatures[0]?.creature.size).toBe('large');
});

test('each bad row says where and why, and loses no other', async () => {
  const bad = [
    'A,medium,1,high,6,6,',
    'B,medium,1,15,,6,',
    'C,vast,1,15,6,6,',
    'D,medium,1,15,6,6,a sword',
    `${ROW},extra`,
    '"E,medium,1,15,6,6,',
    ',medium,1,15,6,6,',
  ];
  const imported = await read([HEADER, ...bad, ROW].join('\n'));
  expect(summaries(imported)).toEqual([LEVY]);
  expect(messages(imported).sort()).toEqual([
    '2: AC: “high” is not a whole number.',
    expect.stringMatching(/^3: “B” has no hit points/),
    expect.stringMatching(/^4: Size: “vast” is not a size/),
    expect.stringMatching(/^5: Melee: “a sword” is not an attack/),
    expect.stringMatching(/^6: This row has 8 cells/),
    '7: A quotation mark in this row is never closed.',
    '8: This row names no creature.',
  ]);
});

test('a misspelt column and a speed that looks like feet are pointed out', async () => {
  const { creatures } = await read(`${HEADER},Abilitys\n${ROW.replace(',6,Spear', ',30,Spear')},reach`);
  expect(creatures[0]?.notes.map(({ message }) => message.en)).toEqual([
    expect.stringContaining('For feet, write “30 ft”'),
    expect.stringContaining('Did you mean “Abilities”?'),
  ]);
});

test('an army list names creatures in either language, or defines them in the row', async () => {
  const imported = await read('Criatura;Cantidad;Formación;CA;PG\nOrcos;10;dispersa\nOGRE;3\nLevy;5;;15;6\nOgrre;2');
  expect(imported.units).toEqual([
    { id: 'orc', creature: 'orc', count: 10, formation: 'unformed' },
    { id: 'ogre', creature: 'ogre', count: 3 },
    { id: 'levy', creature: 'levy', count: 5 },
  ]);
  expect(messages(imported)).toEqual(['5: There is no creature “Ogrre”. Did you mean “Ogre”?']);
});

test.each(['=SUM(A1:A9)', '+1 sword', '-x', '@here'])(
  'the name %s is exported as text, and read back',
  async (name) => {
    const rows = creatureRows('en', [{ ...BESTIARY.creatures.orc, name } as Creature], BESTIARY);
    expect(csvOf('en', rows)).toContain(`\r\n'${name},`);
    for (const file of [csvOf('en', rows), await workbookOf({ Creatures: rows })])
      expect((await read(file)).creatures[0]?.creature.name).toBe(name);
  },
);

describe.each(LANGUAGES)('in %s', (language) => {
  const WORDS = ['name', 'plural', 'description', 'es'];
  const figures = (value: unknown) =>
    JSON.parse(JSON.stringify(value, (key, each) => (WORDS.includes(key) ? undefined : each)));

  test('the whole bestiary comes back from CSV and XLSX with every figure', async () => {
    const creatures = Object.values(BESTIARY.creatures);
    const rows = creatureRows(language, creatures, BESTIARY);
    for (const file of [csvOf(language, rows), await workbookOf({ Creatures: rows })]) {
      const back = (await read(file)).creatures.map(({ creature }) => creature);
      expect(figures(back)).toEqual(figures(creatures));
      expect(back.map(({ name }) => name)).toEqual(creatures.map((each) => nameOf(language, each)));
    }
  });

  test('every ready army comes back from CSV with the same units and price', async () => {
    for (const army of Object.values(ARMIES)) {
      const back = armyOf('back', await read(csvOf(language, armyRows(language, army, BESTIARY))), BESTIARY);
      expect(back.units.map(({ count }) => count)).toEqual(army.units.map(({ count }) => count));
      expect(BESTIARY.priceOfArmy(back)).toBe(BESTIARY.priceOfArmy(army));
    }
  });

  test.each(TEMPLATES)('the %s template reads with nothing guessed', async (template) => {
    const imported = await read(await workbookOf({ Sheet: templateRows(language, template, BESTIARY) }));
    expect(imported.creatures.map(({ notes }) => notes)).toEqual([[], [], []]);
    expect(imported.problems).toEqual([]);
    if (template === 'army') expect(armyProblems(armyOf('Fen', imported, BESTIARY), BESTIARY)).toEqual([]);
  });
});

describe('a workbook', async () => {
  const workbook = await workbookOf({
    Army: [
      ['Creature', 'Count'],
      ['Levy', 10],
      ['Levy', 'many'],
    ],
    Creatures: [HEADER.split(','), ROW.split(',')],
    Notes: [['Bring dice']],
  });

  test('may define its creatures on a later sheet, and its problems name the sheet', async () => {
    const imported = await read(workbook);
    expect(imported.units).toEqual([{ id: 'levy', creature: 'levy', count: 10 }]);
    expect(imported.problems).toMatchObject([{ line: 3, path: ['Army'] }]);
  });

  test('is refused if it unpacks to over 50 MB, whatever its headers say', async () => {
    const bomb = zipSync({ 'xl/padding.bin': new Uint8Array(50_000_001), ...unzipSync(workbook) }, { level: 1 });
    new DataView(bomb.buffer).setUint32(22, 100, true);
    expect(messages(await read(bomb))).toEqual(['The workbook unpacks to more than the limit of 50 MB.']);
  });

  test('is refused if one far cell would make it vast', async () => {
    const parts = unzipSync(workbook);
    const path = 'xl/worksheets/sheet3.xml';
    const far = strToU8(strFromU8(parts[path] as Uint8Array).replace('r="A1"', 'r="XFD1048576"'));
    expect(messages(await read(zipSync({ ...parts, [path]: far })))).toEqual([
      expect.stringContaining('spans more than'),
    ]);
  });

  test.each(['r="inlineStr1"', 'r="A1 t="x"', 'r="A1e9"'])(
    'is refused if a cell has %s, which the reader would run away with',
    async (address) => {
      const parts = unzipSync(workbook);
      const path = 'xl/worksheets/sheet3.xml';
      const broken = strToU8(strFromU8(parts[path] as Uint8Array).replace('r="A1"', address));
      expect(messages(await read(zipSync({ ...parts, [path]: broken })))).toEqual([expect.stringContaining('damaged')]);
    },
  );

  test('may end with an empty row at the very bottom', async () => {
    const parts = unzipSync(workbook);
    const path = 'xl/worksheets/sheet2.xml';
    const long = strFromU8(parts[path] as Uint8Array).replace(
      '</sheetData>',
      '<row r="1048576" ht="12"></row></sheetData>',
    );
    expect(summaries(await read(zipSync({ ...parts, [path]: strToU8(long) })))).toEqual([LEVY]);
  });

  test('is told from a damaged one, and from another archive', async () => {
    expect(messages(await read(workbook.slice(0, 900)))).toEqual([expect.stringContaining('damaged')]);
    expect(messages(await read(zipSync({ 'content.xml': strToU8('<a/>') })))).toEqual([
      expect.stringContaining('not an XLSX'),
    ]);
  });
});

test.each([
  'Unit,Creature,Strength\nA,Troll,4',
  'Unidad;Tipo;Efectivos\nA;Troll;4',
  'Type,#\nTroll,4',
  'Regiment,Troop type,Size\nA,Troll,4',
])('the usual synonyms are read: %j', async (sheet) => {
  const { units, problems, notes } = await readImport(sheet, BESTIARY);
  expect([units.map(({ creature, count }) => `${count} ${creature}`), problems, notes]).toEqual([['4 troll'], [], []]);
});

test('an army list names each column that it does not use, and asks about numbers that may be its count', async () => {
  const { notes = [], problems } = await readImport('Creature,Count,Banner,Speed\nOrc,9,red,8', BESTIARY);
  expect([notes.map(({ message }) => /“(.*)”/.exec(message.en)?.[1]), problems]).toEqual([['Banner', 'Speed'], []]);
  expect(messages(await readImport('Unit,Creature,Bodies\nA,Orc,9', BESTIARY))).toEqual([
    expect.stringContaining('“Bodies” how many'),
  ]);
});

test('an army list may name creatures of the compendium', async () => {
  const army = armyOf('list', await readImport('Criatura;Cantidad\nLiche;1\nBandidos;10', BESTIARY), BESTIARY);
  expect(army.units.map(({ creature }) => army.creatures[creature]?.hp)).toEqual([135, 11]);
});

test('a level of 1/2 that a spreadsheet made a date, and a number that a formula left ragged, keep their rows', async () => {
  const { default: writeXlsx } = await import('write-excel-file/universal');
  const date = { value: new Date(Date.UTC(2026, 0, 2)), type: Date, format: 'd-mmm' };
  const blob = await writeXlsx([
    ['Name', 'Level', 'AC', 'HP'],
    ['Imp', date, 12, 5.000000000000001],
  ]).toBlob();
  for (const file of [new Uint8Array(await blob.arrayBuffer()), 'Name,Level,AC,HP\nImp,2-Jan,12,4.999999999999999'])
    expect((await readImport(file, BESTIARY)).creatures[0]?.creature).toMatchObject({ level: 1, hp: 5 });
});

test.each([
  ['Nombre;CA;PG\nSierpe;25;1.000', 1000],
  ['Name,AC,HP\nWyrm,25,"1,000"', 1000],
  ['Name,AC,HP\nWyrm,25,1.000', undefined],
])('%j has %s hit points', async (sheet, hp) => {
  expect((await readImport(sheet, BESTIARY)).creatures[0]?.creature.hp).toBe(hp);
});
