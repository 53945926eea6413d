import type { Point } from '../geometry/point.ts';
import { aheadOf, cornersOf, extentAlong, rightOf, type Space } from '../geometry/space.ts';
import { unitsNear } from '../rules/census.ts';
import type { Position, Unit } from '../rules/position.ts';
import { barriersOf } from '../rules/siege/footing.ts';

/** Stopping this much short keeps rounding from turning a touch into an overlap. */
const SPARE = 0.05;

/** How far ahead of the centre an edge first enters a corridor, `half` wide on each side. */
function entry(space: Space, half: number, from: Point, to: Point): number {
  const x0 = rightOf(space, from);
  const x1 = rightOf(space, to);
  if (Math.min(x0, x1) >= half || Math.max(x0, x1) <= -half) return Infinity;
  const y0 = aheadOf(space, from);
  const y1 = aheadOf(space, to);
  const first = Math.abs(x0) <= half ? y0 : y0 + ((y1 - y0) * (Math.sign(x0) * half - x0)) / (x1 - x0);
  const last = Math.abs(x1) <= half ? y1 : y0 + ((y1 - y0) * (Math.sign(x1) * half - x0)) / (x1 - x0);
  return Math.max(first, last) < space.depth / 2 - SPARE ? Infinity : Math.min(first, last);
}

function runToEdge(at: number, ahead: number, aside: number, length: number): number {
  if (Math.abs(ahead) < 1e-9) return Infinity;
  return ((ahead > 0 ? length - at : at) - Math.abs(aside)) / Math.abs(ahead);
}

/** How far, up to `most`, a formed unit in that space can advance before something stops it. The referee has the last word. */
export function freeRun(position: Position, unit: Unit, space: Space, most: number): number {
  const half = space.width / 2;
  const front = space.depth / 2;
  let run = Math.min(
    most,
    runToEdge(space.x, space.aheadX, half * space.aheadY, position.table[2]) - SPARE,
    runToEdge(space.y, space.aheadY, half * space.aheadX, position.table[3]) - SPARE,
  );
  for (const other of unitsNear(position, space, run + 2 * position.rules.keepAway + SPARE)) {
    const { centre, radius } = other.space;
    const reach = radius + position.rules.keepAway;
    if (Math.abs(rightOf(space, centre)) > half + reach) continue;
    const ahead = aheadOf(space, centre);
    if (ahead < 0 || ahead - reach > front + run || other.id === unit.id) continue;
    const margin = other.side === unit.side ? 0 : position.rules.keepAway;
    // It may pass through a loose friend, if it comes right out of the other side.
    if (margin === 0 && other.formation === 'unformed' && ahead + radius + front < run) continue;
    const beside = Math.abs(rightOf(space, centre)) - extentAlong(other.space, space.aheadY, -space.aheadX);
    if (beside >= half + margin) continue;
    const corners = cornersOf(other.space);
    let from = corners[3];
    for (const to of corners) {
      run = Math.min(run, entry(space, half + margin - 0.005, from, to) - front - margin - SPARE);
      from = to;
    }
  }
  const reach = space.radius + run;
  const { x, y } = space.centre;
  for (const { box, edges } of barriersOf(position, unit)) {
    if (x + reach < box[0] || x - reach > box[2] || y + reach < box[1] || y - reach > box[3]) continue;
    for (const { from, to } of edges) run = Math.min(run, entry(space, half, from, to) - front - SPARE);
  }
  return Math.max(0, run);
}
