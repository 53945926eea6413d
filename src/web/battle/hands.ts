import { batch } from '@preact/signals';
import { clamp, distance, facingToward, type Point } from '../../geometry/point.ts';
import { gapToPoint, rightOf, sideLength, sidePose, spaceAt } from '../../geometry/space.ts';
import { turnBetween } from '../../geometry/trigonometry.ts';
import { eyeOf } from '../../rules/arcs.ts';
import { mostOffset } from '../../rules/contact.ts';
import type { FightPlan } from '../../rules/fight.ts';
import type { DeployOrder } from '../../rules/orders.ts';
import { isEnemy, type Position, type Unit, unitOf } from '../../rules/position.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { placeNear } from '../../tactics/placing.ts';
import type { Drag } from '../table/gestures.ts';
import type { Touch } from '../table/pointers.ts';
import { workAt } from '../table/siege/marks.ts';
import { unitAt } from '../table/unit-at.ts';
import { t } from '../ui/settings.ts';
import type { Desk } from './desk.ts';
import {
  allowanceOf,
  type Draft,
  isBlank,
  judge,
  leaveOf,
  leaverOf,
  moveOf,
  rollsDice,
  stepsOf,
  targetOf,
} from './drafts.ts';
import { dragBox, grabGroup, isOutOfReach, tapGroup, toggleInGroup } from './group-hands.ts';
import { type Handle, handleAt, tickOf } from './handles.ts';
import { marchedTo } from './marching.ts';
import { aimedAtWork, isSiegeDraft } from './siege/drafts.ts';
import { hostsOf, strikeAt } from './targets.ts';
import { BATTLE } from './texts.ts';
import type { View } from './view.ts';

/** A drag that keeps changing the draft, and puts it back if it is cancelled. */
function drafting(desk: Desk, before: Draft, move: (to: Point) => void, then?: () => void): Drag<Point> {
  desk.dragging.value = true;
  const release = (last: () => void): void =>
    batch(() => {
      last();
      desk.dragging.value = false;
      desk.hovered.value = undefined;
    });
  return {
    move,
    drop: (at) => {
      release(() => move(at));
      then?.();
    },
    cancel: () => release(() => desk.propose(before)),
  };
}

/** Where something held at `from` is, when the pointer is at `to`. */
function carried(thing: Point, from: Point, to: Point): Point {
  return { x: thing.x + to.x - from.x, y: thing.y + to.y - from.y };
}

/** A unit is set down as it is dropped, if it was brought near to where it may stand. */
export function dragToPlace(desk: Desk, draft: DeployOrder, centreAt: (pointer: Point) => Point): Drag<Point> {
  let wanted: Point | undefined;
  const move = (to: Point): void => {
    wanted = centreAt(to);
    desk.propose(placeNear(desk.position, unitOf(desk.position, draft.unit), draft, wanted));
  };
  return drafting(desk, draft, move, () => {
    const ghost = desk.ghost.peek();
    if (ghost && wanted && gapToPoint(ghost.space, wanted) < 6) void desk.confirm();
  });
}

/** A unit that is let go this near to where it stands was put back. */
const LEAST_DRAG = 0.5;

/** What rolls no dice is given as it is let go, since it can be undone. */
function giveIfPlain(desk: Desk): void {
  const [draft, unit, ghost] = [desk.draft.peek(), desk.unit.peek(), desk.ghost.peek()];
  if (!draft || !unit || !ghost) return;
  const plan = judge(desk.position, draft);
  if (
    draft.type === 'move' &&
    distance(ghost.space, unit.space) < LEAST_DRAG &&
    ghost.space.facing === unit.space.facing
  ) {
    desk.propose(moveOf(draft, []), desk.remark.peek());
  } else if (!isRefusal(plan) && !rollsDice(plan)) void desk.confirm();
}

/**
 * Dropped on an enemy that it can strike, or a unit that it can join, it does; otherwise it marches as near as it can.
 * A shot or a power that was aimed first stays aimed, and is made from there.
 */
function dragToMarch(desk: Desk, draft: Draft, held: Unit, from: Point): Drag<Point> {
  const { position } = desk;
  const base = held === desk.unit.peek() ? moveOf(draft, []) : moveOf(draft);
  const hosts = hostsOf(position, base);
  const keepsAim = draft.type === 'shoot' || (draft.type === 'power' && (draft.at ?? draft.target) !== undefined);
  const move = (to: Point): void => {
    const other = unitAt(position, to);
    const strike = other && isEnemy(held, other) ? strikeAt(position, base, other) : undefined;
    const aimed =
      strike ??
      hosts.find(({ unit }) => unit === other)?.draft ??
      (keepsAim ? undefined : aimedAtWork(position, base, to));
    const goal = carried(eyeOf(held), from, to);
    if (aimed && !isRefusal(judge(position, aimed))) desk.propose(aimed);
    else if (!keepsAim) desk.march(goal, base);
    else
      desk.propose({ ...draft, steps: stepsOf(marchedTo(position, base, goal, allowanceOf(position, draft)).draft) });
  };
  return drafting(desk, draft, move, () => giveIfPlain(desk));
}

function dragToTurn(desk: Desk, view: View, draft: Draft, { pivot }: Handle, from: Point): Drag<Point> {
  return drafting(desk, draft, (to) => {
    const turn = turnBetween(facingToward(pivot, from), facingToward(pivot, to));
    desk.nudge({ turn }, view.up, draft);
  });
}

/** The offset of a fight's contact, and how far either way it may go. */
export function slideOf(position: Position, { contact, unit, melee }: FightPlan): { offset: number; most: number } {
  if (!contact) return { offset: 0, most: 0 };
  const { space } = melee.target;
  const most = mostOffset(position, unit.space.width, sideLength(space, contact.side));
  return { offset: -rightOf(spaceAt(sidePose(space, contact.side), 0, 0), contact.space), most };
}

/** The fight that the draft itself would start. */
export function fightOf(desk: Desk): FightPlan | undefined {
  const draft = desk.draft.value;
  const verdict = draft && judge(desk.position, draft);
  return verdict && !isRefusal(verdict) && verdict.type === 'fight' ? verdict : undefined;
}

/** Slides the draft's contact along the target's side, unless that would make it illegal. */
export function slideTo(desk: Desk, offset: number): void {
  const [draft, fight] = [desk.draft.peek(), fightOf(desk)];
  if (!fight || (draft?.type !== 'charge' && draft?.type !== 'attack')) return;
  const { most } = slideOf(desk.position, fight);
  const slid = { ...draft, offset: clamp(Math.round(offset * 4) / 4, -most, most) };
  const verdict = judge(desk.position, slid);
  if (isRefusal(verdict)) desk.remark.value = verdict;
  else desk.propose(slid);
}

function aimAt(desk: Desk, draft: Draft, at: Point): void {
  if (draft.type === 'leave') desk.propose(leaveOf(desk.position, draft, at));
  if (draft.type === 'power')
    desk.propose({ type: 'power', unit: draft.unit, steps: stepsOf(draft), power: draft.power, at });
}

function grabDraft(
  desk: Desk,
  view: View,
  draft: Draft,
  { point, slack, unit: touched }: Touch,
): Drag<Point> | undefined {
  const { position } = desk;
  const [unit, ghost, fight] = [desk.unit.peek(), desk.ghost.peek(), fightOf(desk)];
  if (!unit || !ghost) return undefined;
  const handle = handleAt(desk, view.scale, point, slack);
  if (handle && gapToPoint(ghost.space, point) > 0) return dragToTurn(desk, view, draft, handle, point);
  const holds = ({ space }: Pick<Unit, 'space'>): boolean => gapToPoint(space, point) <= slack;
  if (draft.type === 'deploy') {
    return holds(ghost) || touched?.id === unit.id
      ? dragToPlace(desk, draft, (to) => carried(ghost.space.centre, point, to))
      : undefined;
  }
  const aim = draft.type === 'leave' ? leaverOf(position, draft)?.space.centre : draft.type === 'power' && tickOf(desk);
  if (aim && distance(aim, point) <= 1 + slack) return drafting(desk, draft, (to) => aimAt(desk, draft, to));
  if (fight?.contact && holds(fight.contact)) {
    const { space } = fight.contact;
    const { offset } = slideOf(position, fight);
    return drafting(desk, draft, (to) => slideTo(desk, offset + rightOf(space, to) - rightOf(space, point)));
  }
  const held = [ghost, unit].find(holds) ?? (touched?.id === unit.id ? unit : undefined);
  return held && unit.morale !== 'routed' ? dragToMarch(desk, draft, held, point) : undefined;
}

/** Once the game is waiting for this person, reaching for the table ends the show. */
export function hurry({ game, director }: Desk): void {
  if (director.busy.peek() && game.myTurn.peek()) director.skip();
}

export function grab(desk: Desk, view: View, touch: Touch): Drag<Point> | undefined {
  if (view.picking.peek()) return undefined;
  if (view.measuring.peek()) {
    const stretch = (to: Point | undefined): void => {
      view.tape.value = to && [touch.point, to];
    };
    return { move: stretch, drop: stretch, cancel: () => stretch(undefined) };
  }
  hurry(desk);
  const boxes = !desk.readOnly.peek() && desk.position.stage === 'activation' && desk.book.own.peek().length > 1;
  if (boxes && (touch.adds || view.boxing.peek())) return grabGroup(desk, view, touch) ?? dragBox(desk, view, touch);
  const held = grabGroup(desk, view, touch) ?? grabUnit(desk, view, touch);
  // A finger needs its drag to pan. A stray box must not lose an order.
  return held ?? (boxes && !touch.finger && !touch.unit && !desk.isDrawnUp ? dragBox(desk, view, touch) : undefined);
}

function grabUnit(desk: Desk, view: View, touch: Touch): Drag<Point> | undefined {
  const other = desk.ready.peek().find(({ id }) => id === touch.unit?.id);
  const draft = desk.draft.peek();
  // The slack around the selected unit must not steal a press that is squarely on its neighbour.
  const onNeighbour = other && other.id !== draft?.unit && touch.squarely;
  const drag = draft && grabDraft(desk, view, draft, onNeighbour ? { ...touch, slack: 0 } : touch);
  if (drag || !other) return drag;
  // As one change, or the camera would close in on the selection and pull the table from under the pointer.
  return batch(() => {
    desk.select(other.id);
    const fresh = desk.draft.peek();
    return fresh && grabDraft(desk, view, fresh, touch);
  });
}

function tapGround(desk: Desk, draft: Draft, ghost: Unit, point: Point): void {
  const { position } = desk;
  const unit = unitOf(position, draft.unit);
  const aimed = aimedAtWork(position, draft, point);
  if (isSiegeDraft(draft) && workAt(position, point)?.id === draft.target) void desk.confirm();
  else if (aimed) desk.propose(aimed);
  else if (draft.type === 'deploy') desk.propose(placeNear(position, unit, draft, point));
  else if (draft.type === 'power' || draft.type === 'leave') aimAt(desk, draft, point);
  else if (draft.type === 'regroup') desk.propose({ ...draft, facing: facingToward(ghost.space.centre, point) });
  else if (!isOutOfReach(desk, unit.space, point)) desk.march(point, draft);
  else if (desk.isDrawnUp) desk.remark.value = () => `${t(BATTLE.outOfReach)} ${t(BATTLE.stillStands)}`;
  else desk.select(null);
}

export function tap(desk: Desk, view: View, touch: Touch): void {
  const { point, unit, slack } = touch;
  const picking = view.picking.peek();
  if (picking || view.measuring.peek()) {
    const [start, end] = view.tape.peek() ?? [];
    if (picking) picking.answer(touch);
    else view.tape.value = [start && start === end ? start : point, point];
    return;
  }
  hurry(desk);
  if ((touch.adds || view.boxing.peek()) && unit && toggleInGroup(desk, unit)) return;
  view.boxing.value = false;
  if (desk.group.units.peek().length > 0) {
    tapGroup(desk, touch);
    return;
  }
  const [draft, ghost, tick] = [desk.draft.peek(), desk.ghost.peek(), tickOf(desk)];
  const other = unit && unitOf(desk.position, unit.id);
  if (!draft || !ghost) {
    desk.select(other?.id ?? null);
    return;
  }
  const onGhost = gapToPoint(ghost.space, point) === 0 && ['move', 'deploy'].includes(draft.type) && !isBlank(draft);
  const onTick = tick && distance(tick, point) <= slack + 13 / view.scale;
  if (onTick || onGhost || (other && other.id === targetOf(draft))) void desk.confirm();
  else if (other?.id === draft.unit && draft.type !== 'power') {
    // Its plate may lie over the very ground that it is being sent to.
    if (gapToPoint(other.space, point) <= slack) desk.cancel();
    else tapGround(desk, draft, ghost, point);
  } else if (other && (draft.type !== 'leave' || gapToPoint(other.space, point) === 0)) desk.pick(other);
  else tapGround(desk, draft, ghost, point);
}
