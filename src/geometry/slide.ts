import { type Point, TOLERANCE } from './point.ts';
import { aheadOf, rightOf, type Space } from './space.ts';

/** Adds the distances to its right at which a space, sliding sideways, just touches an edge of an outline. */
export function addSlideStops(stops: number[], space: Space, outline: readonly Point[]): void {
  const reach = space.depth / 2 - TOLERANCE / 2;
  for (let i = 0; i < outline.length; i++) {
    const from = outline[i] as Point;
    const to = outline[i + 1 < outline.length ? i + 1 : 0] as Point;
    const y0 = aheadOf(space, from);
    const y1 = aheadOf(space, to);
    if (Math.min(y0, y1) >= reach || Math.max(y0, y1) <= -reach) continue;
    const x0 = rightOf(space, from);
    const x1 = rightOf(space, to);
    const start = Math.abs(y0) <= reach ? x0 : x0 + ((x1 - x0) * (Math.sign(y0) * reach - y0)) / (y1 - y0);
    const end = Math.abs(y1) <= reach ? x1 : x0 + ((x1 - x0) * (Math.sign(y1) * reach - y0)) / (y1 - y0);
    stops.push(Math.min(start, end) - space.width / 2, Math.max(start, end) + space.width / 2);
  }
}
