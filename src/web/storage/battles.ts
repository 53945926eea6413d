import { upgraded } from '../../formats/upgrade.ts';
import type { Named } from '../../rules/creature.ts';
import type { Position, Result } from '../../rules/position.ts';
import type { BattleRecord } from '../../rules/record.ts';
import type { CampaignMark } from '../../rules/scenario.ts';
import type { Seat } from '../game/game.ts';
import type { Handover } from '../game/handovers.ts';
import type { Plans } from '../game/plans.ts';
import { announceChange } from './changes.ts';
import { type Database, withDatabase } from './database.ts';
import { askToPersist } from './persistence.ts';
import { noteHeld, noteReleased } from './trouble.ts';

/** How a battle is played at this screen: all that is no part of its record. */
export interface BattleSetup {
  readonly seats: readonly Seat[];
  /** Units or heroes that a person commands, although the computer has their seat. */
  readonly personal?: readonly string[];
  /** It shows the game master's panel. */
  readonly gameMaster?: boolean;
  /** It does not wait when a hero meets a worthy foe, as a game master's battle otherwise does. */
  readonly neverPauses?: boolean;
  readonly handovers?: readonly Handover[];
  /** People type the dice that they roll. */
  readonly realDice?: boolean;
  /** The computer deployed every army, so that play opened at the first round. A rematch does the same. */
  readonly deployed?: boolean;
  readonly plans?: Plans;
  /** Plain JSON that the feature which started the battle keeps with it. */
  readonly notes?: Readonly<Record<string, unknown>>;
}

/** What a list of battles shows, without opening a record. */
export interface BattleSummary {
  readonly id: string;
  readonly setup: BattleSetup;
  readonly title: Named;
  readonly players: readonly (Named & { readonly id: string; readonly team?: string })[];
  readonly campaign?: Omit<CampaignMark, 'members'>;
  readonly round: number;
  readonly result: Result | null;
  /** The entries in its record. */
  readonly length: number;
  readonly updated: number;
}

export interface SavedBattle {
  readonly summary: BattleSummary;
  readonly record: BattleRecord;
  /** A newer release saved it. It is as it was stored, to be exported and never played. */
  readonly isNewer?: true;
}

export function savedBattle(id: string, setup: BattleSetup, record: BattleRecord, position: Position): SavedBattle {
  const { name, es, players, campaign } = record.scenario;
  const summary = {
    id,
    setup,
    title: { name, es: { name: es?.name } },
    players: players.map(({ id, name, es, team }) => ({ id, name, es, team })),
    ...(campaign && { campaign: { id: campaign.id, battle: campaign.battle } }),
    round: position.round,
    result: position.result,
    length: record.entries.length,
    updated: Date.now(),
  };
  return { summary, record };
}

/** Battles that the browser refused to keep, each with the number of its entries that it does have. */
const unsaved = new Map<string, SavedBattle & { readonly stored: number }>();

function release(id: string): void {
  unsaved.delete(id);
  noteReleased(id);
}

function entriesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

async function append(database: Database, battle: SavedBattle, stored: number): Promise<'saved' | 'conflict'> {
  const { id } = battle.summary;
  const { entries, ...head } = battle.record;
  const transaction = database.transaction(['battles', 'heads', 'entries'], 'readwrite');
  const write = async (): Promise<'saved' | 'conflict'> => {
    const before = await transaction.objectStore('battles').get(id);
    if ((before?.length ?? 0) !== stored) return 'conflict';
    if (!before) await transaction.objectStore('heads').put(head, id);
    const store = transaction.objectStore('entries');
    await Promise.all(entries.slice(stored).map((entry, index) => store.put(entry, [id, stored + index])));
    await transaction.objectStore('battles').put(battle.summary);
    return 'saved';
  };
  const writing = write().catch((error: unknown) => {
    // Half a save must not be kept. If the browser has aborted already, its reason is the better one.
    if (transaction.error) throw transaction.error;
    transaction.done.catch(() => undefined);
    transaction.abort();
    throw error;
  });
  return (await Promise.all([writing, transaction.done]))[0];
}

/**
 * Adds the entries after the first `known`. It is a `conflict`, and nothing is written, if another tab has added some
 * since; it is `held` in this tab alone if the browser refuses it, and the next save tries again.
 */
export async function saveBattle(battle: SavedBattle, known: number): Promise<'saved' | 'conflict' | 'held'> {
  const { id } = battle.summary;
  const stored = unsaved.get(id)?.stored ?? known;
  const outcome = (await withDatabase((database) => append(database, battle, stored))) ?? 'held';
  if (outcome === 'held') {
    unsaved.set(id, { ...battle, stored });
    noteHeld(id);
  } else release(id);
  if (outcome === 'saved') askToPersist();
  if (outcome !== 'conflict') announceChange();
  return outcome;
}

export async function loadSummary(id: string): Promise<BattleSummary | undefined> {
  return unsaved.get(id)?.summary ?? withDatabase((database) => database.get('battles', id));
}

export async function loadBattle(id: string): Promise<SavedBattle | undefined> {
  const read = async (database: Database): Promise<SavedBattle | undefined> => {
    const transaction = database.transaction(['battles', 'heads', 'entries']);
    const [summary, head, entries] = await Promise.all([
      transaction.objectStore('battles').get(id),
      transaction.objectStore('heads').get(id),
      transaction.objectStore('entries').getAll(entriesOf(id)),
    ]);
    if (!summary || !head) return undefined;
    const known = head.format === 'hueste/record@1' && upgraded(head);
    return { summary, record: { ...(known || head), entries }, ...(!known && { isNewer: true }) };
  };
  const held = unsaved.get(id);
  return held ? { summary: held.summary, record: held.record } : withDatabase(read);
}

/** The latest first. */
export async function listBattles(): Promise<BattleSummary[]> {
  const saved = (await withDatabase((database) => database.getAll('battles'))) ?? [];
  const held = [...unsaved.values()].map(({ summary }) => summary);
  return [...held, ...saved.filter(({ id }) => !unsaved.has(id))].sort((a, b) => b.updated - a.updated);
}

export async function deleteBattle(id: string): Promise<void> {
  release(id);
  await withDatabase((database) => {
    const transaction = database.transaction(['battles', 'heads', 'entries'], 'readwrite');
    return Promise.all([
      transaction.objectStore('battles').delete(id),
      transaction.objectStore('heads').delete(id),
      transaction.objectStore('entries').delete(entriesOf(id)),
      transaction.done,
    ]);
  });
  // Deleting is how people make room.
  for (const [other, battle] of [...unsaved]) {
    if ((await withDatabase((database) => append(database, battle, battle.stored))) === 'saved') release(other);
  }
  announceChange();
}
