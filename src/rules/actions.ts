import { judgePower } from './aim.ts';
import { cast } from './casting.ts';
import { isHelpless } from './conditions.ts';
import { type FightPlan, fight, judgeAttack, judgeCharge } from './fight.ts';
import { type JoinPlan, join, judgeJoin, judgeLeave, type LeavePlan, leave } from './join.ts';
import { judgeMove, type MovePlan, move } from './move.ts';
import type { Action } from './orders.ts';
import type { Position } from './position.ts';
import type { PowerPlan } from './power.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { judgeRegroup, type RegroupPlan, regroup } from './regroup.ts';
import type { Run } from './run.ts';
import { type BatterPlan, batter, judgeBatter } from './siege/batter.ts';
import { type ClimbPlan, climb, judgeClimb } from './siege/climb.ts';
import { unitOnTable } from './target.ts';
import { judgeShoot, type VolleyPlan, volley } from './volley.ts';

/** A legal action, worked out as far as it can be before a die is rolled. */
export type Plan =
  MovePlan | FightPlan | VolleyPlan | RegroupPlan | PowerPlan | JoinPlan | LeavePlan | ClimbPlan | BatterPlan;

/** Judges an action in full, whoever's turn it is and whether or not the unit has been activated. */
export function judgeAction(position: Position, order: Action): Plan | Refusal {
  const unit = unitOnTable(position, order.unit);
  if (isRefusal(unit)) return unit;
  if (isHelpless(unit)) return refuse('helpless', { unit: unit.id });
  if (order.type === 'regroup') return judgeRegroup(position, unit, order);
  if (unit.morale === 'routed') return refuse('routed', { unit: unit.id });
  switch (order.type) {
    case 'move':
      return judgeMove(position, unit, order);
    case 'attack':
      return judgeAttack(position, unit, order);
    case 'charge':
      return judgeCharge(position, unit, order);
    case 'shoot':
      return judgeShoot(position, unit, order);
    case 'power':
      return judgePower(position, unit, order);
    case 'join':
      return judgeJoin(position, unit, order);
    case 'climb':
      return judgeClimb(position, unit, order);
    case 'batter':
      return judgeBatter(position, unit, order);
    case 'leave':
      return judgeLeave(position, unit, order);
  }
}

let foreseen: { position: Position; order: Action; plan: Plan } | undefined;

/** `judgeAction` for a bot. If it then gives this very order in this very position, the referee need not judge it again. */
export function judgeAhead(position: Position, order: Action): Plan | Refusal {
  const plan = judgeAction(position, order);
  if (!isRefusal(plan)) foreseen = { position, order, plan };
  return plan;
}

/** `judgeAction` for the referee. */
export function judgeGiven(position: Position, order: Action): Plan | Refusal {
  const known = foreseen;
  foreseen = undefined;
  return known?.order === order && known.position === position ? known.plan : judgeAction(position, order);
}

export function carryOut(run: Run, plan: Plan): void {
  if (plan.type === 'move') move(run, plan);
  else if (plan.type === 'fight') fight(run, plan);
  else if (plan.type === 'volley') volley(run, plan);
  else if (plan.type === 'regroup') regroup(run, plan);
  else if (plan.type === 'join') join(run, plan);
  else if (plan.type === 'leave') leave(run, plan);
  else if (plan.type === 'climb') climb(run, plan);
  else if (plan.type === 'batter') batter(run, plan);
  else cast(run, plan);
}
