import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { BESTIARY } from '../armies/index.ts';
import { Battle } from '../rules/battle.ts';
import { patch } from '../rules/testing/battle.ts';
import { decodeText } from './data.ts';
import { readOrders } from './order.ts';
import { problemText } from './problem.ts';
import { readRecord, writeRecord } from './record.ts';
import { readScenario, scenarioFrom } from './scenario.ts';

const FILE = {
  format: 'hueste/scenario@1',
  name: 'El vado de Peñalba',
  terrain: [patch('woods', 10, 20, 18.5, 27)],
  creatures: {
    levy: {
      size: 'medium',
      level: 1,
      ac: 15,
      hp: 6,
      speed: 6,
      melee: [{ bonus: 2, damage: '1d8+1' }],
      abilities: ['reach'],
    },
  },
  players: [
    {
      id: 'south',
      units: [{ id: 'fyrd', creature: 'levy', count: 19, formation: 'formed', at: { x: 36, y: 10, facing: 0 } }],
    },
    { id: 'north', units: [{ id: 'raiders', creature: 'orc', count: 12 }] },
  ],
};
const JSON_TEXT = JSON.stringify(FILE, null, 2);
const YAML_TEXT = stringify(FILE);
const clean = scenarioFrom(FILE, BESTIARY).value;

const read = (text) => readScenario(text, BESTIARY);
const complaints = async (text) => (await read(text)).problems.map((problem) => problemText('en', problem));

test('a scenario is written out in full, and reads back as itself', () => {
  expect(clean).toMatchObject({
    table: { width: 72, depth: 48 },
    victory: { kind: 'break' },
    rules: { moraleDC: 15 },
    creatures: { levy: { name: 'levy' }, orc: { hp: 5 } },
  });
  expect(clean.creatures.levy.points).toBeGreaterThan(0);
  expect(scenarioFrom(clean, BESTIARY).value).toEqual(clean);
});

test.each([
  ['YAML', YAML_TEXT],
  ['Windows line ends and a byte order mark', `\ufeff${YAML_TEXT.replaceAll('\n', '\r\n')}`],
  ['tabs', YAML_TEXT.replace(/^( {2})+/gm, (spaces) => '\t'.repeat(spaces.length / 2))],
  [
    'comments and trailing commas',
    `// ours\n${JSON_TEXT.replace('"count": 12', '"count": 12, /* so far */ // or more')}`,
  ],
  ['a code fence and curly quotes', `\`\`\`json\n${JSON_TEXT.replace(/"([^"]*)"/g, '“$1”')}\n\`\`\``],
  [
    'other letter case',
    YAML_TEXT.replace('players', 'Players')
      .replace('medium', 'Medium')
      .replace('orc', 'ORC')
      .replace('1d8+1', '1D8 + 1'),
  ],
  [
    'numbers as text',
    JSON_TEXT.replace('19', '" 19"').replaceAll('18.5', '"18,5"').replace('"bonus": 2', '"bonus": "+2"'),
  ],
  ['an empty optional field', YAML_TEXT.replace('count: 12', 'count: 12\n        commander:')],
  [
    'a closed outline',
    JSON.stringify({ ...FILE, terrain: [{ kind: 'woods', polygon: [...FILE.terrain[0].polygon, [10, 20]] }] }),
  ],
])('%s makes no difference', async (_, text) => expect(await read(text)).toEqual({ ok: true, value: clean }));

test.each([
  ['UTF-16', Buffer.from('\ufeffñ’', 'utf16le')],
  ['Windows-1252', Buffer.from([0xf1, 0x92])],
])('decodes %s', (_, bytes) => expect(decodeText(bytes)).toBe('ñ’'));

describe('a broken scenario', () => {
  test('gets every problem at once, with its line, its path and a suggestion', async () => {
    expect(
      await complaints(
        YAML_TEXT.replace('reach', 'raech')
          .replace('formation', 'formatoin')
          .replace('hp: 6', 'hp: 10001')
          .replace('1d8+1', '101d6'),
      ),
    ).toEqual([
      'line 19, creatures.levy.hp: This must be at most 10000, not 10001.',
      expect.stringMatching(/^line 23, creatures.levy.melee\[0\].damage: "101d6" is not dice/),
      expect.stringMatching(/^line 25, creatures.levy.abilities\[0\]: "raech" is not one of.*Did you mean “reach”\?$/),
      'line 32, players[0].units[0].formatoin: There is no field “formatoin” here. Did you mean “formation”?',
    ]);
    expect(await complaints(YAML_TEXT.replace('orc', 'ork').replace('count: 19', 'count: 4'))).toEqual([
      expect.stringMatching(/players\[0\].units\[0\]: fyrd: a formed unit needs a full rank of 5, and this has 4/),
      expect.stringMatching(/There is no creature “ork”. Did you mean “orc”\?/),
    ]);
  });

  test.each([
    ['', /empty/],
    ['players:\n\t- id: a\n\t  units:\n\t\t\t- x\n\t\t\t\t\ty: 1\n\tz: 2', /indented with tabs/],
    ['{"format": "hueste/scenario@1", "players": [}', /line 1: This is not valid JSON or YAML/],
    [JSON_TEXT.replace('"count": 12', '"count": 12,\n"count": 13'), /line \d+: This field is given twice/],
    [JSON_TEXT.replace('@1', '@2'), /newer Hueste/],
    [JSON_TEXT.replace('scenario', 'record'), /not a hueste\/scenario@1 file/],
    [JSON_TEXT.replace('raiders', 'fyrd'), /“fyrd” is used more than once/],
    [JSON_TEXT.replace('"orc"', '"constructor"'), /no creature “constructor”/],
    [JSON_TEXT.replace('19', '"1,000"'), /must be a number/],
    [JSON.stringify({ ...FILE, rules: { moralDC: 12 } }), /no rule number named “moralDC”. Did you mean “moraleDC”/],
    [JSON.stringify({ ...FILE, victory: { kind: 'brake' } }), /Did you mean “break”/],
    [JSON.stringify({ ...FILE, victory: { rounds: 1001 } }), /at most 1000/],
    [
      JSON.stringify({
        ...FILE,
        terrain: [
          {
            kind: 'hill',
            polygon: [
              [0, 0],
              [4, 4],
              [4, 0],
              [0, 4],
            ],
          },
        ],
      }),
      /crosses itself: side 1 meets side 3/,
    ],
    [JSON.stringify({ ...FILE, terrain: Array(201).fill(FILE.terrain[0]) }), /at most 200/],
    [JSON.stringify({ ...FILE, players: Array(7).fill(FILE.players[1]) }), /at most 6/],
    [
      JSON.stringify({
        ...FILE,
        players: [FILE.players[0], { id: 'n', units: Array(200).fill(FILE.players[1].units[0]) }],
      }),
      /201 units; the limit is 200/,
    ],
    [`${'['.repeat(100_000)}${']'.repeat(100_000)}`, /nested more than 32/],
    [`a: ${'['.repeat(100_000)}`, /nested more than 32/],
    [' '.repeat(8_000_001), /limit of 8 MB/],
  ])('number %# is refused with the cause', async (text, cause) =>
    expect((await complaints(text)).join('\n')).toMatch(cause),
  );

  test('never throws, whatever stands in any place', () => {
    const places = [...JSON_TEXT.matchAll(/(?<=: )("[^"]*"|[\d.]+)/g)];
    fc.assert(
      fc.property(fc.constantFrom(...places), fc.jsonValue({ maxDepth: 2 }), ({ index, 0: old }, value) => {
        const reading = scenarioFrom(
          JSON.parse(JSON_TEXT.slice(0, index) + JSON.stringify(value) + JSON_TEXT.slice(index + old.length)),
          BESTIARY,
        );
        expect(reading.ok ? Battle.start(reading.value).position.toAct : reading.problems[0].message.es).toBeTruthy();
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

test('orders are checked for their shape', async () => {
  const { problems } = await readOrders(
    '- {type: charg, unit: a}\n- {type: move, unit: a, steps: [{advance: 1, wheel: 2}]}\n- {type: shoot, unit: a}',
  );
  expect(problems.map((problem) => problemText('en', problem))).toEqual([
    expect.stringMatching(/^line 1, \[0\].type: .*Did you mean “charge”/),
    expect.stringMatching(/^line 2, \[1\].steps\[0\]: A step has exactly one/),
    'line 3, [2].target: This is required, and is missing.',
  ]);
});

test('a damaged record is refused at the entry that is wrong', async () => {
  const battle = Battle.start(clean);
  battle.give({ type: 'deploy', unit: 'raiders', at: { x: 30, y: 40, facing: 180 } });
  const text = writeRecord(battle.record);
  const refusal = async (damaged) => problemText('en', (await readRecord(damaged)).problems[0]);
  expect(await readRecord(text)).toEqual({ ok: true, value: battle.record });
  expect(await refusal(text.replace('"deployed","unit":"raiders"', '"deployed","unit":"ghosts"'))).toMatch(
    /entries\[1\]: The record is damaged/,
  );
  expect(await refusal(text.slice(0, -40))).toMatch(/not valid JSON/);
});
