import * as z from 'zod';
import { BOT_NAMES, type Bot, type BotName } from '../bots/bot.ts';
import { makeCaptain } from '../bots/captain.ts';
import { GENERALS_STAFF, makeGeneral } from '../bots/general.ts';
import { BOTS } from '../bots/index.ts';
import { playOut as play } from '../bots/play.ts';
import { type Review, reviewOf as review } from '../bots/review.ts';
import type { Evaluation } from '../bots/search/evaluation.ts';
import type { Budget } from '../bots/search/turns.ts';
import { CAPTAINS_WEIGHTS, type Weights } from '../bots/weights.ts';
import { guestBot } from '../formats/guest-bot.ts';
import { demanded, InputError, problem, suggesting } from '../formats/problem.ts';
import { validate } from '../formats/validate.ts';
import { PROBLEMS } from '../language/problems.ts';
import type { Position } from '../rules/position.ts';
import type { BattleRecord } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import { type Match, type MatchOptions, playMatch as match } from '../simulation/match.ts';
import { simulate as simulateWith } from '../simulation/simulate.ts';
import type { Summary } from '../simulation/summary.ts';
import type { Battle } from './battle.ts';
import { current, loaded } from './documents.ts';

export interface SimulationOptions {
  readonly battles?: number;
  /** In seat order; a shorter list repeats. Sergeants by default. */
  readonly bots?: readonly (Bot | BotName)[];
  /** The same seed gives the same summary. */
  readonly seed?: string | number;
  /** Stops the run at once; it resolves with the battles that have ended. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (soFar: Summary) => void;
}

function botOf(choice: Bot | BotName): Bot {
  if (typeof choice === 'object') return Object.values(BOTS).includes(choice) ? choice : guestBot(choice);
  if (BOT_NAMES.includes(choice)) return BOTS[choice];
  const name = String(choice);
  throw new InputError([
    suggesting(problem(PROBLEMS.unknownBot, { name, known: BOT_NAMES.join(', ') }), name, BOT_NAMES),
  ]);
}

/** Lets bots finish a battle. They are in seat order, and a shorter list repeats. Their chances follow its seed. */
export function playOut(battle: Battle, bots: readonly (Bot | BotName)[] = []): Position {
  const { dice } = battle.record;
  return play(battle, bots.length > 0 ? bots.map(botOf) : [BOTS.sergeant], dice.kind === 'seeded' ? dice.seed : 1);
}

/** Plays a scenario many times, in this thread. */
export async function simulate(scenario: Scenario, options: SimulationOptions = {}): Promise<Summary> {
  const { battles, bots, seed, signal, onProgress } = options;
  return simulateWith(loaded(scenario), { battles, bots: bots?.map(botOf), seed, signal, onProgress });
}

/** What a bot of your own making is built from. Whatever is left out is the built-in bot's. */
export interface BotOptions {
  /** Only a general has one. */
  readonly budget?: Partial<Budget>;
  readonly weights?: Partial<Weights>;
  /** Only a general has one. */
  readonly evaluation?: Partial<Evaluation>;
}

/** The numbers that were given, over those that were not. */
function filled<T extends object>(name: string, standard: T, given: Partial<T> | undefined, number: z.ZodNumber): T {
  const schema = z.strictObject(
    Object.fromEntries(Object.entries(standard).map(([key, value]) => [key, number.default(value)])),
  );
  const read = validate(z.object({ [name]: schema }), { [name]: given ?? {} });
  return demanded(read)[name] as T;
}

/** A captain or a general with other weights, or a general with another budget or evaluation. */
export function botWith(name: 'captain' | 'general', options: BotOptions = {}): Bot {
  const weightsOver = (standard: Weights): Weights =>
    filled('weights', standard, options.weights, z.number().min(0).max(1000));
  if (name === 'captain') return makeCaptain(weightsOver(CAPTAINS_WEIGHTS));
  if (name !== 'general')
    throw new InputError([problem(PROBLEMS.unknownBot, { name: String(name), known: 'captain, general' })]);
  return makeGeneral({
    budget: filled('budget', GENERALS_STAFF.budget, options.budget, z.number().int().min(1).max(10_000_000)),
    weights: weightsOver(GENERALS_STAFF.weights),
    evaluation: filled('evaluation', GENERALS_STAFF.evaluation, options.evaluation, z.number()),
  });
}

/** Plays two bots against each other on these scenarios in turn, in pairs of battles, until one is clearly the stronger. */
export function playMatch(
  scenarios: readonly Scenario[],
  first: Bot | BotName,
  second: Bot | BotName,
  options: MatchOptions = {},
): Match {
  const grounds = scenarios.map(loaded);
  if (grounds.length === 0) throw new RangeError('A match needs at least one scenario');
  return match((pair) => grounds[pair % grounds.length] as Scenario, botOf(first), botOf(second), options);
}

/** A player's chance of victory after each order of a battle, and their three costliest orders. */
export function reviewOf(record: BattleRecord, player: string): Review {
  const known = record.scenario.players.map(({ id }) => id);
  if (!known.includes(player)) throw new RangeError(`No such player: ${player}. There are: ${known.join(', ')}`);
  return review(current(record), player);
}
