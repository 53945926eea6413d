import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BESTIARY } from '../../armies/index.ts';
import { BOT_NAMES } from '../../bots/bot.ts';
import { decodeText } from '../../formats/data.ts';
import { readScenario } from '../../formats/scenario.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { chosenGame } from '../armies/game.tsx';
import type { Driver } from '../game/game.ts';
import { newId } from '../storage/index.ts';
import { Button, Card, FileButton, Loading, type OpenedFile, t, useVisitState } from '../ui/index.ts';
import {
  type BattleChoice,
  type Chosen,
  contentOf,
  isStillOffered,
  judgeChoice,
  type Library,
  type Listed,
  MOST_SEATS,
  OPEN_FIELD,
  reseated,
} from './battle-choice.ts';
import { useLibrary } from './library.ts';
import { Preview } from './preview.tsx';
import { ScenarioList } from './scenario-list.tsx';
import { SeatRow } from './seat-row.tsx';
import { Objections } from './start-bar.tsx';
import { SET_UP } from './texts.ts';
import './chooser.css';

export type { Chosen } from './battle-choice.ts';

interface ChooserProps {
  /** Who may take a seat; the first takes the first seat. With only one, nobody is asked. */
  readonly drivers?: readonly Driver[];
  /** Who takes the other seats at first. */
  readonly opponent?: Driver;
  readonly driverLabel?: (driver: Driver) => string;
  /** The ids of a scenario, and of an army for the first seat, to begin with. */
  readonly scenario?: string | null;
  readonly army?: string | null;
  /** The battle, whenever it changes; undefined while it cannot be played. */
  onChange(chosen: Chosen | undefined): void;
  /** Shown under the seats: the options, and a `StartBar`. */
  readonly children?: ComponentChildren;
}

const FIRST_SCENARIO = 'first-blood';
const FILE = 'opened-file';
/** It may be too large for the history, so it lasts as long as the page. */
const openedFile = signal<Listed<Scenario> | undefined>(undefined);

function firstChoice(props: ChooserProps, library: Library, first: Driver, filler: Driver): BattleChoice {
  const army = library.armies.has(props.army ?? '') ? (props.army ?? undefined) : undefined;
  const wanted = props.scenario ?? (army ? OPEN_FIELD : FIRST_SCENARIO);
  const scenario = wanted === OPEN_FIELD || library.scenarios.has(wanted) ? wanted : FIRST_SCENARIO;
  const seats = [{ driver: first, army }, { driver: filler }];
  const choice = reseated(
    { scenario, seats, table: 'standard', victory: 'break', terrainSeed: newId() },
    library,
    scenario,
    filler,
  );
  return army ? { ...choice, seats: choice.seats.with(0, { driver: first, army }) } : choice;
}

function Chooser(props: ChooserProps & { readonly stored: Library }): JSX.Element {
  const { stored, drivers = ['here', ...BOT_NAMES], driverLabel } = props;
  const filler = props.opponent ?? (drivers.includes('sergeant') ? 'sergeant' : (drivers[0] ?? 'here'));
  const file = openedFile.value;
  const withFile = (entry: Listed<Scenario>): Library => ({
    ...stored,
    scenarios: new Map([...stored.scenarios, [FILE, entry]]),
  });
  const library = useMemo(() => (file ? withFile(file) : stored), [stored, file]);
  const fresh = useMemo(() => firstChoice(props, library, drivers[0] ?? 'here', filler), []);
  const [made, setChoice] = useVisitState('choice', () => fresh);
  const choice = isStillOffered(made, library) ? made : fresh;
  const { scenario, problems, warnings } = useMemo(
    () => judgeChoice(choice, library, chosenGame.peek()),
    [choice, library],
  );

  useLayoutEffect(() => {
    const seats = scenario?.players.map(({ id }, index) => ({
      player: id,
      driver: choice.seats[index]?.driver ?? filler,
    }));
    props.onChange(scenario && seats && problems.length === 0 ? { scenario, seats } : undefined);
  }, [choice, library]);

  const open = async ({ name, bytes }: OpenedFile): Promise<void> => {
    const reading = await readScenario(decodeText(bytes), BESTIARY);
    const entry = { name: reading.ok ? reading.value : { name }, saved: true, reading };
    openedFile.value = entry;
    setChoice(reseated(choice, withFile(entry), FILE, filler));
  };
  const isOpen = choice.scenario === OPEN_FIELD;
  const addSeat = (): void => setChoice(reseated(choice, library, OPEN_FIELD, filler, choice.seats.length + 1));
  const removeSeat = (index: number): void => {
    const seats = choice.seats.toSpliced(index, 1);
    setChoice({ ...choice, seats: seats.length > 2 ? seats : seats.map((seat) => ({ ...seat, team: undefined })) });
  };

  return (
    <div class="chooser">
      <div class="stack">
        <ScenarioList
          library={library}
          value={choice.scenario}
          onChange={(id) => setChoice(reseated(choice, library, id, filler))}
        />
        <FileButton size="small" accept=".json,.yaml,.yml,.txt" onFile={open}>
          {t(SET_UP.openFile)}
        </FileButton>
      </div>
      <div class="stack">
        {scenario && <Preview scenario={scenario} choice={choice} onChange={setChoice} />}
        {scenario && (
          <Card>
            <h2 class="sr-only">{t(SET_UP.seats)}</h2>
            {choice.seats.map((seat, index) => (
              <SeatRow
                key={index}
                {...{ index, seat, scenario, library, drivers, driverLabel }}
                original={contentOf(library.scenarios.get(choice.scenario))}
                onChange={(changed) => setChoice({ ...choice, seats: choice.seats.with(index, changed) })}
                onRemove={isOpen && choice.seats.length > 2 ? () => removeSeat(index) : undefined}
              />
            ))}
            {choice.seats.length < MOST_SEATS && (
              <div class="row">
                <Button size="small" icon="plus" onClick={addSeat}>
                  {t(SET_UP.addSeat)}
                </Button>
                {!isOpen && <small class="muted">{t(SET_UP.addSeatHint)}</small>}
              </div>
            )}
          </Card>
        )}
        <Objections.Provider value={{ warnings, problems }}>{props.children}</Objections.Provider>
      </div>
    </div>
  );
}

/** A scenario with its preview, and for each seat an army, a team and who plays it. */
export function BattleChooser(props: ChooserProps): JSX.Element {
  const stored = useLibrary();
  return stored ? <Chooser {...props} stored={stored} /> : <Loading />;
}
