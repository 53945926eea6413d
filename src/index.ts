// The library. Everything here is a promise: docs/library-surface.md lists it, and a test keeps that list true.

import { ARMIES, BESTIARY, builtInScenario, SCENARIOS } from './armies/index.ts';
import { type Army, armyFrom, readArmy } from './formats/army.ts';
import type { Imported } from './formats/import/imported.ts';
import { type Problem, problem, problemText, type Reading, suggesting } from './formats/problem.ts';
import { readRecord as readRecordText } from './formats/record.ts';
import { readScenario, scenarioFrom } from './formats/scenario.ts';
import { CLI } from './language/cli.ts';
import type { Language } from './language/language.ts';
import type { Creature } from './rules/creature.ts';
import type { Action, Step } from './rules/orders.ts';
import { type Position, unitOf } from './rules/position.ts';
import type { BattleRecord } from './rules/record.ts';
import type { Refusal } from './rules/refusal.ts';
import type { Scenario } from './rules/scenario.ts';
import { moveAllowance } from './rules/steps.ts';
import { type SimulationOptions as AllOptions, simulate as simulateWith } from './simulation/simulate.ts';
import type { Summary } from './simulation/summary.ts';
import { optionsOf as optionsAgainst } from './tactics/options.ts';
import { type Goal, planMove } from './tactics/planner.ts';

export type { Bot } from './bots/bot.ts';
export { BOTS } from './bots/index.ts';
export { playOut } from './bots/play.ts';
export { seatArmy } from './formats/army-list.ts';
export { writeRecord } from './formats/record.ts';
export { type PositionSummary, summaryOf } from './formats/summary.ts';
export { logLines } from './language/log.ts';
export { refusalText } from './language/refusals.ts';
export { Battle } from './rules/battle.ts';
export type { BattleEvent } from './rules/events.ts';
export type { Order, Ruling } from './rules/orders.ts';
export type { Unit } from './rules/position.ts';
export { type Outcome, refusalOf } from './rules/referee.ts';
export { verifyRecord } from './rules/verify.ts';
export { playSample } from './simulation/batch.ts';
export { changesBetween } from './simulation/compare.ts';
export { type Odds, oddsOf } from './tactics/odds.ts';
export { fallbackOrder } from './tactics/options.ts';
export type { Action, Army, BattleRecord, Creature, Language, Position, Problem, Refusal, Scenario, Step, Summary };

/** Input that breaks a rule or cannot be read. Its message lists every problem in English. */
export class InputError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map((each) => problemText('en', each)).join('\n'));
    this.name = 'InputError';
    this.problems = problems;
  }
}

function accepted<T>(reading: Reading<T>): T {
  if (!reading.ok) throw new InputError(reading.problems);
  return reading.value;
}

/** Text with no colon cannot be JSON or YAML fields, so it is meant as a name. */
function isName(source: string | object): source is string {
  return typeof source === 'string' && /^[^:\n]{1,200}$/.test(source);
}

function builtIn<T>(name: string, known: object, found: T | undefined): T {
  if (!found || !Object.hasOwn(known, name))
    throw new InputError([suggesting(problem(CLI.notBuiltIn, { name }), name, Object.keys(known))]);
  return found;
}

/** From a built-in scenario's name, JSON or YAML text, or plain data. Throws `InputError`. */
export async function loadScenario(source: string | object): Promise<Scenario> {
  if (isName(source)) return builtIn(source, SCENARIOS, builtInScenario(source));
  return accepted(typeof source === 'string' ? await readScenario(source, BESTIARY) : scenarioFrom(source, BESTIARY));
}

/** From a built-in army's name, JSON or YAML text, or plain data. Throws `InputError`. */
export async function loadArmy(source: string | object): Promise<Army> {
  if (isName(source)) return builtIn(source, ARMIES, ARMIES[source]);
  return accepted(typeof source === 'string' ? await readArmy(source, BESTIARY) : armyFrom(source, BESTIARY));
}

/** Throws `InputError` if the record is damaged, or comes from a newer release. */
export async function readRecord(text: string): Promise<BattleRecord> {
  return accepted(await readRecordText(text));
}

/** Stat blocks, creature files and sheets. What cannot be read is listed beside what can. */
export async function importCreatures(input: string | Uint8Array): Promise<Imported> {
  return (await import('./formats/import/read.ts')).readImport(input, BESTIARY);
}

export interface Option {
  readonly order: Action;
  /** Null if the order is legal. */
  readonly refusal: Refusal | null;
}

/** A charge, an attack and a shot against each enemy, whoever's turn it is. */
export function optionsOf(position: Position, unit: string): Option[] {
  return optionsAgainst(position, unitOf(position, unit))
    .flatMap(({ charge, attack, shoot }) => [charge, attack, shoot])
    .map(({ order, refusal }) => ({ order, refusal: refusal ?? null }));
}

/** A move that takes a unit as near to a point, or a pose, as it can legally go. */
export function moveToward(position: Position, unit: string, goal: Goal): Action {
  const mover = unitOf(position, unit);
  return { type: 'move', unit, steps: planMove(position, mover, goal, moveAllowance(position, mover)).steps };
}

export type SimulationOptions = Pick<AllOptions, 'battles' | 'bots' | 'seed' | 'signal' | 'onProgress'>;

/** Plays a scenario many times, in this thread. */
export function simulate(scenario: Scenario, options: SimulationOptions = {}): Promise<Summary> {
  return simulateWith(scenario, options);
}

/** The battle's chronicle, as Markdown. */
export async function chronicle(record: BattleRecord, language: Language = 'en'): Promise<string> {
  const [{ chronicleOf }, { markdownOf }] = await Promise.all([
    import('./reports/chronicle.ts'),
    import('./reports/markdown.ts'),
  ]);
  return markdownOf(chronicleOf(record, language));
}
