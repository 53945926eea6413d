import { BESTIARY } from '../armies/bestiary.ts';
import { creaturesOf } from '../formats/army-list.ts';
import { mismatchesIn } from '../formats/mismatch.ts';
import { failure, type Problem, problem } from '../formats/problem.ts';
import { SCENARIO_FORMAT, scenarioFrom } from '../formats/scenario.ts';
import { LIMITS } from '../formats/schemas.ts';
import { type Language, listOf, nameOf, say } from '../language/language.ts';
import type { Named } from '../rules/creature.ts';
import { type PlayerSetup, type Scenario, WEATHERS } from '../rules/scenario.ts';
import { type Arrangement, arrange } from './arrange.ts';
import { corrected } from './reader/corrections.ts';
import type { Character } from './split.ts';
import { MUSTER, MUSTER_NAMES, TITLES } from './texts.ts';
import { type Host, inBoth, type MusterOptions, type Understanding, understand } from './understand.ts';
import type { Shelf } from './vocabulary/vocabulary.ts';

export type { MusterOptions, Standing } from './understand.ts';
export type { Shelf } from './vocabulary/vocabulary.ts';

/** A battle ready to fight. */
export interface Muster {
  readonly scenario: Scenario;
  /** The ids of the commanders and lone figures that have a name or a class: those whom a person may want to play. */
  readonly characters: readonly string[];
  readonly cast: readonly Character[];
  /** What was assumed. */
  readonly notes: readonly Problem[];
  /** Those of the notes that are about units and ground, and not about the reading. */
  readonly layout: readonly Problem[];
  /** What could not be read, and is not in the battle. */
  readonly questions: readonly Problem[];
}

export type Mustering =
  | { readonly ok: true; readonly value: Muster }
  /** If there are too many, `fitting` is the same list with numbers that fit. */
  | { readonly ok: false; readonly problems: readonly Problem[]; readonly fitting?: string };

const SCALES = [2, 3, 4, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000, 10_000, 50_000];
/** Scaling down leaves this many of a kind alone: they are heroes and monsters. */
const UNSCALED = 4;
const LONGEST_OFFER = 400;

function isFielded({ rows, standing }: Host): boolean {
  return rows.some(({ levies, army }) => levies.length > 0 || army) || (standing?.army.units.length ?? 0) > 0;
}

function titleOf({ list, defender }: Understanding, hosts: readonly Host[], { place }: Arrangement): Named {
  if (list.title?.trim()) return { name: list.title };
  const ground = place ?? (defender ?? hosts[0])?.side.grounds.find((each) => each !== 'open');
  return inBoth((language) => {
    const [first, ...others] = hosts.map(({ name, side, standing, rows }, seat) => {
      const isProper = seat === 0 || side.name || standing || rows.some(({ army }) => army);
      return (isProper ? nameOf(language, name) : nameOf(language, name)?.toLowerCase()) ?? '';
    });
    return say(language, TITLES[ground ?? 'open'], { first, second: listOf(language, others) });
  });
}

function playersOf({ defender }: Understanding, hosts: readonly Host[], { seats }: Arrangement): PlayerSetup[] {
  const names = hosts.map(({ name }) => name.name);
  return seats.map((seat, index) => {
    const host = hosts[index] as Host;
    const isShared = names.indexOf(host.name.name) !== names.lastIndexOf(host.name.name);
    const name = isShared
      ? inBoth((language) =>
          say(language, MUSTER_NAMES.numbered, { name: nameOf(language, host.name), number: index + 1 }),
        )
      : host.name;
    return {
      ...seat,
      ...name,
      ...(host === defender && { defends: true }),
      ...(host.side.hasLadders === false && { ladders: false }),
    };
  });
}

/** Undefined if they do not fit. */
function battleOf(understanding: Understanding): Mustering | undefined {
  const { list, defender, questions } = understanding;
  const hosts = understanding.hosts.filter(isFielded);
  if (hosts.length < 2)
    return failure(
      ...(questions.length > 0 ? questions : [problem(hosts.length === 0 ? MUSTER.empty : MUSTER.oneSide)]),
    );
  if (hosts.length > LIMITS.players) return failure(problem(MUSTER.tooManySides, { limit: LIMITS.players }));
  const arranged = arrange(
    list.source,
    hosts,
    hosts.find((host) => host === defender),
  );
  if (!arranged) return undefined;
  const { splitter, field } = arranged;
  const players = playersOf(understanding, hosts, arranged);
  const { rounds, skies } = list;
  const holder = rounds === undefined ? undefined : players.find(({ defends }) => defends)?.id;
  const weather = WEATHERS.findLast((each) => each !== 'clear' && skies.has(each));
  const file = {
    format: SCENARIO_FORMAT,
    ...titleOf(understanding, hosts, arranged),
    ...field,
    ...(skies.has('night') && { light: 'night' }),
    ...(weather && { weather }),
    creatures: creaturesOf(
      players.flatMap(({ units }) => units),
      Object.fromEntries(splitter.creatures),
    ),
    players,
    deployment: 'free',
    victory: { ...(field.victory ?? (holder ? { kind: 'hold', defender: holder } : { kind: 'break' })), rounds },
  };
  const read = scenarioFrom(file, BESTIARY);
  if (!read.ok) return failure(...read.problems.map(({ path: _, ...each }) => each));
  const guesses = hosts.flatMap(({ rows }) => rows.flatMap(({ notes }) => notes));
  const placeless = (problems: readonly Problem[]): Problem[] => problems.map(({ line: _, ...note }) => note);
  const layout = placeless([...splitter.notes, ...arranged.notes, ...mismatchesIn(read.value)]);
  const notes = [...placeless(guesses), ...understanding.notes, ...layout];
  const cast = splitter.characters;
  return {
    ok: true,
    value: { scenario: read.value, characters: cast.map(({ id }) => id), cast, notes, layout, questions },
  };
}

function scaledDown({ list, hosts }: Understanding, scale: number): string {
  return hosts
    .flatMap(({ rows }) => rows)
    .sort((a, b) => b.entry.to - a.entry.to)
    .reduce((text, { entry, levies }) => {
      const count = levies.reduce((sum, levy) => sum + levy.count, 0);
      return count > UNSCALED
        ? corrected(text, entry, { number: Math.max(UNSCALED, Math.round(count / scale)) }, 'en')
        : text;
    }, list.source);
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

/** From a game master's list to a battle: legal units, a table with its terrain, and the armies drawn up on it. */
export function muster(text: string, shelf: Shelf = {}, options: MusterOptions = {}): Mustering {
  const understanding = understand(text, shelf, options);
  const whole = battleOf(understanding);
  if (whole) return whole;
  for (const scale of SCALES) {
    const fewer = scaledDown(understanding, scale);
    if (battleOf(understand(fewer, shelf, options))?.ok) return tooMany({ scale, text: fewer });
  }
  return tooMany();
}
