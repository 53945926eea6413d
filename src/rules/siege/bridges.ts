import type { Point } from '../../geometry/point.ts';
import { spaceOverlapsPolygon } from '../../geometry/polygon.ts';
import { aheadOf, pointOf, rightOf, type Space } from '../../geometry/space.ts';
import { type Piece, pieceOf } from '../terrain.ts';

// Measured in the bridge's own frame, where its road runs to the right and its sides are ahead and behind.

/** A stretch of road, at each side of a slab. */
type Crossing = readonly [number, number];

/** Where the water's outline crosses a slab, in order along the road. Each pair bounds some water. */
function crossingsOf({ edges }: Piece, bridge: Space, near: number, far: number): Crossing[] {
  return edges
    .flatMap(({ from, to }): Crossing[] => {
      const [start, end] = [aheadOf(bridge, from), aheadOf(bridge, to)];
      if (start < (near + far) / 2 === end < (near + far) / 2) return [];
      const at = (ahead: number): number =>
        rightOf(bridge, from) + ((rightOf(bridge, to) - rightOf(bridge, from)) * (ahead - start)) / (end - start);
      return [[at(near), at(far)]];
    })
    .sort((a, b) => a[0] + a[1] - b[0] - b[1]);
}

/** The water in slabs, without those that the bridge spans from bank to bank. */
export function waterAround(water: Piece, bridge: Space): Piece[] {
  if (water.kind !== 'water' || !spaceOverlapsPolygon(bridge, water)) return [water];
  const half = bridge.depth / 2;
  const breaks = [-half, half, ...water.points.map((point) => aheadOf(bridge, point))].sort((a, b) => a - b);
  return breaks.slice(1).flatMap((far, index) => {
    const near = breaks[index] as number;
    const crossings = far - near > 1e-6 ? crossingsOf(water, bridge, near, far) : [];
    const pieces: Piece[] = [];
    for (let nth = 0; nth + 1 < crossings.length; nth += 2) {
      const [first, last] = [crossings[nth] as Crossing, crossings[nth + 1] as Crossing];
      const isSpanned = [...first, ...last].every((along) => Math.abs(along) <= bridge.width / 2 + 0.01);
      if (isSpanned && Math.abs(near + far) / 2 < half) continue;
      const corners: Point[] = [
        pointOf(bridge, first[0], near),
        pointOf(bridge, last[0], near),
        pointOf(bridge, last[1], far),
        pointOf(bridge, first[1], far),
      ];
      pieces.push(pieceOf(corners, 'water', water.index));
    }
    return pieces;
  });
}
