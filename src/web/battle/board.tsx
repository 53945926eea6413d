import { batch } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../geometry/point.ts';
import { gapToPoint } from '../../geometry/space.ts';
import { playerName } from '../../language/names.ts';
import type { Unit } from '../../rules/position.ts';
import { Emblem, liveryOf, type Painter, TableView, type Touch } from '../table/index.ts';
import type { Stage } from '../table/stage.ts';
import { language, lengthText, t } from '../ui/index.ts';
import type { Desk } from './desk.ts';
import { handleAt } from './handles.ts';
import { grab, tap } from './hands.ts';
import type { History } from './history.ts';
import { nameIn } from './names.ts';
import { overlayOf, underlayOf } from './overlays.ts';
import { pointAt } from './standing-orders.ts';
import { BATTLE } from './texts.ts';
import type { View } from './view.ts';

interface BoardProps {
  readonly desk: Desk;
  readonly view: View;
  readonly history: History;
  /** The player at this screen, and the one from whose seat the table is seen. */
  readonly me: string | undefined;
  readonly viewer: string | undefined;
  readonly marks: Painter;
  readonly onPick: ((at: Point) => void) | undefined;
  readonly children?: ComponentChildren;
}

function cursorAt(desk: Desk, view: View, { point, unit, slack }: Touch): string {
  if (view.measuring.peek() || view.picking.peek()) return 'crosshair';
  const ghost = desk.draft.peek() && desk.ghost.peek();
  const handle = handleAt(desk, view.scale, point, slack);
  if (
    handle ||
    (unit && desk.group.has(unit)) ||
    (ghost && gapToPoint(ghost.space, point) === 0) ||
    desk.ready.peek().some((each) => each === unit)
  )
    return 'grab';
  return unit ? 'pointer' : '';
}

function RoundBanner({ desk }: { desk: Desk }): JSX.Element | null {
  const { position } = desk;
  const event = desk.director.beats.value.findLast((beat) => beat.event.type === 'initiative')?.event;
  const first = event?.type === 'initiative' && event.order[0];
  if (!first) return null;
  return (
    <div class="battle-banner" aria-hidden="true">
      <strong>{t(BATTLE.roundBanner, { round: position.round })}</strong>
      <span>
        <Emblem livery={liveryOf(position, first)} />{' '}
        {t(BATTLE.goesFirst, { player: playerName(language.value, position, first) })}
      </span>
    </div>
  );
}

/** The table, wired to the desk. */
export function Board({ desk, view, history, me, viewer, marks, onPick, children }: BoardProps): JSX.Element {
  const { position } = desk;
  const { width, depth } = position.scenario.table;
  const painters = useMemo(() => {
    const nameOf = (unit: Unit): string => nameIn(desk.position, unit.id);
    const player = (): string | undefined => (desk.myTurn.value && desk.position.toAct) || me;
    return { nameOf, underlay: underlayOf(desk, history), overlay: overlayOf(desk, view, player, nameOf) };
  }, [desk, me]);
  const overlay: Painter = (pen) => {
    painters.overlay(pen);
    marks(pen);
  };
  const onHover = (touch: Touch | undefined): void =>
    batch(() => {
      desk.pointer.value = touch?.point;
      desk.hovered.value = touch?.unit?.id;
      if (view.element.current) view.element.current.style.cursor = touch ? cursorAt(desk, view, touch) : '';
    });
  const onStage = (stage: Stage): void => {
    view.stage.value = stage;
  };
  return (
    <div
      class="battle-board"
      ref={view.element}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: as an application it takes the keys, which a screen reader then passes on
      tabIndex={0}
      aria-label={t(BATTLE.table)}
      aria-description={t(BATTLE.tableKeys)}
    >
      <TableView
        {...{ position, viewer, overlay, onHover, onStage }}
        fill
        label={t(BATTLE.tablePicture, { width: lengthText(width), depth: lengthText(depth) })}
        lifted={desk.director.lifted.value}
        nameOf={painters.nameOf}
        underlay={painters.underlay}
        onTap={(touch) => (onPick ? onPick(touch.point) : tap(desk, view, touch))}
        onPoint={(touch) => pointAt(desk, touch, touch.adds)}
        onGrab={(touch) => (onPick ? undefined : grab(desk, view, touch))}
      >
        <RoundBanner desk={desk} />
        {children}
      </TableView>
    </div>
  );
}
