import 'fake-indexeddb/auto';
import { describe, expect, test } from 'vitest';
import { readRecord, summaryOf, verifyRecord, writeRecord } from '../index.ts';
import { Battle } from '../rules/battle.ts';
import { loadBattle, saveBattle, savedBattle } from '../web/storage/battles.ts';
import {
  endOf,
  expectToPlayOn,
  fillBrowserStore,
  RECORD_NAMES,
  recordText,
  writtenEntries,
} from './testing/release-1.ts';

// A battle keeps the rules that it began with: whatever has changed since, these orders and dice give these events.

describe.each(RECORD_NAMES)('the record %s', (name) => {
  test('opens and verifies', async () => {
    const record = await readRecord(recordText(name));
    expect(summaryOf(new Battle(record).position)).toMatchObject(endOf(name));
    expect(verifyRecord(record)).toMatchObject({ fault: null, ok: true, ordersChecked: true, diceChecked: true });
  });

  test('plays on from its middle to the same end', async () => {
    const written = JSON.parse(recordText(name));
    const half = { ...written, entries: written.entries.slice(0, written.entries.length / 2) };
    expectToPlayOn(new Battle(await readRecord(JSON.stringify(half))), name);
  });
});

test('half-played battles in a browser’s storage play on, are saved, and export as records that verify', async () => {
  const stored = await fillBrowserStore();
  expect(stored.battles).toHaveLength(3);
  for (const { key: id, value: before } of stored.battles) {
    const { summary, record } = await loadBattle(id);
    expect(summary.setup).toMatchObject(before.setup);
    const battle = new Battle(record);
    expectToPlayOn(battle, id);
    await saveBattle(savedBattle(id, summary.setup, battle.record, battle.position), summary.length);
    const exported = await readRecord(writeRecord((await loadBattle(id)).record));
    expect(exported.entries).toHaveLength(writtenEntries(id).length);
    expect(verifyRecord(exported)).toMatchObject({ ok: true, ordersChecked: true, diceChecked: true });
  }
});

describe('between them, the records hold every', () => {
  const entries = RECORD_NAMES.flatMap(writtenEntries);
  const events = entries.flatMap((entry) => entry.events ?? []);
  const ofType = (type) => events.filter((event) => event.type === type);
  const modifiers = events.flatMap((event) => [event, ...(event.groups ?? [])]).flatMap((each) => each.modifiers ?? []);

  // The lists are those of release 1.0, and do not grow with the rules.
  test.each([
    [
      'modifier',
      modifiers.map(({ name }) => name),
      `formedFront throughFlankOrRear charging againstFlank againstRear againstRouted higherGround acrossWall
       disorderedMelee perIncrement targetEngaged disorderedShot level rating perRank ledFromFront flanked unformedSave
       disorderedSave`,
    ],
    [
      'kind of event',
      events.map(({ type }) => type),
      `round initiative turn deployed takenUp activated moved melee shot spent blast heal mended casualties
       commanderHurt reformed wentOnAlone joined left save morale gone scored out ended ruling added terrain`,
    ],
    [
      'kind of entry and order',
      entries.map((entry) => entry.order?.type ?? entry.type),
      'start ruling takeBack deploy move attack charge shoot regroup power join leave endTurn takeUp concede',
    ],
    ['ruling', ofType('ruling').map(({ ruling }) => ruling.type), 'place wound heal morale remove add terrain'],
    [
      'cause of a save',
      ofType('save').map(({ cause }) => cause),
      'commander-lost heavy-losses depleted flanked bloodied fear panic regroup rally',
    ],
    ['ending', ofType('ended').map(({ ending }) => ending), 'last-side strongest objectives held round-limit'],
  ])('%s', (_, found, all) => expect(new Set(found)).toEqual(new Set(all.split(/\s+/))));
});
