import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { deleteDB, openDB } from 'idb';
import { expect, onTestFinished } from 'vitest';
import type { Battle } from '../../rules/battle.ts';
import { diceOfPlay, type Entry } from '../../rules/record.ts';
import { summaryOf } from '../summary.ts';

/** Does again what an entry did. Only dice that a person typed are handed over; the rest are rolled anew. */
function repeat(battle: Battle, entry: Entry) {
  if (entry.type === 'takeBack') return void battle.takeBack(entry.count, entry.by);
  const typed = diceOfPlay(entry).filter(({ source }) => source === 'typed');
  const faces = typed.length > 0 ? typed.map(({ face }) => face) : undefined;
  if (entry.type === 'order') battle.give(entry.order, { by: entry.by, faces });
  if (entry.type === 'ruling') battle.rule(entry.ruling, { by: entry.by, faces });
}

/** What a release wrote. These files are never regenerated: every later release must open them whole. */
export function samplesOf(release: string) {
  const folder = new URL(`../fixtures/${release}/`, import.meta.url);
  const sample = (name: string) => readFileSync(new URL(name, folder), 'utf8');
  const unzipped = (name: string) => gunzipSync(readFileSync(new URL(`${name}.json.gz`, folder))).toString();
  const recordText = (name: string) => unzipped(`records/${name}`);
  /** The entries as they were written, with nothing filled in by today's reader. */
  const writtenEntries = (name: string): Entry[] => JSON.parse(recordText(name)).entries;
  /** The summary of the position in which the battle ended. */
  const endOf = (name: string) => JSON.parse(unzipped('ends'))[name];

  function expectToPlayOn(battle: Battle, name: string) {
    const entries = writtenEntries(name);
    expect(battle.position.result).toBeNull();
    for (let index = battle.entries.length; index < entries.length; index++) {
      repeat(battle, entries[index] as Entry);
      expect(battle.entries[index], `entry ${index}`).toEqual(entries[index]);
    }
    expect(summaryOf(battle.position)).toMatchObject(endOf(name));
  }

  /** Until the test ends, the browser's storage is as the release left it. */
  async function fillBrowserStore() {
    await deleteDB('hueste');
    onTestFinished(() => deleteDB('hueste'));
    const stored = JSON.parse(unzipped('browser-store'));
    const keyPaths = { battles: 'id', heads: null, entries: null, items: ['collection', 'id'] };
    const database = await openDB('hueste', 1, {
      upgrade(fresh) {
        for (const [name, keyPath] of Object.entries(keyPaths)) {
          const store = fresh.createObjectStore(name, { keyPath });
          for (const { key, value } of stored[name]) void store.put(value, keyPath ? undefined : key);
        }
      },
    });
    database.close();
    return stored;
  }

  const RECORD_NAMES = readdirSync(new URL('records', folder)).map((file) => file.replace('.json.gz', ''));
  return { sample, unzipped, RECORD_NAMES, recordText, writtenEntries, endOf, expectToPlayOn, fillBrowserStore };
}
