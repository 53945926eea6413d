import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ERRORS } from './messages.ts';

it('has every error in its manual, under its status', () => {
  const manual = readFileSync(new URL('../../docs/protocol.md', import.meta.url), 'utf8');
  const listed = [...manual.matchAll(/^\| (\d{3}) \|(.*)/gm)].flatMap(([, status, row]) =>
    [...(row as string).matchAll(/`([\w-]+)`/g)].map(([, error]) => [error, Number(status)]),
  );
  expect(Object.fromEntries(listed)).toEqual(ERRORS);
});
