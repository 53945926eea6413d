import { rollExpression } from '../dice/dice.ts';
import { distance, type Point, TOLERANCE } from '../geometry/point.ts';
import { gap, gapToPoint } from '../geometry/space.ts';
import { suffer } from './aftermath.ts';
import { arcOf, eyeOf } from './arcs.ts';
import { type Caught, caughtBy, harmOfBlast, rollBlastSaves, type Template } from './blast.ts';
import type { Blast, Heal, Power } from './creature.ts';
import { isEngaged } from './engaged.ts';
import type { EventOf, Who } from './events.ts';
import { NO_SHOCK } from './melee.ts';
import type { PowerOrder } from './orders.ts';
import type { Fighter, Position, Troops, Unit } from './position.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { emit, type Run } from './run.ts';
import { blockerFacts, lineBlocker, sightRefusal } from './sight.ts';
import { takeSteps, type Walk, walkAway } from './steps.ts';
import { frontArcRefusal, unitOnTable } from './target.ts';
import { isLone } from './tray.ts';

/** A power that a unit can call on. */
export interface HeldPower {
  readonly who: Who;
  readonly user: Fighter;
  readonly index: number;
  readonly power: Power;
  readonly usesLeft: number;
}

interface PowerPlanBase {
  readonly unit: Unit;
  readonly walk: Walk;
  readonly held: HeldPower;
}

export interface BlastPlan extends PowerPlanBase {
  readonly type: 'blast';
  readonly template: Template;
  /** The unit that it is aimed at, unless it is aimed at a point. */
  readonly target: Unit | undefined;
  readonly caught: readonly Caught[];
}

export interface HealPlan extends PowerPlanBase {
  readonly type: 'heal';
  readonly power: Heal;
  readonly target: Unit;
  readonly patient: Who;
}

/** Its commander's powers or, if it is a lone figure, its own. */
export function powersOf(troops: Troops): HeldPower[] {
  const user = troops.commander ?? (isLone(troops) ? troops : null);
  if (!user?.creature.powers) return [];
  const who = troops.commander ? 'commander' : 'troops';
  return user.creature.powers.map((power, index) => ({
    who,
    user,
    index,
    power,
    usesLeft: power.uses - (user.powersUsed[index] ?? 0),
  }));
}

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

function pointAimRefusal(position: Position, unit: Unit, power: Blast, at: Point): Refusal | undefined {
  const { x, y } = eyeOf(unit);
  const shape = [{ x, y }, at];
  const tooFar = rangeRefusal(unit, power, gapToPoint(unit.space, at));
  if (tooFar) return tooFar;
  if (unit.formation === 'formed' && arcOf(unit.space, at) !== 'front')
    return refuse('outside-front-arc', { unit: unit.id, shape });
  const blocker = lineBlocker(position, unit, at);
  return blocker && refuse('power-no-line', { unit: unit.id, ...blockerFacts(blocker), shape });
}

function judgeBlast(position: Position, base: PowerPlanBase, power: Blast, order: PowerOrder): BlastPlan | Refusal {
  const user = base.walk.unit;
  const target = order.target === undefined ? undefined : unitOnTable(position, order.target);
  if (target && isRefusal(target)) return target;
  const aim = order.at ?? target?.space.centre;
  const { x, y } = eyeOf(user);
  if (!aim || target?.id === user.id || !(distance({ x, y }, aim) > TOLERANCE))
    return refuse('no-aim', { unit: user.id });
  const at = { x: aim.x, y: aim.y };
  const refusal = target ? unitAimRefusal(position, user, power, target) : pointAimRefusal(position, user, power, at);
  const template = { power, from: { x, y }, at };
  return (
    refusal ?? {
      type: 'blast',
      unit: base.unit,
      walk: base.walk,
      held: base.held,
      template,
      target,
      caught: caughtBy(position, template, user),
    }
  );
}

function judgeHeal(position: Position, base: PowerPlanBase, power: Heal, order: PowerOrder): HealPlan | Refusal {
  const user = base.walk.unit;
  const target = unitOnTable(position, order.target ?? user.id);
  if (isRefusal(target)) return target;
  if (target.side !== user.side) return refuse('not-a-friend', { unit: user.id, other: target.id });
  if (order.commander && !target.commander) return refuse('no-commander', { unit: target.id });
  const refusal = target.id === user.id ? undefined : unitAimRefusal(position, user, power, target);
  return refusal ?? { type: 'heal', ...base, power, target, patient: order.commander ? 'commander' : 'troops' };
}

export function judgePower(position: Position, unit: Unit, order: PowerOrder): BlastPlan | HealPlan | Refusal {
  const wanted = typeof order.power === 'string' ? order.power.toLowerCase() : order.power;
  const held = powersOf(unit).find(({ index, power }) =>
    [index, power.name.toLowerCase(), power.es?.name?.toLowerCase()].includes(wanted),
  );
  if (!held) return refuse('no-such-power', { unit: unit.id });
  const { power } = held;
  if (order.at && order.target !== undefined) return refuse('no-aim', { unit: unit.id });
  if (held.usesLeft <= 0) return refuse('no-uses', { unit: unit.id, limit: power.uses });
  if (isEngaged(position, unit) && (power.kind !== 'heal' || order.steps?.length))
    return refuse('engaged-cannot', { unit: unit.id });
  const walk = walkAway(position, unit, order.steps);
  if (isRefusal(walk)) return walk;
  const base = { unit, walk, held };
  return power.kind === 'heal' ? judgeHeal(position, base, power, order) : judgeBlast(position, base, power, order);
}

export function powerSpent(unit: string, { who, user, index }: HeldPower): EventOf<'spent'> {
  const powersUsed = user.powersUsed.map((used, each) => (each === index ? used + 1 : used));
  return { type: 'spent', unit, who, volleysShot: user.volleysShot, powersUsed };
}

export function blast(run: Run, { unit, walk, held, template, caught }: BlastPlan): void {
  const { power, from, at } = template;
  takeSteps(run, walk);
  const roll = rollExpression(power.damage, run.dice, 'damage', unit.id);
  const hits = caught.flatMap((each) => rollBlastSaves(power, roll.total, each, run.dice, run.position.rules));
  emit(run, { type: 'blast', unit: unit.id, who: held.who, power: held.index, from, at, roll, hits });
  emit(run, powerSpent(unit.id, held));
  suffer(
    run,
    caught.map(({ unit: { id } }) => ({ target: id, harm: harmOfBlast(hits, id), shock: NO_SHOCK, parting: false })),
  );
}

/** Takes wounds off a unit or its commander. It brings no figure back. */
export function mending(target: Troops, who: Who, most: number, cause: EventOf<'mended'>['cause']): EventOf<'mended'> {
  const { wounds } = (who === 'commander' ? target.commander : null) ?? target;
  const amount = Math.max(0, Math.min(wounds, most));
  return { type: 'mended', unit: target.id, who, cause, amount, wounds: wounds - amount };
}

export function heal(run: Run, { unit, walk, held, power, target, patient }: HealPlan): void {
  takeSteps(run, walk);
  const roll = rollExpression(power.heals, run.dice, 'heal', unit.id);
  emit(run, { type: 'heal', unit: unit.id, who: held.who, power: held.index, target: target.id, roll });
  emit(run, powerSpent(unit.id, held));
  emit(run, mending(target, patient, roll.total, 'heal'));
}
