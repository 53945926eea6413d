import type { Pose } from '../geometry/point.ts';
import { movedTo } from '../geometry/space.ts';
import { suffer } from './aftermath.ts';
import { type Harm, harmOf } from './attack-roll.ts';
import { isClearAndAway, keepAwayRefusal } from './clear-space.ts';
import { isInCommand } from './command.ts';
import { engagedWith } from './engaged.ts';
import { type Melee, meleeBetween, rollMelee } from './fight.ts';
import type { Shock } from './melee.ts';
import type { MoveOrder } from './orders.ts';
import { type Position, type Unit, unitOf } from './position.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import type { Run } from './run.ts';
import { moveAllowance, takeSteps, type Walk, walk } from './steps.ts';

export interface MovePlan {
  readonly type: 'move';
  readonly unit: Unit;
  readonly walk: Walk;
  /** The attacks that it draws by breaking off. */
  readonly parting: readonly Melee[];
}

export function judgeMove(position: Position, unit: Unit, order: MoveOrder): MovePlan | Refusal {
  const inCommand = isInCommand(position, unit);
  const walked = walk(position, unit, order.steps, moveAllowance(position, unit, inCommand));
  if (isRefusal(walked)) {
    const { reason, actual, limit } = walked;
    return reason === 'too-far' && !inCommand
      ? refuse('too-far-out-of-command', { unit: unit.id, actual, limit })
      : walked;
  }
  const enemies = engagedWith(position, unit);
  const tooNear = (walked.path.length > 0 || enemies.length > 0) && keepAwayRefusal(position, unit, walked.unit.space);
  if (tooNear) return tooNear;
  const parting = enemies
    .filter((enemy) => enemy.morale !== 'routed')
    .map((enemy) => meleeBetween(position, enemy, unit, { charging: false, beganEngaged: false, duel: false }))
    .filter((melee) => melee.attackers.length > 0);
  return { type: 'move', unit, walk: walked, parting };
}

export function partingShock({ parting }: Pick<MovePlan, 'parting'>): Shock {
  return { onFlank: parting.some((melee) => melee.shock.onFlank), fear: false };
}

/** The attacks that a unit draws by breaking off. One on its flank or rear adds its shock only if it does harm. */
export function rollParting(run: Run, melees: readonly Melee[]): { harm: Harm; shock: Shock } {
  const rolled = melees.map((melee) => rollMelee(run, melee, true));
  const parting = melees.filter((_, index) => harmOf(rolled[index] ?? []).troops > 0);
  return { harm: harmOf(rolled.flat()), shock: partingShock({ parting }) };
}

export function move(run: Run, plan: MovePlan): void {
  if (plan.parting.length > 0) {
    const { harm, shock } = rollParting(run, plan.parting);
    suffer(run, [{ target: plan.unit.id, harm, shock, parting: true }]);
    const unit = unitOf(run.position, plan.unit.id);
    if (unit.status !== 'active' || unit.morale === 'routed') return;
    // A friend may have fled onto the spot, or a commander left alone may not fit it.
    if (!isClearAndAway(run.position, unit, movedTo(unit.space, plan.walk.path.at(-1) as Pose))) return;
  }
  takeSteps(run, plan.walk);
}
