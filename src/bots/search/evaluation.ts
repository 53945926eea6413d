import { clamp } from '../../geometry/point.ts';
import { gap } from '../../geometry/space.ts';
import { isInFrontArc } from '../../rules/arcs.ts';
import { engagedSide } from '../../rules/engaged.ts';
import { chargeReach } from '../../rules/fight.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { roundLimitOf, sideNamed } from '../../rules/scenario.ts';
import { isInBattle, pointsLeft } from '../../rules/strength.ts';
import { holderOf } from '../../rules/victory.ts';
import { inPoints, meleeDamage, shotDamage } from '../../tactics/expected.ts';
import { isGeneral, nearestEnemies } from '../aims.ts';
import { canShoot } from '../roles.ts';
import { hasPowers } from '../spells.ts';
import { assaultPoints } from '../strikes.ts';
import { GENERAL, heartOf } from '../worth.ts';

// The worth of a position to one side, as the logarithm of its odds of victory: a weighted sum of the differences
// between what it has and what its strongest enemy has.

/** What a side has, in army points. */
interface Assets {
  /** Its units, less their wounds and their shaken morale. */
  worth: number;
  /** What its units would destroy in a round against the enemies nearest to them, wherever those stand. */
  power: number;
  /** What its melees destroy in a round. */
  melee: number;
  /** Its formed units that are engaged in the flank or rear. */
  flanked: number;
  /** The best charge of each unit that has yet to act this round, and of each that has acted. */
  chargesNow: number;
  chargesLater: number;
  volleys: number;
  /** Those who have powers left, and those who command. */
  casters: number;
  leaders: number;
  disordered: number;
  routed: number;
  /** Its units that have yet to act this round. */
  waiting: number;
}

/** `ratio` is the lead in worth as a share of what is left, and `margin` the lead in distance from breaking. */
export type Evaluation = Readonly<Record<keyof Assets | 'ratio' | 'margin', number>>;

const NO_ASSETS: Readonly<Assets> = {
  worth: 0,
  power: 0,
  melee: 0,
  flanked: 0,
  chargesNow: 0,
  chargesLater: 0,
  volleys: 0,
  casters: 0,
  leaders: 0,
  disordered: 0,
  routed: 0,
  waiting: 0,
};
const ASSETS = Object.keys(NO_ASSETS) as (keyof Assets)[];
const ENEMIES = 3;

function addFighting(assets: Assets, position: Position, unit: Unit, points: number): void {
  const { rules } = position;
  const reach = unit.morale === 'steady' ? chargeReach(position, unit) : 0;
  let [power, melee, charge, volley, flanked] = [0, 0, 0, 0, 0];
  const enemies = nearestEnemies(position, unit, ENEMIES);
  for (const enemy of enemies) {
    const blow = inPoints(meleeDamage(unit, enemy, 'front', 'engaged', rules), enemy);
    const side = engagedSide(position, unit, enemy);
    power += blow / enemies.length;
    if (enemy.morale === 'routed') continue;
    if (side) {
      melee = Math.max(melee, side === 'front' || unit.formation === 'unformed' ? blow : blow / 3, 1e-9);
      if (side !== 'front' && unit.formation === 'formed') flanked = points;
    } else if (melee === 0 && isInFrontArc(unit, enemy.space)) {
      const apart = gap(unit.space, enemy.space);
      if (apart <= reach) charge = Math.max(charge, assaultPoints(unit, enemy, 'charge', rules));
      if (canShoot(unit)) volley = Math.max(volley, inPoints(shotDamage(unit, enemy, apart, {}, rules), enemy));
    }
  }
  assets.power += power;
  assets.melee += melee;
  assets.flanked += flanked;
  if (melee > 0) return;
  assets[unit.activated ? 'chargesLater' : 'chargesNow'] += charge;
  assets.volleys += volley;
}

/** What a unit adds to its side's `worth`. */
export function worthOf(position: Position, unit: Unit): number {
  if (!isInBattle(unit)) return 0;
  const army = isGeneral(position, unit) ? (position.sides.find(({ id }) => id === unit.side)?.startingPoints ?? 0) : 0;
  return heartOf(unit) * (pointsLeft(unit, position.rules) + army * GENERAL);
}

function assetsOf(position: Position, side: string): Assets {
  const assets = { ...NO_ASSETS };
  for (const unit of position.units) {
    if (unit.side !== side) continue;
    assets.worth += worthOf(position, unit);
    if (unit.status !== 'active') continue;
    const points = pointsLeft(unit, position.rules);
    if (unit.morale !== 'steady') assets[unit.morale] += points;
    if (unit.morale === 'routed') continue;
    const leader = unit.commander ?? (unit.figures === 1 ? unit : undefined);
    if (leader?.creature.commander) assets.leaders += leader.worth;
    if (hasPowers(unit)) assets.casters += leader?.worth ?? points;
    if (!unit.activated) assets.waiting += points;
    addFighting(assets, position, unit, points);
  }
  return assets;
}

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

export function balanceOf(position: Position, side: string): Balance {
  const { victory } = position.scenario;
  const all = position.sides.map(({ id, startingPoints }) => ({ id, startingPoints, assets: assetsOf(position, id) }));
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
