import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Battle } from '../../rules/battle.ts';
import { diceOfPlay, type Entry } from '../../rules/record.ts';

// What release 1.0 wrote. These files are never regenerated.

const FOLDER = new URL('../fixtures/release-1/', import.meta.url);

export const unzipped = (name: string) => gunzipSync(readFileSync(new URL(`${name}.json.gz`, FOLDER))).toString();

/** Whole battles: one of each built-in scenario, and others for the rules that those leave out. */
export const RECORD_NAMES = readdirSync(new URL('records', FOLDER)).map((file) => file.replace('.json.gz', ''));

export const recordText = (name: string) => unzipped(`records/${name}`);

/** The entries as they were written, with nothing filled in by today's reader. */
export const writtenEntries = (name: string): Entry[] => JSON.parse(recordText(name)).entries;

/** The summary of the position in which the battle ended. */
export const endOf = (name: string) => JSON.parse(unzipped('ends'))[name];

/** Does again what an entry did. Only dice that a person typed are handed over; the rest are rolled anew. */
export function repeat(battle: Battle, entry: Entry) {
  if (entry.type === 'takeBack') return void battle.takeBack(entry.count, entry.by);
  const typed = diceOfPlay(entry).filter(({ source }) => source === 'typed');
  const faces = typed.length > 0 ? typed.map(({ face }) => face) : undefined;
  if (entry.type === 'order') battle.give(entry.order, { by: entry.by, faces });
  if (entry.type === 'ruling') battle.rule(entry.ruling, { by: entry.by, faces });
}
