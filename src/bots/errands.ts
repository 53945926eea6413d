import { between, clamp, distance, type Point, poseAt, shifted } from '../geometry/point.ts';
import { gap, isNoFurtherThan, sidePose } from '../geometry/space.ts';
import { arcOf, eyeOf } from '../rules/arcs.ts';
import { isInCommand } from '../rules/command.ts';
import { chargeReach } from '../rules/fight.ts';
import type { Position, Unit } from '../rules/position.ts';
import { actionAllowance, moveAllowance } from '../rules/steps.ts';
import { isLoneCommander, mostPlaces, placesOf } from '../rules/tray.ts';
import { nearestEnemy } from './aims.ts';
import { marching } from './follow.ts';
import { type Choice, choiceOf, edgingToward, headlong, LEAST_WHEEL, stepsOf } from './march.ts';

// Moves with a purpose, which every bot draws on.

export function goTo(
  position: Position,
  unit: Unit,
  goal: Point,
  watch: Point,
  most = Infinity,
  slack = LEAST_WHEEL,
): Choice | undefined {
  return marching(position, unit, { goal, watch, most, slack, allowance: moveAllowance(position, unit) });
}

export function onTable({ table }: Position, { x, y }: Point, margin: number): Point {
  return { x: clamp(x, margin, table[2] - margin), y: clamp(y, margin, table[3] - margin) };
}

/** Heads for the ground off a target's nearer flank, from which it can be charged. */
export function outflank(position: Position, unit: Unit, target: Unit): Choice | undefined {
  const eye = eyeOf(unit);
  if (arcOf(target.space, eye) !== 'front') return undefined;
  const off = (side: 'left' | 'right'): Point => shifted(sidePose(target.space, side), 0, 2.2 + unit.space.radius);
  const [left, right] = [off('left'), off('right')];
  const goal = onTable(position, distance(eye, left) < distance(eye, right) ? left : right, unit.space.radius);
  return goTo(position, unit, goal, target.space.centre);
}

/** Straight away from an enemy, still facing it. */
export function fallBack(position: Position, unit: Unit, enemy: Unit, allowance: number): Choice | undefined {
  if (unit.formation === 'formed') {
    const steps = [{ back: allowance / position.rules.backCost }];
    return choiceOf(position, { type: 'move', unit: unit.id, steps });
  }
  const { centre } = unit.space;
  const watch = enemy.space.centre;
  const goal = onTable(position, between(centre, watch, -allowance / distance(centre, watch)), unit.space.radius + 1);
  return headlong(position, unit, goal, { goal, watch, most: allowance, slack: 0, allowance });
}

export function threatens(position: Position, enemy: Unit, unit: Unit): boolean {
  return enemy.morale !== 'routed' && isNoFurtherThan(enemy.space, unit.space, chargeReach(position, enemy));
}

/** Whether a commander has anyone left to do the fighting. */
export function hasTroops(position: Position, unit: Unit): boolean {
  return position.units.some(
    (each) =>
      each.player === unit.player && each.status === 'active' && each.morale !== 'routed' && !isLoneCommander(each),
  );
}

const BEHIND = 4;

/** Where a lone commander does most good: by a routed unit that nobody commands, or else behind the middle of its army. */
export function commandPost(position: Position, unit: Unit): Point | undefined {
  const friends = position.units.filter(
    (each) => each.player === unit.player && each.status === 'active' && !isLoneCommander(each),
  );
  const steady = friends.filter((each) => each.morale !== 'routed');
  // Summed apart: once any point is written to, V8 throws away all the code that it compiled for points.
  const middle = {
    x: steady.reduce((sum, { space }) => sum + space.centre.x / steady.length, 0),
    y: steady.reduce((sum, { space }) => sum + space.centre.y / steady.length, 0),
  };
  const here = unit.space.centre;
  const draw = (friend: Unit): number => {
    const apart = distance(friend.space.centre, here);
    if (friend.morale !== 'routed') return (distance(friend.space.centre, middle) + apart) / 2;
    return isInCommand(position, friend) ? Infinity : apart - position.rules.commandInSight - 6;
  };
  let chosen = steady[0];
  for (const friend of friends) if (chosen && draw(friend) < draw(chosen)) chosen = friend;
  const enemy = chosen && nearestEnemy(position, chosen);
  if (!chosen || !enemy) return undefined;
  const { centre, radius } = chosen.space;
  const beyond = (radius + BEHIND - 1) / distance(centre, enemy.space.centre);
  return onTable(position, between(centre, enemy.space.centre, -beyond), 2);
}

/** A lone commander takes shelter at the rear of a unit, from where it still commands. */
export function joining(position: Position, unit: Unit): Choice | undefined {
  const allowance = actionAllowance(position, unit);
  for (const host of position.units) {
    if (host.player !== unit.player || host.status !== 'active' || host.commander || host.figures < 4) continue;
    if (placesOf(host) >= mostPlaces(host.creature.size, position.rules)) continue;
    if (!isNoFurtherThan(unit.space, host.space, allowance)) continue;
    const choice = choiceOf(position, { type: 'join', unit: unit.id, target: host.id, leads: 'rear' });
    if (choice) return choice;
  }
  return undefined;
}

/** A commander quits a unit that is about to break, before it carries him off the table. */
export function leaving(position: Position, unit: Unit, enemy: Unit): Choice | undefined {
  if (!unit.commander || unit.figures > Math.min(3, unit.startingFigures / 4)) return undefined;
  const { centre, radius } = unit.space;
  const spot = between(centre, enemy.space.centre, -(radius + 2) / distance(centre, enemy.space.centre));
  return choiceOf(position, { type: 'leave', unit: unit.id, at: poseAt(spot, unit.space.facing) });
}

/** Takes the steps of a move, and shoots at the end of them. */
export function shootingAfter(position: Position, move: Choice | undefined, target: Unit): Choice | undefined {
  const steps = stepsOf(move);
  return move && steps && choiceOf(position, { type: 'shoot', unit: move.order.unit, target: target.id, steps });
}

/** Comes up to a range and shoots. */
export function advanceAndShoot(position: Position, unit: Unit, target: Unit, range: number): Choice | undefined {
  if (!unit.effects.shootsAfterSteps) return undefined;
  return shootingAfter(position, edgingToward(position, unit, target, gap(unit.space, target.space) - range), target);
}
