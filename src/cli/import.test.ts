import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fixture } from '../import/statblock/testing/reading.ts';

// `import`, in the built program.

const folder = mkdtempSync(join(tmpdir(), 'hueste-import-'));
const program = resolve('dist/node/cli.js');
const hueste = (line: string, input = '') =>
  spawnSync(process.execPath, [program, ...line.split(' ')], { cwd: folder, input, encoding: 'utf8', env: {} });
const ONE_BAD = `${fixture('third-inline.txt')}Ghost\nMedium undead\nhp 9\nSpeed 30 ft.`;

afterAll(() => rmSync(folder, { recursive: true }));

test('the creatures that it prints can fight as they are, and a bad block is a warning', () => {
  const { status, stdout } = hueste('import - --json --partial', ONE_BAD);
  const { creatures, ids, warnings } = JSON.parse(stdout);
  expect([status, ids]).toEqual([0, ['toll-guard-war2', 'ditch-lurker']]);
  expect(warnings[0]).toMatchObject({ kind: 'refused', line: 3, message: expect.stringContaining('no armour class') });
  const players = ['a', 'b'].map((id) => ({ id, units: [{ id, creature: id, count: 6 }] }));
  const scenario = { format: 'hueste/scenario@1', creatures: { a: creatures[0], b: creatures[1] }, players };
  expect(JSON.parse(hueste('battle - --bots sergeant,sergeant --json', JSON.stringify(scenario)).stdout).over).toBe(
    true,
  );
});

test('it fails if anything is refused, and says why', () => {
  expect(hueste('import -', ONE_BAD)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Ditch Lurker'),
    stderr: expect.stringContaining('line 3'),
  });
  expect(hueste('import - --lang es', 'Érase una vez.')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ningún formato'),
  });
  expect(hueste('import').status).toBe(2);
});

test('with a refused row nothing is written, unless the rest is asked for', () => {
  const list = 'Creature,Count\nOrc,20\nOrc,many';
  const isWritten = () => existsSync(join(folder, 'rest.json'));
  const refused = hueste('import - --out rest.json', list);
  expect([refused.status, refused.stderr, isWritten()]).toEqual([1, expect.stringContaining('--partial'), false]);
  expect([hueste('import - --out rest.json --partial', list).status, isWritten()]).toEqual([0, true]);
});

test('the compendium is searched in either language, and a file may name what is in it', () => {
  const [best] = JSON.parse(hueste('creatures --json --search dragon rojo adulto').stdout);
  expect(best).toMatchObject({ id: 'adult-red-dragon-5e', hp: 256 });
  const army = 'format: hueste/army@1\nunits:\n  - creature: lich\n  - {creature: bandit-5e, count: 10}';
  expect(hueste('check -', army)).toMatchObject({ status: 0, stdout: expect.stringContaining('10 Bandits') });
});

test('a Spanish template becomes a legal army', () => {
  hueste('import --template army --lang es --out lista.xlsx');
  hueste('import lista.xlsx --out army.json');
  expect(hueste('check army.json')).toMatchObject({ status: 0, stdout: expect.stringContaining('El Muro de Juncos') });
});

test('several files are read together, with a warning if their scales differ', () => {
  writeFileSync(join(folder, 'fifth.txt'), fixture('fifth-2024.txt'));
  const { stdout, stderr } = hueste('import fifth.txt - --format csv', fixture('third-late.txt'));
  expect(
    stdout
      .trim()
      .split('\r\n')
      .map((row) => row.split(',')[0]),
  ).toEqual(['Name', 'Wall Sergeant', 'Kiln Whelp', 'Ash Warden']);
  expect(stderr).toContain('Converted to the scale of 5e for a battle: Ash Warden');
});
