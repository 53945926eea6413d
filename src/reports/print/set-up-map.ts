import { type Box, boxCentre, boxCorners, distance, type Point, shifted } from '../../geometry/point.ts';
import { cornersOf } from '../../geometry/space.ts';
import { aimText } from '../../language/aims.ts';
import { descriptionOf, nameOf } from '../../language/language.ts';
import { capitalised, decimal } from '../../language/names.ts';
import { workName } from '../../language/siege/names.ts';
import { TERRAIN_NAMES, VICTORY_NAMES } from '../../language/terms.ts';
import type { Position } from '../../rules/position.ts';
import { hitPointsLeftIn } from '../../rules/siege/ground.ts';
import { startingPosition } from '../../rules/start.ts';
import { markersOf } from '../../rules/victory.ts';
import { builtShapes, GROUND } from '../map.ts';
import { arrivalText } from './cards.ts';
import type { Job } from './job.ts';
import { BLACK, PALE } from './pen.ts';
import { PRINT, PRINT_PARTS } from './texts.ts';

const AXIS = 0.26;
const GRID = 6;
const TALLEST = 5.6;

/** A, B… Z, A2, B2… */
const letter = (index: number): string =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26) + 1);

function markersOn({ scenario }: Position): Point[] {
  return markersOf(scenario.victory).map(([x, y]) => ({ x, y }));
}

function drawTable({ pen, armies }: Job, position: Position, scale: number): void {
  const [, , width, depth] = position.table;
  const at = ({ x, y }: Point): Point => ({ x: x * scale, y: (depth - y) * scale });
  const tag = (point: Point, text: string, colour: string): void =>
    pen.text(text, at(point).x, at(point).y + 0.04, { size: 8, bold: true, colour, align: 'centre' });
  for (let x = 0; x <= width; x += GRID) pen.line(x * scale, 0, x * scale, depth * scale, { stroke: PALE });
  for (let y = 0; y <= depth; y += GRID)
    pen.line(0, (depth - y) * scale, width * scale, (depth - y) * scale, { stroke: PALE });
  for (const [kind, [fill, stroke]] of Object.entries(GROUND)) {
    for (const piece of position.terrain.pieces)
      if (piece.kind === kind) pen.polygon(piece.points.map(at), { fill, stroke });
  }
  for (const {
    points,
    ink: [fill, stroke],
    face,
  } of builtShapes(position)) {
    pen.polygon(points.map(at), { fill, stroke });
    if (face.length > 0) pen.polygon(face.map(at), { stroke, weight: 2.5 });
  }
  for (const [index, { space, height }] of position.terrain.works.entries()) {
    // Before a wall or a tower, since troops stand on it.
    const label = height > 0 ? shifted(space, 0, 0.09 / scale) : space.centre;
    pen.text(`F${index + 1}`, at(label).x, at(label).y + 0.03, { size: 6, colour: BLACK, align: 'centre' });
  }
  for (const { box, index, kind } of position.terrain.pieces) {
    const centre = { ...boxCentre(box), facing: 0 };
    const isUnderMarker = markersOn(position).some((marker) => distance(marker, centre) * scale < 0.2);
    tag(shifted(centre, 0, (isUnderMarker ? 0.18 : kind === 'wall' ? 0.12 : 0) / scale), letter(index), BLACK);
  }
  for (const [seat, { colour, units }] of armies.entries()) {
    const zone = position.players[seat]?.zone;
    if (zone && units.some(({ unit }) => !unit.setup.at && !unit.setup.arrives))
      pen.polygon(boxCorners(zone).map(at), { stroke: colour, weight: 1.2, dashed: true });
    for (const { unit, number } of units.filter((each) => each.unit.setup.at)) {
      const corners = cornersOf(unit.space).map(at);
      const isRoomy = Math.min(unit.space.width, unit.space.depth) * scale > 0.13;
      pen.polygon(corners, { fill: colour });
      if (unit.formation === 'formed') pen.polygon(corners.slice(0, 2), { stroke: BLACK, weight: 2 });
      tag(
        isRoomy ? unit.space.centre : shifted(unit.space, 0, 0.09 / scale),
        String(number),
        isRoomy ? '#fff' : colour,
      );
    }
  }
  for (const [index, marker] of markersOn(position).entries()) {
    const { x, y } = at(marker);
    pen.circle(x, y, position.rules.objectiveRange * scale, { stroke: BLACK, dashed: true });
    pen.circle(x, y, 0.11, { fill: '#fff', stroke: BLACK });
    tag(marker, `#${index + 1}`, BLACK);
  }
}

function measurements(job: Job, position: Position): string[] {
  const { say, language } = job;
  const point = ({ x, y }: Point): string =>
    `(${decimal(language, x, 1)}${language === 'es' ? ';' : ','} ${decimal(language, y, 1)})`;
  const span = (box: Box): string =>
    say(PRINT.between, { from: point({ x: box[0], y: box[1] }), to: point({ x: box[2], y: box[3] }) });
  return [
    ...position.terrain.pieces.map(
      ({ index, kind, box }) => `${letter(index)}. ${capitalised(say(TERRAIN_NAMES[kind]))}: ${span(box)}`,
    ),
    ...position.terrain.works.map((work, index) => {
      const state = work.fallen ? 'fallen' : work.open ? 'open' : 'standing';
      const values = {
        state,
        at: point(work.space.centre),
        hp: hitPointsLeftIn(position, work),
        hardness: work.hardness,
      };
      return `F${index + 1}. ${workName(language, position, work.id)} ${say(PRINT.section, values)}`;
    }),
    ...markersOn(position).map((marker, index) => `${say(PRINT.marker, { number: index + 1 })}: ${point(marker)}`),
    ...job.armies.flatMap(({ name, units }, seat) => [
      ...(units.some(({ unit }) => !unit.setup.at && !unit.setup.arrives)
        ? [`${say(PRINT.zone, { player: name })}: ${span(position.players[seat]?.zone ?? position.table)}`]
        : []),
      ...units.flatMap(({ unit, number, name: unitName }) => {
        const place = unit.setup.at ? `${point(unit.space)}, ${unit.space.facing}°` : arrivalText(job, unit);
        return place ? `${number}. ${unitName}: ${place}` : [];
      }),
    ]),
  ];
}

export function setUpMap(job: Job): void {
  const { pen, pages, say, language, scenario } = job;
  if (!scenario) return;
  const position = startingPosition(scenario);
  const { table, victory } = scenario;
  const scale = Math.min((pages.width - AXIS - 0.1) / table.width, TALLEST / table.depth);
  const window = { width: table.width * scale, height: table.depth * scale };
  pages.newPage();
  pages.heading(`${say(PRINT_PARTS.map)} · ${nameOf(language, scenario)}`, 0);
  const description = descriptionOf(language, scenario);
  if (description) pages.paragraph(description);
  pages.paragraph(`${say(VICTORY_NAMES[victory.kind])}. ${aimText(language, scenario)}`);
  pages.place(pages.width, window.height + AXIS + 0.1, () => {
    pen.within(AXIS, 0.05, () => drawTable(job, position, scale), window);
    pen.box(AXIS, 0.05, window.width, window.height, { stroke: BLACK, weight: 1 });
    for (let x = 0; x <= table.width; x += GRID)
      pen.text(String(x), AXIS + x * scale, window.height + 0.2, { size: 7.5, align: 'centre' });
    for (let y = 0; y <= table.depth; y += GRID)
      pen.text(String(y), AXIS - 0.05, window.height - y * scale + 0.08, { size: 7.5, align: 'right' });
  });
  pages.paragraph(
    say(PRINT.measured, { width: decimal(language, table.width), depth: decimal(language, table.depth) }),
    8.5,
  );
  const lines = measurements(job, position);
  const half = Math.ceil(lines.length / 2);
  for (let row = 0; row < half; row++) {
    for (const line of [lines[row], lines[row + half] ?? '']) {
      pages.place(pages.width / 2, 0.16, () =>
        pen.text(line ?? '', 0, 0.12, { size: 9, width: pages.width / 2 - 0.1 }),
      );
    }
  }
}
