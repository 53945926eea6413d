import type { JSX } from 'preact';
import { boxCentre, type Point } from '../../geometry/point.ts';
import { gap } from '../../geometry/space.ts';
import { capitalised, playerName } from '../../language/names.ts';
import { TERRAIN_NAMES } from '../../language/terms.ts';
import { arcOf, eyeOf } from '../../rules/arcs.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { markersOf } from '../../rules/victory.ts';
import { Emblem, FigurePicture, liveryOf } from '../table/index.ts';
import { classes, language, lengthText, t } from '../ui/index.ts';
import type { Desk } from './desk.ts';
import { toggleInGroup } from './group-hands.ts';
import { nameIn } from './names.ts';
import { ORDERS } from './order-texts.ts';
import { workText } from './siege/words.ts';
import { States, strengthText } from './unit-card.tsx';
import type { View } from './view.ts';

function place({ x, y }: Point): { x: string; y: string } {
  return { x: lengthText(x), y: lengthText(y) };
}

/** Where a unit stands: from the selected one if there is one, and otherwise on the table. */
function whereabouts(position: Position, unit: Unit, selected: Unit | undefined): string {
  if (selected?.status !== 'active' || selected === unit) {
    return t(ORDERS.whereabouts, { ...place(unit.space.centre), facing: unit.space.facing });
  }
  const arc = arcOf(selected.space, eyeOf(unit));
  return t(ORDERS.bearing, {
    gap: lengthText(gap(selected.space, unit.space)),
    arc,
    unit: nameIn(position, selected.id),
  });
}

interface Props {
  readonly desk: Desk;
  readonly view: View;
}

/** Each row does what a tap on the unit does. */
export function UnitRows({ desk, view, units }: Props & { units: readonly Unit[] }): JSX.Element {
  const { position } = desk;
  const selected = desk.unit.value;
  const pick = (unit: Unit, adds: boolean): void => {
    if (adds && toggleInGroup(desk, unit)) return;
    desk.pick(unit);
    desk.hovered.value = undefined;
    if (desk.draft.peek()) view.focus();
    if (unit.status === 'active') view.reveal([unit.space], 6);
  };
  const point =
    (id: string | undefined) =>
    ({ pointerType }: PointerEvent): void => {
      if (pointerType === 'mouse') desk.hovered.value = id;
    };
  return (
    <ul class="plain-list battle-units">
      {units.map((unit) => (
        <li key={unit.id}>
          <button
            type="button"
            class={classes(desk.ready.value.includes(unit) && 'ready')}
            aria-pressed={unit === selected || desk.group.has(unit)}
            disabled={unit.status !== 'active' && unit.status !== 'reserve'}
            onClick={({ shiftKey }) => pick(unit, shiftKey || view.boxing.peek())}
            onPointerEnter={point(unit.id)}
            onPointerLeave={point(undefined)}
          >
            <FigurePicture
              creature={unit.creature}
              livery={liveryOf(position, unit.player)}
              round={unit.formation === 'unformed'}
              size={26}
            />
            <span class="grow">
              {nameIn(position, unit.id)} <States position={position} unit={unit} />
            </span>
            <small class="muted">{unit.status !== 'destroyed' && strengthText(unit)}</small>
            {unit.status === 'active' && <span class="sr-only">{whereabouts(position, unit, selected)}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** All that the canvas shows, as text. */
export function UnitList({ desk, view }: Props): JSX.Element {
  const { position } = desk;
  const { victory } = position.scenario;
  const ground = [
    ...position.terrain.pieces.map(({ kind, box }) => ({
      kind: capitalised(t(TERRAIN_NAMES[kind])),
      ...place(boxCentre(box)),
    })),
    ...position.terrain.works.map((work) => ({ kind: workText(position, work), ...place(work.space.centre) })),
    ...markersOf(victory).map(([x, y]) => ({
      kind: t(ORDERS.marker),
      ...place({ x, y }),
    })),
  ];
  return (
    <div class="stack">
      {position.players.map(({ id }) => (
        <div key={id}>
          <h2 class="battle-heading">
            <Emblem livery={liveryOf(position, id)} /> {playerName(language.value, position, id)}
          </h2>
          <UnitRows
            desk={desk}
            view={view}
            units={position.units.filter((unit) => unit.player === id && unit.status !== 'attached')}
          />
        </div>
      ))}
      {ground.length > 0 && (
        <details>
          <summary>{t(ORDERS.ground)}</summary>
          {ground.map((values, i) => (
            <p key={i}>{t(ORDERS.terrainAt, values)}</p>
          ))}
        </details>
      )}
    </div>
  );
}
