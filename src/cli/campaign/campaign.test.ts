import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

// `campaign` and `deeds`, in the built program.

const home = mkdtempSync(join(tmpdir(), 'hueste-war-'));
const read = (name) => readFileSync(join(home, name), 'utf8');
const run = (...args) =>
  spawnSync(process.execPath, [resolve('dist/node/cli.js'), ...args], {
    cwd: home,
    encoding: 'utf8',
    env: { LANG: 'en_GB' },
  });
const json = (...args) => JSON.parse(run(...args, '--json').stdout);

beforeAll(() => {
  const list = 'Oakham:\n60 knights\nMira, a level-7 wizard\nThe Horde:\n20 kobolds\nGrukk the ogre';
  run('muster', list, '--battles', '0', '--record', 'ford.json');
  run('campaign', 'new', 'The marches', '--from', 'ford.json', '--out', 'war.json');
});
afterAll(() => rmSync(home, { recursive: true }));

test('a second battle is mustered from the first, changed by a deed, entered once and undone', () => {
  const before = json('campaign', 'rest', 'war.json', '7', '--out', 'rested.json');
  const list = 'The Horde:\n30 orcs\nUgga the ogre';
  run('muster', list, '--campaign', 'rested.json', '--absent', 'mira', '--battles', '0', '--out', 'keep.json');
  const { odds } = json(
    'deeds',
    'keep.json',
    'slain:ugga',
    'poisoned:the orcs',
    '--battles',
    '2',
    '--out',
    'done.json',
  );
  expect(odds.map(({ deeds }) => deeds.length)).toEqual([0, 1, 1, 2]);
  run('battle', 'done.json', '--out', 'second.json');

  const { members, sides } = json('campaign', 'advance', 'rested.json', 'second.json', '--in-place');
  const named = (roster, name) => roster.find((member) => member.name === name);
  expect(named(members, 'Mira')).toEqual(named(before.members, 'Mira'));
  expect(named(members, 'Ugga')).toMatchObject({ dead: 1, side: sides[1].id });
  expect(sides.map(({ name }) => name)).toEqual(['Oakham', 'The Horde']);

  const entered = read('rested.json');
  const twice = run('campaign', 'advance', 'rested.json', 'second.json', '--in-place');
  expect(twice).toMatchObject({ status: 1, stderr: expect.stringMatching(/^second.json: .*already in the campaign/) });
  expect(read('rested.json')).toBe(entered);
  expect(run('campaign', 'chronicle', 'rested.json').stdout).toMatch(/Ugga (did not live|lay dead)|had lost Ugga/);
  expect(json('campaign', 'undo', 'rested.json', '--in-place')).toEqual(before);
});

test('the game master overrules by name', () => {
  const args = ['Mira', '--wounded', '1', '--name', 'Mira Vale', '--pronouns', 'she', '--out', 'down.json'];
  expect(run('campaign', 'set', 'war.json', ...args).stdout).toContain('waiting for “hueste campaign fate”: Mira Vale');
  expect(run('campaign', 'fate', 'down.json', 'mira vale', '2', '--in-place').stdout).toContain(
    'Mira Vale is dead (rolled 2)',
  );
});

test('a name is found without its article, its accents or its other words', () => {
  run('campaign', 'set', 'war.json', 'Mira', '--name', 'Inés de Alba', '--out', 'named.json');
  for (const name of ['ines de alba', 'Alba'])
    expect(run('campaign', 'set', 'named.json', name, '--wounded', '1', '--out', 'hurt.json').stdout).toContain('Inés');
  expect(json('campaign', 'enlist', 'named.json', 'Horde', 'dwarves-warband', '--in-place').sides).toHaveLength(2);
});

test('a whole party is recruited from one file', () => {
  const party = resolve('src/import/statblock/fixtures/party.txt');
  const { members } = json('campaign', 'recruit', 'war.json', 'Oakham', party, '--out', 'party.json');
  expect(members.slice(-3).map(({ name }) => name)).toEqual(['Mira Vale', 'Orm Oakbeard', 'Ansa la Roja']);
});

test('check judges a campaign', () => {
  expect(run('check', 'war.json')).toMatchObject({ status: 0, stdout: expect.stringContaining('a sound campaign') });
  writeFileSync(join(home, 'edited.json'), read('war.json').replace(/"enlisted":(\d+)/, '"enlisted":1$1'));
  expect(json('check', 'edited.json').problems[0].message).toContain('do not add up');
});

test.each([
  [['deeds', 'first-blood', '--out', 'unchanged.json'], 2, /at least one deed/],
  [['muster', 'The Horde: 9 orcs', '--campaign', 'war.json', '--same-walls'], 1, /an earlier siege/],
  [['campaign', 'rest', 'war.json', '1'], 2, /--in-place/],
  [['campaign', 'rest', 'war.json', '1', '--out', 'war.json'], 1, /./],
  [['campaign', 'new', 'Another', '--out', 'war.json'], 1, /./],
  [['campaign', 'advance', 'war.json', 'ford.json', '--in-place'], 1, /not mustered for a campaign/],
  [['campaign', 'set', 'war.json', 'knights', '--ready', '3', '--in-place'], 1, /could be Knights 1/],
  [['campaign', 'enlist', 'war.json', 'Oakam', 'dwarves-warband', '--in-place'], 1, /Did you mean “Oakham”/],
])('%j is refused, and the campaign is untouched', (args, status, why) => {
  const before = read('war.json');
  expect(run(...args)).toMatchObject({ status, stderr: expect.stringMatching(why) });
  expect(read('war.json')).toBe(before);
});
