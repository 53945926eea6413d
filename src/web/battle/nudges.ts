import { type Point, poseAt, shifted } from '../../geometry/point.ts';
import { normalFacing } from '../../geometry/trigonometry.ts';
import type { Step } from '../../rules/orders.ts';
import { findUnit, type Position, type Unit, unitOf } from '../../rules/position.ts';
import { isRefusal, type Refusal } from '../../rules/refusal.ts';
import { moveAllowance, walk } from '../../rules/steps.ts';
import { placeNear } from '../../tactics/placing.ts';
import { type Draft, ghostOf, leaveOf, leaverOf, marchOf, moveOf, stepsOf, stepTo } from './drafts.ts';

/** A small change to a draft: inches to the right and up (for a formed unit, ahead), or degrees clockwise. */
export type Nudge =
  { readonly right: number; readonly up: number } | { readonly turn: number } | { readonly aboutFace: true };

/** A draft changed as far as the rules let it, and what stopped it short. */
export interface Nudged {
  readonly draft: Draft;
  readonly refusal?: Refusal;
}

type Axis = 'ahead' | 'sidestep' | 'wheel';

function amountOn(axis: Axis, step: Step | undefined): number | undefined {
  if (!step) return undefined;
  if (axis === 'wheel') return 'wheel' in step ? step.wheel : undefined;
  if (axis === 'sidestep') return 'sidestep' in step ? step.sidestep : undefined;
  return 'advance' in step ? step.advance : 'back' in step ? -step.back : undefined;
}

/** A step of the same kind as the last one joins it, so the opposite key takes it back at no cost. */
function merged(steps: readonly Step[], axis: Axis, amount: number): readonly Step[] {
  const last = amountOn(axis, steps.at(-1));
  const kept = last === undefined ? steps : steps.slice(0, -1);
  const total = (last ?? 0) + amount;
  if (Math.abs(total) < 1e-6) return kept;
  if (axis === 'ahead') return [...kept, total > 0 ? { advance: total } : { back: -total }];
  return [...kept, axis === 'wheel' ? { wheel: total } : { sidestep: total }];
}

function onScreen(point: Point, up: number, nudge: Nudge, share = 1): Point {
  const { x, y } = 'right' in nudge ? shifted(poseAt(point, up), nudge.right * share, nudge.up * share) : point;
  return { x, y };
}

function turnOf(nudge: Nudge, share = 1): number {
  return 'turn' in nudge ? Math.round(nudge.turn * share) : 'aboutFace' in nudge ? 180 : 0;
}

function stepsAfter(
  position: Position,
  unit: Unit,
  steps: readonly Step[],
  nudge: Nudge,
  up: number,
  share: number,
): readonly Step[] {
  if (unit.formation === 'unformed') {
    // One straight step to the new spot, since a row of small ones would zigzag and cost more.
    const { space } = marchOf(position, unit, steps).unit;
    const step = stepTo(space, onScreen(space.centre, up, nudge, share), space.facing + turnOf(nudge, share));
    const straight = [...steps.slice(0, -1), step];
    return isStopped(position, unit, straight) ? [...steps, step] : straight;
  }
  if ('aboutFace' in nudge) return 'aboutFace' in (steps.at(-1) ?? {}) ? steps.slice(0, -1) : [...steps, nudge];
  if ('turn' in nudge) return merged(steps, 'wheel', turnOf(nudge, share));
  return nudge.up ? merged(steps, 'ahead', nudge.up * share) : merged(steps, 'sidestep', nudge.right * share);
}

/** What bars these steps however they go on. Standing on a friend does not, since the next step may clear it. */
function isStopped(position: Position, unit: Unit, steps: readonly Step[]): Refusal | undefined {
  const walked = walk(position, unit, steps, moveAllowance(position, unit));
  return isRefusal(walked) && walked.reason !== 'on-unit' ? walked : undefined;
}

function stepped(position: Position, draft: Draft, nudge: Nudge, up: number): Nudged {
  const unit = unitOf(position, draft.unit);
  const at = (share: number): readonly Step[] => stepsAfter(position, unit, stepsOf(draft), nudge, up, share);
  const refusal = isStopped(position, unit, at(1));
  if (!refusal) return { draft: moveOf(draft, at(1)) };
  let legal = 0;
  for (let half = 0.5; half > 0.002; half /= 2) if (!isStopped(position, unit, at(legal + half))) legal += half;
  return { draft: legal > 0.02 ? moveOf(draft, at(legal)) : draft, refusal };
}

/** `up` is the facing that points up the screen. */
export function nudged(position: Position, draft: Draft, nudge: Nudge, up: number): Nudged {
  const { space } = ghostOf(position, draft);
  const facing = normalFacing(space.facing + turnOf(nudge));
  if (draft.type === 'deploy') {
    const turned = { ...draft, at: poseAt(draft.at, facing) };
    return { draft: placeNear(position, unitOf(position, draft.unit), turned, onScreen(space.centre, up, nudge), 0) };
  }
  if (draft.type === 'regroup' && !('right' in nudge)) return { draft: { ...draft, facing } };
  if (draft.type === 'leave' && 'right' in nudge) {
    return { draft: leaveOf(position, draft, onScreen((leaverOf(position, draft)?.space ?? space).centre, up, nudge)) };
  }
  if (draft.type === 'power' && 'right' in nudge) {
    const { target, commander: _, ...power } = draft;
    const aim = draft.at ?? findUnit(position, target ?? '')?.space.centre ?? shifted(space, 0, 3);
    return { draft: { ...power, at: onScreen(aim, up, nudge) } };
  }
  return unitOf(position, draft.unit).morale === 'routed' ? { draft } : stepped(position, draft, nudge, up);
}
