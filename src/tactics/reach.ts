import { type Point, poseAt, shifted } from '../geometry/point.ts';
import { aheadOf, centredOn, poseOf, rightOf, type Space } from '../geometry/space.ts';
import { keepAwayRefusal } from '../rules/clear-space.ts';
import type { Step } from '../rules/orders.ts';
import type { Position, Unit } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import { walk } from '../rules/steps.ts';

/** Degrees between the ways that are tried, and between the points of the outline. */
const DEGREES = 5;
const HALVINGS = 7;

/** A way of moving, for any length of its last step. */
type Way = (inches: number) => Step[];

function waysOf({ formation, space }: Unit): Way[] {
  const turns = (most: number): number[] =>
    Array.from({ length: (most * 2) / DEGREES + 1 }, (_, i) => i * DEGREES - most);
  if (formation === 'unformed') {
    return turns(180).map((turn) => (inches) => {
      const centre = shifted(poseAt(space.centre, space.facing + turn), 0, inches);
      return [{ to: poseOf(centredOn(space, centre, space.facing)) }];
    });
  }
  return [
    ...turns(90).map(
      (wheel): Way =>
        (advance) => [{ wheel }, { advance }],
    ),
    ...turns(45).map(
      (wheel): Way =>
        (advance) => [{ aboutFace: true }, { wheel }, { advance }],
    ),
    (back) => [{ back }],
    (inches) => [{ sidestep: inches }],
    (inches) => [{ sidestep: -inches }],
  ];
}

/** Where a way ends if it is followed as far as it can be. It may lead through a friend, but not stop on one. */
function endOf(position: Position, unit: Unit, way: Way, allowance: number): Space {
  let end = unit.space;
  let inches = 0;
  for (let i = 0, gain = allowance / 2; i < HALVINGS; i++, gain /= 2) {
    const walked = walk(position, unit, way(inches + gain), allowance);
    if (isRefusal(walked) ? walked.reason !== 'on-unit' : keepAwayRefusal(position, unit, walked.unit.space)) continue;
    inches += gain;
    if (!isRefusal(walked)) end = walked.unit.space;
  }
  return end;
}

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

/** The outline of the ground that a unit could stand on after a simple move. It is a guide: the planner may get further round a corner. */
export function reachOutline(position: Position, unit: Unit, allowance: number): Point[] {
  const { space } = unit;
  const ends = [space, ...waysOf(unit).map((way) => endOf(position, unit, way, allowance))];
  return Array.from({ length: 360 / DEGREES }, (_, i) => {
    const ray = poseAt(space.centre, space.facing + i * DEGREES);
    const next = shifted(ray, 0, 1);
    return shifted(ray, 0, Math.max(...ends.map((end) => farSide(end, ray, next))));
  });
}
