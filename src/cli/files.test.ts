import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { file, unit } from '../rules/testing/battle.ts';
import { BUILT_CLI } from '../server/testing/processes.ts';

const cwd = mkdtempSync(join(tmpdir(), 'hueste-files-'));
const at = (name) => join(cwd, name);
const textOf = (name) => readFileSync(at(name), 'utf8');
/** A line of the shell, in which `hueste` is the built program. */
const run = (line) =>
  spawnSync('sh', ['-c', `hueste() { "$NODE" "$CLI" "$@"; }; ${line}`], {
    cwd,
    encoding: 'utf8',
    env: { NODE: process.execPath, CLI: BUILT_CLI, LANG: 'en' },
  });
const NAME = 'Red\u001b[31m\u009b2J\uffff';

describe.skipIf(process.platform === 'win32')('the files of a command', () => {
  beforeAll(() => {
    const south = [unit('a', 20, 'soldier', [36, 20], { name: NAME })];
    writeFileSync(at('duel.json'), JSON.stringify(file(south, [unit('b', 20, 'soldier', [36, 28, 180])])));
    writeFileSync(at('list.csv'), 'Unit,Creature,Count\nRaiders,orc,20\n');
    writeFileSync(at('bot.mjs'), "export default { name: 'idle', choose: () => ({ type: 'endTurn' }) };");
    expect(run('hueste battle duel.json --out b.json').status).toBe(0);
    symlinkSync(at('b.json'), at('alias.json'));
    linkSync(at('b.json'), at('story-map-1.svg'));
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  test.each([
    ['report b.json --out ./b.json', 'b.json'],
    ['report b.json --out alias.json', 'b.json'],
    ['report - --out b.json < b.json', 'b.json'],
    ['report b.json >> b.json', 'b.json'],
    ['report story-map-1.svg --out story.md', 'story-map-1.svg'],
    ['battle duel.json --out duel.json', 'duel.json'],
    ['battle duel.json --bots ./bot.mjs --out bot.mjs', 'bot.mjs'],
    ['print duel.json --out duel.json', 'duel.json'],
    ['simulate duel.json --csv duel.json', 'duel.json'],
    ['import list.csv --out list.csv', 'list.csv'],
  ])('%s leaves its input alone', (line, input) => {
    const before = textOf(input);
    expect(run(`hueste ${line}`)).toMatchObject({ status: 1, stderr: expect.stringContaining('will not write over') });
    expect(textOf(input)).toBe(before);
  });

  test.each(['--out x --record ./x', '--out - --record -'])('%s is refused before either is written', (options) => {
    const ran = run(`hueste muster "20 orcs against 20 spearmen" ${options}`);
    expect(ran).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('Two outputs') });
    expect(existsSync(at('x'))).toBe(false);
  });

  test.each(['import --template army', 'armies orcs-warband'])('%s replaces nothing that was filled in', (line) => {
    rmSync(at('mine.csv'), { force: true });
    expect(run(`hueste ${line} --out mine.csv && hueste ${line} --out mine.csv`).status).toBe(0);
    writeFileSync(at('mine.csv'), 'my work');
    expect([run(`hueste ${line} --out mine.csv`).status, textOf('mine.csv')]).toEqual([1, 'my work']);
  });

  test('an output that is cut short is a failure', () => {
    const ran = run('ulimit -f 1; hueste battle duel.json --out - > short.json');
    expect(ran).toMatchObject({ status: 1, stderr: expect.stringContaining('cut short') });
  });

  test('a name steers no terminal and breaks no map, and JSON keeps it exactly', () => {
    const csv = run('hueste report b.json --format csv').stdout;
    expect(csv).toContain('Red [31m 2J');
    const json = run('hueste battle duel.json --out -').stdout;
    expect(JSON.parse(json).scenario.players[0].units[0].name).toBe(NAME);
    expect(csv + json).not.toMatch(/[^\P{Cc}\r\n]/u);
    const page = run('hueste report b.json --format html').stdout;
    expect([page.includes('Red [31m'), page.includes('\uffff')]).toEqual([true, false]);
  });
});
