import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { nameOf } from '../../language/language.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { Badge, isNarrow, language, Select, t } from '../ui/index.ts';
import { contentOf, type Library, OPEN_FIELD } from './battle-choice.ts';
import { SET_UP } from './texts.ts';

function factsOf(scenario: Scenario | undefined): string {
  if (!scenario) return t(SET_UP.needsMending);
  const units = scenario.players.flatMap((player) => player.units);
  const figures = units.reduce((sum, unit) => sum + unit.count + (unit.commander ? 1 : 0), 0);
  return t(SET_UP.facts, { seats: scenario.players.length, figures });
}

export function ScenarioList(props: { library: Library; value: string; onChange(id: string): void }): JSX.Element {
  const name = useId();
  const listed = [...props.library.scenarios].map(([value, entry]) => ({
    value,
    label: nameOf(language.value, entry.name) ?? value,
    facts: factsOf(contentOf(entry)),
    saved: entry.saved,
  }));
  const open = { value: OPEN_FIELD, label: t(SET_UP.openField), facts: t(SET_UP.anySeats), saved: false };
  const options = listed.toSpliced(1, 0, open);
  if (isNarrow.value)
    return <Select label={t(SET_UP.scenario)} options={options} value={props.value} onChange={props.onChange} />;
  return (
    <fieldset class="field chooser-list">
      <legend class="sr-only">{t(SET_UP.scenario)}</legend>
      {options.map(({ value, label, facts, saved }) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
          <strong>
            {label} {saved && <Badge>{t(SET_UP.yours)}</Badge>}
          </strong>
          <small class="muted">{facts}</small>
        </label>
      ))}
    </fieldset>
  );
}
