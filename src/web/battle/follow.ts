import { computed, untracked } from '@preact/signals';
import { boxAround, boxCorners } from '../../geometry/point.ts';
import { movedTo } from '../../geometry/space.ts';
import { findUnit, isOnTable, type Unit } from '../../rules/position.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { groundFor } from '../../tactics/placing.ts';
import { outlineAround } from '../../tactics/survey.ts';
import type { Desk } from './desk.ts';
import type { Beat } from './director.ts';
import { targetOf } from './drafts.ts';
import type { View } from './view.ts';

function showBeat(view: View, { event, before }: Beat): void {
  const ids = [...('unit' in event ? [event.unit] : []), ...('target' in event ? [event.target] : [])];
  const spaces = ids
    .flatMap((id) => findUnit(before, id) ?? [])
    .filter(isOnTable)
    .map(({ space }) => space);
  const [first] = spaces;
  view.reveal(event.type === 'moved' && first ? [first, ...event.path.map((pose) => movedTo(first, pose))] : spaces, 5);
}

/** A small screen starts on the armies, not on the whole table. */
function showArmies({ position }: Desk, view: View): void {
  const corners = position.units.filter(isOnTable).flatMap(({ space }) => outlineAround(space, 2));
  if (view.isFar() && position.round > 0 && corners.length > 0) view.frame(boxAround(corners), 13);
}

/** Keeps in view whatever matters now. On a screen that shows the whole table it has nothing to do. */
export function follow(desk: Desk, view: View): () => void {
  const sized = computed(() => (view.stage.value?.camera.value.width ?? 0) > 0);
  const fighting = computed(
    () => sized.value && desk.myTurn.value && desk.position.stage === 'activation' && desk.position.used === 0,
  );
  const active = computed(() =>
    sized.value && desk.draft.value && !desk.dragging.value ? desk.unit.value : undefined,
  );
  const aim = computed(() => (desk.dragging.value ? undefined : targetOf(desk.draft.value)));
  let shown: Unit | undefined;
  const stops = [
    fighting.subscribe((begins) => begins && untracked(() => showArmies(desk, view))),
    active.subscribe((unit) => {
      const ghost = desk.ghost.peek();
      if (!desk.draft.peek()) shown = undefined;
      if (!unit || !ghost || unit === shown) return;
      shown = unit;
      // What it could strike is worth seeing, even if that means staying further off.
      const nearest = desk.targets.peek()[0]?.unit.space;
      if (nearest) view.reveal([ghost.space, nearest], 3, true);
      else if (unit.status === 'active') view.reveal([ghost.space], moveAllowance(desk.position, unit), true);
      else if (view.isFar()) view.frame(boxAround([...boxCorners(groundFor(desk.position, ghost))]), 13);
    }),
    aim.subscribe((id) => {
      const [target, ghost] = [findUnit(desk.position, id ?? ''), desk.ghost.peek()];
      if (target && ghost) view.reveal([target.space, ghost.space], 2);
    }),
    desk.director.beats.subscribe((beats) => {
      const latest = beats.at(-1);
      if (latest && latest.start === desk.director.clock.peek()) showBeat(view, latest);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
