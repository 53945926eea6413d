import type { Point } from '../../../geometry/point.ts';
import { cornersOf } from '../../../geometry/space.ts';
import { RADIANS_PER_DEGREE } from '../../../geometry/trigonometry.ts';
import type { FortificationKind, Work } from '../../../rules/siege/fortification.ts';
import { type Context, disc, fill, scatterFrom, stroke, trace } from '../brush.ts';

/** A work being painted about its centre, in inches, with its outer face toward +y. */
interface Job {
  readonly context: Context;
  readonly work: Work;
  /** Half its width, and half its depth. */
  readonly w: number;
  readonly d: number;
  readonly chance: () => number;
}

const MORTAR = '#4a4740';
const TIMBER = '#3b2614';

function box({ context }: Job, x: number, y: number, width: number, depth: number, colour: string, round = 0): void {
  context.beginPath();
  context.roundRect(x, y, width, depth, round);
  fill(context, colour);
}

function stone({ chance }: Job, light: number): string {
  return `hsl(${38 + chance() * 14} ${6 + chance() * 6}% ${light + chance() * 9}%)`;
}

function wood({ chance }: Job, light: number): string {
  return `hsl(${26 + chance() * 8} 42% ${light + chance() * 8}%)`;
}

function flagstones(job: Job, light: number): void {
  const { w, d } = job;
  const rows = Math.round(d / 0.3);
  box(job, -w, -d, 2 * w, 2 * d, MORTAR);
  for (let row = 0; row < rows; row++) {
    for (let x = -w - job.chance() * 0.6, length = 0; x < w; x += length) {
      length = 0.7 + job.chance() * 0.5;
      const [from, to] = [Math.max(-w, x), Math.min(w, x + length)];
      if (to - from > 0.06)
        box(
          job,
          from + 0.02,
          (2 * d * row) / rows - d + 0.02,
          to - from - 0.04,
          (2 * d) / rows - 0.04,
          stone(job, light),
          0.05,
        );
    }
  }
}

/** Merlons along the edge at +y. They stand out a little, so that troops at the parapet do not hide them. */
function battlements(job: Job, w: number, d: number): void {
  const count = Math.max(1, Math.round(w / 0.5));
  const pitch = (2 * w) / count;
  box(job, -w, d - 0.42, 2 * w, 0.16, '#00000030');
  box(job, -w, d - 0.28, 2 * w, 0.5, '#5d5950');
  for (let nth = 0; nth < count; nth++) {
    const x = -w + pitch * (nth + 0.17);
    box(job, x - 0.03, d - 0.33, pitch * 0.66 + 0.06, 0.62, '#35322c', 0.06);
    box(job, x, d - 0.28, pitch * 0.66, 0.54, stone(job, 72), 0.05);
  }
}

function rampart(job: Job): void {
  const { w, d } = job;
  flagstones(job, 56);
  box(job, -w, -d, 2 * w, 0.14, '#3a372f');
  for (let step = 0; step < 6; step++) box(job, -0.9 + step * 0.3, -d - 0.55, 0.27, 0.55, stone(job, 38 + step * 4));
  battlements(job, w, d);
}

function tower(job: Job): void {
  const { context, w, d } = job;
  flagstones(job, 62);
  box(job, -0.55, -1.9, 1.1, 1.1, TIMBER);
  for (let plank = 0; plank < 4; plank++) box(job, -0.5 + plank * 0.255, -1.85, 0.22, 1, wood(job, 34));
  for (let side = 0; side < 4; side++) {
    battlements(job, w, d - 0.25);
    context.rotate(Math.PI / 2);
  }
}

function palisade(job: Job): void {
  const { context, w, d } = job;
  box(job, -w, -d, 2 * w, 2 * d, '#6f5c3a');
  box(job, -w, -d + 0.5, 2 * w, 2 * d - 0.5, TIMBER);
  for (let x = -w; x < w - 0.05; x += 0.4)
    box(job, x + 0.02, -d + 0.5 + job.chance() * 0.15, Math.min(0.36, w - x), 2 * d - 0.7, wood(job, 40));
  const count = Math.round(w / 0.24);
  for (let nth = 0; nth < count; nth++) {
    const [x, y] = [-w + ((nth + 0.5) * 2 * w) / count, d + (job.chance() - 0.5) * 0.08];
    disc(context, x, y, 0.29, TIMBER);
    disc(context, x, y, 0.24, wood(job, 32));
    disc(context, x, y, 0.11, wood(job, 66));
  }
}

function roadway(job: Job): void {
  const { context, w, d, chance } = job;
  box(job, -w, -d, 2 * w, 2 * d, '#7d7258');
  for (let nth = 0; nth < w * d * 30; nth++)
    disc(context, (chance() * 2 - 1) * (w - 0.1), (chance() * 2 - 1) * (d - 0.1), 0.11, stone(job, 46));
}

/** One leaf of a gate, from its hinge toward +x. */
function leaf(job: Job, length: number): void {
  box(job, 0, -0.45, length, 0.9, TIMBER);
  for (let x = 0; x < length - 0.1; x += 0.42)
    box(job, x + 0.03, -0.41, Math.min(0.37, length - x - 0.05), 0.82, wood(job, 30));
  for (const y of [-0.27, 0.17]) box(job, 0, y, length - 0.05, 0.1, '#23252a');
}

function gate(job: Job): void {
  const { context, work, w, d } = job;
  roadway(job);
  if (!work.open) box(job, -w, -d + 0.6, 2 * w, 2 * d - 1, '#00000030');
  for (const side of [1, -1]) {
    context.save();
    context.scale(side, 1);
    context.translate(-w + (work.open ? 0.3 : 0), d - 0.45);
    context.save();
    if (work.open) context.rotate(-Math.PI / 2);
    leaf(job, work.open ? Math.min(w, 2 * d) : w);
    context.restore();
    box(job, -0.45, -0.6, 0.7, 1.2, stone(job, 66), 0.08);
    stroke(context, '#35322c', 0.06);
    context.restore();
  }
  if (!work.open) box(job, -w * 0.6, d - 1.2, w * 1.2, 0.28, wood(job, 42), 0.05);
}

function ditch(job: Job): void {
  const { context, w, d, chance } = job;
  const slope = context.createLinearGradient(0, -d, 0, d);
  for (const [at, colour] of [
    [0, '#86784a'],
    [0.2, '#5a4a2c'],
    [0.5, '#2b2416'],
    [0.8, '#5a4a2c'],
    [1, '#86784a'],
  ] as const)
    slope.addColorStop(at, colour);
  context.fillStyle = slope;
  context.fillRect(-w - 0.02, -d, 2 * w + 0.04, 2 * d);
  for (let x = -w + 0.3; x < w; x += 0.55) {
    trace(
      context,
      [
        { x, y: -0.3 },
        { x: x + (chance() - 0.5) * 0.35, y: 0.35 },
      ],
      false,
    );
    stroke(context, wood(job, 52), 0.08);
  }
}

function bridge(job: Job): void {
  const { w, d } = job;
  box(job, -w, -d, 2 * w, 2 * d, TIMBER);
  for (let x = -w; x < w - 0.05; x += 0.45) box(job, x + 0.025, -d, Math.min(0.4, w - x), 2 * d, wood(job, 44));
  for (const y of [-d - 0.1, d - 0.2]) {
    box(job, -w, y, 2 * w, 0.3, wood(job, 24));
    for (let post = 0; post <= 3; post++) disc(job.context, -w + (post * 2 * w) / 3, y + 0.15, 0.26, wood(job, 30));
  }
}

function rubble(job: Job): void {
  const { context, work, w, d, chance } = job;
  const isStone = work.kind === 'rampart' || work.kind === 'tower';
  const spot = (spread: number): Point => ({ x: (chance() * 2 - 1) * w, y: (chance() + chance() - 1) * d * spread });
  if (work.kind === 'gate') roadway(job);
  else if (work.kind !== 'bridge')
    for (let nth = 0; nth < w * d * 5; nth++) {
      const { x, y } = spot(1.4);
      disc(context, x, y, 0.7, isStone ? '#8b8573aa' : '#6f5c3aaa');
    }
  for (let nth = 0; nth < w * d * (isStone ? 14 : work.kind === 'bridge' ? 2 : 6); nth++) {
    const { x, y } = spot(work.kind === 'ditch' ? 1 : 1.7);
    const size = 0.15 + chance() ** 2 * 0.55;
    context.save();
    context.translate(x, y);
    context.rotate(chance() * Math.PI);
    if (isStone) box(job, -size / 2, -size / 3, size, size * 0.7, stone(job, 50 + chance() * 14), 0.05);
    else box(job, -size - 0.3, -0.1, 2 * size + 0.6, 0.2, wood(job, 32 + chance() * 16), 0.04);
    stroke(context, isStone ? MORTAR : TIMBER, 0.04);
    context.restore();
  }
}

/** From the lowest to the highest. */
const PAINTERS: Record<FortificationKind, (job: Job) => void> = { ditch, bridge, gate, palisade, rampart, tower };

function castShadow(context: Context, { space, height }: Work, shade: Point): void {
  for (const share of [1, 0.66, 0.33]) {
    const reach = height * 0.9 * share;
    trace(
      context,
      cornersOf(space).map(({ x, y }) => ({ x: x + shade.x * reach, y: y + shade.y * reach })),
    );
    fill(context, '#10160a30');
  }
}

/** `shade` is the way that shadows fall. */
export function paintWorks(context: Context, works: readonly Work[], shade: Point): void {
  const paint = (work: Work, painter: (job: Job) => void): void => {
    const { centre, facing, width, depth } = work.space;
    context.save();
    context.translate(centre.x, centre.y);
    context.rotate(-facing * RADIANS_PER_DEGREE);
    painter({ context, work, w: width / 2, d: depth / 2, chance: scatterFrom(works.indexOf(work) + 1) });
    context.restore();
  };
  for (const [kind, painter] of Object.entries(PAINTERS)) {
    const standing = works.filter((work) => work.kind === kind && !work.fallen);
    for (const work of standing) if (work.height > 0 && kind !== 'gate') castShadow(context, work, shade);
    for (const work of standing) paint(work, painter);
    if (kind === 'bridge') for (const work of works) if (work.fallen) paint(work, rubble);
  }
}
