import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

const textOf = (path) => readFileSync(path, 'utf8');

test('the page and the package carry the Open Game License, with our own line in its section 15', () => {
  const licence = textOf('licences/OGL-1.0a.txt');
  expect(licence).toMatch(
    /15\. COPYRIGHT NOTICE\s+Open Game License.*\s+System Reference Document.*\s+Hueste Copyright/,
  );
  expect(textOf('dist/web/notice.txt')).toContain(licence);
  expect(manifest.files).toEqual(expect.arrayContaining(['NOTICE.md', 'licences']));
});

test.each(['web', 'node'])('every library bundled in dist/%s has its licence’s text', (build) => {
  const libraries = textOf(`dist/${build}/libraries.txt`)
    .split(/^(?=## \S+ - \d)/m)
    .slice(1);
  expect(libraries.length).toBeGreaterThan(5);
  expect(libraries.filter((library) => library.length < 400)).toEqual([]);
});

test.each([
  ['18.20.4', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('on Node %s, starting has status %i', (version, status) => {
  const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' }); import('./scripts/node-version.mjs')`;
  const ran = spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' });
  expect([ran.status, ran.stderr.split('\n').length - 1]).toEqual([status, status]);
});
