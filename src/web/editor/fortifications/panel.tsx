import type { JSX } from 'preact';
import { LIMITS } from '../../../formats/schemas.ts';
import { turnBetween } from '../../../geometry/trigonometry.ts';
import { nameOf } from '../../../language/language.ts';
import { capitalised, playerName, sideName } from '../../../language/names.ts';
import { WORK_NAMES } from '../../../language/siege/names.ts';
import type { Position } from '../../../rules/position.ts';
import { EDGES, sideNamed, sideOf } from '../../../rules/scenario.ts';
import { BUILDS, FORTIFICATION_KINDS, type Fortification, isWall } from '../../../rules/siege/fortification.ts';
import { facingOutOf } from '../../../rules/zones.ts';
import { CREATURE } from '../../armies/creature-texts.ts';
import { NameField } from '../../armies/typed-field.tsx';
import { Button, Checkbox, language, NumberField, Select, t, toast } from '../../ui/index.ts';
import { withPlayer } from '../edits.ts';
import { ActionSelect, Item, PlaceFields } from '../parts.tsx';
import { type Desk, removed } from '../selection.ts';
import { Swatch } from '../swatch.tsx';
import { drawnFortification, fortificationsOf, withFortification, withFortifications } from './edits.ts';
import { FORTIFYING } from './texts.ts';

/** Adds a fortification and selects it. */
export function addFortification({ scenario, change, select }: Desk, drawn: Fortification): void {
  const all = fortificationsOf(scenario);
  const added = withFortifications(scenario, [...all, drawn]);
  if (added === scenario) toast(t(FORTIFYING.tooMany, { limit: LIMITS.fortifications }));
  else {
    change(added);
    select({ kind: 'fortification', index: all.length });
  }
}

interface Props {
  readonly desk: Desk;
  readonly sketch: Position;
}

function FortificationItem({
  desk,
  sketch,
  drawn,
  index,
}: Props & { drawn: Fortification; index: number }): JSX.Element {
  const { scenario, change, select } = desk;
  const thing = { kind: 'fortification', index } as const;
  const set = (changed: Fortification): void => change(withFortification(scenario, index, changed));
  const kin = fortificationsOf(scenario).filter(({ kind }) => kind === drawn.kind);
  const name = nameOf(language.value, drawn) ?? `${capitalised(t(WORK_NAMES[drawn.kind]))} ${kin.indexOf(drawn) + 1}`;
  const work = sketch.terrain.works.find((each) => each.drawn.id === drawn.id);
  const behind = EDGES.find((edge) => Math.abs(turnBetween(work?.space.facing ?? 0, facingOutOf(edge))) >= 135);
  const hp = drawn.hp ?? BUILDS[drawn.kind].hp;
  const remove = (): void => {
    change(removed(scenario, thing));
    select(undefined);
  };
  const nobody = 'defender' in scenario.victory ? [] : [{ value: '', label: t(FORTIFYING.nobody) }];
  return (
    <Item
      {...{ desk, thing }}
      heading={
        <>
          <Swatch kind={drawn.kind} /> {name}
        </>
      }
    >
      <NameField label={t(FORTIFYING.name)} named={drawn} onChange={set} />
      <div class="editor-fields">
        <Select
          label={t(FORTIFYING.owner)}
          value={drawn.owner === undefined ? (work?.side ?? '') : sideNamed(scenario, drawn.owner)}
          options={[
            ...sketch.sides.map(({ id }) => ({ value: id, label: sideName(language.value, sketch, id) })),
            ...nobody,
          ]}
          onChange={(owner) => set({ ...drawn, owner: owner || undefined })}
        />
        <PlaceFields {...{ desk, thing }} />
      </div>
      <div class="editor-fields">
        <NumberField
          label={t(FORTIFYING.hp)}
          value={hp}
          min={1}
          max={LIMITS.hitPoints}
          onChange={(typed) => set({ ...drawn, hp: typed })}
        />
        <NumberField
          label={t(FORTIFYING.hardness)}
          value={drawn.hardness ?? BUILDS[drawn.kind].hardness}
          min={0}
          max={LIMITS.hitPoints}
          onChange={(hardness) => set({ ...drawn, hardness })}
        />
        <NumberField
          label={t(FORTIFYING.damage)}
          value={drawn.damage ?? 0}
          min={0}
          max={hp}
          onChange={(damage) => set({ ...drawn, damage: damage || undefined })}
        />
      </div>
      {drawn.kind === 'gate' && (
        <Checkbox
          label={t(FORTIFYING.open)}
          checked={drawn.open === true}
          onChange={(open) => set({ ...drawn, open: open || undefined })}
        />
      )}
      <div class="row">
        {drawn.kind !== 'tower' && isWall(drawn) && (
          <Button onClick={() => set({ ...drawn, outside: behind })}>{t(FORTIFYING.turnAbout)}</Button>
        )}
        <Button icon="trash" variant="danger" label={t(CREATURE.remove, { name })} onClick={remove} />
      </div>
    </Item>
  );
}

export function FortificationsPanel({ desk, sketch }: Props): JSX.Element {
  const { scenario } = desk;
  const middle = { x: scenario.table.width / 2, y: scenario.table.depth / 2 };
  return (
    <section class="stack">
      <h2>{t(FORTIFYING.heading)}</h2>
      <ul class="plain-list">
        {fortificationsOf(scenario).map((drawn, index) => (
          <FortificationItem key={index} {...{ desk, sketch, drawn, index }} />
        ))}
      </ul>
      {scenario.players.map(
        (player, seat) =>
          sketch.terrain.works.some((work) => isWall(work) && work.side !== sideOf(player)) && (
            <Checkbox
              key={player.id}
              label={t(FORTIFYING.ladders, { player: playerName(language.value, sketch, player.id) })}
              checked={player.ladders !== false}
              onChange={(has) => desk.change(withPlayer(scenario, seat, { ladders: has ? undefined : false }))}
            />
          ),
      )}
      <ActionSelect
        label={t(FORTIFYING.add)}
        options={FORTIFICATION_KINDS.map((value) => ({ value, label: capitalised(t(WORK_NAMES[value])) }))}
        onPick={(kind) => addFortification(desk, drawnFortification(scenario, kind, middle))}
      />
    </section>
  );
}
