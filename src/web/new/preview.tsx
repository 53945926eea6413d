import dice from 'game-icons:rolling-dices';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { aimText } from '../../language/aims.ts';
import { descriptionOf, nameOf } from '../../language/language.ts';
import { VICTORY_NAMES } from '../../language/terms.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { startingPosition } from '../../rules/start.ts';
import { seatsOf } from '../../rules/zones.ts';
import { newId } from '../storage/index.ts';
import { TableView } from '../table/index.ts';
import { Button, language, lengthText, Select, t } from '../ui/index.ts';
import { type BattleChoice, OPEN_FIELD, TABLES } from './battle-choice.ts';
import { SET_UP } from './texts.ts';

function FieldOptions({
  choice,
  onChange,
}: {
  choice: BattleChoice;
  onChange(choice: BattleChoice): void;
}): JSX.Element {
  const tables = Object.entries(TABLES).map(([value, { width, depth }]) => ({
    value: value as BattleChoice['table'],
    label: `${lengthText(width)} × ${lengthText(depth)}`,
  }));
  return (
    <div class="row fields">
      <Select
        label={t(SET_UP.table)}
        value={choice.table}
        options={tables}
        onChange={(table) => onChange({ ...choice, table })}
      />
      <Select
        label={t(SET_UP.victory)}
        value={choice.victory}
        options={(['break', 'annihilation'] as const).map((value) => ({ value, label: t(VICTORY_NAMES[value]) }))}
        onChange={(victory) => onChange({ ...choice, victory })}
      />
      <Button icon={dice} onClick={() => onChange({ ...choice, terrainSeed: newId() })}>
        {t(SET_UP.newTerrain)}
      </Button>
    </div>
  );
}

/** The table, the story and the aim of the battle that has been chosen. */
export function Preview(props: {
  scenario: Scenario;
  choice: BattleChoice;
  onChange(choice: BattleChoice): void;
}): JSX.Element {
  const { scenario, choice } = props;
  const { victory } = scenario;
  const position = useMemo(() => seatsOf(scenario) && startingPosition(scenario), [scenario]);
  const name = nameOf(language.value, scenario);
  return (
    <section class="card chooser-preview">
      <div class="chooser-table">
        {position && <TableView fill position={position} label={t(SET_UP.preview, { name })} />}
      </div>
      <div class="stack">
        <h2>{name}</h2>
        <p>{descriptionOf(language.value, scenario)}</p>
        <p class="muted">
          <strong>{t(VICTORY_NAMES[victory.kind])}.</strong> {aimText(language.value, scenario, lengthText)}
        </p>
        {choice.scenario === OPEN_FIELD && <FieldOptions choice={choice} onChange={props.onChange} />}
      </div>
    </section>
  );
}
