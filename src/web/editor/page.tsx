import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BESTIARY } from '../../armies/bestiary.ts';
import { builtInScenario, SCENARIOS } from '../../armies/scenarios.ts';
import { bestiaryFor } from '../../formats/creatures.ts';
import { decodeText, readWith } from '../../formats/data.ts';
import { failure, type Reading } from '../../formats/problem.ts';
import { scenarioProblems } from '../../formats/scenario.ts';
import { nameOf } from '../../language/language.ts';
import { VICTORY_NAMES } from '../../language/terms.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { Legality, Opener, ShelfList, useFileOpening, useShelf } from '../armies/documents.tsx';
import { MOST_FIGURES } from '../armies/roster.ts';
import { openFrom } from '../armies/shelf.ts';
import { SIMULATE } from '../simulate/texts.ts';
import { TableView } from '../table/index.ts';
import { href, LinkButton, language, lengthText, Page, type PageProps, t } from '../ui/index.ts';
import { Editor, TO_SCENARIOS } from './editor.tsx';
import { newScenario, unitsOf } from './edits.ts';
import { SCENARIO_SHELF } from './file.ts';
import { faultsOf, sketchOf } from './judge.ts';
import { EDITOR } from './texts.ts';
import './editor.css';

function Thumbnail({ scenario }: { scenario: Scenario }): JSX.Element {
  const position = useMemo(() => sketchOf(scenario), [scenario]);
  return (
    <div class="editor-thumbnail" aria-hidden="true">
      <TableView fill position={position} label={t(EDITOR.table)} />
    </div>
  );
}

function Facts({ scenario, judged }: { scenario: Scenario; judged?: boolean }): JSX.Element {
  const { players, table, victory } = scenario;
  const problems = useMemo(() => judged && faultsOf(scenario, sketchOf(scenario)).length, [scenario]);
  const size = `${lengthText(table.width)} × ${lengthText(table.depth)}`;
  return (
    <small class="muted">
      {t(EDITOR.facts, { players: players.length, table: size, victory: t(VICTORY_NAMES[victory.kind]) })}{' '}
      {problems ? <Legality problems={problems} /> : null}
    </small>
  );
}

/** Broken rules can be mended in the editor; repeated ids, and units too vast to draw, only in the file. */
async function mendableFrom(data: unknown): Promise<Reading<Scenario>> {
  const reading = SCENARIO_SHELF.read(data, await bestiaryFor(data, BESTIARY));
  if (!reading.ok) return reading;
  const problems = scenarioProblems(reading.value);
  const isVast = unitsOf(reading.value).some(({ count }) => count > MOST_FIGURES);
  return isVast || problems.some(({ rule }) => rule === 'format') ? failure(...problems) : reading;
}

function Library(): JSX.Element {
  const mine = useShelf(SCENARIO_SHELF);
  const ready = useMemo(() => Object.keys(SCENARIOS).map((id) => ({ id, scenario: builtInScenario(id) })), []);
  const opening = useFileOpening(SCENARIO_SHELF, '.json,.yaml,.yml,.txt', ({ bytes }) =>
    readWith(decodeText(bytes), mendableFrom),
  );
  const actions = (
    <>
      {opening.button}
      <LinkButton variant="primary" icon="plus" href={href('editor', 'new')}>
        {t(EDITOR.newScenario)}
      </LinkButton>
    </>
  );
  return (
    <Page title={t(EDITOR.title)} lead={t(EDITOR.lead)} actions={actions}>
      {opening.problems}
      <section class="stack">
        <h2>{t(SIMULATE.mine)}</h2>
        {mine?.length === 0 && <p class="muted">{t(EDITOR.noScenarios)}</p>}
        <ShelfList
          shelf={SCENARIO_SHELF}
          items={mine ?? []}
          picture={(scenario) => <Thumbnail scenario={scenario} />}
          details={(scenario) => <Facts scenario={scenario} judged />}
        />
      </section>
      <section class="stack">
        <h2>{t(SIMULATE.builtIn)}</h2>
        <ul class="plain-list shelf">
          {ready.map(
            ({ id, scenario }) =>
              scenario && (
                <li key={id} class="shelf-item">
                  <Thumbnail scenario={scenario} />
                  <div class="grow">
                    <a href={href('editor', id)}>{nameOf(language.value, scenario)}</a>
                    <Facts scenario={scenario} />
                  </div>
                </li>
              ),
          )}
        </ul>
      </section>
    </Page>
  );
}

/** `#/editor`, and `#/editor/ID` for a saved or built-in scenario, or a `new` one. */
export default function EditorPage({ path }: PageProps): JSX.Element {
  const [id] = path;
  if (id === undefined) return <Library />;
  return (
    <Opener<Scenario> path={path} back={TO_SCENARIOS} open={() => openFrom(SCENARIO_SHELF, id, newScenario)}>
      {(opened) => <Editor opened={opened} />}
    </Opener>
  );
}
