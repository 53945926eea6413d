import { distance, type Point } from '../../geometry/point.ts';
import { pointOf } from '../../geometry/space.ts';
import { isEngaged } from '../../rules/engaged.ts';
import { findUnit } from '../../rules/position.ts';
import { isLone } from '../../rules/tray.ts';
import type { Desk } from './desk.ts';
import { leaverOf, targetOf } from './drafts.ts';

export interface Handle {
  readonly at: Point;
  /** What it swings about. */
  readonly pivot: Point;
  /** Pulled forward, it turns the unit to its right. */
  readonly left: boolean;
}

/** In pixels. */
export const HANDLE_RADIUS = 10;

/** The handles outside the front corners of the ghost. `scale` is the camera's. */
export function handlesOf(desk: Desk, scale: number): Handle[] {
  const [draft, ghost, unit] = [desk.draft.value, desk.ghost.value, desk.unit.value];
  if (!draft || !ghost || !unit || isLone(ghost) || !['move', 'deploy', 'regroup'].includes(draft.type)) return [];
  if (draft.type === 'regroup' && isEngaged(desk.position, unit)) return [];
  const { space } = ghost;
  const wheels = draft.type === 'move' && ghost.formation === 'formed';
  return [-1, 1].map((side) => ({
    at: pointOf(space, side * (space.width / 2 + (HANDLE_RADIUS + 2) / scale), space.depth / 2 + 6 / scale),
    pivot: wheels ? pointOf(space, (-side * space.width) / 2, space.depth / 2) : space.centre,
    left: side < 0,
  }));
}

export function handleAt(desk: Desk, scale: number, point: Point, slack: number): Handle | undefined {
  return handlesOf(desk, scale).find(({ at }) => distance(at, point) <= HANDLE_RADIUS / scale + slack * 0.7);
}

/** Where the tick that confirms the draft is. */
export function tickOf(desk: Desk): Point | undefined {
  const draft = desk.draft.value;
  if (!draft || !desk.confirmable.value) return undefined;
  if (draft.type === 'leave') return leaverOf(desk.position, draft)?.space.centre;
  if (draft.type === 'power' && draft.at) return draft.at;
  return (findUnit(desk.position, targetOf(draft) ?? '') ?? desk.ghost.value)?.space.centre;
}
