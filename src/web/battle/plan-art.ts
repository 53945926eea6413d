import { boxAround, boxCorners, type Point, poseAt, shifted } from '../../geometry/point.ts';
import { centredOn, cornersOf, movedTo, nearestPointOf } from '../../geometry/space.ts';
import { isClearAndAway } from '../../rules/clear-space.ts';
import type { Intent } from '../../rules/intent.ts';
import { findUnit, type Unit } from '../../rules/position.ts';
import { isLone } from '../../rules/tray.ts';
import { GOLD, IVORY } from '../table/figures.ts';
import { GLYPHS } from '../table/glyphs.ts';
import { INK, type Pen } from '../table/pen.ts';
import type { Desk } from './desk.ts';
import { ring } from './draft-art.ts';
import { ALARM, BAD, MISSILE } from './inks.ts';

// What is planned, as the table shows it.

export const INTENT_GLYPHS: Readonly<Record<Intent['kind'], string>> = {
  advance: 'M12 1l9 10h-6v7H9v-7H3zM2 20h20v3H2z',
  hold: 'M2 3h5v4h3V3h4v4h3V3h5v18H2z',
  go: 'M12 1a8 8 0 018 8c0 5-8 14-8 14S4 14 4 9a8 8 0 018-8zM12 6a3 3 0 100 6 3 3 0 000-6z',
  attack: GLYPHS.attack,
  guard: 'M12 1l10 3v7c0 6-4 10-10 12C6 21 2 17 2 11V4z',
  skirmish: GLYPHS.shoot,
  reserve: 'M4 1h16v4l-6 7 6 7v4H4v-4l6-7-6-7z',
  withdraw: 'M12 23L3 13h6V2h6v11h6z',
};

const PLANNED = '#cfeaff';

/** The points that a standing order's arrow runs through, from the unit's centre. */
function wayOf({ position }: Pen, { space }: Unit, intent: Intent): Point[] {
  if (intent.kind === 'go') return [...(intent.by ?? []), intent.to];
  if (intent.kind === 'advance')
    return [shifted(poseAt(space.centre, intent.facing ?? space.facing), 0, space.depth / 2 + 4)];
  if (!('target' in intent)) return [];
  if (typeof intent.target !== 'string') return [intent.target];
  const target = findUnit(position, intent.target);
  return target?.status === 'active' ? [nearestPointOf(target.space, space.centre)] : [];
}

/** Under the units: the arrows of standing orders, and the places that a line has yet to reach. */
export function drawPlanArrows(pen: Pen, { book }: Desk): void {
  for (const { unit, intent } of book.standing.value) {
    if (unit.morale === 'routed') continue;
    const way = [unit.space.centre, ...wayOf(pen, unit, intent)];
    pen.arrow(way, '#10203080', 4);
    pen.arrow(way, intent.kind === 'attack' ? '#ffb09e' : PLANNED, 2);
    if (intent.kind !== 'go') continue;
    const end = centredOn(unit.space, intent.to, intent.to.facing ?? unit.space.facing);
    pen.shape(cornersOf(end), { stroke: `${PLANNED}b0`, width: 1, dash: [4, 4] });
  }
  for (const { unit, goal } of book.marches.value) {
    const end = movedTo(unit.space, goal);
    pen.shape(cornersOf(end), { stroke: IVORY, fill: '#fffbd824', dash: [4, 4] });
    pen.arrow([unit.space.centre, end.centre], `${IVORY}c0`, 1.5);
  }
}

/** Over the units: the mark of each one's standing order, at the right of its front. */
export function drawPlanMarks(pen: Pen, { book }: Desk): void {
  // From further off they would hide the names.
  if (pen.camera.scale < 6) return;
  const radius = Math.max(5, Math.min(10, pen.camera.scale * 0.65));
  for (const { unit, intent } of book.standing.value) {
    // Inside the corner, clear of any plate; but it would hide a lone figure.
    const out = (radius * (isLone(unit) ? 0.7 : -0.6)) / pen.camera.scale;
    pen.token(
      pen.at(shifted(unit.space, unit.space.width / 2 + out, out)),
      INTENT_GLYPHS[intent.kind],
      MISSILE,
      radius,
    );
  }
}

/** The selected group and, while it is drawn up, its line. A unit that will have to stop short is red. */
export function drawGroup(pen: Pen, { group, director }: Desk): void {
  const [movers, marches] = [group.movers.value, group.marches.value];
  for (const unit of group.units.value) {
    if (marches.length > 0 && movers.includes(unit)) pen.shape(cornersOf(unit.space), { fill: '#56703ca6' });
    else if (unit.id !== director.lifted.value) ring(pen, unit.space, GOLD, 2);
  }
  if (marches.length === 0) return;
  const others = { ...pen.position, units: pen.position.units.filter((unit) => !movers.includes(unit)) };
  for (const { unit, goal } of marches) {
    const space = movedTo(unit.space, goal);
    pen.unit({ ...unit, space }, 0.85);
    const clear = isClearAndAway(others, unit, space);
    pen.shape(cornersOf(space), clear ? { stroke: IVORY } : { stroke: ALARM, width: 2, fill: `${BAD}55` });
  }
}

export function drawBox(pen: Pen, corners: readonly Point[]): void {
  pen.shape(boxCorners(boxAround(corners)), { stroke: `${INK}80`, width: 3 });
  pen.shape(boxCorners(boxAround(corners)), { stroke: GOLD, fill: `${GOLD}26` });
}
