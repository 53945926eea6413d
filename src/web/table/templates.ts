import { distance, facingToward, type Point, poseAt, shifted } from '../../geometry/point.ts';
import { strip } from '../../geometry/sweep.ts';
import type { Template } from '../../rules/blast.ts';
import type { Ink, Pen } from './pen.ts';

/** A blast's burst, cone or line, grown to a share of its size. */
export function drawTemplate(pen: Pen, { power, from, at }: Template, ink: Ink, share = 1): void {
  const { coneAngle, lineWidth } = pen.position.rules;
  const length = power.range * share;
  if (power.kind === 'burst') {
    pen.circle(at, (power.radius ?? 0) * share, ink);
  } else if (power.kind === 'line') {
    const stretch = length / Math.max(0.01, distance(from, at));
    const end = { x: from.x + (at.x - from.x) * stretch, y: from.y + (at.y - from.y) * stretch };
    pen.shape(strip(from, end, lineWidth).points, ink);
  } else {
    const half = Math.round(coneAngle / 2);
    const rim = (_: unknown, i: number): Point => shifted(poseAt(from, facingToward(from, at) - half + i), 0, length);
    pen.shape([from, ...Array.from({ length: half * 2 + 1 }, rim)], ink);
  }
}
