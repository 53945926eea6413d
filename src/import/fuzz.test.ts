import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { BESTIARY } from '../armies/bestiary.ts';
import { fullCreatureSchema, idSchema } from '../formats/schemas.ts';
import { workbookOf } from '../formats/workbook.ts';
import { readImport } from './read.ts';
import { templateRows } from './sheet/templates.ts';
import { mangledRecord, mangledText } from './testing/mangling.ts';

const SCALE = Number(process.env.HUESTE_FUZZ ?? 1);

/** Whatever comes in, out come creatures that the rules can use, or a reason why not. */
async function survives(input: string | Uint8Array) {
  const { creatures, units, problems } = await readImport(input, BESTIARY);
  expect(creatures.length + units.length + problems.length).toBeGreaterThan(0);
  expect(new Set(creatures.map(({ id }) => idSchema.parse(id))).size).toBe(creatures.length);
  for (const { creature, melee, ranged } of creatures) {
    fullCreatureSchema.parse(creature);
    for (const { attacks } of melee) fullCreatureSchema.parse({ ...creature, melee: attacks });
    for (const { attack } of ranged) fullCreatureSchema.parse({ ...creature, ranged: attack });
  }
}

const fuzz = (inputs: fc.Arbitrary<string | Uint8Array>, runs: number) =>
  fc.assert(fc.asyncProperty(inputs, survives), { seed: 6, numRuns: runs * SCALE });

test('mangled blocks, sheets and files', () => fuzz(mangledText, 1000));

test('other tools’ records with odd values', () => fuzz(mangledRecord, 1000));

test('any JSON, and any bytes', () => fuzz(fc.oneof(fc.json(), fc.uint8Array()), 200));

test('mangled workbooks', async () => {
  const workbook = await workbookOf({ Army: templateRows('en', 'army', BESTIARY) });
  const parts = Object.entries(unzipSync(workbook));
  const inArchive = fc.tuple(fc.nat(workbook.length - 1), fc.nat(255)).map(([at, byte]) => workbook.with(at, byte));
  const inXml = fc
    .tuple(fc.constantFrom(...parts), fc.nat(), fc.nat(30), fc.constantFrom('', '<', '"', '9999', '&'))
    .map(([[path, bytes], at, cut, put]) => {
      const [xml, index] = [strFromU8(bytes), at % bytes.length];
      return zipSync({
        ...Object.fromEntries(parts),
        [path]: strToU8(xml.slice(0, index) + put + xml.slice(index + cut)),
      });
    });
  return fuzz(fc.oneof(inArchive, inXml), 150);
});
