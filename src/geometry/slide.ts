import { TOLERANCE } from './point.ts';
import type { Segment } from './polygon.ts';
import { aheadOf, rightOf, type Space } from './space.ts';

/** The distances to its right at which a space, sliding sideways, just touches one of the edges. */
export function slideStops(space: Space, edges: readonly Segment[]): number[] {
  const reach = space.depth / 2 - TOLERANCE / 2;
  const stops: number[] = [];
  for (const { from, to } of edges) {
    const y0 = aheadOf(space, from);
    const y1 = aheadOf(space, to);
    if (Math.min(y0, y1) >= reach || Math.max(y0, y1) <= -reach) continue;
    const x0 = rightOf(space, from);
    const x1 = rightOf(space, to);
    const clipped = (x: number, y: number): number =>
      Math.abs(y) <= reach ? x : x0 + ((x1 - x0) * (Math.sign(y) * reach - y0)) / (y1 - y0);
    const start = clipped(x0, y0);
    const end = clipped(x1, y1);
    stops.push(Math.min(start, end) - space.width / 2, Math.max(start, end) + space.width / 2);
  }
  return stops;
}
