import { BESTIARY } from '../armies/bestiary.ts';
import { creaturesOf } from '../formats/army-list.ts';
import type { Problem } from '../formats/problem.ts';
import { SCENARIO_FORMAT, scenarioFrom } from '../formats/scenario.ts';
import { LIMITS } from '../formats/schemas.ts';
import { withoutColours } from '../import/prose/clean.ts';
import { mixedScalesIn } from '../import/scales.ts';
import { type Language, say } from '../language/language.ts';
import { capitalised } from '../language/names.ts';
import { kindName } from '../language/nouns.ts';
import type { Named } from '../rules/creature.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { PlayerSetup, Scenario, UnitSetup } from '../rules/scenario.ts';
import { unitFrom } from '../rules/troops.ts';
import { type Kind, type Shelf, vocabularyOf } from './catalogue.ts';
import { type Enlisted, Enlister } from './enlist.ts';
import { type Field, fieldFor, type Host } from './field.ts';
import { type ListSide, type MusterList, readMuster } from './reader/read.ts';
import { leastUnitsOf, type Split, split } from './split.ts';
import { MUSTER, MUSTER_NAMES } from './texts.ts';

export type { Shelf } from './catalogue.ts';

/** A battle ready to fight. */
export interface Muster {
  readonly scenario: Scenario;
  /** The commanders and lone figures that have a name or a class: those whom a person may want to play. */
  readonly characters: readonly string[];
  /** What was assumed. */
  readonly notes: readonly Problem[];
}

export type Mustering =
  | { readonly ok: true; readonly value: Muster }
  /** If there are too many, `fitting` is the same list with numbers that fit. */
  | { readonly ok: false; readonly problems: readonly Problem[]; readonly fitting?: string };

type Pair<T> = readonly [T, T];

/** Beyond this many units, trays are filled, so that a round does not drag. */
const MANY_UNITS = 60;
const SCALES = [2, 3, 4, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000, 10_000, 50_000];
/** Scaling down leaves this many of a kind alone: they are heroes and monsters. */
const UNSCALED = 4;
const LONGEST_OFFER = 400;

function both<T, R>([first, second]: Pair<T>, make: (item: T, seat: 0 | 1) => R): Pair<R> {
  return [make(first, 0), make(second, 1)];
}

/** The seat that keeps its ground, if the list says that only one side holds ground or is attacked. */
function defenderOf({ sides }: MusterList<Kind>): 0 | 1 | undefined {
  const holds = (side: ListSide<Kind>, other: ListSide<Kind>): number =>
    2 * Number(side.stance === 'defends' || other.stance === 'attacks') +
    Number(side.grounds.some((ground) => ground !== 'open'));
  const lead = holds(sides[0], sides[1]) - holds(sides[1], sides[0]);
  return lead === 0 ? undefined : lead > 0 ? 0 : 1;
}

function inBoth(text: (language: Language) => string): Named {
  return { name: text('en').slice(0, LIMITS.name), es: { name: text('es').slice(0, LIMITS.name) } };
}

function titleOf(list: MusterList<Kind>, splits: Pair<Split>, book: Enlister): Named {
  if (list.title) return { name: list.title };
  const ground = list.sides.flatMap(({ grounds }) => grounds)[0] ?? 'open';
  return inBoth((language) => {
    const [first, second] = both(splits, ({ units }, seat) => {
      const [most] = [...units].sort((a, b) => b.count - a.count);
      const creature = book.creatures.get(most?.creature ?? '') ?? {};
      return list.sides[seat].name ?? kindName(language, creature, units.length > 1 || most?.count !== 1);
    });
    return capitalised(say(language, MUSTER_NAMES[ground], { first, second }));
  });
}

function playersOf(list: MusterList<Kind>, splits: Pair<Split>, { poses }: Field): Pair<PlayerSetup> {
  const defender = defenderOf(list);
  return both(list.sides, ({ name }, seat) => {
    const id =
      defender === undefined ? (seat === 0 ? 'south' : 'north') : seat === defender ? 'defenders' : 'attackers';
    const names = name
      ? { name }
      : id === 'defenders' || id === 'attackers'
        ? inBoth((language) => MUSTER_NAMES[id][language])
        : {};
    const placed = (unit: UnitSetup): UnitSetup => (poses.has(unit.id) ? { ...unit, at: poses.get(unit.id) } : unit);
    return { id, ...names, ...(seat === defender && { defends: true }), units: splits[seat].units.map(placed) };
  });
}

/** The units and their field; undefined if there are too many. */
function arrange(
  list: MusterList<Kind>,
  sides: Pair<Enlisted>,
  book: Enlister,
): { splits: Pair<Split>; field: Field } | undefined {
  if (leastUnitsOf(sides[0]) + leastUnitsOf(sides[1]) > LIMITS.units) return undefined;
  const splitBoth = (packed: boolean): Pair<Split> => {
    const taken = new Set<string>();
    return both(sides, (side) => split(side, book, taken, packed));
  };
  const size = ([first, second]: Pair<Split>): number => first.units.length + second.units.length;
  const loose = splitBoth(false);
  const splits = size(loose) > MANY_UNITS ? splitBoth(true) : loose;
  const roster = { creatures: Object.fromEntries(book.creatures), rules: STANDARD_NUMBERS };
  const hosts = both(
    splits,
    ({ units }, seat): Host => ({
      units: units.filter(({ arrives }) => !arrives).map((unit) => unitFrom(roster, { id: 'host' }, unit)),
      grounds: list.sides[seat].grounds,
    }),
  );
  const field = size(splits) > LIMITS.units ? undefined : fieldFor(hosts);
  return field && { splits, field };
}

/** Undefined if they do not fit. */
function musterList(list: MusterList<Kind>): Mustering | undefined {
  const book = new Enlister();
  const sides = both(list.sides, (side) => book.enlist(side));
  if (book.problems.length > 0) return { ok: false, problems: book.problems };
  const arranged = arrange(list, sides, book);
  if (!arranged) return undefined;
  const { splits, field } = arranged;
  const problems = splits.flatMap((each) => each.problems);
  if (problems.length > 0) return { ok: false, problems };
  const players = playersOf(list, splits, field);
  const units = players.flatMap((player) => player.units);
  const file = {
    format: SCENARIO_FORMAT,
    ...titleOf(list, splits, book),
    table: field.table,
    terrain: field.terrain,
    creatures: creaturesOf(units, Object.fromEntries(book.creatures)),
    players,
    deployment: 'free',
    victory: { kind: 'break' },
  };
  const read = scenarioFrom(file, BESTIARY);
  if (!read.ok) return { ok: false, problems: read.problems.map(({ path: _, ...each }) => each) };
  const notes = [...book.notes, ...splits.flatMap((each) => each.notes), mixedScalesIn(read.value) ?? []].flat();
  return {
    ok: true,
    value: {
      scenario: read.value,
      characters: splits.flatMap((each) => each.characters),
      notes: notes.map(({ line: _, ...note }) => note),
    },
  };
}

function scaledDown(text: string, list: MusterList<Kind>, scale: number): string {
  return list.sides
    .flatMap(({ items }) => items)
    .reduceRight((scaled, { count = 0, numberAt }) => {
      const fewer = Math.max(UNSCALED, Math.round(count / scale));
      return numberAt && count > UNSCALED
        ? `${scaled.slice(0, numberAt[0])}${fewer}${scaled.slice(numberAt[1])}`
        : scaled;
    }, text);
}

function tooMany(fit?: { scale: number; text: string }): Mustering {
  const flat = fit?.text.trim().replace(/\s*[\r\n]+\s*/g, ' / ') ?? '';
  const list = flat.length > LONGEST_OFFER ? `${flat.slice(0, LONGEST_OFFER)}…` : flat;
  const sentence = (language: Language): string =>
    `${say(language, MUSTER.tooMany, { limit: LIMITS.units })} ${fit ? say(language, MUSTER.wouldFit, { scale: fit.scale, list }) : MUSTER.nothingFits[language]}`;
  return {
    ok: false,
    problems: [{ rule: 'table', message: { en: sentence('en'), es: sentence('es') } }],
    fitting: fit?.text,
  };
}

/** From a game master's list to a battle: legal units, a table with its terrain, and both armies drawn up on it. */
export function muster(typed: string, shelf: Shelf = {}): Mustering {
  const text = withoutColours(typed);
  const vocabulary = vocabularyOf(shelf);
  const list = readMuster(text, vocabulary);
  if (!list.ok) return list;
  const whole = musterList(list.value);
  if (whole) return whole;
  for (const scale of SCALES) {
    const fewer = scaledDown(text, list.value, scale);
    const smaller = readMuster(fewer, vocabulary);
    if (smaller.ok && musterList(smaller.value)) return tooMany({ scale, text: fewer });
  }
  return tooMany();
}
