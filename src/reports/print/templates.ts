import { problem } from '../../formats/problem.ts';
import { boxAround, boxCorners, type Point, shifted } from '../../geometry/point.ts';
import { contains, polygonOf } from '../../geometry/polygon.ts';
import { nameOf } from '../../language/language.ts';
import { decimal } from '../../language/names.ts';
import { POWER_KINDS } from '../../language/terms.ts';
import { type AreaPower, coversGround, isRound } from '../../rules/creature.ts';
import { powersOf } from '../../rules/power.ts';
import type { Job } from './job.ts';
import { BLACK, GREY } from './pen.ts';
import { PRINT, PRINT_PARTS } from './texts.ts';

const CAPTION = 0.26;
const MOST_PARTS = 6;
const EDGE = 0.06;
const SAMPLES = 12;

/** From the origin, with y running down the page. */
function fan(radius: number, from: number, degrees: number): Point[] {
  const arc = Array.from({ length: degrees + 1 }, (_, step) => shifted({ x: 0, y: 0, facing: from + step }, 0, radius));
  return degrees === 360 ? arc : [{ x: 0, y: 0 }, ...arc];
}

function sizeOf(power: AreaPower): number {
  return isRound(power) ? (power.radius ?? 0) : power.kind === 'wall' ? (power.length ?? 0) : power.range;
}

/** The middle of what a window shows of an outline whose origin lies at `origin` in it. */
function middleOf(
  outline: readonly Point[],
  origin: Point,
  { width, height }: { width: number; height: number },
): Point {
  const polygon = polygonOf(outline);
  const along = Array.from({ length: SAMPLES }, (_, step) => (step + 0.5) / SAMPLES);
  const inside = along
    .flatMap((across) => along.map((down) => ({ x: across * width, y: down * height })))
    .filter(({ x, y }) => contains(polygon, { x: x - origin.x, y: y - origin.y }));
  const mean = (axis: 'x' | 'y'): number => inside.reduce((sum, point) => sum + point[axis], 0) / (inside.length || 1);
  return { x: mean('x'), y: mean('y') };
}

function drawTemplate(job: Job, power: AreaPower, names: string): void {
  const { pen, pages, rules, say, language } = job;
  const size = sizeOf(power);
  const isQuarter = isRound(power) && 2 * (size + EDGE) > pages.width;
  const half = power.kind === 'wall' ? rules.wallHeat : rules.lineWidth / 2;
  const outline =
    power.kind === 'line' || power.kind === 'wall'
      ? boxCorners([0, -half, size, half])
      : fan(size, 0, power.kind === 'cone' ? rules.coneAngle : isQuarter ? 90 : 360);
  const [left, top, right, bottom] = boxAround(outline);
  const whole = { width: right - left + 2 * EDGE, height: bottom - top + 2 * EDGE };
  const across = Math.ceil(whole.width / pages.width);
  const down = Math.ceil(whole.height / (pages.height - 1));
  const parts = across * down;
  if (parts > MOST_PARTS) {
    job.warnings.push(problem(PRINT.templateTooLarge, { power: names }));
    return;
  }
  const window = { width: whole.width / across, height: whole.height / down };
  for (let part = 0; part < parts; part++) {
    const caption = [
      `${names}: ${say(POWER_KINDS[power.kind])}, ${decimal(language, size)}"`,
      isQuarter ? say(PRINT.quarter) : [],
      parts > 1 ? say(PRINT.part, { part: part + 1, parts }) : [],
    ];
    const shape = (): void => {
      pen.polygon(outline, { stroke: BLACK, weight: 1, fill: '#fbefdc' });
      pen.circle(0, 0, 0.06, { fill: BLACK });
    };
    const origin = {
      x: EDGE - left - (part % across) * window.width,
      y: EDGE - top - Math.floor(part / across) * window.height,
    };
    const draw = (): void => {
      pen.text(caption.flat().join(' · '), 0, 0.18, { size: 10, bold: true, width: pages.width });
      pen.within(0, CAPTION, () => pen.within(origin.x, origin.y, shape), window);
      if (parts > 1) pen.box(0, CAPTION, window.width, window.height, { stroke: GREY, dashed: true });
      // The caption is cut away with the waste, so the piece bears its name too, clear of a burst's dot.
      const { x, y } = middleOf(outline, origin, window);
      const label = parts > 1 ? `${names} ${part + 1}/${parts}` : names;
      pen.text(label, x, CAPTION + y + 0.22, { size: 10, align: 'centre', width: Math.min(3, window.width * 0.7) });
    };
    pages.place(pages.width, window.height + CAPTION, draw, 0.08);
  }
}

/** One for each shape that a unit can use. A shape too large for the page comes in parts, to tape together. */
export function templates(job: Job): void {
  const shapes = new Map<string, { power: AreaPower; names: Set<string> }>();
  for (const { power } of job.armies.flatMap(({ units }) => units.flatMap(({ unit }) => powersOf(unit)))) {
    if (!coversGround(power) || sizeOf(power) === 0) continue;
    const key = `${isRound(power) ? 'round' : power.kind} ${sizeOf(power)}`;
    const names = shapes.get(key)?.names ?? new Set();
    shapes.set(key, { power, names: names.add(nameOf(job.language, power) ?? '') });
  }
  if (shapes.size === 0) return;
  job.pages.newPage();
  job.pages.heading(job.say(PRINT_PARTS.templates), 0);
  job.pages.paragraph(job.say(PRINT.templateNote));
  for (const { power, names } of shapes.values()) drawTemplate(job, power, [...names].join(', '));
}
