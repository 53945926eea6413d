import { clamp, type Point } from '../../geometry/point.ts';
import type { Intent } from '../../rules/intent.ts';
import { isEnemy, type Position, type Unit } from '../../rules/position.ts';
import { spaceAround } from '../../tactics/line.ts';
import { t } from '../ui/settings.ts';
import type { Desk } from './desk.ts';
import { PLANS, POINTING } from './plan-texts.ts';
import type { Spot, View } from './view.ts';

// Giving standing orders to whatever is selected.

/** More than this would be a scribble on the table. */
const MOST_WAYPOINTS = 8;

/** The selected units that are this screen's to command. */
export function commanded({ group, unit, book, readOnly }: Desk): Unit[] {
  if (readOnly.value) return [];
  return group.units.value.length > 0 ? group.units.value : book.own.value.filter((each) => each === unit.value);
}

export function giveIntent(desk: Desk, intentFor: (unit: Unit) => Intent | undefined): void {
  const changes = commanded(desk).map((unit) => [unit.id, intentFor(unit)] as const);
  desk.book.setIntents(Object.fromEntries(changes));
  desk.remark.value = changes.some(([, intent]) => intent) ? () => t(PLANS.given) : undefined;
}

/** Each unit keeps its place in the group, whose middle goes to the point. */
function placeIn({ table }: Position, group: readonly Unit[], point: Point): (unit: Unit) => Point {
  const { centre } = spaceAround(group);
  const tidy = (inches: number, most: number): number => Math.round(clamp(inches, 0, most) * 100) / 100;
  return ({ space }) => ({
    x: tidy(point.x + space.centre.x - centre.x, table[2]),
    y: tidy(point.y + space.centre.y - centre.y, table[3]),
  });
}

/** With `onward`, a unit that is already going somewhere goes there first. */
function sendTo(desk: Desk, point: Point, onward: boolean): void {
  const units = commanded(desk);
  const placeOf = placeIn(desk.position, units, point);
  giveIntent(desk, (unit) => {
    const now = desk.book.intentOf(unit);
    const to = { ...placeOf(unit), ...(units.length > 1 && { facing: unit.space.facing }) };
    if (!onward || now?.kind !== 'go') return { kind: 'go', to };
    return { kind: 'go', to, by: [...(now.by ?? []), { x: now.to.x, y: now.to.y }].slice(-MOST_WAYPOINTS) };
  });
}

function guard(desk: Desk, { point, unit: ward }: Spot): void {
  const placeOf = placeIn(desk.position, commanded(desk), point);
  giveIntent(desk, (unit) => {
    if (ward?.id === unit.id) return { kind: 'hold' };
    return { kind: 'guard', target: ward && !isEnemy(unit, ward) ? ward.id : placeOf(unit) };
  });
}

/** What a right click means: attack an enemy, guard a friend, or go to a place. */
export function pointAt(desk: Desk, spot: Spot, onward: boolean): void {
  const [[first], { unit }] = [commanded(desk), spot];
  if (!first) return;
  if (!unit) sendTo(desk, spot.point, onward);
  else if (isEnemy(first, unit)) giveIntent(desk, () => ({ kind: 'attack', target: unit.id }));
  else guard(desk, spot);
}

async function pointFor(desk: Desk, view: View, kind: keyof typeof POINTING, onward: boolean): Promise<void> {
  const spot = await view.pickSpot(t(POINTING[kind]));
  const [first] = commanded(desk);
  if (!spot || !first) return;
  if (kind === 'go') sendTo(desk, spot.point, onward);
  else if (kind === 'guard') guard(desk, spot);
  else if (spot.unit && isEnemy(first, spot.unit)) pointAt(desk, spot, false);
  else await pointFor(desk, view, kind, onward);
}

/** Gives a kind of standing order, once the player has pointed at whatever it needs. */
export function chooseIntent(desk: Desk, view: View, kind: Intent['kind'], onward = false): void {
  const units = commanded(desk);
  view.picking.peek()?.answer(undefined);
  if (kind === 'go' || kind === 'attack' || kind === 'guard') void pointFor(desk, view, kind, onward);
  else if (kind === 'reserve') giveIntent(desk, () => ({ kind, until: Math.max(1, desk.position.round) + 2 }));
  else if (kind !== 'advance') giveIntent(desk, () => ({ kind }));
  else {
    const [first] = units;
    const line = first && units.length > 1 && { line: first.id, facing: spaceAround(units).facing };
    giveIntent(desk, () => ({ kind, ...line }));
  }
}
