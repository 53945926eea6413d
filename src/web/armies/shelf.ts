import { BESTIARY } from '../../armies/bestiary.ts';
import { ARMIES } from '../../armies/lists.ts';
import { type Army, armyDraftFrom, armyFile, type PriceList } from '../../formats/army.ts';
import { failure, problem, type Reading } from '../../formats/problem.ts';
import { fullCreatureSchema } from '../../formats/schemas.ts';
import { validate } from '../../formats/validate.ts';
import type { Creature } from '../../rules/creature.ts';
import { type Collection, collection } from '../storage/index.ts';
import { EDITING } from './texts.ts';

/** Where one kind of document is kept, and how. */
export interface Shelf<T> {
  /** The route under which each has its address. */
  readonly route: readonly string[];
  readonly items: Collection<unknown>;
  /** Accepts what still breaks a rule. */
  read(data: unknown, bestiary?: PriceList): Reading<T>;
  write(value: T): unknown;
  builtIn(id: string): T | undefined;
}

export interface Opened<T> {
  readonly value: T;
  /** Its address, if it has one. */
  readonly id?: string;
  /** When it was saved, if it is the user's own: changes are saved over that version. Anything else is saved as a copy. */
  readonly updated?: number;
}

export async function openFrom<T>(shelf: Shelf<T>, id: string, blank: () => T): Promise<Reading<Opened<T>>> {
  if (id === 'new') return { ok: true, value: { value: blank() } };
  const builtIn = shelf.builtIn(id);
  if (builtIn) return { ok: true, value: { value: builtIn, id } };
  const stored = await shelf.items.stored(id);
  if (!stored) return failure(problem(EDITING.missing));
  const reading = shelf.read(stored.value);
  return reading.ok ? { ok: true, value: { value: reading.value, id, updated: stored.updated } } : reading;
}

export const ARMY_SHELF: Shelf<Army> = {
  route: ['armies'],
  items: collection('armies'),
  read: (data, bestiary = BESTIARY) => armyDraftFrom(data, bestiary),
  write: (army) => armyFile(army, BESTIARY),
  builtIn: (id) => (Object.hasOwn(ARMIES, id) ? ARMIES[id] : undefined),
};

export const CREATURE_SHELF: Shelf<Creature> = {
  route: ['armies', 'creature'],
  items: collection('creatures'),
  read: (data) => validate(fullCreatureSchema, data),
  write: (creature) => JSON.parse(JSON.stringify(creature)),
  builtIn: (id) => (Object.hasOwn(BESTIARY.creatures, id) ? BESTIARY.creatures[id] : undefined),
};
