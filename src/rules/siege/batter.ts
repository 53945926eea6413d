import { between, distance, TOLERANCE } from '../../geometry/point.ts';
import { cornersOf, gap, nearestPointOf } from '../../geometry/space.ts';
import { eyeOf, isInFrontArc } from '../arcs.ts';
import { type Attackers, harmOf, rollAttacks } from '../attack-roll.ts';
import { isEngaged } from '../engaged.ts';
import type { BatterOrder } from '../orders.ts';
import type { Position, Troops, Unit } from '../position.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { emit, type Run } from '../run.ts';
import { weaponRefusal } from '../shoot.ts';
import { blockerFacts, lineBlocker } from '../sight.ts';
import { takeSteps, type Walk, walkAway } from '../steps.ts';
import { spendVolley } from '../volley.ts';
import { bitesOf, blowsAgainst, shotsAgainst } from './blows.ts';
import { batterWork, unitOnBridge } from './breach.ts';
import { walksWalls } from './climbers.ts';
import { footingOf, isInside } from './footing.ts';
import type { Work } from './fortification.ts';
import { findWork } from './ground.ts';
import { unloadedRefusal } from './machines.ts';

/** What a unit does to a work, wherever it stands. */
export interface Battering {
  readonly work: Work;
  /** `unbar`: it has reached an enemy's gate from inside, and throws it open. */
  readonly manner: 'blows' | 'shots' | 'unbar';
  readonly attackers: readonly Attackers[];
}

export interface BatterPlan extends Battering {
  readonly type: 'batter';
  readonly unit: Unit;
  readonly walk: Walk;
}

/** All that battering needs to know of the table. A person at a real one can supply these. */
export interface BatterFacts {
  readonly range: number;
  readonly stepped: boolean;
  readonly inside: boolean;
}

/** Blows if it is at the foot and they bite; otherwise shots. */
export function batteringOf(position: Position, unit: Troops, work: Work, facts: BatterFacts): Battering | Refusal {
  const { rules } = position;
  const { range, stepped } = facts;
  const pair = { unit: unit.id, work: work.id };
  if (work.fallen || work.open) return refuse('work-fallen', pair);
  const isAtFoot = range <= rules.wallFoot + TOLERANCE;
  if (isAtFoot && facts.inside && work.kind === 'gate' && work.side !== unit.side && walksWalls(position, unit))
    return { work, manner: 'unbar', attackers: [] };
  const { near, far } = bitesOf(unit, work, rules);
  const blows = isAtFoot ? blowsAgainst(unit, work, stepped, rules) : [];
  if (blows.length > 0) return { work, manner: 'blows', attackers: blows };
  if (far === 0 && near > 0 && !isAtFoot)
    return refuse('not-at-foot', { ...pair, actual: range, limit: rules.wallFoot });
  const refusal = far > 0 && (unloadedRefusal(position, unit) ?? weaponRefusal(unit, range, stepped, rules));
  const attackers = shotsAgainst(unit, work, range, stepped, rules);
  if (refusal) return refusal;
  return attackers.length > 0
    ? { work, manner: 'shots', attackers }
    : refuse('too-hard', { ...pair, limit: work.hardness });
}

/** A shot needs a line to the nearest point of the work, unless it is lobbed. */
function lineRefusal(position: Position, unit: Unit, { work, manner }: Battering): Refusal | undefined {
  if (manner !== 'unbar' && !isInFrontArc(unit, work.space))
    return refuse('work-behind', { unit: unit.id, work: work.id, shape: cornersOf(work.space) });
  if (manner !== 'shots' || unit.creature.ranged?.lobbed) return undefined;
  const { x, y } = eyeOf(unit);
  const nearest = nearestPointOf(work.space, { x, y });
  const to = between(nearest, { x, y }, Math.min(1, 0.1 / distance(nearest, { x, y })));
  const blocker = lineBlocker(position, unit, to);
  return blocker && refuse('not-in-sight', { unit: unit.id, ...blockerFacts(blocker), shape: [{ x, y }, to] });
}

export function judgeBatter(position: Position, unit: Unit, order: BatterOrder): BatterPlan | Refusal {
  const work = findWork(position, order.target);
  if (!work) return refuse('no-such-work', { work: order.target });
  if (isEngaged(position, unit)) return refuse('engaged-cannot', { unit: unit.id });
  const walk = walkAway(position, unit, order.steps);
  if (isRefusal(walk)) return walk;
  const other = unitOnBridge(
    { ...position, units: [walk.unit, ...position.units.filter((each) => each !== unit)] },
    work,
  );
  if (other) return refuse('bridge-in-use', { unit: unit.id, work: work.id, other: other.id });
  const battering = batteringOf(position, unit, work, {
    range: gap(walk.unit.space, work.space),
    stepped: walk.path.length > 0,
    inside: isInside(work, footingOf(position, walk.unit).standpoint),
  });
  if (isRefusal(battering)) return battering;
  return lineRefusal(position, walk.unit, battering) ?? { type: 'batter', unit, walk, ...battering };
}

/** Rolls the attacks, and returns their damage. */
export function rollBattering(run: Run, unit: Unit, { work, manner, attackers }: Battering): number {
  if (manner === 'unbar') {
    emit(run, { type: 'gate', work: work.id, open: true, by: unit.id });
    return 0;
  }
  const groups = attackers.map((each) => rollAttacks(each, unit.id, run.dice, run.position.rules));
  emit(run, { type: 'battered', unit: unit.id, work: work.id, ranged: manner === 'shots', groups });
  if (manner === 'shots') spendVolley(run, unit, attackers);
  return harmOf(groups).troops;
}

export function batter(run: Run, plan: BatterPlan): void {
  takeSteps(run, plan.walk);
  batterWork(run, plan.work, rollBattering(run, plan.unit, plan), plan.unit.id);
}
