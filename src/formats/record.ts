import * as z from 'zod';
import { PROBLEMS } from '../language/problems.ts';
import type { BattleEvent } from '../rules/events.ts';
import { findUnit, type Position } from '../rules/position.ts';
import { type BattleRecord, type Entry, positionAfter } from '../rules/record.ts';
import { findWork } from '../rules/siege/ground.ts';
import { startingPosition } from '../rules/start.ts';
import { formatProblem, readWith } from './data.ts';
import { eventSchema } from './event.ts';
import { orderSchema, rulingSchema } from './order.ts';
import { failure, InputError, type Path, problem, type Reading } from './problem.ts';
import { storedRulesSchema } from './rule-numbers.ts';
import { scenarioSchema, sizeProblems } from './scenario.ts';
import { fullCreatureSchema, idSchema, LIMITS } from './schemas.ts';
import { MEGABYTE, MOST_RECORD_MB } from './sizes.ts';
import { upgraded } from './upgrade.ts';
import { validateExactly } from './validate.ts';

const RECORD_FORMAT = 'hueste/record@1';

const by = idSchema;
const events = z.array(eventSchema);
const token = z.string().max(LIMITS.seed);

const entrySchema: z.ZodType<Entry> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('start'), events }),
  z.strictObject({ type: z.literal('order'), by, order: orderSchema, events }),
  z.strictObject({ type: z.literal('ruling'), by, ruling: rulingSchema, events }),
  z.strictObject({ type: z.literal('takeBack'), by, count: z.number().int().min(1) }),
]);

/** A scenario with nothing left to look up. */
export const writtenScenarioSchema = scenarioSchema
  .required({ name: true })
  .extend({ creatures: z.record(idSchema, fullCreatureSchema), rules: storedRulesSchema });

export const recordSchema: z.ZodType<BattleRecord> = z.strictObject({
  format: z.literal(RECORD_FORMAT),
  rulesVersion: z.number().int().min(1),
  scenario: writtenScenarioSchema,
  dice: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('seeded'), seed: token }),
    z.strictObject({
      kind: z.literal('provable'),
      commitment: token,
      nonces: z.array(token).max(100),
      secret: token.optional(),
    }),
  ]),
  entries: z.array(entrySchema).min(1),
});

function playersNamed(event: BattleEvent): readonly string[] {
  if (event.type === 'initiative') return [...event.order, ...event.rolls.map(({ player }) => player)];
  return 'player' in event ? [event.player] : [];
}

function unitsNamed(event: BattleEvent): readonly string[] {
  if (event.type === 'blast') return [event.unit, ...event.hits.map(({ unit }) => unit)];
  if (event.type === 'hex') return [event.unit, ...event.saves.map(({ unit }) => unit)];
  if (event.type === 'conjured' || event.type === 'recharge') return [event.unit];
  if (event.type === 'battered' || event.type === 'climbed' || event.type === 'unloaded') return [event.unit];
  return 'target' in event ? [event.unit, event.target] : [];
}

function namesOnlyWhatExists(position: Position, event: BattleEvent): boolean {
  const side = event.type === 'scored' ? event.side : event.type === 'ended' ? event.winner : null;
  return (
    playersNamed(event).every((id) => position.players.some((player) => player.id === id)) &&
    unitsNamed(event).every((id) => findUnit(position, id)) &&
    (!('work' in event) || findWork(position, event.work) !== undefined) &&
    (side === null || position.sides.some(({ id }) => id === side))
  );
}

/** The first place at which a record cannot be applied. Its scenario is not judged again, since a record outlives the rules. */
function damageIn({ scenario, entries }: BattleRecord): Path | undefined {
  let place: Path = ['scenario'];
  try {
    const standing = [startingPosition(scenario)];
    for (const [index, entry] of entries.entries()) {
      place = ['entries', index];
      if ((entry.type === 'start') !== (index === 0)) return place;
      if (entry.type === 'takeBack') {
        if (entry.count > standing.length - 2) return place;
        standing.length -= entry.count;
        continue;
      }
      const position = positionAfter(standing.at(-1) as Position, entry.events);
      if (!entry.events.every((event) => namesOnlyWhatExists(position, event))) return place;
      standing.push(position);
    }
  } catch (error) {
    if (error instanceof RangeError) return place;
    throw error;
  }
  return undefined;
}

/** Stored data that holds a battle's `scenario`: refused if it is of another kind or newer, then upgraded and checked. */
export function storedFrom<T>(data: unknown, format: string, schema: z.ZodType<T>): Reading<T> {
  const wrongFormat = formatProblem(data, format);
  if (wrongFormat) return failure(wrongFormat);
  const current = upgraded(data as object);
  return current ? validateExactly(schema, current) : failure(problem(PROBLEMS.newerRules));
}

export function recordFrom(data: unknown): Reading<BattleRecord> {
  const read = storedFrom(data, RECORD_FORMAT, recordSchema);
  if (!read.ok) return read;
  const tooLarge = sizeProblems({ players: read.value.scenario.players, creatures: {} });
  if (tooLarge.length > 0) return failure(...tooLarge);
  const path = damageIn(read.value);
  return path ? failure(problem(PROBLEMS.damagedRecord, {}, { path })) : read;
}

export function readRecord(text: string): Promise<Reading<BattleRecord>> {
  return readWith(text, recordFrom, MOST_RECORD_MB);
}

/** JSON with one entry a line, so that records compare and compress well. Throws `InputError` if it could not be read back. */
export function writeRecord({ entries, ...head }: BattleRecord): string {
  const encoder = new TextEncoder();
  let bytes = 0;
  const counted = (line: string): string => {
    bytes += encoder.encode(line).length;
    if (bytes > MOST_RECORD_MB * MEGABYTE)
      throw new InputError([problem(PROBLEMS.recordTooLarge, { limit: MOST_RECORD_MB })]);
    return line;
  };
  return [
    counted(`${JSON.stringify(head).slice(0, -1)},\n"entries":[`),
    ...entries.map((entry, index) => counted(`${index > 0 ? ',' : ''}\n${JSON.stringify(entry)}`)),
    counted('\n]}\n'),
  ].join('');
}
