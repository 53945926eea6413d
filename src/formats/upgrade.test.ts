import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Battle, chronicle, loadScenario, readRecord, verifyRecord } from '../index.ts';
import { RULE_NUMBERS, STANDARD_NUMBERS } from '../rules/numbers.ts';
import { Ledger } from '../server/ledger.ts';
import { deleteBattle, loadBattle, saveBattle } from '../web/storage/battles.ts';
import { restoreBackup } from '../web/storage/restore.ts';
import { scoreSheetFrom } from './score-sheet.ts';
import { RULES_1_0 } from './upgrade.ts';

// Today's default must differ from that of 1.0, or filling in from the wrong one would pass.
const { charging } = STANDARD_NUMBERS;
beforeAll(() => void Object.assign(STANDARD_NUMBERS, { charging: 7 }));
afterAll(() => void Object.assign(STANDARD_NUMBERS, { charging }));

const sample = (name) => readFileSync(new URL(`fixtures/release-1/${name}`, import.meta.url), 'utf8');

function stored(rules = {}, head = {}) {
  const record = JSON.parse(sample('melee.json'));
  delete record.scenario.rules.charging;
  Object.assign(record.scenario.rules, rules);
  return { ...record, ...head };
}

const battleIn = (record) => ({ id: 'old', setup: { seats: [] }, updated: 1, record });

function logged(record, facts = []) {
  const { scenario, rulesVersion } = record;
  const ledger = new Ledger();
  for (const [seq, [fact, sealed]] of [[{ type: 'created', rulesVersion, scenario, seats: [] }], ...facts].entries()) {
    ledger.add({ game: 'old', seq, fact: JSON.stringify(fact), sealed: sealed && JSON.stringify(sealed) });
  }
  return ledger;
}

function accepted({ ok, value, problems }) {
  if (!ok) throw new Error(problems[0].message.en);
  return value;
}

/** Each gives the scenario as it comes out of one kind of store. */
const DOORS = {
  'a file': async (record) => (await readRecord(JSON.stringify(record))).scenario,
  'the library': async (record) => new Battle(record).position.scenario,
  'a backup': async (record) => {
    await deleteBattle('old');
    const backup = { format: 'hueste/backup@1', battles: [battleIn(record)], items: [] };
    const { problems } = accepted(await restoreBackup(JSON.stringify(backup)));
    return accepted({ ok: problems.length === 0, problems, value: await loadBattle('old') }).record.scenario;
  },
  'the browser': async (record) => {
    await deleteBattle('old');
    await saveBattle({ record, summary: { id: 'old', length: record.entries.length } }, 0);
    const loaded = await loadBattle('old');
    if (loaded.isNewer) throw new Error('newer');
    return loaded.record.scenario;
  },
  'a server’s log': async (record) => logged(record).match.scenario,
  'a server’s log, with armies brought': async (record) =>
    logged(record, [[{ type: 'chat' }, { scenario: record.scenario }]]).mustered,
  'a server’s log, once started': async (record) =>
    logged(record, [[{ type: 'started', nonces: [], scenario: record.scenario, entry: record.entries[0] }]]).match
      .position.scenario,
};

test('rules-1.0.json has every rule number, within its range, and no other', () => {
  expect(Object.keys(RULES_1_0).sort()).toEqual(Object.keys(RULE_NUMBERS).sort());
  const outside = Object.entries(RULE_NUMBERS).filter(
    ([name, { least, most }]) => !(RULES_1_0[name] >= least && RULES_1_0[name] <= most),
  );
  expect(outside).toEqual([]);
});

test('its numbers are those that release 1.0 wrote', () => {
  expect(RULES_1_0).toMatchObject({ ...JSON.parse(sample('record.json')).scenario.rules, moraleDC: 15 });
});

describe.each(Object.entries(DOORS))('%s', (_, open) => {
  test('gives a missing number its value of 1.0, and keeps the others', async () => {
    expect((await open(stored({ cover: 9 }))).rules).toEqual({ ...RULES_1_0, ...stored().scenario.rules, cover: 9 });
  });

  test('refuses a later rules version, and a rule that it does not know', async () => {
    await expect(open(stored({}, { rulesVersion: 99 }))).rejects.toThrow(/newer/);
    await expect(open(stored({ gunpowder: 1 }))).rejects.toThrow(/newer/);
  });
});

test('a score sheet passes through the same door', () => {
  const sheet = ({ scenario }) => scoreSheetFrom({ format: 'hueste/score-sheet@1', scenario, seed: '1', steps: [] });
  expect(sheet(stored()).value.scenario.rules.charging).toBe(2);
  expect(sheet(stored({ gunpowder: 1 })).problems[0].message.en).toMatch(/newer/);
});

test('the library verifies, tells and restarts a battle that lacks a number, and none that is newer', async () => {
  expect(verifyRecord(stored())).toMatchObject({ ok: true, ordersChecked: true });
  expect(Battle.start(stored().scenario).position.scenario.rules.charging).toBe(2);
  expect(() => verifyRecord(stored({}, { rulesVersion: 99 }))).toThrow(/newer/);
  await expect(chronicle('en', stored({}, { rulesVersion: 99 }))).rejects.toThrow(/newer/);
});

describe('a scenario file', () => {
  const rulesOf = async (line) => (await loadScenario(sample('scenario.yaml').replace(/^rules:.*/m, line))).rules;

  test('gets today’s rules where it says nothing', async () => {
    expect(await rulesOf('')).toEqual(STANDARD_NUMBERS);
    expect(await rulesOf('rules: { Morale DC: "14" }')).toEqual({ ...STANDARD_NUMBERS, moraleDC: 14 });
  });

  test('may ask for those of 1.0, and change some', async () => {
    expect(await rulesOf('rules: "1.0"')).toEqual(RULES_1_0);
    expect(await rulesOf('rules: 1.0')).toEqual(RULES_1_0);
    expect(await rulesOf('rules: { base: 1.0, cover: 5 }')).toEqual({ ...RULES_1_0, cover: 5 });
  });

  test.each([
    ['rules: "0.9"', /rules: "0.9" .*“1.0”/],
    ['rules: { base: 3 }', /rules.base: 3 .*“1.0”/],
    ['rules: { cover: many }', /rules.cover: This must be a number/],
    ['rules: { covre: 1 }', /rules.covre: .*Did you mean “cover”/],
  ])('is told what is wrong with %s', (line, why) => expect(rulesOf(line)).rejects.toThrow(why));
});
