import { batch } from '@preact/signals';
import { boxAround, boxCentre, clamp, facingToward, type Point, poseAt, shifted } from '../../geometry/point.ts';
import { aheadOf, gapToPoint, overlaps, rightOf, type Space, spaceAt } from '../../geometry/space.ts';
import { turnBetween } from '../../geometry/trigonometry.ts';
import type { Unit } from '../../rules/position.ts';
import { moveAllowance } from '../../rules/steps.ts';
import type { Shift } from '../../tactics/line.ts';
import type { Drag } from '../table/gestures.ts';
import type { Touch } from '../table/pointers.ts';
import { t } from '../ui/settings.ts';
import type { Desk } from './desk.ts';
import { handleAt } from './handles.ts';
import { PLANS } from './plan-texts.ts';
import { commanded } from './standing-orders.ts';
import type { View } from './view.ts';

// Selecting several units with a pointer, and moving them as a line.

/** A hand that strays sideways by less than this share of the way meant straight ahead. */
const STRAIGHT = 0.15;

function straightened(space: Space, from: Point, to: Point): Point {
  const [right, ahead] = [rightOf(space, to) - rightOf(space, from), aheadOf(space, to) - aheadOf(space, from)];
  const strays = Math.abs(right) < Math.abs(ahead) * STRAIGHT;
  return shifted(poseAt({ x: 0, y: 0 }, space.facing), strays ? 0 : right, ahead);
}

/** Letting go gives the line its orders. */
function dragLine(desk: Desk, shiftTo: (to: Point) => Shift): Drag<Point> {
  const { group } = desk;
  const before = group.shift.peek();
  const release = (shift: Shift | undefined): void =>
    batch(() => {
      group.want(shift);
      desk.dragging.value = false;
    });
  desk.dragging.value = true;
  desk.remark.value = undefined;
  return {
    move: (to) => group.want(shiftTo(to)),
    drop: (at) => {
      release(shiftTo(at));
      void desk.confirm();
    },
    cancel: () => release(before),
  };
}

export function grabGroup(desk: Desk, view: View, { point, unit, slack }: Touch): Drag<Point> | undefined {
  const { group } = desk;
  const [space, ghost, now] = [group.space.peek(), group.ghost.peek(), group.shift.peek()];
  if (!space || !ghost) return undefined;
  if (unit && group.has(unit)) view.boxing.value = false;
  const pivot = handleAt(desk, view.scale, point, slack)?.pivot;
  if (pivot && !now && gapToPoint(space, point) > 0) {
    const turnTo = (to: Point): number => turnBetween(facingToward(pivot, point), facingToward(pivot, to));
    return dragLine(desk, (to) => ({ by: { x: 0, y: 0 }, turn: turnTo(to), about: pivot }));
  }
  const onGhost = now && gapToPoint(ghost, point) === 0 ? now : undefined;
  if (!onGhost && !(unit && group.has(unit))) return undefined;
  const { by, turn, about } = onGhost ?? { by: { x: 0, y: 0 }, turn: 0, about: space.centre };
  const from = { x: point.x - by.x, y: point.y - by.y };
  return dragLine(desk, (to) => ({ by: straightened(space, from, to), turn, about }));
}

/** Selects the player's units that a box touches. With `adds`, as well as those that were selected. */
export function dragBox(desk: Desk, view: View, { point, adds, finger }: Touch): Drag<Point> {
  const show = (to: Point | undefined): void => {
    view.box.value = to && [point, to];
  };
  const drop = (at: Point): void => {
    const box = boxAround([point, at]);
    const space = spaceAt({ x: boxCentre(box).x, y: box[3], facing: 0 }, box[2] - box[0], box[3] - box[1]);
    const caught = desk.book.own.peek().filter((unit) => overlaps(unit.space, space));
    show(undefined);
    view.boxing.value = false;
    if (caught.length > 0) desk.selectAll([...(adds ? commanded(desk) : []), ...caught]);
    else if (!finger) desk.remark.value = () => t(PLANS.emptyBox);
  };
  return { move: show, drop, cancel: () => show(undefined) };
}

/** Adds a unit to the selection, or takes it out. False if it is not the player's. */
export function toggleInGroup(desk: Desk, { id }: Unit): boolean {
  const unit = desk.book.own.peek().find((each) => each.id === id);
  const now = commanded(desk);
  if (unit) desk.selectAll(now.includes(unit) ? now.filter((each) => each !== unit) : [...now, unit]);
  return unit !== undefined;
}

/** Well beyond where anything selected could move. */
export function isOutOfReach(desk: Desk, space: Space, point: Point): boolean {
  return commanded(desk).every((unit) => gapToPoint(space, point) > moveAllowance(desk.position, unit) + 3);
}

/** A tap on the ground draws the line up there, and a tap on its ghost gives it. */
export function tapGroup(desk: Desk, { point, unit }: Touch): void {
  const { group } = desk;
  const [space, ghost, now] = [group.space.peek(), group.ghost.peek(), group.shift.peek()];
  if (now && ghost && gapToPoint(ghost, point) === 0) void desk.confirm();
  else if (unit && !now) desk.select(unit.id);
  else if (!space || (!now && isOutOfReach(desk, space, point))) desk.select(null);
  else if (!unit) {
    const across = clamp(rightOf(space, point), -space.width / 2, space.width / 2);
    group.want({ by: straightened(space, shifted(space, across, 0), point), turn: 0, about: space.centre });
  }
}
