import { distance, facingToward, type Point, poseAt, shifted } from '../../geometry/point.ts';
import { strip } from '../../geometry/sweep.ts';
import type { Template } from '../../rules/blast.ts';
import { type AreaPower, isRound } from '../../rules/creature.ts';
import type { Ink, Pen } from './pen.ts';

/** A power's circle, wall, line or cone, grown to a share of its size. */
export function drawTemplate(pen: Pen, { power, from, at }: Template<AreaPower>, ink: Ink, share = 1): void {
  const { coneAngle, lineWidth, wallHeat } = pen.position.rules;
  const length = power.range * share;
  if (isRound(power)) {
    pen.circle(at, (power.radius ?? 0) * share, ink);
  } else if (power.kind === 'wall') {
    const middle = poseAt(at, facingToward(from, at));
    const half = ((power.length ?? 0) * share) / 2;
    pen.shape(strip(shifted(middle, -half, 0), shifted(middle, half, 0), 2 * wallHeat).points, ink);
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
