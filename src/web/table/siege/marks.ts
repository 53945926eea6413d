import { clamp, type Point, shifted } from '../../../geometry/point.ts';
import { gapToPoint, isNoFurtherThan, pointOf, rightOf } from '../../../geometry/space.ts';
import type { Position, Unit } from '../../../rules/position.ts';
import { hasLadders } from '../../../rules/siege/climbers.ts';
import { footingOf, isInside } from '../../../rules/siege/footing.ts';
import { isWall, type Work } from '../../../rules/siege/fortification.ts';
import { damageOf } from '../../../rules/siege/ground.ts';
import { scatterFrom } from '../brush.ts';
import { INK, type Pen } from '../pen.ts';

/** The work at a point: the highest, where two overlap. */
export function workAt({ terrain }: Position, point: Point): Work | undefined {
  return terrain.works.filter(({ space }) => gapToPoint(space, point) === 0).sort((a, b) => b.height - a.height)[0];
}

const MOST_CRACKS = 9;

/** Cracks and scars spread from the outer face as a work is battered. They lie under the troops. */
export function drawDamage(pen: Pen): void {
  const { position, camera } = pen;
  for (const [index, work] of position.terrain.works.entries()) {
    const chance = scatterFrom(index + 40);
    const { space } = work;
    for (let nth = work.fallen ? 0 : Math.ceil((MOST_CRACKS * damageOf(position, work)) / work.hp); nth > 0; nth--) {
      let right = (chance() - 0.5) * (space.width - 1);
      const crack = [0, 1, 2, 3, 4].map((step) => {
        right += (chance() - 0.5) * 0.7;
        return pointOf(space, right, space.depth / 2 - step * Math.min(0.6, space.depth / 5));
      });
      pen.circle(crack[0] as Point, 0.25 + chance() * 0.3, { fill: '#241e16b0' });
      pen.circle(shifted(space, right, 0.4 + chance() * 0.7), 0.1 + chance() * 0.14, {
        fill: '#9c978a',
        stroke: '#4a4740',
        width: 0.5,
      });
      pen.line(crack, { stroke: '#1d1812dd', width: Math.max(1, camera.scale * 0.08) });
    }
  }
}

function drawLadder(pen: Pen, wall: Work, right: number): void {
  const at = (aside: number, out: number): Point => shifted(wall.space, right + aside, out);
  const width = Math.max(1, pen.camera.scale * 0.09);
  const rails = [-0.24, 0.24].map((aside) => [at(aside * 1.2, 1.5), at(aside, -0.45)]);
  const rungs = [1.25, 0.9, 0.55, 0.2, -0.15].map((out) => [at(-0.26, out), at(0.26, out)]);
  for (const line of [...rungs, ...rails]) pen.line(line, { stroke: '#2a1a0c', width: width + 1.5 });
  for (const line of [...rungs, ...rails]) pen.line(line, { stroke: '#e0b878', width });
}

function drawLadders(pen: Pen, unit: Unit): void {
  const { position } = pen;
  const { on } = footingOf(position, unit);
  if (unit.morale === 'routed' || !hasLadders(position, unit)) return;
  const wall = position.terrain.works
    .filter((work) => isWall(work) && !work.fallen && work.side !== unit.side)
    .filter(
      (work) =>
        work === on ||
        (!isInside(work, unit.space.centre) && isNoFurtherThan(unit.space, work.space, position.rules.wallFoot)),
    )
    .sort((a, b) => gapToPoint(a.space, unit.space.centre) - gapToPoint(b.space, unit.space.centre))[0];
  if (!wall) return;
  const count = Math.min(position.rules.ladders, unit.figures);
  const most = wall.space.width / 2 - 0.4;
  for (let nth = 0; nth < count; nth++) {
    const right = rightOf(wall.space, unit.space.centre) + ((nth + 0.5) / count - 0.5) * unit.space.width * 0.8;
    drawLadder(pen, wall, clamp(right, -most, most));
  }
}

/** Ladders against the walls, and a gauge on each damaged work. They lie over the troops. */
export function drawSiege(pen: Pen, units: readonly Unit[]): void {
  const { position } = pen;
  if (position.terrain.works.length === 0) return;
  for (const unit of units) drawLadders(pen, unit);
  for (const work of position.terrain.works) {
    const left = 1 - damageOf(position, work) / work.hp;
    if (left === 1 || work.fallen) continue;
    const half = Math.min(2, work.space.width / 2);
    const along = (share: number): Point => shifted(work.space, half * (1 - 2 * share), -work.space.depth - 0.2);
    const width = clamp(pen.camera.scale * 0.3, 3, 7);
    pen.line([along(0), along(1)], { stroke: INK, width: width + 2 });
    pen.line([along(0), along(left)], { stroke: `hsl(${left * 110} 75% 52%)`, width });
  }
}
