import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { BESTIARY } from '../../armies/bestiary.ts';
import { csvOf } from '../../formats/csv.ts';
import { templateRows } from '../sheet/templates.ts';
import { fixture } from '../statblock/testing/reading.ts';
import { CHARACTER, FILES, RECORDS } from '../tools/testing/samples.ts';

export const BLOCKS = readdirSync(new URL('../statblock/fixtures', import.meta.url))
  .sort()
  .map(fixture);

const SAMPLES = [
  ...BLOCKS,
  ...Object.values(FILES),
  csvOf('en', templateRows('en', 'creatures', BESTIARY)),
  csvOf('es', templateRows('es', 'army', BESTIARY)),
  JSON.stringify({ creatures: { ogre: BESTIARY.creatures.ogre } }, null, 1),
  JSON.stringify([
    {
      Name: 'Imp',
      Type: 'Tiny fiend',
      AC: { Value: 12 },
      HP: { Value: 7 },
      Actions: [{ Name: 'Nip', Content: 'Melee Attack Roll: +2. Hit: 1' }],
    },
  ]),
];

const SCRAPS = [
  ...'()[]{}<>"\',;:.|\t\n+-/*\\0İß𝟗\u0301\u0003',
  'AC ',
  'hp ',
  ' or ',
  '999999999',
  '0d0',
  '1d',
  '&#x0;',
  '&#999999;',
  '<tr>',
  '__proto__',
  'constructor',
  'Hit Dice: ',
  'Multiattack. ',
  '{@hit 999}',
  '<monster>',
  '```statblock\n',
  ' plus 9d9999 fire',
  'DC 99999',
];

const edit = fc.record({
  at: fc.nat(),
  cut: fc.oneof(fc.nat(3), fc.nat(200)),
  put: fc.oneof(
    fc.constantFrom('', ...SCRAPS),
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc
      .tuple(fc.constantFrom(...SAMPLES), fc.nat(900), fc.nat(150))
      .map(([text, from, length]) => text.slice(from, from + length)),
  ),
  times: fc.constantFrom(1, 1, 1, 2, 40),
});

/** A good input of any kind, with pieces cut out, put in and repeated. */
export const mangledText = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { maxLength: 12 }))
  .map(([sample, edits]) =>
    edits.reduce((text, { at, cut, put, times }) => {
      const index = at % (text.length + 1);
      return text.slice(0, index) + put.repeat(times) + text.slice(index + cut);
    }, sample),
  );

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(null, -1, 0.5, 1e300, '', '@mod * @prof', '@attributes.ac.bonus', '999d999', 'x'.repeat(500)),
);

/** A tool's record that is still JSON, with some of its values swapped for others of any shape. */
export const mangledRecord = fc
  .tuple(
    fc.constantFrom<object>(...Object.values(RECORDS), CHARACTER),
    fc.array(fc.tuple(fc.nat(150), oddValue), { minLength: 1, maxLength: 5 }),
  )
  .map(([record, swaps]) => {
    const swapped = new Map(swaps);
    let nth = -1;
    return JSON.stringify(record, (_, value) => (nth++ >= 0 && swapped.has(nth) ? swapped.get(nth) : value));
  });
