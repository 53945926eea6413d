import { type Box, boxAround, boxCorners } from '../../geometry/point.ts';
import { ownRating } from '../../rules/command.ts';
import { type Fighter, isOnTable, type Position, type Unit } from '../../rules/position.ts';
import { disc, fill, stamp, stroke, trace } from './brush.ts';
import { type Camera, type Pixel, toScreen, toTable } from './camera.ts';
import { marksOf } from './conditions.ts';
import { GOLD, IVORY } from './figures.ts';
import { hasGeneral } from './generals.ts';
import { GLYPHS } from './glyphs.ts';
import { liveryOf } from './livery.ts';
import { fontOf, INK, type Pen } from './pen.ts';
import { type Banner, CLOTH, type Plate, POLE, type Standard, sizesAt, standardsOf } from './standard-spots.ts';

type NameOf = (unit: Unit) => string;

/** Pixels to the inch below which plates would hide the units: where they have names, and in a thumbnail. */
const LEAST_FOR_NAMED = 3.5;
const LEAST_FOR_UNNAMED = 8;

const known = new WeakMap<Position, { readonly key: string; readonly standards: Map<string, Standard> }>();

/** Kept while a unit is dragged or the table is panned. */
function standardsFor({ context, camera, position }: Pen, nameOf: NameOf): Map<string, Standard> {
  const units = position.units.filter(isOnTable);
  const key = [camera.scale, camera.up, units.map(nameOf)].join();
  const kept = known.get(position);
  if (kept?.key === key) return kept.standards;
  context.font = fontOf(sizesAt(camera).letters);
  const standards = standardsOf(camera, units, { nameOf, widthOf: (text) => context.measureText(text).width });
  known.set(position, { key, standards });
  return standards;
}

function showsPlate({ scale }: Camera, { named }: Plate): boolean {
  return scale >= (named ? LEAST_FOR_NAMED : LEAST_FOR_UNNAMED);
}

/** The ground under each plate, as the position was last drawn. */
export function platesOf(position: Position, camera: Camera): Map<Unit, Box> {
  const standards = known.get(position)?.standards;
  const plates = new Map<Unit, Box>();
  for (const unit of position.units) {
    const plate = standards?.get(unit.id)?.plate;
    if (!plate || !showsPlate(camera, plate)) continue;
    const { x, y } = toScreen(camera, unit.space.centre);
    const corners = boxCorners(plate.box).map((corner) => toTable(camera, { x: x + corner.x, y: y + corner.y }));
    plates.set(unit, boxAround(corners));
  }
  return plates;
}

function pixelOf(pen: Pen, unit: Unit, spot: Pixel): Pixel {
  const { x, y } = pen.at(unit.space.centre);
  return { x: x + spot.x, y: y + spot.y };
}

function drawBanner(pen: Pen, unit: Unit, banner: Banner): void {
  const { context } = pen;
  const livery = liveryOf(pen.position, unit.player);
  const { x, y: top } = pixelOf(pen, unit, banner);
  const size = sizesAt(pen.camera).banner;
  const out = size * banner.flies;
  trace(
    context,
    [
      { x, y: top + size * POLE },
      { x, y: top },
    ],
    false,
  );
  stroke(context, INK, Math.max(1, size / 10));
  const cloth = [
    [0, 0],
    [CLOTH, 0],
    [1.1, 0.5],
    [CLOTH, 1],
    [0, 1],
  ] as const;
  trace(
    context,
    cloth.map(([across, down]) => ({ x: x + across * out, y: top + down * size })),
  );
  const routed = unit.morale === 'routed';
  fill(context, routed ? IVORY : livery.colour);
  stroke(context, routed ? INK : IVORY, Math.min(1, size / 10));
  if (!routed) stamp(context, livery.emblem, 24, { x: x + out * 0.56, y: top + size / 2 }, size * 0.76, IVORY);
  disc(context, x, top - 1, size / 8, GOLD);
}

function drawWounds(pen: Pen, { wounds, creature }: Fighter, at: Pixel, width: number, colour: string): void {
  if (wounds === 0) return;
  const { context } = pen;
  context.fillStyle = '#8f1710';
  context.fillRect(at.x - width / 2, at.y, width, 3);
  context.fillStyle = colour;
  context.fillRect(at.x - width / 2, at.y, width * Math.max(0, 1 - wounds / creature.hp), 3);
}

/** A unit's plate: emblem, name, figures left, wounds, and whether it has acted. */
function drawPlate(pen: Pen, unit: Unit, plate: Plate): void {
  const { context, camera, position } = pen;
  const livery = liveryOf(position, unit.player);
  const { letters: size, height } = sizesAt(camera);
  const { text, width } = plate;
  const { x, y } = pixelOf(pen, unit, plate);
  context.font = fontOf(size);
  const left = x - width / 2;
  const acted = position.stage === 'activation' && unit.activated;
  const ready = position.stage === 'activation' && !acted && unit.player === position.toAct;
  context.beginPath();
  context.roundRect(left, y - height / 2, width, height, height / 2);
  fill(context, ready ? IVORY : acted ? '#3a3a36d9' : livery.dark);
  stroke(context, ready ? livery.dark : livery.colour, acted ? 1.5 : 1);
  const ink = ready ? livery.dark : acted ? '#d0cec4' : IVORY;
  if (!plate.bare)
    stamp(context, acted ? GLYPHS.done : livery.emblem, 24, { x: left + height * 0.55, y }, size * 0.9, ink);
  context.fillStyle = ink;
  context.textAlign = 'left';
  context.fillText(text, left + (plate.bare ? size * 0.45 : height), y + size * 0.06);
  const bar = Math.max(18, Math.min(width - height / 2, 44));
  drawWounds(pen, unit, { x, y: y + height / 2 }, bar, '#a9e58a');
  if (unit.commander) drawWounds(pen, unit.commander, { x, y: y - height / 2 - 3 }, bar, GOLD);
  if (hasGeneral(position, unit)) pen.token({ x: left - height * 0.55, y }, GLYPHS.crown, INK, height * 0.7, GOLD);
  else if (ownRating(unit) !== undefined)
    pen.token({ x: left - height * 0.35, y }, GLYPHS.crown, GOLD, height / 2, INK);
  const first = unit.morale === 'steady' ? 0.45 : 1.65;
  for (const [nth, [path, colour]] of marksOf(unit).entries())
    pen.token({ x: left + width + height * (first + nth * 1.1), y }, path, colour, height * 0.55, INK);
  if (unit.morale === 'steady') return;
  const beside = { x: left + width + height * 0.45, y };
  if (unit.morale === 'routed') pen.token(beside, GLYPHS.routed, INK, height * 0.6);
  else pen.token(beside, GLYPHS.disordered, '#ff9d2e', height * 0.6, INK);
}

export function drawPlates(pen: Pen, units: readonly Unit[], nameOf: NameOf): void {
  if (units.length === 0) return;
  const standards = standardsFor(pen, nameOf);
  for (const unit of units) {
    const plate = standards.get(unit.id)?.plate;
    if (plate && showsPlate(pen.camera, plate)) drawPlate(pen, unit, plate);
  }
}

/** All that stands upright over the units. Plates come last, so that no banner hides one. */
export function drawStandards(pen: Pen, units: readonly Unit[], nameOf: NameOf): void {
  const standards = standardsFor(pen, nameOf);
  for (const unit of units) {
    const banner = standards.get(unit.id)?.banner;
    if (banner) drawBanner(pen, unit, banner);
  }
  drawPlates(pen, units, nameOf);
}
