import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { Battle, chronicle, loadArmy, loadScenario, readRecord, summaryOf, verifyRecord } from '../index.ts';
import { armyOfLink } from '../web/armies/link.ts';
import { deleteBattle, loadBattle } from '../web/storage/battles.ts';
import { collection } from '../web/storage/collections.ts';
import { restoreBackup } from '../web/storage/restore.ts';
import { scoreSheetFrom, sheetsOf } from './score-sheet.ts';
import { sample } from './testing/release-1.ts';

// What release 1 wrote. These files are never regenerated: every later release must open them whole.
// The server's database has its own sample, in src/server/fixtures.

const VILLAGERS = { creature: 'militia', count: 19, commander: { creature: 'hedge-witch', leads: 'rear' } };
const WITCH = {
  hp: 18,
  commander: 2,
  powers: [
    { kind: 'burst', radius: 2, damage: '4d6' },
    { kind: 'heal', heals: '2d8' },
  ],
};
const ARMY = { creatures: { 'hedge-witch': WITCH }, units: [VILLAGERS, { creature: 'knight', count: 3 }] };

test('a scenario', async () => {
  expect(await loadScenario(sample('scenario.yaml'))).toMatchObject({
    es: { name: 'El molino' },
    creatures: { 'hedge-witch': WITCH },
    players: [{ units: [VILLAGERS, { arrives: { round: 4, edge: 'west' } }] }, { units: [{ formation: 'unformed' }] }],
    victory: { kind: 'hold', defender: 'south', rounds: 8 },
    rules: { moraleDC: 14 },
  });
});

test('an army, as a file and as a link', async () => {
  expect(await loadArmy(sample('army.json'))).toMatchObject(ARMY);
  expect((await armyOfLink(sample('army-link.txt').trim())).value).toMatchObject(ARMY);
});

test('a record', async () => {
  const record = await readRecord(sample('record.json'));
  expect(summaryOf(new Battle(record).position)).toMatchObject(JSON.parse(sample('record-position.json')));
  expect(verifyRecord(record)).toMatchObject({ ok: true, ordersChecked: true, diceChecked: true, typedDice: 2 });
  expect(await chronicle('es', record)).toContain('El molino');
});

test('a record with most kinds of event', async () => {
  const record = await readRecord(sample('melee.json'));
  expect(summaryOf(new Battle(record).position)).toMatchObject(JSON.parse(sample('melee-position.json')));
  expect(verifyRecord(record)).toMatchObject({ ok: true, ordersChecked: true });
});

test('a browser’s backup, with a battle, an army, a scenario, a creature and a score sheet', async () => {
  const { battles, items } = JSON.parse(sample('backup.json'));
  expect((await restoreBackup(sample('backup.json'))).value).toEqual({ added: 5, kept: 0, problems: [] });
  expect((await loadBattle(battles[0].id)).record).toEqual(await readRecord(sample('record.json')));
  expect(await loadArmy(await collection('armies').get('village'))).toMatchObject(ARMY);
  expect((await loadScenario(await collection('scenarios').get('mill'))).name).toBe('The mill');
  expect(await collection('creatures').get('hedge-witch')).toMatchObject(WITCH);
  const { position } = sheetsOf(scoreSheetFrom(await collection('score-sheets').get('table')).value).at(-1);
  expect(position.units.map(({ figures }) => figures)).toEqual([11, 3, 20]);

  await deleteBattle(battles[0].id);
  for (const item of items) await collection(item.collection).remove(item.id);
});

test.each([
  ['scenario.yaml', loadScenario],
  ['army.json', loadArmy],
  ['record.json', readRecord],
  ['backup.json', async (text) => Promise.reject(new Error((await restoreBackup(text)).problems[0].message.en))],
])('a newer %s is refused', (name, read) =>
  expect(read(sample(name).replace('@1', '@2'))).rejects.toThrow(/newer Hueste/),
);
