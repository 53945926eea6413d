import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecord, writeRecord } from './record.ts';
import { MOST_RECORD_MB } from './sizes.ts';

const sample = readFileSync(new URL('fixtures/release-1/melee.json', import.meta.url), 'utf8');

test.each([
  '"type":"melee","unit":"',
  '"type":"shot","unit":"',
  '"type":"blast","unit":"',
  '"type":"heal","unit":"',
  '"type":"save","unit":"',
  '"rolls":[{"player":"',
  '"winner":"',
])('a record that names a stranger after %s is refused at that entry', async (before) => {
  expect(sample).toContain(before);
  const { problems } = await readRecord(sample.replace(before, `${before}ghost-`));
  expect(problems).toMatchObject([{ path: ['entries', expect.any(Number)], line: expect.any(Number) }]);
});

test('a record too large to be opened again is not written', () => {
  const record = JSON.parse(sample);
  const heavy = { type: 'takeBack', by: 'ñ'.repeat(500_000), count: 1 };
  expect(() => writeRecord({ ...record, entries: Array(MOST_RECORD_MB).fill(heavy) })).toThrow(/could not open again/);
});

test('a record far larger than other files may be is opened', async () => {
  expect((await readRecord(sample + ' '.repeat(105_000_000))).ok).toBe(true);
});
