import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../formats/schemas.ts';
import type { Point } from '../../geometry/point.ts';
import { nameOf, type Text } from '../../language/language.ts';
import { capitalised, fighterName, playerName, unitName } from '../../language/names.ts';
import { MORALE_NAMES, TERRAIN_NAMES } from '../../language/terms.ts';
import type { Creature } from '../../rules/creature.ts';
import type { Ruling } from '../../rules/orders.ts';
import { findUnit, type Position, type Unit } from '../../rules/position.ts';
import { type Coordinates, type Morale, TERRAIN_KINDS, type TerrainKind } from '../../rules/scenario.ts';
import { mostPlaces, rankLength } from '../../rules/tray.ts';
import { PickerDialog } from '../armies/creature-picker.tsx';
import { FormPart, useField } from '../storage/index.ts';
import { Button, Checkbox, language, NumberField, Segmented, Select, TextField, t } from '../ui/index.ts';
import { adding, clearing, laying, moving } from './rulings.ts';
import { GAME_MASTER } from './texts.ts';
import { WorksForm } from './works-form.tsx';

/** How a form gives its ruling. */
export interface Bench {
  readonly position: Position;
  rule(ruling: Ruling): void;
  /** Asks for a point first. The ruling is made from the position as it is by then, or else says why there is none. */
  ruleAt(prompt: Text, make: (position: Position, point: Point) => Ruling | string): void;
}

const MORALES: readonly Morale[] = ['steady', 'disordered', 'routed'];

function OnTable({ unit, rule, ruleAt, position }: Bench & { readonly unit: Unit }): JSX.Element {
  const [amount, setAmount] = useField('amount', unit.creature.hp);
  const [onCommander, setOnCommander] = useField('onCommander', false);
  const [facing, setFacing] = useField(`facing from ${unit.space.facing}`, unit.space.facing);
  const commander = onCommander ? unit.commander : null;
  const { creature, wounds } = commander ?? unit;
  return (
    <>
      <small class="muted" role="status">
        {t(GAME_MASTER.state, { figures: commander ? 1 : unit.figures, hp: creature.hp, wounds })}
      </small>
      <div class="campaign-ruling">
        <NumberField label={t(GAME_MASTER.amount)} min={1} max={LIMITS.hitPoints} value={amount} onChange={setAmount} />
        {(['wound', 'heal'] as const).map((type) => (
          <Button
            key={type}
            disabled={type === 'heal' && wounds === 0}
            onClick={() => rule({ type, unit: unit.id, amount, commander: commander !== null })}
          >
            {t(GAME_MASTER[type])}
          </Button>
        ))}
      </div>
      {unit.commander && (
        <Checkbox
          label={t(GAME_MASTER.onCommander, { name: fighterName(language.value, unit.commander) })}
          checked={onCommander}
          onChange={setOnCommander}
        />
      )}
      <Segmented
        label={t(GAME_MASTER.morale)}
        options={MORALES.map((value) => ({ value, label: capitalised(t(MORALE_NAMES[value])) }))}
        value={unit.morale}
        onChange={(morale) => rule({ type: 'morale', unit: unit.id, morale })}
      />
      <div class="campaign-ruling">
        <NumberField label={t(GAME_MASTER.facing)} min={0} max={359} value={facing} onChange={setFacing} />
        <Button onClick={() => rule(moving(position, unit, unit.space.centre, facing))}>{t(GAME_MASTER.turn)}</Button>
        <Button
          onClick={() =>
            ruleAt(GAME_MASTER.movePrompt, (now, point) => moving(now, findUnit(now, unit.id) ?? unit, point))
          }
        >
          {t(GAME_MASTER.move)}
        </Button>
      </div>
    </>
  );
}

export function UnitForm({ selected, ...bench }: Bench & { readonly selected: Signal<string | null> }): JSX.Element {
  const { position } = bench;
  const units = position.units.filter(({ status }) => status === 'active' || status === 'reserve');
  const unit = units.find(({ id }) => id === selected.value);
  const options = units.map(({ id, player }) => ({
    value: id,
    label: unitName(language.value, position, id),
    group: playerName(language.value, position, player),
  }));
  return (
    <div class="stack">
      <Select
        label={t(GAME_MASTER.unit)}
        hideLabel
        options={[{ value: '', label: t(GAME_MASTER.chooseUnit) }, ...options]}
        value={unit?.id ?? ''}
        onChange={(id) => {
          selected.value = id || null;
        }}
      />
      {unit?.status === 'active' && (
        <FormPart about={unit.id}>
          <OnTable {...bench} unit={unit} />
        </FormPart>
      )}
      {unit && (
        <Button variant="danger" icon="trash" onClick={() => bench.rule({ type: 'remove', unit: unit.id })}>
          {t(GAME_MASTER.remove)}
        </Button>
      )}
    </div>
  );
}

export function AddForm({ position, ruleAt }: Bench): JSX.Element {
  const players = position.players.filter(({ out }) => !out);
  const [side, setPlayer] = useField('player', '');
  const player = (players.find(({ id }) => id === side) ?? players[0])?.id ?? '';
  const [picked, setPicked] = useField<Creature | undefined>('picked', undefined);
  const [wanted, setWanted] = useField<number | undefined>('wanted', undefined);
  const [name, setName] = useField('name', '');
  const [picking, setPicking] = useState(false);
  const creature = picked ?? (position.units.find((unit) => unit.player === player) as Unit).creature;
  const most = mostPlaces(creature.size, position.rules);
  const count = Math.min(
    most,
    wanted ?? (creature.commander === undefined ? 2 * rankLength(creature.size, position.rules) : 1),
  );
  const pick = (chosen: Creature): void => {
    setPicked(chosen);
    setWanted(undefined);
  };
  const add = (now: Position, point: Point): Ruling | string =>
    now.units.length < LIMITS.units
      ? adding(now, { player, creature, count, name }, point)
      : t(GAME_MASTER.tooManyUnits, { limit: LIMITS.units });
  return (
    <div class="stack">
      <Select
        label={t(GAME_MASTER.side)}
        options={players.map(({ id }) => ({ value: id, label: playerName(language.value, position, id) }))}
        value={player}
        onChange={setPlayer}
      />
      <div class="row spread">
        <strong>{nameOf(language.value, creature)}</strong>
        <Button size="small" icon="search" onClick={() => setPicking(true)}>
          {t(GAME_MASTER.changeCreature)}
        </Button>
      </div>
      <div class="campaign-ruling">
        <NumberField label={t(GAME_MASTER.count)} min={1} max={most} value={count} onChange={setWanted} />
        <TextField label={t(GAME_MASTER.name)} maxLength={LIMITS.name} value={name} onChange={setName} />
      </div>
      <Button icon="plus" onClick={() => ruleAt(GAME_MASTER.movePrompt, add)}>
        {t(GAME_MASTER.place)}
      </Button>
      {picking && <PickerDialog title={t(GAME_MASTER.creature)} onPick={pick} onClose={() => setPicking(false)} />}
    </div>
  );
}

const USUAL_SIZES: Readonly<Record<TerrainKind, Coordinates>> = {
  hill: [12, 8],
  woods: [10, 8],
  rough: [8, 6],
  wall: [12, 0.6],
  water: [8, 5],
  building: [4, 3],
};

export function TerrainForm(bench: Bench): JSX.Element {
  const { position, ruleAt } = bench;
  const [kind, setKind] = useField<TerrainKind>('kind', 'woods');
  const [[width, depth], setSize] = useField('size', USUAL_SIZES[kind]);
  const range = { min: 0.5, max: position.table[2], step: 'any' } as const;
  const choose = (chosen: TerrainKind): void => {
    setKind(chosen);
    setSize(USUAL_SIZES[chosen]);
  };
  const lay = (now: Position, point: Point): Ruling | string =>
    now.terrain.pieces.length < LIMITS.terrainPieces
      ? laying(now, kind, [width, depth], point)
      : t(GAME_MASTER.tooManyPieces, { limit: LIMITS.terrainPieces });
  return (
    <div class="stack">
      <WorksForm {...bench} />
      <Select
        label={t(GAME_MASTER.kind)}
        options={TERRAIN_KINDS.map((value) => ({ value, label: capitalised(t(TERRAIN_NAMES[value])) }))}
        value={kind}
        onChange={choose}
      />
      <div class="campaign-ruling">
        <NumberField
          label={t(GAME_MASTER.width)}
          {...range}
          value={width}
          onChange={(inches) => setSize([inches, depth])}
        />
        <NumberField
          label={t(GAME_MASTER.depth)}
          {...range}
          value={depth}
          onChange={(inches) => setSize([width, inches])}
        />
      </div>
      <div class="row">
        <Button icon="plus" onClick={() => ruleAt(GAME_MASTER.layPrompt, lay)}>
          {t(GAME_MASTER.lay)}
        </Button>
        <Button
          icon="trash"
          onClick={() =>
            ruleAt(GAME_MASTER.clearPrompt, (now, point) => clearing(now, point) ?? t(GAME_MASTER.noPiece))
          }
        >
          {t(GAME_MASTER.clear)}
        </Button>
      </div>
    </div>
  );
}
