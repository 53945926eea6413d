import { BOT_NAMES, type Bot, type BotName } from '../bots/bot.ts';
import { BOTS } from '../bots/index.ts';
import { playOut as play } from '../bots/play.ts';
import { guestBot } from '../formats/guest-bot.ts';
import { InputError, problem, suggesting } from '../formats/problem.ts';
import { PROBLEMS } from '../language/problems.ts';
import type { Position } from '../rules/position.ts';
import type { Scenario } from '../rules/scenario.ts';
import { simulate as simulateWith } from '../simulation/simulate.ts';
import type { Summary } from '../simulation/summary.ts';
import type { Battle } from './battle.ts';
import { loaded } from './documents.ts';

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
