import { clamp } from '../../geometry/point.ts';
import { extentAlong, pointOf } from '../../geometry/space.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';
import { ownRating } from '../../rules/command.ts';
import type { Fighter, Unit } from '../../rules/position.ts';
import { isLone } from '../../rules/tray.ts';
import { disc, fill, stamp, stroke, trace } from './brush.ts';
import type { Pixel } from './camera.ts';
import { GOLD, IVORY } from './figures.ts';
import { GLYPHS } from './glyphs.ts';
import { liveryOf } from './livery.ts';
import { fontOf, INK, type Pen } from './pen.ts';

/** A formed unit's banner, planted at its front corner and always upright. */
function drawBanner(pen: Pen, unit: Unit): void {
  const { context } = pen;
  const livery = liveryOf(pen.position, unit.player);
  const { x, y } = pen.at(pointOf(unit.space, 0.1 - unit.space.width / 2, unit.space.depth / 2 - 0.1));
  const size = clamp(pen.camera.scale * 0.95, 8, 34);
  const top = y - size * 1.65;
  trace(
    context,
    [
      { x, y },
      { x, y: top },
    ],
    false,
  );
  stroke(context, INK, Math.max(1.5, size / 10));
  const cloth = [
    [0, 0],
    [1.4, 0],
    [1.1, 0.5],
    [1.4, 1],
    [0, 1],
  ] as const;
  trace(
    context,
    cloth.map(([across, down]) => ({ x: x + across * size, y: top + down * size })),
  );
  const routed = unit.morale === 'routed';
  fill(context, routed ? IVORY : livery.colour);
  stroke(context, routed ? INK : IVORY, 1);
  if (!routed) stamp(context, livery.emblem, 24, { x: x + size * 0.56, y: top + size / 2 }, size * 0.76, IVORY);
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

/** Below the unit, unless its front is there. */
function plateSpot(pen: Pen, { space, formation }: Unit, height: number): Pixel {
  const { up, scale } = pen.camera;
  const { x, y } = pen.at(space.centre);
  const reach = extentAlong(space, sin(up), cos(up)) * scale;
  const facesDown = (formation === 'formed' || space.facing % 90 === 0) && cos(space.facing - up) < -0.3;
  return { x, y: y + (facesDown ? -1 : 1) * (reach + height * 0.42) };
}

/** The plate behind a unit: emblem, name if there is room, figures left, wounds, and whether it has acted. */
export function drawPlate(pen: Pen, unit: Unit, name: string): void {
  const { context, camera, position } = pen;
  const livery = liveryOf(position, unit.player);
  const size = clamp(camera.scale * 0.64, 9, 13);
  const height = size * 1.45;
  const count = isLone(unit) ? '' : String(unit.figures);
  context.font = fontOf(size);
  const named = [name, count].filter(Boolean).join(' · ');
  const room = Math.max(unit.space.width, 4.5) * camera.scale + size * 1.5;
  const wordings = unit.figures === unit.startingFigures && name ? [named, name] : [named];
  const text = wordings.find((words) => context.measureText(words).width + height * 1.4 <= room) ?? count;
  const width = height + (text ? context.measureText(text).width + size * 0.45 : 0);
  const { x, y } = plateSpot(pen, unit, height);
  const left = x - width / 2;
  const acted = position.stage === 'activation' && unit.activated;
  const ready = position.stage === 'activation' && !acted && unit.player === position.toAct;
  context.beginPath();
  context.roundRect(left, y - height / 2, width, height, height / 2);
  fill(context, ready ? IVORY : acted ? '#3a3a36d9' : livery.dark);
  stroke(context, ready ? livery.dark : acted ? '#00000055' : livery.colour, 1);
  const ink = ready ? livery.dark : acted ? '#d0cec4' : IVORY;
  stamp(context, acted ? GLYPHS.done : livery.emblem, 24, { x: left + height * 0.55, y }, size * 0.9, ink);
  context.fillStyle = ink;
  context.textAlign = 'left';
  context.fillText(text, left + height, y + size * 0.06);
  const bar = Math.max(18, Math.min(width - height / 2, 44));
  drawWounds(pen, unit, { x, y: y + height / 2 }, bar, '#a9e58a');
  if (unit.commander) drawWounds(pen, unit.commander, { x, y: y - height / 2 - 3 }, bar, GOLD);
  if (ownRating(unit) !== undefined) pen.token({ x: left - height * 0.35, y }, GLYPHS.crown, GOLD, height / 2, INK);
  if (unit.morale === 'steady') return;
  const beside = { x: left + width + height * 0.45, y };
  if (unit.morale === 'routed') pen.token(beside, GLYPHS.routed, INK, height * 0.6);
  else pen.token(beside, GLYPHS.disordered, '#ff9d2e', height * 0.6, INK);
}

/** All that stands upright over the units. Plates come last, so that no banner hides one. */
export function drawStandards(pen: Pen, units: readonly Unit[], nameOf: (unit: Unit) => string): void {
  for (const unit of units) if (unit.formation === 'formed') drawBanner(pen, unit);
  if (pen.camera.scale >= 4) for (const unit of units) drawPlate(pen, unit, nameOf(unit));
}
