import { boxCorners, type Point, poseAt, shifted } from '../../geometry/point.ts';
import { cornersOf, pointOf } from '../../geometry/space.ts';
import { FACE_NAMES } from '../../language/terms.ts';
import { eyeOf } from '../../rules/arcs.ts';
import { commands, commandsOthers, isInCommand } from '../../rules/command.ts';
import { isEngaged } from '../../rules/engaged.ts';
import { chargeReach } from '../../rules/fight.ts';
import { isEnemy, isOnTable, type Position, type Unit } from '../../rules/position.ts';
import { readyWeapon } from '../../rules/shoot.ts';
import { hasCover, isInSight } from '../../rules/sight.ts';
import { outlineAhead, outlineAround, type SightLine } from '../../tactics/survey.ts';
import { fill, trace } from '../table/brush.ts';
import { GOLD, IVORY } from '../table/figures.ts';
import type { Pen } from '../table/pen.ts';
import { lengthText, t } from '../ui/settings.ts';
import { ALARM, BAD, GOOD, MISSILE, WARNING } from './inks.ts';
import { ORDERS } from './order-texts.ts';
import { shootingRange } from './targets.ts';
import { BATTLE } from './texts.ts';

/** Paints on the mat only, not over its frame. */
export function onMat(pen: Pen, paint: () => void): void {
  pen.context.save();
  trace(
    pen.context,
    boxCorners(pen.position.table).map((corner) => pen.at(corner)),
  );
  pen.context.clip();
  paint();
  pen.context.restore();
}

export function drawArcs(pen: Pen, { space, formation }: Unit): void {
  const [w, d] = [space.width / 2, space.depth / 2];
  const far = 14;
  const out = (right: number, ahead: number, by: number): Point => pointOf(space, right * (w + by), ahead * (d + by));
  if (formation === 'formed') {
    pen.shape([out(-1, 1, 0), out(-1, 1, far), out(1, 1, far), out(1, 1, 0)], { fill: `${IVORY}26` });
    pen.label(out(0, 1, 4), t(FACE_NAMES.front));
    pen.label(out(0, -1, 4), t(FACE_NAMES.rear));
    for (const side of [-1, 1]) pen.label(out(side, 0, 6), t(FACE_NAMES.flank));
  }
  for (const right of [-1, 1]) {
    for (const ahead of [-1, 1]) {
      pen.line([out(right, ahead, 0), out(right, ahead, far)], { stroke: IVORY, dash: [6, 5] });
    }
  }
}

/** Shades the ground that a unit cannot see, and says of each enemy whether it is seen. */
export function drawSight(pen: Pen, position: Position, unit: Unit, lines: readonly SightLine[]): void {
  const { context } = pen;
  const eye = pen.at(eyeOf(unit));
  const half = Math.PI / lines.length;
  context.beginPath();
  for (const { facing, hidden } of lines) {
    const angle = ((facing - pen.camera.up - 90) * Math.PI) / 180;
    for (const [near, far] of hidden.map((stretch) => stretch.map((inches) => inches * pen.camera.scale))) {
      context.moveTo(eye.x + Math.cos(angle - half) * (near ?? 0), eye.y + Math.sin(angle - half) * (near ?? 0));
      context.arc(eye.x, eye.y, far ?? 0, angle - half, angle + half);
      context.arc(eye.x, eye.y, near ?? 0, angle + half, angle - half, true);
    }
  }
  fill(context, '#060a1470');
  for (const enemy of position.units.filter((other) => isEnemy(unit, other))) {
    const seen = isInSight(position, unit, enemy);
    const covered = seen && hasCover(position, unit, enemy);
    const words = seen ? (covered ? BATTLE.inCover : BATTLE.inSight) : BATTLE.unseen;
    pen.label(enemy.space.centre, t(words), {
      ground: seen ? (covered ? WARNING : GOOD) : undefined,
      size: 11,
      lift: -22,
    });
  }
}

export function drawChargeReach(pen: Pen, position: Position, unit: Unit, colour: string, tint: string): void {
  if (unit.morale !== 'steady' || isEngaged(position, unit)) return;
  pen.shape(outlineAhead(unit, chargeReach(position, unit)), { stroke: colour, fill: `${colour}${tint}` });
}

/** Its charge reach, and each range increment of its weapon. */
export function drawRange(pen: Pen, position: Position, unit: Unit): void {
  const ahead = (gap: number): Point => shifted(poseAt(unit.space, unit.space.facing), 0, gap);
  const reach = chargeReach(position, unit);
  pen.shape(outlineAhead(unit, reach), { stroke: GOLD, fill: `${GOLD}1c` });
  pen.label(ahead(reach), `${t(ORDERS.charge)} ${lengthText(reach)}`, { ground: WARNING, size: 11, lift: 11 });
  const weapon = readyWeapon(unit) ?? (unit.commander && readyWeapon(unit.commander));
  const longest = shootingRange(position, unit);
  for (let band = 1; weapon && band <= 10 && band * weapon.increment <= Math.min(longest, 175); band++) {
    const gap = band * weapon.increment;
    pen.shape(outlineAhead(unit, gap), { stroke: '#cfeaff', dash: gap < longest ? [3, 6] : [] });
    pen.label(ahead(gap), lengthText(gap), { ground: MISSILE, size: 11, lift: -9 });
  }
}

/** Whom each of a player's commanders commands, and who is left out. */
export function drawCommand(pen: Pen, position: Position, player: string | undefined): void {
  const units = position.units.filter((unit) => isOnTable(unit) && unit.player === player);
  for (const leader of units.filter(commandsOthers)) {
    pen.shape(outlineAround(leader.space, position.rules.commandNear), { stroke: GOLD, fill: `${GOLD}22` });
    pen.shape(outlineAround(leader.space, position.rules.commandInSight), { stroke: GOLD, dash: [3, 7] });
    for (const unit of units.filter((other) => other !== leader && commands(position, leader, other))) {
      pen.arrow([leader.space.centre, unit.space.centre], GOLD, 1.5);
    }
  }
  for (const unit of units.filter((each) => !isInCommand(position, each))) {
    pen.shape(cornersOf(unit.space), { stroke: ALARM, width: 2, dash: [4, 4] });
    pen.label(unit.space.centre, t(ORDERS.outOfCommand), { ground: BAD, size: 11 });
  }
}

export function drawThreats(pen: Pen, position: Position, side: string | undefined): void {
  for (const enemy of position.units.filter((unit) => isOnTable(unit) && unit.side !== side)) {
    drawChargeReach(pen, position, enemy, ALARM, '1a');
  }
}
