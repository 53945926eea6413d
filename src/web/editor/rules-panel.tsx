import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../language/names.ts';
import { NUMBER_LABELS } from '../../language/numbers.ts';
import { RULE_TITLES } from '../../language/terms.ts';
import { type NumberName, RULE_NUMBERS, STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { folded } from '../armies/naming.ts';
import { PICKER } from '../armies/texts.ts';
import { Badge, Button, Empty, href, NumberField, TextField, t } from '../ui/index.ts';
import { SHELL } from '../ui/texts.ts';
import type { Desk } from './selection.ts';
import { EDITOR } from './texts.ts';

const NAMES = Object.keys(RULE_NUMBERS) as NumberName[];

export function RulesPanel({ desk: { scenario, change } }: { desk: Desk }): JSX.Element {
  const [search, setSearch] = useState('');
  const { rules } = scenario;
  const isChanged = (name: NumberName): boolean => rules[name] !== STANDARD_NUMBERS[name];
  const found = NAMES.filter((name) =>
    folded(`${name} ${t(NUMBER_LABELS[name])} ${t(RULE_TITLES[RULE_NUMBERS[name].rule])}`).includes(folded(search)),
  );
  const field = (name: NumberName): JSX.Element => {
    const { standard, least, most, whole } = RULE_NUMBERS[name];
    return (
      <NumberField
        key={name}
        class="editor-number"
        label={capitalised(t(NUMBER_LABELS[name]))}
        hint={isChanged(name) ? t(EDITOR.standard, { value: standard }) : undefined}
        value={rules[name]}
        min={least}
        max={most}
        step={whole ? 1 : 'any'}
        onChange={(value) => change({ ...scenario, rules: { ...rules, [name]: value } })}
      />
    );
  };
  return (
    <div class="stack">
      <TextField
        type="search"
        label={t(PICKER.search)}
        hint={t(EDITOR.rulesHint)}
        value={search}
        onChange={setSearch}
      />
      {NAMES.some(isChanged) && (
        <Button onClick={() => change({ ...scenario, rules: STANDARD_NUMBERS })}>{t(EDITOR.resetRules)}</Button>
      )}
      {found.length === 0 && <Empty>{t(EDITOR.noRule)}</Empty>}
      <div>
        {[...new Set(found.map((name) => RULE_NUMBERS[name].rule))].map((rule) => {
          const names = found.filter((name) => RULE_NUMBERS[name].rule === rule);
          const count = names.filter(isChanged).length;
          return (
            <details key={rule} class="editor-rule" open={search.trim() !== ''}>
              <summary>
                {t(RULE_TITLES[rule])} {count > 0 && <Badge tone="warning">{t(EDITOR.changed, { count })}</Badge>}
              </summary>
              <div class="stack">
                {names.map(field)}
                <a href={href('rules', rule)}>{t(SHELL.seeRule)}</a>
              </div>
            </details>
          );
        })}
      </div>
    </div>
  );
}
