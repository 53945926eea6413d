import { distance, type Point } from '../../geometry/point.ts';
import { eyeOf } from '../../rules/arcs.ts';
import { type Position, unitOf } from '../../rules/position.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { type PlannedMove, planMove } from '../../tactics/planner.ts';
import { type Draft, moveOf, stepsOf } from './drafts.ts';
import type { Nudged } from './nudges.ts';

/** A longer way is worth taking only if it ends this much nearer. */
const NEARER = 0.3;

/** The move that brings a unit's eye nearest to a goal: planned afresh or, if that ends nearer, going on from the draft's steps. */
export function marchedTo(position: Position, draft: Draft, { x, y }: Point, most?: number): Nudged {
  const unit = unitOf(position, draft.unit);
  const after = stepsOf(draft);
  const allowance = most ?? moveAllowance(position, unit);
  const short = ({ walk }: PlannedMove): number => distance(eyeOf(walk.unit), { x, y });
  const afresh = planMove(position, unit, { x, y }, allowance);
  const further = after.length > 0 ? planMove(position, unit, { x, y }, allowance, { after }) : afresh;
  // A turn made on purpose is kept, unless it leaves the unit short.
  const turned = Object.keys(after.at(-1) ?? {}).some((kind) => kind === 'wheel' || kind === 'aboutFace');
  const keeps = turned || (unit.formation === 'unformed' && further.walk.unit.space.facing !== unit.space.facing);
  const { steps, stoppedBy } = short(further) + (keeps ? -NEARER : NEARER) < short(afresh) ? further : afresh;
  // The ghost's own label already says that the allowance is spent.
  return { draft: moveOf(draft, steps), refusal: stoppedBy && stoppedBy.rule !== 'allowance' ? stoppedBy : undefined };
}
