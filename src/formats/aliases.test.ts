import { expect, test } from 'vitest';
import { BESTIARY } from '../armies/index.ts';
import { readData } from './data.ts';
import { readScenario } from './scenario.ts';

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

test('one anchor serves 120 units', async () => {
  const units = (side) => lines(60, (index) => `      - { <<: *scout, id: ${side}${index} }`);
  const { value, problems } = await readScenario(
    `format: hueste/scenario@1
table: { width: 144, depth: 96 }
players:
  - id: south
    units:
      - &scout { id: first, creature: orc, count: 2 }
${units('s')}  - id: north
    units:
${units('n')}`,
    BESTIARY,
  );
  expect(problems).toBeUndefined();
  expect(value.players[1].units[59]).toEqual({ id: 'n59', creature: 'orc', count: 2 });
});

test.each([
  ['lists of lists', `a0: &a0 [x]\n${lines(25, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`)}`],
  ['merges of merges', `a0: &a0 { x: 1 }\n${lines(28, (n) => `a${n + 1}: &a${n + 1} { <<: [*a${n}, *a${n}] }`)}`],
  ['a long text, many times', `a: &a ${'x'.repeat(100_000)}\nb:\n${lines(100, () => '  - *a')}`],
  ['an alias within its own anchor', 'a: &a [*a]'],
  ['too many aliases', `a: &a x\nb:\n${lines(5001, () => '  - *a')}`],
])('%s is refused before it is written out', async (_, text) => {
  expect((await readData(text)).problems[0].message.en).toMatch(/repeats too much/);
});
