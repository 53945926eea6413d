import { clamp } from '../../geometry/point.ts';
import type { Position } from '../../rules/position.ts';
import { roundLimitOf, sideNamed } from '../../rules/scenario.ts';
import { holderOf } from '../../rules/victory.ts';
import type { Memory } from '../memory.ts';
import { CAPTAINS_WEIGHTS } from '../weights.ts';
import { scalesOf } from '../worth.ts';
import { type Assets, assetsOf, type Fighting, NO_ASSETS } from './assets.ts';

// The worth of a position to one side, as the logarithm of its odds of victory: a weighted sum of the differences
// between what it has and what its strongest enemy has.

/** `ratio` is the lead in worth as a share of what is left, and `margin` the lead in distance from breaking. */
export type Evaluation = Readonly<Record<keyof Assets | 'ratio' | 'margin', number>>;

const ASSETS = Object.keys(NO_ASSETS) as (keyof Assets)[];

/** A side and its strongest enemy. */
export interface Balance {
  readonly own: Assets;
  readonly other: Assets;
  readonly armies: readonly [number, number];
  /** The share of its worth at which an army breaks. */
  readonly breaks: number;
  /** What the scenario's own aims add. */
  readonly aims: number;
}

// Objectives and clocks differ too much between scenarios to be fitted, so these are set by judgement.
const TARGET_SCORE = 5;
const ROUNDS_OF_SCORING = 2;
const CLOCK = 3;

function aimsOf(position: Position, side: string, enemy: string): number {
  const { scenario, sides, round, rules } = position;
  const { victory } = scenario;
  const sign = (id: string | undefined): number => (id === side ? 1 : id === enemy ? -1 : 0);
  if (victory.kind === 'objectives') {
    const held = victory.markers.reduce((sum, marker) => sum + sign(holderOf(position, marker)), 0);
    const lead = sides.reduce((sum, { id, score }) => sum + sign(id) * score, 0);
    return (TARGET_SCORE * (lead + ROUNDS_OF_SCORING * held * rules.objectiveScore)) / victory.target;
  }
  const late = round / (roundLimitOf(scenario) ?? Infinity);
  return 'defender' in victory ? sign(sideNamed(scenario, victory.defender)) * CLOCK * late * late : 0;
}

export function balanceOf(position: Position, side: string, memory?: Memory<Fighting>): Balance {
  const { victory } = position.scenario;
  const scales = scalesOf(position, CAPTAINS_WEIGHTS, side);
  const all = position.sides.map(({ id, startingPoints }) => ({
    id,
    startingPoints,
    assets: assetsOf(scales, id, memory),
  }));
  const own = all.find(({ id }) => id === side) as (typeof all)[number];
  const other = all.filter((each) => each !== own).reduce((a, b) => (b.assets.worth > a.assets.worth ? b : a));
  return {
    own: own.assets,
    other: other.assets,
    armies: [Math.max(1, own.startingPoints), Math.max(1, other.startingPoints)],
    breaks: victory.kind === 'break' || 'defender' in victory ? position.rules.breakShare : 0,
    aims: aimsOf(position, side, other.id),
  };
}

/** Keeps the lead in margin from leaping about when both armies are about to break. */
const LEAST_MARGIN = 0.25;

/** What an evaluation weighs. `luck` is the lead in worth that the side owes to the dice, and is left out. */
export function featuresOf({ own, other, armies, breaks }: Balance, luck = 0): Evaluation {
  const [ours, theirs] = [Math.max(0, own.worth - luck / 2), Math.max(0, other.worth + luck / 2)];
  const [ourMargin, theirMargin] = [ours / armies[0] - breaks, theirs / armies[1] - breaks];
  const scale = (ours + theirs) / 2 + 1e-9;
  const features = { ...NO_ASSETS, ratio: 0, margin: 0 };
  for (const name of ASSETS) features[name] = clamp((own[name] - other[name]) / scale, -2, 2);
  features.worth = (2 * (ours - theirs)) / (armies[0] + armies[1]);
  features.ratio = (ours - theirs) / scale;
  features.margin = (ourMargin - theirMargin) / (Math.max(0, ourMargin + theirMargin) + LEAST_MARGIN);
  return features;
}

/** The logarithm of the side's odds. */
export function evaluate(evaluation: Evaluation, balance: Balance, luck = 0): number {
  const features = featuresOf(balance, luck);
  let sum = balance.aims + evaluation.ratio * features.ratio + evaluation.margin * features.margin;
  for (const name of ASSETS) sum += evaluation[name] * features[name];
  return sum;
}

/** The logistic function, by ten squarings, since `Math.exp` differs between engines. */
export function chanceOf(logOdds: number): number {
  let against = 1 - Math.min(30, Math.abs(logOdds)) / 1024;
  for (let squaring = 0; squaring < 10; squaring++) against *= against;
  return (logOdds < 0 ? against : 1) / (1 + against);
}
