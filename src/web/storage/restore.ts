import * as z from 'zod';
import { BOT_NAMES } from '../../bots/bot.ts';
import { formatProblem, readData } from '../../formats/data.ts';
import { failure, type Problem, type Reading } from '../../formats/problem.ts';
import { recordFrom } from '../../formats/record.ts';
import { MOST_RECORD_MB } from '../../formats/sizes.ts';
import { validateExactly } from '../../formats/validate.ts';
import { Battle } from '../../rules/battle.ts';
import { plansSchema } from '../game/plans-schema.ts';
import { BACKUP_FORMAT } from './backup.ts';
import { loadBattle, type SavedBattle, saveBattle, savedBattle } from './battles.ts';
import { type Item, listItems, putItem } from './collections.ts';
import { beginsWith } from './entries.ts';

const name = z.string().min(1).max(500);
const updated = z.number().min(0).max(8.64e15);

const setupSchema = z.object({
  seats: z.array(z.object({ player: name, driver: z.enum(['here', ...BOT_NAMES]) })),
  personal: z.array(name).optional(),
  gameMaster: z.boolean().optional(),
  neverPauses: z.boolean().optional(),
  handovers: z
    .array(z.object({ at: z.number(), of: z.enum(['player', 'hero']), id: name, toPerson: z.boolean() }))
    .optional(),
  realDice: z.boolean().optional(),
  deployed: z.boolean().optional(),
  plans: plansSchema.optional(),
  notes: z.record(z.string(), z.unknown()).optional(),
});

const backupSchema = z.object({
  battles: z.array(z.object({ id: name, setup: setupSchema, updated, record: z.unknown() })),
  items: z.array(z.object({ collection: name, id: name, updated, value: z.unknown() })),
});

export interface Restored {
  /** Battles and items that were new here, or further on than those here. */
  readonly added: number;
  /** Those that were here already, as they are in the backup or later. */
  readonly kept: number;
  /** Why some battles were left out. */
  readonly problems: readonly Problem[];
}

/** A battle that went another way here is restored beside it, under an id that a second restore finds again. */
async function restoreBattle(battle: SavedBattle): Promise<boolean> {
  const { summary, record } = battle;
  const here = await loadBattle(summary.id);
  if (here && beginsWith(here.record.entries, record.entries)) return false;
  if (here && !beginsWith(record.entries, here.record.entries)) {
    return restoreBattle({ record, summary: { ...summary, id: `${summary.id}r` } });
  }
  return (await saveBattle(battle, here?.summary.length ?? 0)) !== 'conflict';
}

async function restoreItems(items: readonly Item[]): Promise<number> {
  const keyOf = ({ collection, id }: Item): string => JSON.stringify([collection, id]);
  const here = new Map((await listItems()).map((item) => [keyOf(item), item.updated]));
  const later = items.filter((item) => item.updated > (here.get(keyOf(item)) ?? -1));
  for (const item of later) await putItem(item);
  return later.length;
}

/** Adds a backup to what is here. Nothing is deleted, and nothing is replaced by an older copy. */
export async function restoreBackup(text: string): Promise<Reading<Restored>> {
  const data = await readData(text, MOST_RECORD_MB);
  if (!data.ok) return data;
  const wrongFormat = formatProblem(data.value, BACKUP_FORMAT);
  if (wrongFormat) return failure(wrongFormat);
  const read = validateExactly(backupSchema, data.value);
  if (!read.ok) return read;

  const problems: Problem[] = [];
  let offered = read.value.items.length;
  let added = await restoreItems(read.value.items);
  for (const [index, battle] of read.value.battles.entries()) {
    const record = recordFrom(battle.record);
    if (!record.ok) {
      const within = (each: Problem): Problem => ({
        ...each,
        path: ['battles', index, 'record', ...(each.path ?? [])],
      });
      problems.push(...record.problems.slice(0, 3).map(within));
      continue;
    }
    const { summary } = savedBattle(battle.id, battle.setup, record.value, new Battle(record.value).position);
    offered += 1;
    if (await restoreBattle({ record: record.value, summary: { ...summary, updated: battle.updated } })) added += 1;
  }
  return { ok: true, value: { added, kept: offered - added, problems } };
}
