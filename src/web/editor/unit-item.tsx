import type { JSX } from 'preact';
import { LIMITS } from '../../formats/schemas.ts';
import { boxCentre, poseAt } from '../../geometry/point.ts';
import { poseOf } from '../../geometry/space.ts';
import { capitalised, unitName } from '../../language/names.ts';
import { EDGE_NAMES, MORALE_NAMES } from '../../language/terms.ts';
import { isAffectedBy } from '../../rules/conditions.ts';
import { firstSpot } from '../../rules/deployment.ts';
import { type Position, playerOf, type Unit } from '../../rules/position.ts';
import { EDGES, type Edge, type UnitSetup } from '../../rules/scenario.ts';
import { facingInFrom } from '../../rules/zones.ts';
import { twinOf } from '../armies/roster.ts';
import { UNIT } from '../armies/texts.ts';
import { UnitCard } from '../armies/unit-card.tsx';
import { FigurePicture, liveryOf } from '../table/index.ts';
import { Checkbox, type Choice, language, NumberField, Select, t } from '../ui/index.ts';
import { mapUnits, unitsOf } from './edits.ts';
import { IntentFields } from './intent-fields.tsx';
import { Item, PlaceFields } from './parts.tsx';
import { type Desk, removed } from './selection.ts';
import { EDITOR } from './texts.ts';

type Start = 'deployed' | 'placed' | 'arrives';

interface UnitProps {
  readonly desk: Desk;
  readonly sketch: Position;
  readonly unit: Unit;
}

export function edgeChoices(): Choice<Edge>[] {
  return EDGES.map((value) => ({ value, label: capitalised(t(EDGE_NAMES[value])) }));
}

function startOf({ at, arrives }: UnitSetup): Start {
  return at ? 'placed' : arrives ? 'arrives' : 'deployed';
}

function starting(sketch: Position, unit: Unit, start: Start): Partial<UnitSetup> {
  const { zone, home } = playerOf(sketch, unit.player);
  if (start !== 'placed') return { at: undefined, arrives: start === 'arrives' ? { round: 3, edge: home } : undefined };
  const spot = firstSpot(sketch, { ...unit, setup: { ...unit.setup, arrives: undefined } });
  return { arrives: undefined, at: spot ? poseOf(spot) : poseAt(boxCentre(zone), facingInFrom(home)) };
}

function StartFields({ desk, sketch, unit }: UnitProps): JSX.Element {
  const { setup } = unit;
  const { at, arrives } = setup;
  const change = (part: Partial<UnitSetup>): void =>
    desk.change(mapUnits(desk.scenario, (each) => (each.id === unit.id ? { ...each, ...part } : each)));
  return (
    <>
      <Select
        label={t(EDITOR.starts)}
        value={startOf(setup)}
        options={(['deployed', 'placed', 'arrives'] as const).map((value) => ({ value, label: t(EDITOR[value]) }))}
        onChange={(start) => change(starting(sketch, unit, start))}
      />
      {at && (
        <div class="editor-fields">
          <PlaceFields desk={desk} thing={{ kind: 'unit', id: unit.id }} />
          <NumberField
            label={t(EDITOR.facing)}
            value={at.facing}
            min={0}
            max={359}
            onChange={(facing) => change({ at: { ...at, facing } })}
          />
        </div>
      )}
      {arrives && (
        <div class="editor-fields">
          <NumberField
            label={t(EDITOR.round)}
            value={arrives.round}
            min={1}
            max={LIMITS.rounds}
            onChange={(round) => change({ arrives: { ...arrives, round } })}
          />
          <Select
            label={t(EDITOR.edge)}
            value={arrives.edge}
            options={edgeChoices()}
            onChange={(edge) => change({ arrives: { ...arrives, edge } })}
          />
        </div>
      )}
      <IntentFields {...{ sketch, unit }} value={setup.intent} onChange={(intent) => change({ intent })} />
      <div class="editor-fields">
        <NumberField
          label={t(UNIT.wounds)}
          value={unit.wounds}
          min={0}
          max={unit.creature.hp - 1}
          onChange={(wounds) => change({ wounds: wounds || undefined })}
        />
        <Select
          label={t(EDITOR.morale)}
          value={unit.morale}
          options={(['steady', 'disordered', 'routed'] as const).map((value) => ({
            value,
            label: capitalised(t(MORALE_NAMES[value])),
          }))}
          onChange={(morale) => change({ morale: morale === 'steady' ? undefined : morale })}
        />
      </div>
      {isAffectedBy(unit, 'exhausted') && (
        <Checkbox
          label={t(EDITOR.exhausted)}
          checked={setup.exhausted === true}
          onChange={(exhausted) => change({ exhausted: exhausted || undefined })}
        />
      )}
    </>
  );
}

export function UnitItem({ faulty, ...props }: UnitProps & { readonly faulty: boolean }): JSX.Element {
  const { desk, sketch, unit } = props;
  const { scenario, change, select } = desk;
  const { id, setup, creature, figures } = unit;
  const thing = { kind: 'unit', id } as const;
  const livery = liveryOf(sketch, unit.player);
  const duplicate = (): void => {
    const twin = twinOf(setup, unitsOf(scenario));
    change(mapUnits(scenario, (each) => (each.id === id ? [each, twin] : each)));
    select({ kind: 'unit', id: twin.id });
  };
  const heading = (
    <>
      <FigurePicture
        {...{ creature, livery }}
        size={24}
        commander={unit.commander !== null || creature.commander !== undefined}
      />
      <span class="grow">
        {unitName(language.value, sketch, id)} {figures > 1 && <span class="muted">×{figures}</span>}
      </span>
      <small class="muted">{setup.arrives ? t(EDITOR.arrivesIn, setup.arrives) : setup.at && t(EDITOR.placed)}</small>
    </>
  );
  return (
    <Item {...{ desk, thing, heading, faulty }}>
      <UnitCard
        unit={setup}
        creatures={scenario.creatures}
        rules={scenario.rules}
        livery={livery}
        onChange={(changed) =>
          change(mapUnits(scenario, (each) => (each.id === id ? changed.unit : each), changed.creatures))
        }
        onDuplicate={duplicate}
        onRemove={() => change(removed(scenario, thing))}
      >
        <StartFields {...props} />
      </UnitCard>
    </Item>
  );
}
