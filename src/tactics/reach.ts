import { type Point, poseAt, shifted } from '../geometry/point.ts';
import { aheadOf, rightOf, type Space } from '../geometry/space.ts';
import { eyeOf } from '../rules/arcs.ts';
import type { Position, Unit } from '../rules/position.ts';
import { planMove } from './planner.ts';

/** Degrees between the goals that are tried, and between the points of the outline. */
const GOAL_DEGREES = 10;
const OUTLINE_DEGREES = 5;

/** How far along a ray, of one inch from `from` to `to`, a space ends; 0 if the ray misses it. */
function farSide(space: Space, from: Point, to: Point): number {
  let [enter, leave] = [0, Infinity];
  for (const [measure, size] of [
    [rightOf, space.width],
    [aheadOf, space.depth],
  ] as const) {
    const start = measure(space, from);
    const rate = measure(space, to) - start || 1e-12;
    const [a, b] = [(-size / 2 - start) / rate, (size / 2 - start) / rate];
    enter = Math.max(enter, Math.min(a, b));
    leave = Math.min(leave, Math.max(a, b));
  }
  return enter <= leave ? leave : 0;
}

/** The outline of the ground that a unit could stand on, as far as the planner finds ways there. It is a guide, not a ruling. */
export function reachOutline(position: Position, unit: Unit, allowance: number): Point[] {
  const { space } = unit;
  const ends = [space];
  for (let turn = 0; turn < 360; turn += GOAL_DEGREES) {
    const { x, y } = shifted(poseAt(eyeOf(unit), space.facing + turn), 0, allowance);
    ends.push(planMove(position, unit, { x, y }, allowance).walk.unit.space);
  }
  return Array.from({ length: 360 / OUTLINE_DEGREES }, (_, i) => {
    const ray = poseAt(space.centre, space.facing + i * OUTLINE_DEGREES);
    return shifted(ray, 0, Math.max(...ends.map((end) => farSide(end, ray, shifted(ray, 0, 1)))));
  });
}
