import { distance, type Point } from '../../geometry/point.ts';
import { pointOf, type Space } from '../../geometry/space.ts';
import { isEngaged } from '../../rules/engaged.ts';
import { findUnit } from '../../rules/position.ts';
import { isLone } from '../../rules/tray.ts';
import type { Desk } from './desk.ts';
import { leaverOf, targetOf } from './drafts.ts';
import { isSiegeDraft } from './siege/drafts.ts';

export interface Handle {
  readonly at: Point;
  /** What it swings about. */
  readonly pivot: Point;
  /** Pulled forward, it turns the unit to its right. */
  readonly left: boolean;
}

/** In pixels. */
export const HANDLE_RADIUS = 10;

function handlesAt(space: Space, wheels: boolean, scale: number): Handle[] {
  return [-1, 1].map((side) => ({
    at: pointOf(space, side * (space.width / 2 + (HANDLE_RADIUS + 2) / scale), space.depth / 2 + 6 / scale),
    pivot: wheels ? pointOf(space, (-side * space.width) / 2, space.depth / 2) : space.centre,
    left: side < 0,
  }));
}

/** The handles outside the front corners of the ghost, or of the group. `scale` is the camera's. */
export function handlesOf(desk: Desk, scale: number): Handle[] {
  const line = desk.group.space.value;
  if (line) return desk.group.shift.value || desk.working.value ? [] : handlesAt(line, true, scale);
  const [draft, ghost, unit] = [desk.draft.value, desk.ghost.value, desk.unit.value];
  if (!draft || !ghost || !unit || isLone(ghost) || !['move', 'deploy', 'regroup'].includes(draft.type)) return [];
  if (draft.type === 'regroup' && isEngaged(desk.position, unit)) return [];
  return handlesAt(ghost.space, draft.type === 'move' && ghost.formation === 'formed', scale);
}

export function handleAt(desk: Desk, scale: number, point: Point, slack: number): Handle | undefined {
  return handlesOf(desk, scale).find(({ at }) => distance(at, point) <= HANDLE_RADIUS / scale + slack * 0.7);
}

/** Where the tick that confirms the draft is. */
export function tickOf(desk: Desk): Point | undefined {
  const draft = desk.draft.value;
  if (desk.group.shift.value) return desk.group.ghost.value?.centre;
  if (!draft || !desk.confirmable.value) return undefined;
  if (draft.type === 'leave') return leaverOf(desk.position, draft)?.space.centre;
  if (draft.type === 'power' && draft.at) return draft.at;
  if (isSiegeDraft(draft)) return desk.position.terrain.works.find(({ id }) => id === draft.target)?.space.centre;
  return (findUnit(desk.position, targetOf(draft) ?? '') ?? desk.ghost.value)?.space.centre;
}
