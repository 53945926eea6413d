import { boxCorners, type Point } from '../../geometry/point.ts';
import { cornersOf, pointOf } from '../../geometry/space.ts';
import { isOnTable, type Position, type Unit, unitOf } from '../../rules/position.ts';
import { holderOf, markersOf } from '../../rules/victory.ts';
import { facingInFrom } from '../../rules/zones.ts';
import { stamp } from './brush.ts';
import { drawAura } from './conditions.ts';
import { GOLD, IVORY } from './figures.ts';
import { GLYPHS } from './glyphs.ts';
import { liveryOf, liveryOfSide } from './livery.ts';
import { INK, type Pen } from './pen.ts';
import { drawDamage, drawSiege } from './siege/marks.ts';
import { drawStandards } from './standards.ts';

/** The facing that puts a player's home edge at the bottom of the screen. */
export function upFor(position: Position, viewer: string | undefined): number {
  return facingInFrom(position.players.find(({ id }) => id === viewer)?.home ?? 'south');
}

export function drawZones(pen: Pen): void {
  const { position, camera } = pen;
  for (const { id, zone } of position.players) {
    const livery = liveryOf(position, id);
    const lit = position.stage === 'deployment' && position.toAct === id;
    pen.shape(boxCorners(zone), {
      fill: lit ? '#fffbd83d' : `${livery.colour}2e`,
      stroke: lit ? IVORY : `${livery.light}aa`,
      width: lit ? 2 : 1.5,
      dash: lit ? [] : [7, 6],
    });
    const [west, south, east, north] = zone;
    const size = Math.min(east - west, north - south, 8) * camera.scale * 0.6;
    const middle = pen.at({ x: (west + east) / 2, y: (south + north) / 2 });
    stamp(pen.context, livery.emblem, 24, middle, size, `${livery.light}38`);
  }
}

function markersOn({ scenario: { victory } }: Position): { at: Point; marker: readonly [number, number] }[] {
  return markersOf(victory).map((marker) => ({ at: { x: marker[0], y: marker[1] }, marker }));
}

/** A hero who is down lies where they fell, or at the back corner of the unit that carries them. */
function drawFallen(pen: Pen): void {
  const { position } = pen;
  for (const { unit, at, carrier } of position.fallen) {
    const bearer = carrier === null ? undefined : unitOf(position, carrier);
    if (bearer && !isOnTable(bearer)) continue;
    const { colour } = liveryOf(position, unit.player);
    if (!bearer) pen.circle(at, position.rules.carryRange, { stroke: IVORY, dash: [3, 5] });
    const spot = bearer ? pointOf(bearer.space, bearer.space.width / 2, -bearer.space.depth / 2) : at;
    pen.token(pen.at(spot), GLYPHS.down, colour, Math.max(6, Math.min(13, pen.camera.scale * 0.6)));
  }
}

/** Units, then objective markers and standards, which nothing may hide. `lifted` is a unit drawn elsewhere. */
export function drawPieces(pen: Pen, nameOf: (unit: Unit) => string, lifted: string | undefined): void {
  const { position } = pen;
  const units = position.units.filter((unit) => isOnTable(unit) && unit.id !== lifted);
  for (const { at } of markersOn(position)) {
    pen.circle(at, position.rules.objectiveRange, { fill: `${GOLD}26`, stroke: GOLD, dash: [5, 5] });
  }
  drawDamage(pen);
  for (const unit of units) {
    const acted = unit.activated && position.stage === 'activation';
    // Seen through to the grass, red and blue would both turn to mud.
    if (acted && unit.formation === 'formed')
      pen.shape(cornersOf(unit.space), { fill: liveryOf(position, unit.player).dark });
    pen.unit(unit, acted ? 0.62 : 1);
    drawAura(pen, unit);
  }
  drawSiege(pen, units);
  for (const { at, marker } of markersOn(position)) {
    const holder = holderOf(position, marker);
    const livery = holder === undefined ? undefined : liveryOfSide(position, holder);
    const radius = Math.max(4, Math.min(16, pen.camera.scale * 0.75));
    pen.token(pen.at(at), livery?.emblem ?? GLYPHS.objective, livery?.colour ?? GOLD, radius, livery ? GOLD : INK);
  }
  drawFallen(pen);
  drawStandards(pen, units, nameOf);
}
