import { type Box, type Point, shifted } from '../../geometry/point.ts';
import { cornersOf, pointOf, spaceAt } from '../../geometry/space.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import type { Unit } from '../../rules/position.ts';
import { figuresOf, TRAY } from '../../rules/tray.ts';
import { escaped } from '../markup.ts';

// SVG elements in table inches. North is up, so every y is negated.

export const INK = {
  line: '#26211a',
  faint: '#8f846c',
  blue: '#27569e',
  red: '#ad2e24',
  green: '#2c6430',
  sand: '#e9e1cf',
} as const;

const WIDTH = 560;
const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;
const listed = (points: readonly Point[]): string => points.map(({ x, y }) => `${rounded(x)},${rounded(-y)}`).join(' ');

export function area(points: readonly Point[], colour: string, opacity = 0.18): string {
  return `<polygon points="${listed(points)}" fill="${colour}" fill-opacity="${opacity}" stroke="${colour}"/>`;
}

export function line(points: readonly Point[], colour: string, style: 'plain' | 'dashed' | 'bold' = 'plain'): string {
  const look = { plain: '', dashed: ' stroke-dasharray="5 4"', bold: ' stroke-width="4"' }[style];
  return `<polyline points="${listed(points)}" fill="none" stroke="${colour}"${look}/>`;
}

export function outline(points: readonly Point[], colour: string): string {
  return line([...points, ...points.slice(0, 1)], colour, 'dashed');
}

export function dot({ x, y }: Point, radius: number, colour: string): string {
  return `<circle cx="${rounded(x)}" cy="${rounded(-y)}" r="${radius}" fill="${colour}"/>`;
}

export function label({ x, y }: Point, text: string, colour: string = INK.line): string {
  return `<text x="${rounded(x)}" y="${rounded(-y)}" dy=".35em" fill="${colour}">${escaped(text)}</text>`;
}

export function figures(unit: Unit, colour: string): string {
  const { space } = unit;
  const front = [shifted(space, -space.width / 2, 0), shifted(space, space.width / 2, 0)];
  return [
    area(cornersOf(space), colour),
    ...figuresOf(unit, STANDARD_NUMBERS).map((figure) => dot(figure, 0.36, colour)),
    unit.formation === 'formed' ? line(front, INK.line, 'bold') : '',
  ].join('');
}

export function trayUnder({ space }: Unit): string {
  return outline(cornersOf(spaceAt(space, TRAY, TRAY)), INK.faint);
}

export function beside(unit: Unit, right: number, ahead: number): Point {
  return pointOf(unit.space, right, ahead);
}

/** A whole picture of part of the table, with its own paper so that it reads in a dark theme too. */
export function sketch([west, south, east, north]: Box, parts: readonly string[]): string {
  const [width, depth] = [east - west, north - south];
  const style = `polygon,polyline{vector-effect:non-scaling-stroke}text{font:${rounded((width / WIDTH) * 16)}px sans-serif;text-anchor:middle}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${Math.round((WIDTH * depth) / width)}" viewBox="${west} ${-north} ${width} ${depth}" stroke-width="1.5">`,
    `<style>${style}</style><rect x="${west}" y="${-north}" width="${width}" height="${depth}" fill="#fdfaf2"/>`,
    ...parts,
    '</svg>\n',
  ].join('\n');
}
