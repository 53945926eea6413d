import { inOneScale, type Scale, scaleAmong } from '../armies/scale.ts';
import { conversionNote } from '../armies/scale-note.ts';
import type { Army } from '../formats/army-list.ts';
import { type Problem, problem } from '../formats/problem.ts';
import { LIMITS } from '../formats/schemas.ts';
import { withoutColours } from '../import/prose/clean.ts';
import { type Language, nameOf, say } from '../language/language.ts';
import { capitalised } from '../language/names.ts';
import { kindName } from '../language/nouns.ts';
import type { Named } from '../rules/creature.ts';
import { companyOf, type Enlisted, Enlister, type Guess } from './enlist.ts';
import { Outfitter } from './outfit.ts';
import { type Entry, quoteOf } from './reader/entry.ts';
import { type MusterList, readList } from './reader/read.ts';
import type { Side } from './reader/side.ts';
import type { Span } from './reader/words.ts';
import { MUSTER, MUSTER_NAMES } from './texts.ts';
import { listed } from './vocabulary/listed.ts';
import { libraryOf, type Shelf } from './vocabulary/vocabulary.ts';

/** An army that is there before the list is written. Its units keep their ids and all that they are. */
export interface Standing {
  readonly side: string | Named;
  /** Of its player. */
  readonly id?: string;
  readonly army: Army;
}

export interface MusterOptions {
  /** Without it, the game master's own creatures choose. A game that the list names comes first. */
  readonly game?: Scale;
  readonly standing?: readonly Standing[];
}

/** An entry as it was understood. */
export interface Row extends Enlisted {
  readonly notes: readonly Problem[];
  readonly asks?: Problem;
}

export interface Host {
  readonly side: Side;
  /** Its place among the sides. */
  readonly seat: number;
  readonly name: Named;
  readonly standing?: Standing;
  readonly rows: readonly Row[];
}

/** How a list was understood. It is quick to make: no unit is formed, and no table laid. */
export interface Understanding {
  readonly list: MusterList;
  readonly game: Scale;
  readonly hosts: readonly Host[];
  /** The host that keeps its ground. */
  readonly defender?: Host;
  /** What was assumed. */
  readonly notes: readonly Problem[];
  /** What could not be read, and is left out of the battle. */
  readonly questions: readonly Problem[];
}

const MOST_QUOTED = 8;

export function inBoth(text: (language: Language) => string): Named & { readonly name: string } {
  return { name: text('en').slice(0, LIMITS.name), es: { name: text('es').slice(0, LIMITS.name) } };
}

function sentenceOf(source: string, entry: Entry, side: Named, { text, values }: Guess): Problem {
  const sentence = (language: Language): string =>
    say(language, text, { quote: quoteOf(source, entry), side: nameOf(language, side), ...values?.(language) });
  return { rule: 'format', line: entry.line, message: { en: sentence('en'), es: sentence('es') } };
}

/** The side that alone is attacked, or alone holds ground. */
function defenderOf(sides: readonly Side[]): Side | undefined {
  const holds = (side: Side): number =>
    2 *
      Number(
        side.stance === 'defends' ||
          (sides.length === 2 && side.stance !== 'attacks' && sides.some(({ stance }) => stance === 'attacks')),
      ) +
    Number(side.stance !== 'attacks' && side.grounds.some((ground) => ground !== 'open'));
  const [first, second] = [...sides].sort((a, b) => holds(b) - holds(a));
  return first && second && holds(first) > holds(second) ? first : undefined;
}

/** A side is called by its heading, by its part in the battle, or by its most numerous troops. */
function nameFor(side: Side, enlisted: readonly Enlisted[], sides: readonly Side[]): Named {
  const defender = defenderOf(sides);
  const [most] = enlisted.flatMap(({ levies }) => levies).sort((a, b) => b.count - a.count);
  const army = enlisted.find((each) => each.army)?.army;
  if (side.name) return { name: side.name };
  if (defender && (side === defender || sides.length === 2))
    return inBoth((language) => MUSTER_NAMES[side === defender ? 'defenders' : 'attackers'][language]);
  if (army) return inBoth((language) => nameOf(language, army) ?? '');
  return inBoth((language) =>
    most
      ? capitalised(kindName(language, most.creature, most.count > 1))
      : say(language, MUSTER_NAMES.side, { number: sides.indexOf(side) + 1 }),
  );
}

/** The words that told the muster nothing: those between entries, and those within one. */
function unusedOf({ skipped, sides }: MusterList): Span[] {
  const within = sides
    .flatMap(({ entries }) => entries)
    .filter(({ question, isIgnored, isChosen, phrase }) => !question && !isIgnored && !isChosen && phrase.hasKind)
    .flatMap(({ phrase: { unknown, name }, names }) =>
      unknown.filter(({ from, to }) => names.length === 0 || !name || to <= name.from || from >= name.to),
    );
  const merged: Span[] = [];
  for (const span of [...skipped, ...within].sort((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && span.from <= last.to + 1)
      merged[merged.length - 1] = { from: last.from, to: Math.max(last.to, span.to) };
    else merged.push(span);
  }
  return merged;
}

function generalNotes(
  list: MusterList,
  game: Scale,
  hosts: readonly Host[],
  brought: readonly Army['creatures'][string][],
): Problem[] {
  const unused = unusedOf(list).map((span) => quoteOf(list.source, span));
  const quoted = (open: string, close: string): string =>
    unused
      .slice(0, MOST_QUOTED)
      .map((words) => open + words + close)
      .join(', ') + (unused.length > MOST_QUOTED ? '…' : '');
  const published = hosts.flatMap(({ rows }) =>
    rows.flatMap(({ entry: { figure }, levies }) =>
      figure.creature && !figure.creature.twin && levies.length > 0 ? [figure.creature.creature] : [],
    ),
  );
  // Built-in troops state no game, and simply come in this one.
  const stated = [...brought, ...published].filter(({ scale }) => scale);
  return [
    hosts.length > 2 && problem(MUSTER.manySides, { sides: hosts.length }),
    ...conversionNote(stated, game),
    ...list.notes,
    unused.length > 0 && problem(MUSTER.unused, { en: quoted('“', '”'), es: quoted('«', '»') }),
  ].filter((note) => !!note);
}

export function understand(
  typed: string,
  shelf: Shelf = {},
  { game: chosen, standing = [] }: MusterOptions = {},
): Understanding {
  const library = libraryOf(shelf);
  const namedOf = ({ side }: Standing): Named => (typeof side === 'string' ? { name: side } : side);
  const present = standing.map((each) => ({
    names: [namedOf(each).name ?? '', namedOf(each).es?.name ?? ''],
    figures: each.army.units.flatMap(({ creature: id }) =>
      each.army.creatures[id] ? [{ creature: listed(id, each.army.creatures[id]) }] : [],
    ),
  }));
  const list = readList(withoutColours(typed), library, present);
  const figures = list.sides.flatMap(({ entries }) =>
    entries.filter(({ isIgnored }) => !isIgnored).map(({ figure }) => figure),
  );
  const brought = [
    ...figures.flatMap(({ creature }) => (creature?.isOwn ? [creature.creature] : [])),
    ...[...standing, ...figures].flatMap(({ army }) => Object.values(army?.creatures ?? {})),
  ];
  const game = list.game ?? chosen ?? scaleAmong(brought);
  const outfitter = new Outfitter(library.catalogue, game);
  const hosts = list.sides.map((side, seat): Host => {
    const enlister = new Enlister(outfitter, side.figure.people ?? companyOf(side.entries));
    const enlisted = side.entries.map((entry) => enlister.enlist(entry));
    const own = standing[side.standing ?? -1];
    const name = own ? namedOf(own) : nameFor(side, enlisted, list.sides);
    const rows = enlisted.map((each): Row => {
      const { entry, guesses, question } = each;
      const asks =
        question && sentenceOf(list.source, entry, name, { text: question.text, values: () => question.values ?? {} });
      return { ...each, notes: guesses.map((guess) => sentenceOf(list.source, entry, name, guess)), asks };
    });
    return { side, seat, name, standing: own && { ...own, army: inOneScale(own.army, game) }, rows };
  });
  const rows = hosts.flatMap((host) => host.rows);
  return {
    list,
    game,
    hosts,
    defender: hosts.find(({ side }) => side === defenderOf(list.sides)),
    notes: generalNotes(list, game, hosts, brought),
    questions: [...list.problems, ...rows.flatMap(({ asks }) => asks ?? [])],
  };
}
