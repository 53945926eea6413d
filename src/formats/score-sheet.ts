import * as z from 'zod';
import { PROBLEMS } from '../language/problems.ts';
import type { BattleEvent } from '../rules/events.ts';
import type { Sheet } from '../rules/real-table/calls.ts';
import { newSheet } from '../rules/real-table/sheet.ts';
import { positionAfter } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import { eventSchema, saveCauseSchema } from './event.ts';
import { unitIdSchema } from './order.ts';
import { failure, problem, type Reading } from './problem.ts';
import { storedFrom, writtenScenarioSchema } from './record.ts';

export const SCORE_SHEET_FORMAT = 'hueste/score-sheet@1';

export interface SheetStep extends Omit<Sheet, 'position'> {
  readonly events: readonly BattleEvent[];
}

/** A battle at a real table, as the browser keeps it: what each call led to. */
export interface ScoreSheet {
  readonly format: typeof SCORE_SHEET_FORMAT;
  readonly scenario: Scenario;
  readonly seed: string;
  readonly steps: readonly SheetStep[];
}

const unit = unitIdSchema;

const dutySchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['round', 'round-end']) }),
  z.strictObject({ type: z.literal('save'), unit, cause: saveCauseSchema, flanked: z.boolean() }),
  z.strictObject({ type: z.literal('flee'), unit, first: z.boolean() }),
  z.strictObject({ type: z.literal('panic'), unit }),
]);

const scoreSheetSchema: z.ZodType<ScoreSheet> = z.strictObject({
  format: z.literal(SCORE_SHEET_FORMAT),
  scenario: writtenScenarioSchema,
  seed: z.string(),
  steps: z.array(z.strictObject({ events: z.array(eventSchema), duties: z.array(dutySchema), saved: z.array(unit) })),
});

/** The sheet before any step, and after each. */
export function sheetsOf({ scenario, steps }: ScoreSheet): Sheet[] {
  const sheets = [newSheet(scenario)];
  for (const { events, duties, saved } of steps) {
    sheets.push({ position: positionAfter((sheets.at(-1) as Sheet).position, events), duties, saved });
  }
  return sheets;
}

export function scoreSheetFrom(data: unknown): Reading<ScoreSheet> {
  const read = storedFrom(data, SCORE_SHEET_FORMAT, scoreSheetSchema);
  try {
    if (read.ok) sheetsOf(read.value);
    return read;
  } catch {
    return failure(problem(PROBLEMS.damagedRecord));
  }
}
