import type { JSX } from 'preact';
import { SCENARIOS } from '../../armies/scenarios.ts';
import { nameOf } from '../../language/language.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { EDITING } from '../armies/texts.ts';
import { newId } from '../storage/index.ts';
import { Button, download, fileName, href, language, navigate, t } from '../ui/index.ts';
import { SCENARIO_SHELF, scenarioFile, writeScenario } from './file.ts';
import { ONWARD } from './texts.ts';

function choosing(scenario: string, ...page: string[]): string {
  return `${href(...page)}?${new URLSearchParams({ scenario })}`;
}

const ADDRESSES = {
  edit: (id) => href('editor', id),
  play: (id) => choosing(id, 'new'),
  seats: (id) => choosing(id, 'new'),
  online: (id) => choosing(id, 'online', 'new'),
  simulate: (id) => `${href('simulate', id)}?run`,
  print: (id) => choosing(id, 'print'),
  referee: (id) => choosing(id, 'referee'),
} satisfies Record<keyof typeof ONWARD, (id: string) => string>;

type Way = keyof typeof ADDRESSES | 'export';

/** For a scenario that a list or stat blocks have just made. */
export const FROM_MUSTER: readonly Way[] = ['edit', 'online', 'simulate', 'print', 'referee', 'export'];

/** Reading a file puts its fields in one order, so that two can be compared. */
function textOf(file: unknown): string {
  const reading = SCENARIO_SHELF.read(file);
  return JSON.stringify(reading.ok ? reading.value : file);
}

/** The id under which other pages find a scenario. It is saved, unless the same one is there already. */
async function shelved(scenario: Scenario): Promise<string> {
  const file = scenarioFile(scenario);
  const text = textOf(file);
  const ready = Object.keys(SCENARIOS).find((id) => {
    const other = SCENARIO_SHELF.builtIn(id);
    return other !== undefined && other.name === scenario.name && textOf(scenarioFile(other)) === text;
  });
  const known = ready ?? (await SCENARIO_SHELF.items.list()).find(({ value }) => textOf(value) === text)?.id;
  const id = known ?? newId();
  if (known === undefined) await SCENARIO_SHELF.items.put(id, file);
  return id;
}

interface OnwardProps {
  readonly scenario: Scenario;
  readonly ways: readonly Way[];
  /** Gives its id, for a page that keeps the scenario itself. */
  keep?(): Promise<string>;
  /** It breaks a rule, so it can only be exported. */
  readonly broken?: boolean;
  readonly size?: 'small';
}

/** Buttons that take a scenario to the other pages. */
export function Onward({ scenario, ways, keep = () => shelved(scenario), broken, size }: OnwardProps): JSX.Element {
  const save = (): void => download(fileName(nameOf(language.value, scenario) ?? '', 'json'), writeScenario(scenario));
  return (
    <>
      {ways.map((way) =>
        way === 'export' ? (
          <Button key={way} size={size} icon="download" onClick={save}>
            {t(EDITING.export)}
          </Button>
        ) : (
          <Button key={way} size={size} disabled={broken} onClick={async () => navigate(ADDRESSES[way](await keep()))}>
            {t(ONWARD[way])}
          </Button>
        ),
      )}
    </>
  );
}
