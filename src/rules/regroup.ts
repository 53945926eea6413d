import { centredOn, cornersOf, type Side, type Space, sidePose } from '../geometry/space.ts';
import { normalFacing, turnBetween } from '../geometry/trigonometry.ts';
import { fleeAgain, takeSave } from './aftermath.ts';
import { clearSpaceRefusal } from './clear-space.ts';
import { isInCommand } from './command.ts';
import { placeAgainst } from './contact.ts';
import { engagedSide, engagedWith } from './engaged.ts';
import type { RegroupOrder } from './orders.ts';
import { type Position, type Unit, unitAt, unitOf } from './position.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { emit, emitMove, type Run } from './run.ts';

export interface RegroupPlan {
  readonly type: 'regroup';
  readonly unit: Unit;
  /** `steady`: it becomes steady with no roll. `flee`: it is routed and cannot try to rally. */
  readonly manner: 'steady' | 'engaged' | 'rally' | 'flee';
  /** Where it stands after turning, if it turns. */
  readonly turned: Space | null;
}

function turnOnTheSpot(position: Position, unit: Unit, facing: number): Space | Refusal {
  const space = centredOn(unit.space, unit.space.centre, facing);
  const [enemy] = engagedWith(position, unitAt(unit, space));
  if (enemy) return refuse('turn-engages', { unit: unit.id, other: enemy.id, shape: cornersOf(space) });
  return clearSpaceRefusal(position, unit, space) ?? space;
}

function turnToFace(position: Position, unit: Unit, enemies: readonly Unit[], facing: number): Space | Refusal {
  const sideOn = (enemy: Unit): Side => engagedSide(position, unit, enemy) ?? 'front';
  if (unit.formation !== 'formed' || enemies.some((enemy) => sideOn(enemy) === 'front')) {
    return refuse('cannot-turn', { unit: unit.id });
  }
  let placed: Space | Refusal = refuse('no-enemy-there', { unit: unit.id });
  for (const enemy of enemies) {
    if (Math.abs(turnBetween(sidePose(unit.space, sideOn(enemy)).facing, facing)) > 45) continue;
    placed = placeAgainst(position, unit, enemy, engagedSide(position, enemy, unit) ?? 'front', 0);
    if (!isRefusal(placed)) break;
  }
  return placed;
}

export function judgeRegroup(position: Position, unit: Unit, order: RegroupOrder): RegroupPlan | Refusal {
  const enemies = engagedWith(position, unit);
  const engaged = enemies.length > 0;
  const routed = unit.morale === 'routed';
  if (routed && (engaged || !isInCommand(position, unit)))
    return { type: 'regroup', unit, manner: 'flee', turned: null };
  const manner = routed ? 'rally' : engaged ? 'engaged' : 'steady';
  if (!Number.isInteger(order.facing ?? 0)) return refuse('bad-step', { unit: unit.id });
  const facing = normalFacing(order.facing ?? unit.space.facing);
  if (facing === unit.space.facing) return { type: 'regroup', unit, manner, turned: null };
  const turned = engaged ? turnToFace(position, unit, enemies, facing) : turnOnTheSpot(position, unit, facing);
  return isRefusal(turned) ? turned : { type: 'regroup', unit, manner, turned };
}

/** A fearless unit takes no save, so it recovers as if it had passed. */
function recovers(run: Run, id: string, cause: 'regroup' | 'rally'): boolean {
  const unit = unitOf(run.position, id);
  if (unit.effects.takesSaves) return takeSave(run, unit, cause) !== unit.morale;
  emit(run, { type: 'morale', unit: id, morale: cause === 'rally' ? 'disordered' : 'steady' });
  return true;
}

export function regroup(run: Run, { unit, manner, turned }: RegroupPlan): void {
  if (manner === 'flee' || (manner === 'rally' && !recovers(run, unit.id, 'rally'))) {
    fleeAgain(run, unitOf(run.position, unit.id));
    return;
  }
  if (turned) emitMove(run, unit.id, 'turn', turned);
  if (unit.morale !== 'disordered') return;
  if (manner === 'engaged') recovers(run, unit.id, 'regroup');
  else emit(run, { type: 'morale', unit: unit.id, morale: 'steady' });
}
