import { distance, type Point, TOLERANCE } from '../geometry/point.ts';
import { gap, gapToPoint } from '../geometry/space.ts';
import { arcOf, eyeOf } from './arcs.ts';
import { caughtBy } from './blast.ts';
import type { AreaPower } from './creature.ts';
import { type Bolt, type Boon, type Heal, isAid, type Power } from './creature.ts';
import { isEngaged } from './engaged.ts';
import { mayTakeHold } from './hex.ts';
import type { PowerOrder } from './orders.ts';
import type { Position, Unit } from './position.ts';
import { type PowerPlan, type PowerPlanBase, powersOf, usesRefusal, worksInMelee } from './power.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { blockerFacts, darknessRefusal, lineBlocker, sightRefusal } from './sight.ts';
import { walkAway } from './steps.ts';
import { enemyTarget, frontArcRefusal, unitOnTable } from './target.ts';
import { planVolley, type VolleyPlan } from './volley.ts';

function rangeRefusal(unit: Unit, power: Power, actual: number): Refusal | undefined {
  return actual > power.range + TOLERANCE
    ? refuse('power-out-of-range', { unit: unit.id, actual, limit: power.range })
    : undefined;
}

function unitAimRefusal(position: Position, unit: Unit, power: Power, target: Unit): Refusal | undefined {
  return (
    rangeRefusal(unit, power, gap(unit.space, target.space)) ??
    frontArcRefusal(unit, target) ??
    sightRefusal(position, unit, target)
  );
}

function pointAimRefusal(position: Position, unit: Unit, power: Power, at: Point): Refusal | undefined {
  const { x, y } = eyeOf(unit);
  const shape = [{ x, y }, at];
  const actual = gapToPoint(unit.space, at);
  const tooFar = rangeRefusal(unit, power, actual) ?? darknessRefusal(unit, actual);
  if (tooFar) return tooFar;
  if (unit.formation === 'formed' && arcOf(unit.space, at) !== 'front')
    return refuse('outside-front-arc', { unit: unit.id, shape });
  const blocker = lineBlocker(position, unit, at);
  return blocker && refuse('power-no-line', { unit: unit.id, ...blockerFacts(blocker), shape });
}

function judgeArea(position: Position, base: PowerPlanBase, power: AreaPower, order: PowerOrder): PowerPlan | Refusal {
  const { unit, walk, held } = base;
  const user = walk.unit;
  const target = order.target === undefined ? undefined : unitOnTable(position, order.target);
  if (target && isRefusal(target)) return target;
  const aim = order.at ?? target?.space.centre;
  const { x, y } = eyeOf(user);
  const from = { x, y };
  if (!aim || target?.id === user.id || !(distance(from, aim) > TOLERANCE)) return refuse('no-aim', { unit: user.id });
  const at = { x: aim.x, y: aim.y };
  const refusal = target ? unitAimRefusal(position, user, power, target) : pointAimRefusal(position, user, power, at);
  if (refusal) return refusal;
  if (power.kind === 'fog') return { type: 'fog', unit, walk, held, template: { power, from, at }, target };
  const caught = caughtBy(position, { power, from, at }, user);
  if (power.kind !== 'hex') return { type: 'blast', unit, walk, held, template: { power, from, at }, target, caught };
  const victims = caught.filter((each) => mayTakeHold(power, unit, each, position.rules));
  return { type: 'hex', unit, walk, held, template: { power, from, at }, target, caught: victims };
}

function judgeAid(position: Position, base: PowerPlanBase, power: Heal | Boon, order: PowerOrder): PowerPlan | Refusal {
  const user = base.walk.unit;
  const target = unitOnTable(position, order.target ?? user.id);
  if (isRefusal(target)) return target;
  if (target.side !== user.side) return refuse('not-a-friend', { unit: user.id, other: target.id });
  if (order.commander && !target.commander) return refuse('no-commander', { unit: target.id });
  const refusal = target.id === user.id ? undefined : unitAimRefusal(position, user, power, target);
  if (refusal) return refusal;
  return power.kind === 'boon'
    ? { type: 'boon', ...base, power, target }
    : { type: 'heal', ...base, power, target, patient: order.commander ? 'commander' : 'troops' };
}

function judgeBolt(
  position: Position,
  { unit, walk, held }: PowerPlanBase,
  power: Bolt,
  order: PowerOrder,
): VolleyPlan | Refusal {
  if (order.target === undefined) return refuse('no-target', { unit: unit.id });
  const target = enemyTarget(position, unit, order.target);
  if (isRefusal(target)) return target;
  return unitAimRefusal(position, walk.unit, power, target) ?? planVolley(position, unit, walk, target, held);
}

export function judgePower(position: Position, unit: Unit, order: PowerOrder): PowerPlan | VolleyPlan | Refusal {
  const wanted = typeof order.power === 'string' ? order.power.toLowerCase() : order.power;
  const held = powersOf(unit).find(({ index, power }) =>
    [index, power.name.toLowerCase(), power.es?.name?.toLowerCase()].includes(wanted),
  );
  if (!held) return refuse('no-such-power', { unit: unit.id });
  const { power } = held;
  if (order.at && order.target !== undefined) return refuse('no-aim', { unit: unit.id });
  const spent = usesRefusal(unit, held);
  if (spent) return spent;
  if (isEngaged(position, unit) && (!worksInMelee(power) || order.steps?.length))
    return refuse('engaged-cannot', { unit: unit.id });
  const walk = walkAway(position, unit, order.steps);
  if (isRefusal(walk)) return walk;
  const base = { unit, walk, held };
  if (isAid(power)) return judgeAid(position, base, power, order);
  return power.kind === 'bolt' ? judgeBolt(position, base, power, order) : judgeArea(position, base, power, order);
}
