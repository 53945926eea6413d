import { BESTIARY, FACTIONS, type FactionId } from '../../armies/bestiary.ts';
import { priceOfArmy } from '../../armies/price.ts';
import { fieldedIn, inOneScale, type Scale, scaleOf } from '../../armies/scale.ts';
import { conversionNote } from '../../armies/scale-note.ts';
import { type Army, seatArmy } from '../../formats/army-list.ts';
import { mismatchesIn } from '../../formats/mismatch.ts';
import { withPrices } from '../../formats/prices.ts';
import { type Problem, problem, type Reading } from '../../formats/problem.ts';
import { scenarioProblems, sizeProblems } from '../../formats/scenario.ts';
import { nameOf } from '../../language/language.ts';
import type { Named } from '../../rules/creature.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { type Scenario, sideOf, type Table } from '../../rules/scenario.ts';
import { generateTerrain } from '../../tactics/terrain-generator.ts';
import type { Driver, Seat } from '../game/game.ts';
import { SET_UP } from './texts.ts';

export const OPEN_FIELD = 'open-field';
export const MOST_SEATS = 6;
export const TABLES = {
  small: { width: 48, depth: 36 },
  standard: { width: 72, depth: 48 },
  large: { width: 96, depth: 72 },
} satisfies Record<string, Table>;

/** With more seats than this, neighbours on a standard table start within a charge of each other. */
const MOST_ON_STANDARD = 4;
/** Armies for the seats of an open field that have not been given one. */
const STANDING_ARMIES = ['kingdoms', 'orcs', 'dwarves', 'undead', 'elves', 'goblinoids'];
/** Sides whose points differ by more than this share are called uneven. */
const EVEN_ENOUGH = 0.15;

export interface SeatChoice {
  readonly driver: Driver;
  /** Without one, the scenario's own. */
  readonly army?: string;
  readonly team?: string;
  /** The scenario's own army is deployed in play, although the scenario has placed it. */
  readonly byHand?: boolean;
}

/** What has been chosen so far. The table, victory and terrain are an open field's. */
export interface BattleChoice {
  readonly scenario: string;
  readonly seats: readonly SeatChoice[];
  readonly table: keyof typeof TABLES;
  readonly victory: 'break' | 'annihilation';
  readonly terrainSeed: string;
}

export interface Listed<T> {
  readonly name: Named;
  readonly saved: boolean;
  readonly reading: Reading<T>;
}

/** All that can be chosen, by id. */
export interface Library {
  readonly scenarios: ReadonlyMap<string, Listed<Scenario>>;
  readonly armies: ReadonlyMap<string, Listed<Army>>;
}

export interface Chosen {
  readonly scenario: Scenario;
  readonly seats: readonly Seat[];
}

interface Judged {
  /** As far as it could be put together. It can be played only if there are no problems. */
  readonly scenario?: Scenario;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export function contentOf<T>(entry: Listed<T> | undefined): T | undefined {
  return entry?.reading.ok ? entry.reading.value : undefined;
}

function problemsOf(entry: Listed<unknown> | undefined): readonly Problem[] {
  return entry?.reading.ok === false ? entry.reading.problems : [];
}

/** The choice on another scenario or with another number of seats, keeping who plays where it can. */
export function reseated(
  choice: BattleChoice,
  library: Library,
  scenario: string,
  filler: Driver,
  count?: number,
): BattleChoice {
  const isOpen = scenario === OPEN_FIELD;
  const length = count ?? contentOf(library.scenarios.get(scenario))?.players.length ?? choice.seats.length;
  const size = contentOf(library.armies.get(choice.seats[0]?.army ?? ''))?.budget;
  const seats: SeatChoice[] = [];
  for (let index = 0; index < length; index++) {
    const before = choice.seats[index];
    const taken = [...choice.seats, ...seats].map(({ army }) => contentOf(library.armies.get(army ?? ''))?.faction);
    const faction = STANDING_ARMIES.find((each) => !taken.includes(each));
    const [standing] = [...library.armies].find(
      ([, entry]) => contentOf(entry)?.faction === faction && contentOf(entry)?.budget === size,
    ) ?? [`${faction}-warband`];
    const keepsArmy = isOpen || library.armies.get(before?.army ?? '')?.saved;
    const army = (keepsArmy ? before?.army : undefined) ?? (isOpen ? standing : undefined);
    seats.push({ driver: before?.driver ?? filler, army, team: isOpen ? before?.team : undefined });
  }
  const outgrown = length > MOST_ON_STANDARD && choice.seats.length <= MOST_ON_STANDARD;
  return { ...choice, scenario, seats, table: outgrown ? 'large' : choice.table };
}

/** False if something that was chosen has since been deleted, or has another number of seats. */
export function isStillOffered({ scenario, seats }: BattleChoice, { scenarios, armies }: Library): boolean {
  const count = contentOf(scenarios.get(scenario))?.players.length ?? seats.length;
  const isThere = scenario === OPEN_FIELD || scenarios.has(scenario);
  return isThere && count === seats.length && seats.every(({ army }) => !army || armies.has(army));
}

function unplaced(scenario: Scenario, index: number): Scenario {
  const players = scenario.players.map((player, seat) =>
    seat === index ? { ...player, units: player.units.map(({ at: _, ...unit }) => unit) } : player,
  );
  return { ...scenario, players };
}

function openField({ seats, table, victory, terrainSeed }: BattleChoice): Scenario {
  const players = seats.map(({ team }, index) => ({ id: `seat-${index + 1}`, ...(team && { team }), units: [] }));
  const seating = { table: TABLES[table], rules: STANDARD_NUMBERS, players };
  return {
    format: 'hueste/scenario@1',
    name: SET_UP.openField.en,
    description: SET_UP.openFieldWhat.en,
    es: { name: SET_UP.openField.es, description: SET_UP.openFieldWhat.es },
    ...seating,
    terrain: generateTerrain(terrainSeed, seating),
    creatures: {},
    deployment: 'zones',
    victory: { kind: victory },
  };
}

/** A seat goes by its army's name or, with a ready list, by its people's: "Dwarves" to play, not "Dwarves: warband". */
function titleOf(library: Library, seat: SeatChoice): Named | undefined {
  const entry = library.armies.get(seat.army ?? '');
  const army = contentOf(entry);
  return (!entry?.saved && FACTIONS[army?.faction as FactionId]) || army;
}

/** Seats that would share a name are numbered. */
function withArmy(scenario: Scenario, index: number, army: Army, titles: readonly (Named | undefined)[]): Scenario {
  const seated = seatArmy(scenario, scenario.players[index]?.id ?? '', army);
  const title = titles[index] ?? army;
  const numbered = titles.filter((each) => each?.name === title.name).length > 1;
  const named = (language: 'en' | 'es'): string =>
    `${nameOf(language, title)?.slice(0, 60)}${numbered ? ` ${index + 1}` : ''}`;
  const names = { name: named('en'), es: { name: named('es') } };
  return {
    ...seated,
    players: seated.players.map((player, seat) => (seat === index ? { ...player, ...names } : player)),
  };
}

export function pointsOfSeat({ players, creatures }: Scenario, index: number): number {
  return priceOfArmy({ units: players[index]?.units ?? [], creatures });
}

function unevenness(scenario: Scenario): Problem | undefined {
  const sides = new Map<string, number>();
  for (const [index, player] of scenario.players.entries()) {
    sides.set(sideOf(player), (sides.get(sideOf(player)) ?? 0) + pointsOfSeat(scenario, index));
  }
  const [least, most] = [Math.min(...sides.values()), Math.max(...sides.values())];
  return least < most * (1 - EVEN_ENOUGH) ? problem(SET_UP.uneven, { most, least }) : undefined;
}

export function judgeChoice(choice: BattleChoice, library: Library, game?: Scale): Judged {
  const entry = library.scenarios.get(choice.scenario);
  let scenario = choice.scenario === OPEN_FIELD ? openField(choice) : contentOf(entry);
  const unread = [entry, ...choice.seats.map(({ army }) => library.armies.get(army ?? ''))].flatMap(problemsOf);
  if (!scenario || unread.length > 0) return { scenario, problems: unread, warnings: [] };

  const warnings: (Problem | undefined)[] = [];
  const titles = choice.seats.map((seat) => titleOf(library, seat));
  for (const [index, seat] of choice.seats.entries()) {
    const army = contentOf(library.armies.get(seat.army ?? ''));
    if (!army && seat.byHand) scenario = unplaced(scenario, index);
    if (!army) continue;
    scenario = withArmy(scenario, index, army, titles);
    const { budget = Infinity } = scenario;
    const points = priceOfArmy(army);
    if (points > budget) warnings.push(problem(SET_UP.overBudget, { name: army.name, points, budget }));
  }
  const fielded = fieldedIn(scenario);
  if (new Set(fielded.map(scaleOf)).size > 1 && scenario.rules.oneScale !== 0) {
    warnings.push(...conversionNote(fielded, game));
    scenario = inOneScale(scenario, game);
  }
  if (choice.seats.some(({ army }) => army)) warnings.push(unevenness(scenario));
  const tooLarge = sizeProblems(scenario);
  // A place in a file means nothing to someone who has written none.
  const problems = (tooLarge.length > 0 ? tooLarge : scenarioProblems(scenario)).map(({ path: _, ...rest }) => rest);
  const priced = problems.length === 0 ? withPrices(scenario, BESTIARY) : scenario;
  if (problems.length === 0) warnings.push(...mismatchesIn(priced));
  return { scenario: priced, problems, warnings: warnings.filter((each) => each !== undefined) };
}
