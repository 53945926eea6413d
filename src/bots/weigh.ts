import { distance } from '../geometry/point.ts';
import { aheadOf, isNoFurtherThan, mayBeWithin, rightOf, segmentCrossesSpace } from '../geometry/space.ts';
import { moraleFacts } from '../rules/aftermath.ts';
import { eyeOf } from '../rules/arcs.ts';
import { commands, isInCommand, ownRating } from '../rules/command.ts';
import { areEngaged, isEngaged } from '../rules/engaged.ts';
import { chargeReach } from '../rules/fight.ts';
import { copyPosition, isFriend, type Position, type Unit } from '../rules/position.ts';
import { isOnHill } from '../rules/sight.ts';
import { moveAllowance } from '../rules/steps.ts';
import { isLoneCommander } from '../rules/tray.ts';
import { pointsOf } from '../rules/troops.ts';
import { saveChances } from '../tactics/odds.ts';
import { routeOf } from '../tactics/routes.ts';
import { isGeneral, nearestEnemies } from './aims.ts';
import { type Bearing, bearingOf } from './bearings.ts';
import { candidatesFor } from './candidates.ts';
import { drill } from './drill.ts';
import { hasTroops } from './errands.ts';
import { obeying } from './intents/standing.ts';
import { type Choice, unitAfter } from './march.ts';
import { designOf, NEIGHBOURS, type Outlook } from './outlook.ts';
import { lastingWorth, prospect } from './prospects.ts';
import { canShoot } from './roles.ts';
import { siegeDuty } from './siege/index.ts';
import { hasPowers, type Spell } from './spells.ts';
import { exactWorth, fullWorth, heartOf, quickWorth, type Scales } from './worth.ts';

/** A candidate order, and what it comes to in army points. */
export interface Weighed {
  readonly choice: Choice;
  /** What its own dice are expected to gain. */
  readonly gain: number;
  /** What the enemy's best replies are then expected to take. */
  readonly danger: number;
  /** The enemy that most threatens the unit where it ends, if any does. */
  readonly threat: Unit | undefined;
  /** The enemy that it could best attack next. */
  readonly quarry: Unit | undefined;
  /** The friend that it shields. */
  readonly screened: Unit | undefined;
  readonly score: number;
}

/** All that is the same for each of one unit's candidates. */
interface Bench {
  readonly outlook: Outlook;
  readonly unit: Unit;
  readonly enemies: readonly Unit[];
  /** Friends with a shot or a charge that the unit might get in the way of. */
  readonly friends: readonly Unit[];
  readonly bearing: Bearing;
  /** A copy in which the unit is tried in each place. */
  readonly trial: Position;
}

/** Of the best few attacks by quick estimate, the odds are worked out exactly. */
const EXACT = 2;
/** What is left of an attack whose line another unit has stepped into. */
const SCREENED = 0.4;
const MOST_COMMANDED = 12;
/** A friend whose centre is this near, and no nearer to the enemy or further from it than half this, covers a flank. */
const SHOULDER = 8;
/** The benefit of the doubt for a sergeant's order to go round an obstacle, as a share of the unit's points. */
const ROUNDABOUT = 0.08;

function gainOf(scales: Scales, position: Position, choice: Choice | Spell): number {
  const { plan } = choice;
  if ('points' in choice && plan.type !== 'blast' && plan.type !== 'volley') return choice.points;
  if (plan.type !== 'regroup') return quickWorth(scales, plan);
  const { unit, manner } = plan;
  if (unit.morale !== 'disordered') return 0;
  const steadies =
    manner === 'steady' ? 1 : saveChances(unit, 'regroup', moraleFacts(position, unit), position.rules).steady;
  return steadies * (1 - heartOf(unit)) * fullWorth(scales, unit);
}

function standsBetween(position: Position, unit: Unit, from: Unit, to: Unit): boolean {
  return segmentCrossesSpace(eyeOf(from), to.space.centre, unit.space) && !(canShoot(from) && isOnHill(position, from));
}

/** What each enemy nearby would do best to do, with the unit where the order leaves it. */
function replies(
  bench: Bench,
  after: Unit,
  struck: Unit | undefined,
  blow: number,
): Pick<Weighed, 'danger' | 'threat' | 'screened'> {
  const { outlook, unit, trial } = bench;
  const { weights } = outlook.scales;
  let danger = 0;
  let worst = 0;
  let atUnit = 0;
  let threat: Unit | undefined;
  let screened: Unit | undefined;
  for (const enemy of bench.enemies) {
    const design = designOf(outlook, enemy);
    const held = areEngaged(trial, after, enemy);
    const engaged = held || (design.engaged && isEngaged(trial, enemy));
    let elsewhere = held && !design.engaged ? 0 : design.target === unit ? design.second : design.best;
    if (!engaged && design.target && design.target !== unit && standsBetween(trial, after, enemy, design.target)) {
      elsewhere *= SCREENED;
      screened = design.target;
    }
    const here = prospect(outlook.scales, trial, enemy, engaged, after);
    const left = enemy === struck ? Math.max(0, 1 - blow / (heartOf(enemy) * fullWorth(outlook.scales, enemy))) : 1;
    const weight = left * (enemy.activated ? weights.replyLater : weights.replyNow);
    danger += weight * elsewhere;
    const extra = weight * Math.max(0, here - elsewhere);
    atUnit += extra;
    if (extra > worst) [worst, threat] = [extra, enemy];
  }
  // They cannot all have it: there is only so much room around a unit, and only so much of it to lose.
  const caution = (isGeneral(trial, unit) || isLoneCommander(unit)) && hasTroops(trial, unit) ? 1 : outlook.caution;
  danger += caution * Math.min(worst + (atUnit - worst) * weights.ganging, fullWorth(outlook.scales, unit));
  return { danger, threat, screened };
}

/** What the unit's friends would lose by having it in their way. */
function hindrance({ outlook, friends, trial }: Bench, after: Unit): number {
  let lost = 0;
  for (const friend of friends) {
    const { target, best, second } = designOf(outlook, friend);
    if (!target || !standsBetween(trial, after, friend, target)) continue;
    lost += (best - second * 0.5) * (1 - SCREENED) * (friend.activated ? outlook.scales.weights.promise : 0.8);
  }
  return lost;
}

/** What it is worth that the unit is in command there or, for a lone commander, that the units around it are. */
function commandWorth(position: Position, unit: Unit): number {
  if (!isLoneCommander(unit)) return isInCommand(position, unit) ? pointsOf(unit) : 0;
  const inReach = position.units.filter(
    (other) =>
      other.player === unit.player &&
      other.status === 'active' &&
      mayBeWithin(unit.space, other.space, position.rules.commandInSight),
  );
  const commanded = inReach
    .slice(0, MOST_COMMANDED)
    .filter((other) => ownRating(other) === undefined && commands(position, unit, other));
  return commanded.reduce((sum, other) => sum + pointsOf(other) * (other.morale === 'routed' ? 5 : 1), 0);
}

/** Its points, if it stands in a line with a friend on each hand; half of them with one. */
function supportWorth(position: Position, unit: Unit): number {
  let [left, right] = [0, 0];
  for (const other of position.units) {
    if (!isFriend(unit, other) || other.morale === 'routed' || other.figures === 1) continue;
    const aside = rightOf(unit.space, other.space.centre);
    if (Math.abs(aside) > SHOULDER || Math.abs(aheadOf(unit.space, other.space.centre)) > SHOULDER / 2) continue;
    if (aside > 0) right = 0.5;
    else left = 0.5;
  }
  return (left + right) * pointsOf(unit);
}

function weigh(bench: Bench, choice: Choice, gain: number, favour: number): Weighed {
  const { outlook, unit, trial, enemies } = bench;
  const { position, scales } = outlook;
  const { plan } = choice;
  const after = unitAfter(plan);
  trial.units[position.units.indexOf(unit)] = after;
  const struck = plan.type === 'fight' ? plan.melee.target : plan.type === 'volley' ? plan.target : undefined;
  const { danger, threat, screened } = replies(bench, after, struck, gain);
  const engaged = isEngaged(trial, after);
  let promise = 0;
  let quarry: Unit | undefined;
  for (const enemy of enemies) {
    const worth = prospect(scales, trial, after, engaged, enemy);
    if (worth > promise) [promise, quarry] = [worth, enemy];
  }
  const lasting = plan.type === 'fight' && plan.contact ? lastingWorth(scales, position, plan.melee, gain) : 0;
  // A commander who joins a unit is out of every enemy's reach.
  const exposed =
    plan.type === 'join'
      ? danger - (threat ? prospect(scales, trial, threat, false, after) * scales.weights.replyLater : 0)
      : danger;
  const score =
    gain * (plan.type === 'volley' ? scales.weights.shooting : 1) +
    lasting -
    exposed +
    promise * scales.weights.promise * (engaged ? 1.5 : 1) +
    commandWorth(trial, after) * scales.weights.command +
    supportWorth(trial, after) * scales.weights.support +
    bench.bearing(trial, after) -
    hindrance(bench, after) * scales.weights.hindrance +
    favour;
  return { choice, gain, danger: exposed, threat, quarry, screened, score };
}

/** Whether an order is a mere march, which ends where the unit can neither charge nor be charged. */
function isOutOfTouch({ position, weights }: Scales, { plan }: Choice, enemies: readonly Unit[]): boolean {
  if ((plan.type !== 'move' && plan.type !== 'regroup') || canShoot(plan.unit) || hasPowers(plan.unit)) return false;
  const after = unitAfter(plan);
  const reach =
    chargeReach(position, after) + moveAllowance(position, after, true) - distance(plan.unit.space, after.space);
  return !enemies.some((enemy) =>
    isNoFurtherThan(after.space, enemy.space, weights.touch * Math.max(reach, chargeReach(position, enemy))),
  );
}

export interface Verdict {
  /** Best first. */
  readonly options: readonly Weighed[];
  /** What comes of standing still. */
  readonly still: Weighed;
}

/** Weighs each of a unit's candidate orders by its odds, by the enemy's best replies and by where it leaves the unit. */
export function weighUnit(outlook: Outlook, unit: Unit): Verdict {
  const { position, scales } = outlook;
  const enemies = nearestEnemies(position, unit, NEIGHBOURS);
  const friends = [...outlook.designs].flatMap(([each, { engaged, target }]) =>
    each.side === unit.side && each !== unit && target && !engaged ? [each] : [],
  );
  const bench = {
    outlook,
    unit,
    enemies,
    friends,
    bearing: bearingOf(outlook, unit, enemies),
    trial: copyPosition(position),
  };
  const obeyed = obeying(position, unit) ?? siegeDuty(position, unit);
  const drilled = obeyed ?? (drill(position, unit, false) as Choice);
  const settled = obeyed || (outlook.goaded && !isEngaged(position, unit)) || isOutOfTouch(scales, drilled, enemies);
  const choices = settled ? [drilled] : [...candidatesFor(position, unit, enemies), drilled];
  // A way round is long and its first steps look poor, but nothing else gets there.
  const roundabout = enemies[0] !== undefined && !routeOf(position, unit, enemies[0]).straight;
  const favour = pointsOf(unit) * (roundabout && drilled.plan.type !== 'fight' ? ROUNDABOUT : scales.weights.drill);
  const all = choices.map((choice) =>
    weigh(bench, choice, gainOf(scales, position, choice), choice === drilled ? favour : 0),
  );
  const still = all[0] as Weighed;
  return { options: all.sort((a, b) => b.score - a.score), still };
}

/** The same options, with the leading attacks weighed again by exact odds. */
export function withExactOdds({ position, scales }: Outlook, options: readonly Weighed[]): Weighed[] {
  return options
    .map((option, nth): Weighed => {
      const { plan } = option.choice;
      if (nth >= EXACT || (plan.type !== 'fight' && plan.type !== 'volley' && plan.type !== 'blast')) return option;
      const gain = exactWorth(scales, position, plan);
      return { ...option, gain, score: option.score - option.gain + gain };
    })
    .sort((a, b) => b.score - a.score);
}
