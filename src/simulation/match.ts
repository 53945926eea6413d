import type { Bot } from '../bots/bot.ts';
import { playUnrecorded } from '../bots/play.ts';
import type { Position } from '../rules/position.ts';
import type { Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { strengthOf } from '../rules/strength.ts';
import { type Share, shareOf } from './interval.ts';

export interface MatchOptions {
  /** The most battles to play. They go in pairs: one ground and one seed, with the seats swapped. */
  readonly battles?: number;
  readonly seed?: string | number;
  /** Play them all, even when it is already clear which bot is the stronger. */
  readonly whole?: boolean;
  readonly onProgress?: (soFar: Match) => void;
}

/** How the first bot has done against the second. */
export interface Match {
  readonly battles: number;
  /** A draw is not a win. */
  readonly wins: Share;
  readonly losses: number;
  /** Its mean lead in strength at the end, which tells close bots apart sooner than wins do. */
  readonly lead: number;
  /** Null while luck could still explain the difference. */
  readonly stronger: 'first' | 'second' | null;
}

const DEFAULT_BATTLES = 200;
/**
 * The result is looked at after every pair, which gives luck many chances. So it takes three standard errors, not two,
 * to keep false verdicts near one match in forty.
 */
const STANDARD_ERRORS = 3;

/** A sign test: pairs that are split say nothing, and each of the others is a toss of a coin between equal bots. */
export function verdictOf(sweptByFirst: number, sweptBySecond: number): Match['stronger'] {
  const ahead = sweptByFirst - sweptBySecond;
  if (ahead === 0 || ahead * ahead < STANDARD_ERRORS * STANDARD_ERRORS * (sweptByFirst + sweptBySecond)) return null;
  return ahead > 0 ? 'first' : 'second';
}

/** From the point of view of the first seat's side: 1, 0 or −1, and its lead in strength. */
function outcomeOf(end: Position): { result: number; lead: number } {
  const [own, ...others] = end.sides.map((side) => strengthOf(end, side)) as [number, ...number[]];
  const winner = end.result?.winner;
  return { result: !winner ? 0 : winner === end.sides[0]?.id ? 1 : -1, lead: own - Math.max(...others) };
}

/** Plays two bots against each other. One takes the first seat's side and the other the rest, and then they swap. */
export function playMatch(
  groundOf: (pair: number) => Scenario,
  first: Bot,
  second: Bot,
  options: MatchOptions = {},
): Match {
  const { battles: most = DEFAULT_BATTLES, seed = 1, whole = false, onProgress } = options;
  const sum = { battles: 0, wins: 0, losses: 0, lead: 0, sweptByFirst: 0, sweptBySecond: 0 };
  const soFar = (): Match => ({
    battles: sum.battles,
    wins: shareOf(sum.wins, sum.battles),
    losses: sum.losses,
    lead: sum.lead / Math.max(1, sum.battles),
    stronger: verdictOf(sum.sweptByFirst, sum.sweptBySecond),
  });
  for (let pair = 0; sum.battles < most && (whole || !soFar().stronger); pair++) {
    const start = startingPosition(groundOf(pair));
    let score = 0;
    for (const sign of [1, -1]) {
      const bots = start.players.map(({ side }) => ((side === start.sides[0]?.id) === sign > 0 ? first : second));
      const { result, lead } = outcomeOf(playUnrecorded(start, bots, `${seed}:${pair}`));
      sum.battles++;
      sum.lead += sign * lead;
      if (result !== 0) sum[sign * result > 0 ? 'wins' : 'losses']++;
      score += sign * result;
    }
    if (score !== 0) sum[score > 0 ? 'sweptByFirst' : 'sweptBySecond']++;
    onProgress?.(soFar());
  }
  return soFar();
}
