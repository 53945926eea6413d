import type { JSX } from 'preact';
import { LIMITS } from '../../formats/schemas.ts';
import { aimText } from '../../language/aims.ts';
import { fighterName, playerName, sideName } from '../../language/names.ts';
import { VICTORY_NAMES } from '../../language/terms.ts';
import type { Position } from '../../rules/position.ts';
import { USUAL_ROUNDS, VICTORY_KINDS, type Victory } from '../../rules/scenario.ts';
import { generalNamed } from '../../rules/victory.ts';
import { CREATURE } from '../armies/creature-texts.ts';
import { Button, Checkbox, language, NumberField, Select, t } from '../ui/index.ts';
import { withVictory } from './edits.ts';
import { FORTIFYING } from './fortifications/texts.ts';
import { pairOf } from './outline.ts';
import { Item, PlaceFields } from './parts.tsx';
import { type Desk, markersOf, removed, withMarkers } from './selection.ts';
import { EDITOR } from './texts.ts';

function Markers({ desk }: { desk: Desk }): JSX.Element {
  const { scenario, change, select } = desk;
  const markers = markersOf(scenario);
  const add = (): void => {
    change(withMarkers(scenario, [...markers, pairOf({ x: scenario.table.width / 2, y: scenario.table.depth / 3 })]));
    select({ kind: 'marker', index: markers.length });
  };
  return (
    <>
      <ul class="plain-list">
        {markers.map((_, index) => {
          const thing = { kind: 'marker', index } as const;
          const name = t(EDITOR.marker, { number: index + 1 });
          return (
            <Item key={index} {...{ desk, thing }} heading={name}>
              <div class="editor-fields">
                <PlaceFields {...{ desk, thing }} />
                <Button
                  class="editor-end"
                  icon="trash"
                  variant="danger"
                  label={t(CREATURE.remove, { name })}
                  disabled={markers.length === 1}
                  onClick={() => change(removed(scenario, thing))}
                />
              </div>
            </Item>
          );
        })}
      </ul>
      <Button icon="plus" disabled={markers.length >= LIMITS.markers} onClick={add}>
        {t(EDITOR.addMarker)}
      </Button>
    </>
  );
}

function Generals({
  sketch,
  generals,
  onChange,
}: {
  sketch: Position;
  generals: readonly string[];
  onChange(generals: string[]): void;
}): JSX.Element {
  const chosen = generals.flatMap((name) => generalNamed(sketch.scenario, name)?.hero ?? []);
  return (
    <fieldset class="field">
      <legend class="field-label">{t(EDITOR.generals)}</legend>
      {sketch.units.flatMap((unit) => {
        const hero = unit.commander?.id ?? unit.hero;
        if (hero === null) return [];
        return (
          <Checkbox
            key={hero}
            label={`${fighterName(language.value, unit.commander ?? unit)} (${playerName(language.value, sketch, unit.player)})`}
            checked={chosen.includes(hero)}
            onChange={(named) => onChange(named ? [...chosen, hero] : chosen.filter((each) => each !== hero))}
          />
        );
      })}
    </fieldset>
  );
}

export function VictoryPanel({ desk, sketch }: { desk: Desk; sketch: Position }): JSX.Element {
  const { scenario, change } = desk;
  const { victory } = scenario;
  const set = (changed: Victory): void => change({ ...scenario, victory: changed });
  return (
    <div class="stack">
      <Select
        label={t(EDITOR.condition)}
        hint={aimText(language.value, scenario)}
        value={victory.kind}
        options={VICTORY_KINDS.map((value) => ({ value, label: t(VICTORY_NAMES[value]) }))}
        onChange={(kind) => change(withVictory(scenario, kind))}
      />
      {victory.kind !== 'hold' && (
        <Checkbox
          label={t(EDITOR.limited)}
          checked={victory.rounds !== undefined}
          onChange={(limited) => set({ ...victory, rounds: limited ? USUAL_ROUNDS : undefined })}
        />
      )}
      <div class="editor-fields">
        {victory.rounds !== undefined && (
          <NumberField
            label={t(EDITOR.rounds)}
            value={victory.rounds}
            min={1}
            max={LIMITS.rounds}
            onChange={(rounds) => set({ ...victory, rounds })}
          />
        )}
        {victory.kind === 'objectives' && (
          <NumberField
            label={t(EDITOR.target)}
            value={victory.target}
            min={1}
            max={100_000}
            onChange={(target) => set({ ...victory, target })}
          />
        )}
      </div>
      {victory.kind === 'objectives' && <Markers desk={desk} />}
      {victory.kind === 'slay' && (
        <Generals sketch={sketch} generals={victory.generals} onChange={(generals) => set({ ...victory, generals })} />
      )}
      {victory.kind === 'take' && (
        <fieldset class="field">
          <legend class="field-label">{t(FORTIFYING.place)}</legend>
          <div class="editor-fields">
            <PlaceFields desk={desk} thing={{ kind: 'marker', index: 0 }} />
            <NumberField
              label={t(FORTIFYING.holdFor)}
              value={victory.holdFor}
              min={1}
              max={LIMITS.rounds}
              onChange={(holdFor) => set({ ...victory, holdFor })}
            />
          </div>
        </fieldset>
      )}
      {'defender' in victory && (
        <Select
          label={t(EDITOR.defender)}
          value={sketch.players.find(({ id }) => id === victory.defender)?.side ?? victory.defender}
          options={sketch.sides.map(({ id }) => ({ value: id, label: sideName(language.value, sketch, id) }))}
          onChange={(defender) => set({ ...victory, defender })}
        />
      )}
    </div>
  );
}
