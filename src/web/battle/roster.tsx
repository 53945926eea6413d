import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalised } from '../../language/names.ts';
import { FORMATION_NAMES } from '../../language/terms.ts';
import type { Unit } from '../../rules/position.ts';
import { placesOf, rankLength, trayRefusal } from '../../rules/tray.ts';
import { type Pixel, toTable } from '../table/camera.ts';
import { type Hands, IDLE, type Input, nextGesture } from '../table/gestures.ts';
import { liveryOf, UnitPicture } from '../table/index.ts';
import { Segmented, t } from '../ui/index.ts';
import type { DraftProps } from './actions.tsx';
import { reform } from './commands.ts';
import type { Desk } from './desk.ts';
import { dragToPlace } from './hands.ts';
import { nameIn } from './names.ts';
import { ORDERS } from './order-texts.ts';
import type { View } from './view.ts';

/** A unit taken from the roster is carried over the page, and set down if it is let go over the table. */
function handsFor(desk: Desk, view: View, unit: Unit): Hands {
  const ignore = (): void => undefined;
  const grab: Hands['grab'] = () => {
    desk.select(unit.id);
    const [draft, camera] = [desk.draft.peek(), view.stage.peek()?.camera];
    const box = view.element.current?.getBoundingClientRect();
    if (draft?.type !== 'deploy' || !camera || !box) return undefined;
    const drag = dragToPlace(desk, draft, ({ x, y }) => toTable(camera.peek(), { x: x - box.left, y: y - box.top }));
    const isOver = ({ x, y }: Pixel): boolean => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    return { ...drag, drop: (at) => (isOver(at) ? drag.drop(at) : drag.cancel()) };
  };
  return { hover: ignore, tap: ignore, pull: ignore, grab };
}

function Waiting({ desk, view, unit }: { desk: Desk; view: View; unit: Unit }): JSX.Element {
  const { position } = desk;
  const gesture = useRef(IDLE);
  const feed =
    (type: Input['type']) =>
    (event: TargetedPointerEvent<HTMLElement>): void => {
      if (type === 'down') event.currentTarget.setPointerCapture(event.pointerId);
      const at = { x: event.clientX, y: event.clientY };
      const input = { type, id: event.pointerId, at, touch: event.pointerType === 'touch' };
      gesture.current = nextGesture(gesture.current, input, handsFor(desk, view, unit));
    };
  const pick = (): void => {
    if (desk.ready.peek().includes(unit)) desk.select(unit.id);
    view.focus();
  };
  return (
    <button
      type="button"
      class={desk.placingOf(unit.id) && 'placed'}
      aria-pressed={desk.unit.value === unit}
      onClick={pick}
      onPointerDown={feed('down')}
      onPointerMove={feed('move')}
      onPointerUp={feed('up')}
      onPointerCancel={feed('cancel')}
    >
      <UnitPicture unit={unit} rules={position.rules} livery={liveryOf(position, unit.player)} size={54} />
      {/* A unit's number stays on the line of its name. */}
      {nameIn(position, unit.id).replace(/ (?=\d+$)/, '\u00a0')}
    </button>
  );
}

/** The units that wait to be placed. */
export function Roster({ desk, view }: { desk: Desk; view: View }): JSX.Element | null {
  const units = desk.ready.value.filter(({ status }) => status === 'reserve');
  if (units.length === 0) return null;
  return (
    <fieldset class="battle-roster" aria-label={t(ORDERS.toDeploy)}>
      {units.map((unit) => (
        <Waiting key={unit.id} {...{ desk, view, unit }} />
      ))}
    </fieldset>
  );
}

/** It stands above the roster, since the choice is final, and keeps its room so that the roster stays still. */
export function FormationChoice({ desk }: { desk: Desk }): JSX.Element | null {
  const [draft, unit, { rules }] = [desk.draft.value, desk.unit.value, desk.position];
  if (!desk.ready.value.some(({ status }) => status === 'reserve')) return null;
  if (draft?.type !== 'deploy' || !unit) return <div class="battle-formation" />;
  const { formation = unit.formation } = draft;
  const formed = { ...unit, formation: 'formed', files: rankLength(unit.creature.size, rules) } as const;
  return (
    <div class="battle-formation">
      {trayRefusal(formed, rules) ? (
        <small class="muted">{t(ORDERS.cannotForm)}</small>
      ) : (
        <Segmented
          label={t(ORDERS.formation)}
          hideLabel
          hint={t(formation === 'formed' ? ORDERS.formedHint : ORDERS.unformedHint)}
          value={formation}
          options={(['formed', 'unformed'] as const).map((value) => ({
            value,
            label: capitalised(t(FORMATION_NAMES[value])),
          }))}
          onChange={(chosen) => reform(desk, { formation: chosen })}
        />
      )}
    </div>
  );
}

/** In how many files an unformed unit stands: only the choices that fit a tray. */
export function FilesChoice({ desk, draft, unit }: DraftProps): JSX.Element | null {
  if (draft.type !== 'deploy' || (draft.formation ?? unit.formation) === 'formed') return null;
  const { rules } = desk.position;
  const widest = Math.min(rankLength(unit.creature.size, rules), placesOf(unit));
  const widths = Array.from({ length: widest }, (_, i) => i + 1).filter(
    (each) => !trayRefusal({ ...unit, formation: 'unformed', files: each }, rules),
  );
  if (widths.length < 2) return null;
  return (
    <Segmented
      label={t(ORDERS.files)}
      value={Math.min(draft.files ?? unit.files, widest)}
      options={widths.map((value) => ({ value, label: String(value) }))}
      onChange={(chosen) => reform(desk, { files: chosen })}
    />
  );
}
