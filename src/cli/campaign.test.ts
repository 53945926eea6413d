import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

// `muster` and `report`, in the built program.

const home = mkdtempSync(join(tmpdir(), 'hueste-campaign-'));
const read = (name) => readFileSync(join(home, name), 'utf8');
const run = (...args) =>
  spawnSync(process.execPath, [resolve('dist/node/cli.js'), ...args], {
    cwd: home,
    encoding: 'utf8',
    env: { LANG: 'en_GB' },
  });

let fought = {};
beforeAll(() => {
  // As Notepad saves it on a Spanish Windows.
  const list = 'Los de Íñigo:\r\n9 ogros y su jefe\r\nLa horda:\r\n20 kóbolds\r\n';
  writeFileSync(join(home, 'list.txt'), Buffer.from(list, 'latin1'));
  fought = JSON.parse(
    run(
      'muster',
      'list.txt',
      '--battles',
      '4',
      '--fight',
      '--record',
      'battle.json',
      '--out',
      'scenario.json',
      '--json',
    ).stdout,
  );
});
afterAll(() => rmSync(home, { recursive: true }));

test('muster writes a scenario, gives its odds and fights it, and report tells the same battle', () => {
  expect(JSON.parse(read('scenario.json')).players.map(({ name }) => name)).toEqual(['Los de Íñigo', 'La horda']);
  expect(fought).toMatchObject({ odds: { battles: 4, wins: { south: 4 } }, position: { over: true, winner: 'south' } });
  expect(run('report', 'battle.json').stdout).toBe(fought.chronicle);
});

test('report writes the form that its file is named for', () => {
  run('report', 'battle.json', '--lang', 'es', '--out', 'la crónica (1).md');
  const link = /!\[Los ejércitos desplegados\]\((.*)\)/.exec(read('la crónica (1).md'))[1];
  expect(read(decodeURIComponent(link))).toMatch(/^<svg /);
  run('report', 'battle.json', '--out', 'page.html');
  expect(read('page.html')).toContain('<h2>How it ended</h2>');
  expect(run('report', 'battle.json', '--format', 'csv').stdout).toContain('Los de Íñigo,Ogre chief,Ogre chief,1,');
});

test('the survivors fight the next battle', () => {
  run('report', 'battle.json', '--survivors', 'los de íñigo', '--out', 'left.json');
  const next = run('muster', '"Los de Íñigo (survivors)" against 30 zombies', '--army', 'left.json', '--battles', '0');
  expect(next.stdout).toContain('Ogre chief (leading ogres');
});

test('bad input exits with 1, and wrong usage with 2', () => {
  expect(run('muster', '30 orcs and 5 zzyzx against 20 elves')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Which creature is “5 zzyzx”? Write {as ogre} after it'),
  });
  expect(run('report', 'battle.json', '--survivors', 'east')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('south and north'),
  });
});
