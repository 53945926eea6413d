import { type Box, boxAround, boxGap, distance, type Point } from '../geometry/point.ts';
import { cornersOf, pointOf } from '../geometry/space.ts';
import { type Language, nameOf } from '../language/language.ts';
import { capitalised, sideName, unitName } from '../language/names.ts';
import { kindName } from '../language/nouns.ts';
import { findUnit, isOnTable, type Position, type Unit } from '../rules/position.ts';
import type { TerrainKind } from '../rules/scenario.ts';
import { type FortificationKind, isWall } from '../rules/siege/fortification.ts';
import { markersOf } from '../rules/victory.ts';
import { escaped } from './markup.ts';

export const SIDE_COLOURS = ['#2b62b8', '#b9322b', '#a06c00', '#7c43ad', '#0b7c80', '#4a4a52'];

/** Fill and outline, in the order that they are laid down. Pale, to spare a printer's ink. */
export const GROUND: Readonly<Record<TerrainKind, readonly [string, string]>> = {
  hill: ['#e6d5a8', '#b59a5c'],
  rough: ['#dcd5c4', '#a59c85'],
  woods: ['#b5cf9f', '#6e9457'],
  water: ['#b3d4e8', '#6aa2c4'],
  wall: ['#6f6a62', '#4a463f'],
  building: ['#c9a58a', '#7c573c'],
};

const BUILT: Readonly<Record<FortificationKind | 'rubble', readonly [string, string]>> = {
  ditch: ['#c9bc9a', '#8c7d57'],
  bridge: ['#e3c79a', '#8a6532'],
  rubble: ['#efeadf', '#a59c85'],
  gate: ['#a87b48', '#4a2f18'],
  palisade: ['#cfae80', '#6b4a25'],
  rampart: ['#c4c1b8', '#4a463f'],
  tower: ['#a5a198', '#35322c'],
};

/** Each section's outline with its fill and its line, from the lowest up. A wall's outer face is drawn heavily. */
export function builtShapes({
  terrain,
}: Position): { points: Point[]; ink: readonly [string, string]; face: Point[] }[] {
  return Object.entries(BUILT).flatMap(([look, ink]) =>
    terrain.works
      .filter(({ kind, fallen, open }) => (fallen || open ? 'rubble' : kind) === look)
      .map((work) => ({
        points: cornersOf(work.space),
        ink,
        face: isWall(work) && !work.fallen ? cornersOf(work.space).slice(0, 2) : [],
      })),
  );
}

/** The drawing is this many units wide whatever the table, so that its lettering keeps one size. */
const WIDTH = 720;
const KEY_HEIGHT = 24;
const LEAST_ARROW = 2;
const LONGEST_LABEL = 22;

interface Sheet {
  readonly language: Language;
  readonly position: Position;
  /** A point of the table, on the drawing. */
  at(point: Point): Point;
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

function pointsOn({ at }: Sheet, points: readonly Point[]): string {
  return points
    .map(at)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

function colourOf({ sides }: Position, side: string): string {
  return SIDE_COLOURS[sides.findIndex(({ id }) => id === side)] ?? '#000';
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
}

function ground(sheet: Sheet): string[] {
  const { terrain, scenario } = sheet.position;
  const markers = markersOf(scenario.victory);
  return [
    ...Object.entries(GROUND).flatMap(([kind, [fill, stroke]]) =>
      terrain.pieces
        .filter((piece) => piece.kind === kind)
        .map(({ points }) => `<polygon points="${pointsOn(sheet, points)}" fill="${fill}" stroke="${stroke}"/>`),
    ),
    ...builtShapes(sheet.position).map(
      ({ points, ink: [fill, stroke], face }) =>
        `<polygon points="${pointsOn(sheet, points)}" fill="${fill}" stroke="${stroke}"/>${
          face.length > 0
            ? `<polyline points="${pointsOn(sheet, face)}" stroke="${stroke}" stroke-width="4" stroke-dasharray="5 3"/>`
            : ''
        }`,
    ),
    ...markers
      .map(([x, y]) => sheet.at({ x, y }))
      .map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="6" fill="#f0c53c" stroke="#6b5200"/>`),
  ];
}

function arrow(sheet: Sheet, from: Point, to: Point, colour: string): string {
  const [start, end] = [sheet.at(from), sheet.at(to)];
  const length = distance(start, end);
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const barb = (side: number): string => `${tenths(end.x - 6 * dx + side * dy)},${tenths(end.y - 6 * dy - side * dx)}`;
  const path = `M${start.x},${start.y}L${end.x},${end.y}M${barb(4)}L${end.x},${end.y}L${barb(-4)}`;
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="1.5" opacity=".55"/>`;
}

/** How a unit got here since `before`, or where it died. */
function trace(sheet: Sheet, unit: Unit, before: Position): string {
  const was = findUnit(before, unit.id);
  const colour = colourOf(sheet.position, unit.side);
  if (!was || !isOnTable(was) || unit.status === 'attached') return '';
  const [from, to] = [was.space.centre, unit.space.centre];
  if (unit.status === 'destroyed') {
    const { x, y } = sheet.at(to);
    return `<path d="M${x - 5},${y - 5}l10,10m0,-10l-10,10" stroke="${colour}" stroke-width="2.5"/>`;
  }
  const share = 1 - unit.space.radius / distance(from, to);
  if (!(share * distance(from, to) >= LEAST_ARROW)) return '';
  return arrow(sheet, from, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, colour);
}

function counter(sheet: Sheet, unit: Unit): string {
  const { space } = unit;
  const colour = colourOf(sheet.position, unit.side);
  const routed = unit.morale === 'routed';
  const { x, y } = sheet.at(space.centre);
  const paint = routed ? `fill="#fff" stroke="${colour}" stroke-dasharray="3 2"` : `fill="${colour}" stroke="#fff"`;
  const front = [-1, 1].map((side) => pointOf(space, (side * space.width) / 2, space.depth / 2));
  const words = unit.hero === null ? `${unit.figures}${unit.commander ? '★' : ''}` : '★';
  const shape =
    unit.hero === null
      ? `<polygon points="${pointsOn(sheet, cornersOf(space))}" ${paint}/>`
      : `<circle cx="${x}" cy="${y}" r="${Math.max(7, tenths(distance({ x, y }, sheet.at(space))))}" ${paint}/>`;
  return [
    `<g><title>${escaped(unitName(sheet.language, sheet.position, unit.id))}</title>${shape}`,
    unit.formation === 'formed' && !routed
      ? `<polyline points="${pointsOn(sheet, front)}" stroke="#1c1a17" stroke-width="2"/>`
      : '',
    `<text x="${x}" y="${tenths(y + 3.6)}" fill="${routed ? colour : '#fff'}" stroke="${routed ? '#fff' : colour}">${words}</text></g>`,
  ].join('');
}

/** Names the heroes that have names, and the first unit of each kind, wherever there is room. */
function labels(sheet: Sheet, height: number): string[] {
  const { language, position } = sheet;
  const taken: Box[] = [];
  const boxOf = ({ space }: Unit): Box => boxAround(cornersOf(space).map(sheet.at));
  const counters = position.units.filter(isOnTable).map(boxOf);
  const kinds = new Set<string>();
  const heroName = (unit: Unit): string | undefined =>
    unit.commander
      ? nameOf(language, unit.commander.label)
      : unit.hero === null
        ? undefined
        : nameOf(language, unit.label);
  const units = position.units.filter(isOnTable).sort((a, b) => Number(!heroName(a)) - Number(!heroName(b)));
  return units.flatMap((unit) => {
    const kind = JSON.stringify([unit.side, unit.kind]);
    if (!heroName(unit) && kinds.has(kind)) return [];
    const name = shortened(
      heroName(unit) ??
        nameOf(language, unit.label) ??
        capitalised(kindName(language, unit.creature, unit.hero === null)),
    );
    const [, top, , bottom] = boxOf(unit);
    const half = name.length * 2.9;
    const x = tenths(Math.min(WIDTH - half, Math.max(half, sheet.at(unit.space.centre).x)));
    const box = (y: number): Box => [x - half, y - 8, x + half, y + 2];
    const isClear = (y: number, of: readonly Box[]): boolean =>
      y > 9 && y < height && of.every((other) => boxGap(box(y), other) > 0);
    // Troops are named behind, and a lone figure in front, since it often stands between units.
    const lines = unit.space.aheadY < 0 === (unit.hero === null) ? [top - 6, bottom + 13] : [bottom + 13, top - 6];
    // A hero's name is worth covering a counter for; a kind can wait for another of its units.
    const y =
      lines.find((y) => isClear(y, [...taken, ...counters])) ??
      (unit.hero === null && !heroName(unit) ? undefined : lines.find((y) => isClear(y, taken)));
    if (y === undefined) return [];
    taken.push(box(y));
    if (!heroName(unit)) kinds.add(kind);
    return [
      `<text x="${x}" y="${tenths(y)}" fill="#1c1a17" stroke="#f7f2e4" font-weight="400">${escaped(name)}</text>`,
    ];
  });
}

function key({ language, position }: Sheet, top: number): string[] {
  return position.sides.map(({ id }, index) => {
    const x = 4 + (index * WIDTH) / Math.max(3, position.sides.length);
    const name = escaped(shortened(sideName(language, position, id)));
    return `<rect x="${x}" y="${top + 6}" width="12" height="12" fill="${colourOf(position, id)}"/><text x="${x + 17}" y="${top + 16}" text-anchor="start" font-size="12" fill="#1c1a17">${name}</text>`;
  });
}

/** A position as a map, in SVG. With `before`, it also shows what moved and died since then. */
export function mapOf(language: Language, position: Position, title: string, before?: Position): string {
  const { width, depth } = position.scenario.table;
  const scale = WIDTH / width;
  const height = tenths(depth * scale);
  const sheet: Sheet = {
    language,
    position,
    at: ({ x, y }) => ({ x: tenths(x * scale), y: tenths(height - y * scale) }),
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height + KEY_HEIGHT}" role="img" aria-label="${escaped(title)}"`,
    ' font-family="sans-serif" font-size="10" font-weight="700" text-anchor="middle" paint-order="stroke" stroke-linejoin="round">',
    `<rect width="${WIDTH}" height="${height}" fill="#f7f2e4"/>`,
    ...ground(sheet),
    ...(before ? position.units.map((unit) => trace(sheet, unit, before)) : []),
    ...position.units.filter(isOnTable).map((unit) => counter(sheet, unit)),
    `<g stroke-width="3">${labels(sheet, height).join('')}</g>`,
    `<rect y="${height}" width="${WIDTH}" height="${KEY_HEIGHT}" fill="#fff"/>`,
    `<rect x=".5" y=".5" width="${WIDTH - 1}" height="${height - 1}" fill="none" stroke="#8d846f"/>`,
    ...key(sheet, height),
    '</svg>',
  ].join('');
}
