import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecord } from './record.ts';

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
