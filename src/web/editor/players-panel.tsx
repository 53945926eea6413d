import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ARMIES } from '../../armies/lists.ts';
import { priceOfArmy } from '../../armies/price.ts';
import { type Army, seatArmy } from '../../formats/army-list.ts';
import { LIMITS } from '../../formats/schemas.ts';
import type { Box } from '../../geometry/point.ts';
import { nameOf } from '../../language/language.ts';
import { capitalised, playerName } from '../../language/names.ts';
import { EDGE_NAMES } from '../../language/terms.ts';
import type { Creature } from '../../rules/creature.ts';
import type { Position } from '../../rules/position.ts';
import type { Edge, PlayerSetup } from '../../rules/scenario.ts';
import { PickerDialog } from '../armies/creature-picker.tsx';
import { CREATURE } from '../armies/creature-texts.ts';
import { useShelf } from '../armies/documents.tsx';
import { enlist, MOST_BUDGET } from '../armies/roster.ts';
import { ARMY_SHELF } from '../armies/shelf.ts';
import { BUILDER, UNIT } from '../armies/texts.ts';
import { NameField } from '../armies/typed-field.tsx';
import { Emblem, liveryOf } from '../table/index.ts';
import { Button, Checkbox, type Choice, language, NumberField, Select, t } from '../ui/index.ts';
import { mapUnits, unitsOf, withAllPlaced, withNewPlayer, withPlayer, withPlayers } from './edits.ts';
import { INTENT_FIELDS } from './intent-texts.ts';
import type { Fault } from './judge.ts';
import { ActionSelect, Item } from './parts.tsx';
import { type Desk, removed, zoneOf } from './selection.ts';
import { EDITOR } from './texts.ts';
import { edgeChoices, UnitItem } from './unit-item.tsx';

interface PanelProps {
  readonly desk: Desk;
  readonly sketch: Position;
  readonly faults: readonly Fault[];
}

interface PlayerProps extends PanelProps {
  readonly player: PlayerSetup;
  readonly seat: number;
  readonly armies: readonly (Choice<string> & { readonly army: Army })[];
}

const ZONE_EDGES: readonly Edge[] = ['west', 'south', 'east', 'north'];
const TEAMS = [1, 2, 3];

function ZoneItem({ desk, player, seat }: PlayerProps): JSX.Element {
  const { scenario, change } = desk;
  const thing = { kind: 'zone', index: seat } as const;
  const zone = zoneOf(scenario, seat) ?? [0, 0, 0, 0];
  const { width, depth } = scenario.table;
  const ranges = [
    [0, zone[2] - 1],
    [0, zone[3] - 1],
    [zone[0] + 1, width],
    [zone[1] + 1, depth],
  ];
  return (
    <Item
      {...{ desk, thing }}
      heading={
        <>
          <i class="editor-swatch zone" /> {t(EDITOR.zone)}
        </>
      }
    >
      <div class="editor-fields">
        {ZONE_EDGES.map((edge, side) => (
          <NumberField
            key={edge}
            label={`${capitalised(t(EDGE_NAMES[edge]))} (″)`}
            value={zone[side] ?? 0}
            min={ranges[side]?.[0]}
            max={ranges[side]?.[1]}
            step="any"
            onChange={(inches) =>
              change(withPlayer(scenario, seat, { zone: zone.with(side, inches) as unknown as Box }))
            }
          />
        ))}
      </div>
      <Select<Edge | ''>
        label={t(EDITOR.home)}
        value={player.home ?? ''}
        options={[{ value: '', label: t(EDITOR.nearestEdge) }, ...edgeChoices()]}
        onChange={(home) => change(withPlayer(scenario, seat, { home: home || undefined }))}
      />
      {player.zone && <Button onClick={() => change(removed(scenario, thing))}>{t(EDITOR.usualZone)}</Button>}
    </Item>
  );
}

function TeamField({ desk: { scenario, change }, player, seat }: PlayerProps): JSX.Element {
  const usual = TEAMS.map((number) => ({ value: `team-${number}`, label: t(EDITOR.teamNumber, { number }) }));
  const named = [...new Set(scenario.players.flatMap(({ team }) => team ?? []))].filter(
    (team) => !usual.some(({ value }) => value === team),
  );
  return (
    <Select
      class="builder-inline"
      label={t(EDITOR.team)}
      value={player.team ?? ''}
      options={[{ value: '', label: t(EDITOR.noTeam) }, ...named.map((value) => ({ value, label: value })), ...usual]}
      onChange={(team) => change(withPlayer(scenario, seat, { team: team || undefined }))}
    />
  );
}

function PlayerSection(props: PlayerProps): JSX.Element {
  const { desk, sketch, faults, player, seat, armies } = props;
  const { scenario, change, select } = desk;
  const { players, creatures, rules } = scenario;
  const [picking, setPicking] = useState(false);
  const name = playerName(language.value, sketch, player.id);
  const add = (creature: Creature): void => {
    const { unit, creatures: known } = enlist(unitsOf(scenario), creatures, creature, rules);
    change(withPlayer(scenario, seat, { units: [...player.units, unit] }, known));
    select({ kind: 'unit', id: unit.id });
  };
  const load = (id: string): void => {
    const chosen = armies.find(({ value }) => value === id);
    if (chosen) change(seatArmy(scenario, player.id, chosen.army));
  };
  return (
    <section class="stack" aria-label={name}>
      <div class="builder-line">
        <Emblem livery={liveryOf(sketch, player.id)} />
        <NameField
          class="grow builder-name"
          label={t(EDITOR.playerName)}
          hideLabel
          placeholder={name}
          named={player}
          onChange={(renamed) => change(withPlayer(scenario, seat, renamed))}
        />
        <strong class="builder-points">
          {t(UNIT.points, { points: priceOfArmy({ units: player.units, creatures }) })}
        </strong>
        {players.length > 2 && (
          <Button
            variant="quiet"
            icon="trash"
            label={t(CREATURE.remove, { name })}
            onClick={() => change(withPlayers(scenario, players.toSpliced(seat, 1)))}
          />
        )}
      </div>
      {(players.length > 2 || player.team !== undefined) && <TeamField {...props} />}
      <Checkbox
        label={t(INTENT_FIELDS.defends)}
        checked={player.defends === true}
        onChange={(defends) => change(withPlayer(scenario, seat, { defends: defends || undefined }))}
      />
      <ul class="plain-list">
        <ZoneItem {...props} />
        {sketch.units
          .filter((unit) => unit.player === player.id)
          .map((unit) => (
            <UnitItem
              key={unit.id}
              {...{ desk, sketch, unit }}
              faulty={faults.some((fault) => fault.unit === unit.id)}
            />
          ))}
      </ul>
      <div class="row">
        <Button icon="plus" onClick={() => setPicking(true)}>
          {t(BUILDER.addUnit)}
        </Button>
        <ActionSelect label={t(EDITOR.loadArmy)} options={armies} onPick={load} />
      </div>
      {picking && <PickerDialog title={t(BUILDER.addUnit)} onPick={add} onClose={() => setPicking(false)} />}
    </section>
  );
}

export function PlayersPanel(props: PanelProps): JSX.Element {
  const { scenario, change } = props.desk;
  const units = unitsOf(scenario);
  const choice = (value: string, army: Army, group: string): PlayerProps['armies'][number] => ({
    value,
    army,
    group,
    label: nameOf(language.value, army) ?? value,
  });
  const armies = [
    ...(useShelf(ARMY_SHELF) ?? []).flatMap(({ id, reading }) =>
      reading.ok ? [choice(id, reading.value, t(BUILDER.mine))] : [],
    ),
    ...Object.entries(ARMIES).map(([id, army]) => choice(id, army, t(BUILDER.ready))),
  ];
  return (
    <div class="stack editor-sections">
      {scenario.players.map((player, seat) => (
        <PlayerSection key={player.id} {...props} {...{ player, seat, armies }} />
      ))}
      <div class="stack">
        <div class="row">
          <Button
            icon="plus"
            disabled={scenario.players.length >= LIMITS.players}
            onClick={() => change(withNewPlayer(scenario))}
          >
            {t(EDITOR.addPlayer)}
          </Button>
          {units.some(({ at, arrives }) => !at && !arrives) && (
            <Button onClick={() => change(withAllPlaced(scenario))}>{t(EDITOR.placeAll)}</Button>
          )}
          {units.some(({ at }) => at) && (
            <Button onClick={() => change(mapUnits(scenario, (unit) => ({ ...unit, at: undefined })))}>
              {t(EDITOR.liftAll)}
            </Button>
          )}
        </div>
        <Checkbox
          label={t(EDITOR.free)}
          hint={t(EDITOR.freeHint)}
          checked={scenario.deployment === 'free'}
          onChange={(free) => change({ ...scenario, deployment: free ? 'free' : 'zones' })}
        />
        <NumberField
          label={t(EDITOR.budget)}
          hint={t(EDITOR.budgetHint)}
          value={scenario.budget ?? 0}
          min={0}
          max={MOST_BUDGET}
          onChange={(budget) => change({ ...scenario, budget: budget || undefined })}
        />
      </div>
    </div>
  );
}
