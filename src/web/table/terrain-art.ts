import { boxAround, distance, distanceToSegment, type Point } from '../../geometry/point.ts';
import { contains } from '../../geometry/polygon.ts';
import type { Piece } from '../../rules/terrain.ts';
import { type Context, disc, fill, scatterFrom, stroke, TURN, trace } from './brush.ts';

/** A piece being painted, in inches. `shade` is the way that shadows fall. */
interface Job {
  readonly context: Context;
  readonly piece: Piece;
  readonly shade: Point;
  readonly chance: () => number;
}

function shadow({ context, piece, shade }: Job, length: number, colour: string): void {
  for (const share of [1, 0.66, 0.33]) {
    const reach = length * share;
    trace(
      context,
      piece.points.map(({ x, y }) => ({ x: x + shade.x * reach, y: y + shade.y * reach })),
    );
    fill(context, colour);
  }
}

/** Fills the piece and clips to it. Ever thinner strokes of its outline then make contours, however concave it is. */
function bands({ context, piece }: Job, inner: string, contours: readonly (readonly [number, string])[]): void {
  trace(context, piece.points);
  fill(context, inner);
  context.clip();
  for (const [inset, colour] of contours) stroke(context, colour, inset * 2);
}

/** Points of a jittered grid that lie well inside. */
function spots({ piece, chance }: Job, spacing: number, inset: number): Point[] {
  const [west, south, east, north] = piece.box;
  const step = Math.max(spacing, Math.sqrt(((east - west) * (north - south)) / 900));
  const found: Point[] = [];
  for (let y = north - inset, row = 0; y > south; y -= step * 0.87, row++) {
    for (let x = west + inset + ((row % 2) * step) / 2; x < east; x += step) {
      const spot = { x: x + (chance() - 0.5) * step * 0.6, y: y + (chance() - 0.5) * step * 0.6 };
      if (contains(piece, spot) && piece.edges.every(({ from, to }) => distanceToSegment(spot, from, to) >= inset)) {
        found.push(spot);
      }
    }
  }
  return found;
}

/** Turns the context to run along the longest edge, and returns the piece's box in that frame. */
function alongLongestEdge({ context, piece }: Job): readonly [number, number, number, number] {
  const { from, to } = piece.edges.reduce((a, b) => (distance(a.from, a.to) >= distance(b.from, b.to) ? a : b));
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  context.rotate(angle);
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  return boxAround(piece.points.map(({ x, y }) => ({ x: x * c + y * s, y: y * c - x * s })));
}

function hill(job: Job): void {
  const { context, shade } = job;
  shadow(job, 0.55, '#1c260e26');
  bands(job, '#b3b46c', [
    [2.25, '#7f7c4088'],
    [2.17, '#a5aa62'],
    [1.3, '#74743a99'],
    [1.22, '#969f58'],
    [0.45, '#6a693599'],
    [0.38, '#8a8c4c'],
    [0.07, '#565328'],
  ]);
  for (const { x, y } of spots(job, 0.7, 0.1)) {
    trace(
      context,
      [
        { x, y },
        { x: x - shade.x * 0.1, y: y - shade.y * 0.2 },
      ],
      false,
    );
    stroke(context, '#55602a55', 0.05);
  }
}

function tree({ context, shade, chance }: Job, { x, y }: Point): void {
  const radius = 0.62 + chance() * 0.3;
  const hue = 92 + chance() * 36;
  disc(context, x + shade.x * 0.3, y + shade.y * 0.3, radius * 1.05, '#0c1a0866');
  for (const [tier, light] of [19, 26, 34].entries()) {
    const size = radius * (1 - tier * 0.27);
    const lift = tier * 0.17 * radius;
    for (let lobe = 0, angle = chance() * TURN; lobe < 6; lobe++, angle += TURN / 6) {
      const across = x - shade.x * lift + Math.cos(angle) * size * 0.55;
      const along = y - shade.y * lift + Math.sin(angle) * size * 0.55;
      disc(context, across, along, size * 0.56, `hsl(${hue} 42% ${light + chance() * 3}%)`);
    }
  }
}

function woods(job: Job): void {
  job.context.save();
  bands(job, '#3f5a2c', [
    [0.35, '#486532'],
    [0.07, '#263a1a'],
  ]);
  job.context.restore();
  for (const spot of spots(job, 1.45, 0.45)) tree(job, spot);
}

function rough(job: Job): void {
  const { context, shade, chance } = job;
  bands(job, '#97875e', [
    [0.35, '#8a8455'],
    [0.06, '#625a36'],
  ]);
  for (const { x, y } of spots(job, 0.4, 0.1)) disc(context, x, y, 0.05, chance() < 0.5 ? '#5f553a' : '#bdb08a');
  for (const { x, y } of spots(job, 1.05, 0.3)) {
    const size = 0.14 + chance() ** 2 * 0.34;
    const corners = Array.from({ length: 6 }, (_, i) => ({
      x: x + Math.cos(i + chance() * 0.6) * size,
      y: y + Math.sin(i + chance() * 0.6) * size,
    }));
    disc(context, x + shade.x * size * 0.4, y + shade.y * size * 0.4, size, '#2c261666');
    trace(context, corners);
    fill(context, `hsl(40 8% ${50 + chance() * 16}%)`);
    stroke(context, '#4a4434', 0.03);
    disc(context, x - shade.x * size * 0.25, y - shade.y * size * 0.25, size * 0.4, '#ffffff33');
  }
}

function water(job: Job): void {
  const { context, chance } = job;
  bands(job, '#35739b', [
    [1.3, '#3d80a6'],
    [0.75, '#4f94b2'],
    [0.36, '#7db6bf'],
    [0.17, '#c2b583'],
    [0.04, '#7d7448'],
  ]);
  for (const { x, y } of spots(job, 1.3, 0.75)) {
    const half = 0.25 + chance() * 0.2;
    context.beginPath();
    context.moveTo(x - half, y);
    context.bezierCurveTo(x - half / 3, y + 0.22, x + half / 3, y - 0.22, x + half, y);
    stroke(context, '#d9f1ff77', 0.06);
  }
}

/** Staggered rows of stones or tiles over a box. */
function courses(job: Job, box: readonly [number, number, number, number], size: number, tint: () => string): void {
  const [left, low, right, high] = box;
  const step = Math.max(size, Math.sqrt(((right - left) * (high - low)) / 3000));
  const height = (high - low) / Math.max(1, Math.round((high - low) / (step * 0.7)));
  for (let y = low, row = 0; y < high - 1e-6; y += height, row++) {
    for (let x = left - ((row % 2) * step) / 2; x < right; x += step) {
      job.context.beginPath();
      job.context.roundRect(x + 0.025, y + 0.025, step - 0.05, height - 0.05, 0.07);
      fill(job.context, tint());
    }
  }
}

function wall(job: Job): void {
  shadow(job, 0.35, '#10160a33');
  bands(job, '#45423b', []);
  courses(job, alongLongestEdge(job), 0.55, () => `hsl(42 9% ${58 + job.chance() * 18}%)`);
}

function building(job: Job): void {
  const { context, piece, chance } = job;
  shadow(job, 0.8, '#10160a38');
  context.save();
  bands(job, '#5d2c1d', []);
  const box = alongLongestEdge(job);
  const [left, low, right, high] = box;
  const ridge = (low + high) / 2;
  courses(job, box, 0.42, () => `hsl(${14 + chance() * 8} 52% ${44 + chance() * 9}%)`);
  context.fillStyle = '#2a0e0655';
  context.fillRect(left, low, right - left, ridge - low);
  context.fillStyle = '#e0a583';
  context.fillRect(left, ridge - 0.09, right - left, 0.18);
  const chimney = left + (right - left) * 0.72;
  context.fillStyle = '#a7a196';
  context.fillRect(chimney, ridge + 0.25, 0.6, 0.6);
  context.fillStyle = '#25211c';
  context.fillRect(chimney + 0.14, ridge + 0.39, 0.32, 0.32);
  context.restore();
  trace(context, piece.points);
  stroke(context, '#34190f', 0.1);
}

function fog(job: Job): void {
  trace(job.context, job.piece.points);
  fill(job.context, '#e6ebee99');
  for (const { x, y } of spots(job, 0.9, 0.5)) disc(job.context, x, y, 0.7 + job.chance() * 0.5, '#f7fafc38');
}

function fire(job: Job): void {
  const { context, piece, chance } = job;
  trace(context, piece.points);
  stroke(context, '#ff7a1a33', 1.6);
  stroke(context, '#2b130899', 0.35);
  fill(context, '#d2350f');
  for (const [size, colour] of [
    [0.3, '#ef5a14'],
    [0.2, '#ffa726'],
    [0.1, '#fff1a8'],
  ] as const) {
    for (const { x, y } of spots(job, 0.24, 0.04)) disc(context, x, y, size * (0.6 + chance() * 0.6), colour);
  }
}

/** From the lowest to the highest. */
const PAINTERS: Record<Piece['kind'], (job: Job) => void> = { hill, rough, water, woods, wall, building, fire, fog };

export function paintTerrain(context: Context, pieces: readonly Piece[], shade: Point): void {
  for (const [kind, paint] of Object.entries(PAINTERS)) {
    for (const piece of pieces.filter((each) => each.kind === kind)) {
      context.save();
      paint({ context, piece, shade, chance: scatterFrom(piece.index + 1) });
      context.restore();
    }
  }
}
