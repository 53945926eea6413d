import type { SpellId } from '../../armies/spells.ts';
import type { Text, Values } from '../../language/language.ts';
import type { Pronouns } from '../../rules/creature.ts';
import type { Edge, Leads } from '../../rules/scenario.ts';
import { PEOPLES } from '../vocabulary/peoples.ts';
import { campOf, type Figure, isSomebody, peopleOf } from './figure.ts';
import { isOneOf } from './mark.ts';
import type { Duty } from './orders/order.ts';
import { has, type Phrase } from './phrase.ts';
import { READING } from './texts.ts';
import type { Span } from './words.ts';

const LONGEST_QUOTE = 80;

/** Entries that arrive together share one. */
export interface Arrival {
  round?: number;
  edge?: Edge;
  /** The list calls them late, though it may give no round. */
  isLate?: boolean;
  /** Whom they come to help. */
  helps?: Phrase;
  /** A relief comes to the defenders, and a wave to the attackers. */
  stance?: Stance;
}

export type Stance = 'attacks' | 'defends';

export interface Question {
  /** What an answer must give. */
  readonly topic: 'creature' | 'number' | 'side';
  readonly text: Text;
  readonly values?: Values;
}

/** One entry of a list, such as "30 goblins on worgs". */
export interface Entry {
  readonly line: number;
  readonly phrase: Phrase;
  from: number;
  to: number;
  figure: Figure;
  /** Absent if the list gives a plural and no number. */
  count?: number;
  /** Where that very number is written, if it is. */
  numberAt?: Span;
  /** Its count before parts were taken out of it. */
  whole?: number;
  units?: number;
  level?: number;
  /** Of its figures in turn, or the one name of its unit. */
  names: string[];
  pronouns?: readonly (Pronouns | undefined)[];
  /** The writer's own word for a kind that has no profile. */
  called?: string;
  readonly spells: SpellId[];
  wounds?: number;
  arrives?: Arrival;
  /** Whom it is said to be for: "20 knights for the guards". */
  helps?: Phrase;
  /** Others are "helped by" it, so it need not be of their people. */
  isHelper?: boolean;
  /** The round until which it stays in reserve. */
  waits?: number;
  /** It stands under a heading such as "Reserve". */
  isReserve?: boolean;
  duty?: Duty;
  leads?: Entry;
  post?: Leads;
  /** How it follows the entry before: in the same enumeration, on the next line, or neither. */
  follows: 'joined' | 'listed' | 'apart';
  /** It is the first after a label. */
  isHeaded?: boolean;
  /** It is named only as killed, or as gone. */
  isHistory?: boolean;
  /** Its sentence counts nobody, and tells of no fight. */
  isInStory?: boolean;
  /** Its sentence tells of another day, and of a fight on it or not. */
  past?: 'fought' | 'named';
  /** The side that a bracket after it names. */
  tag?: Phrase;
  /** Its sentence's subject attacks "with" it. */
  isMeans?: boolean;
  /** It turned out to be no entry: a heading, a total, or a part of another. */
  isGone?: boolean;
  /** Its writer has chosen its creature, so that is no guess. */
  isChosen?: boolean;
  /** Its writer has told the muster to leave it out. */
  isIgnored?: boolean;
  /** The correction in braces that follows it. */
  correction?: Span;
  readonly guesses: {
    readonly topic: Question['topic'] | 'round' | 'order';
    readonly text: Text;
    readonly values?: Values;
  }[];
  question?: Question;
}

export function quoteOf(source: string, { from, to }: Span): string {
  const words = source.slice(from, to).replace(/\s+/g, ' ');
  return words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;
}

export function countFrom(entry: Entry, { count, number, units, marks }: Phrase): void {
  Object.assign(entry, { count, numberAt: number, units: units ?? entry.units });
  if (marks.some(({ isRough }) => isRough))
    entry.guesses.push({ topic: 'number', text: READING.rough, values: { count } });
}

/** The words that name the kind, without its number, or adjectives that were not understood. */
function calledIn(source: string, { marks }: Phrase): string | undefined {
  const kinds = marks.filter(({ tag }) => tag === 'kind');
  return kinds.length === 0 || kinds.some(({ isRespelt }) => isRespelt)
    ? undefined
    : source.slice(kinds[0]?.from, kinds.at(-1)?.to);
}

export function entryOf(source: string, phrase: Phrase, line: number, follows: Entry['follows']): Entry {
  const { from, to, figure, level, name, hasKind, marks } = phrase;
  const entry: Entry = { line, phrase, from, to, figure, level, names: [], spells: [], follows, guesses: [] };
  countFrom(entry, phrase);
  if (!phrase.isPlural && phrase.units === undefined && !has(phrase, 'share') && (hasKind || isOneOf(marks[0], 'a')))
    entry.count ??= 1;
  const isOne = entry.count === 1 || (!hasKind && entry.count === undefined);
  if (name && (isOne || has(phrase, 'name'))) entry.names.push(source.slice(name.from, name.to).trim());
  // Two entries that have run together, and no product of units.
  if (
    marks.filter(
      ({ tag, naming }, at) => tag === 'kind' && naming?.isPlural && isOneOf(marks[at + 1], 'number', 'times'),
    ).length > 1
  )
    entry.question = { topic: 'number', text: READING.howMany };
  entry.called = calledIn(source, phrase);
  for (const slip of marks.filter(({ isRespelt }) => isRespelt))
    entry.guesses.push({
      topic: 'creature',
      text: READING.respelt,
      values: { typed: quoteOf(source, slip), meant: slip.key },
    });
  return entry;
}

/** The list gave it no number, not even "a". */
export function isUncounted({ phrase, numberAt, units, whole }: Entry): boolean {
  return (numberAt ?? units ?? whole ?? phrase.count) === undefined && !isOneOf(phrase.marks[0], 'a');
}

/** The other is "an adult blue dragon", after "the dragon". */
export function isFuller({ phrase, from }: Entry, other: Entry): boolean {
  const noun = phrase.marks.findLast(({ tag }) => tag === 'kind')?.key;
  return (
    other.from > from &&
    !phrase.isPlural &&
    !other.phrase.isPlural &&
    other.phrase.marks.some(({ tag, key }) => tag === 'kind' && key !== noun && key.split(' ').includes(noun ?? ''))
  );
}

/** Shows that its side is a guess, unless that is shown already. */
export function guessSide(entries: readonly Entry[]): void {
  for (const { guesses } of entries)
    if (!guesses.some(({ topic }) => topic === 'side')) guesses.push({ topic: 'side', text: READING.assumedSide });
}

export function hasSameOrders(one: Entry, other: Entry): boolean {
  return (
    one.waits === other.waits && one.duty?.kind === other.duty?.kind && one.duty?.targets[0] === other.duty?.targets[0]
  );
}

/** A proper name, and nothing yet of what it names. */
export function isOnlyName(entry: Entry): boolean {
  return !isSomebody(entry.figure) && entry.names.length > 0 && isUncounted(entry);
}

export const KINSHIP = { none: 0, camp: 1, people: 2, same: 3 } as const;

function folkOf(figure: Figure): string | undefined {
  const people = peopleOf(figure) ?? (figure.role && campOf(figure) === 'free' ? 'human' : undefined);
  return figure.creature?.faction ?? (people && PEOPLES[people].faction);
}

/** They are of opposite camps. */
export function areFoes(one: Figure, other: Figure): boolean {
  const camp = campOf(one);
  const otherCamp = campOf(other);
  return !!camp && !!otherCamp && camp !== otherCamp;
}

/** How likely two figures are to be on one side. */
export function kinship(one: Figure, other: Figure): number {
  const people = peopleOf(one);
  const otherPeople = peopleOf(other);
  const isSame = one.creature
    ? (one.creature.id === other.creature?.id && !one.isNearest === !other.isNearest) ||
      (!!people && people === other.people && !other.role)
    : people
      ? people === otherPeople
      : one.hero
        ? one.hero === other.hero || (!!other.hero && one.hero === 'any')
        : one.role
          ? one.role === other.role
          : !!one.army && one.army === other.army;
  // "The humans" are the guards.
  if (
    isSame ||
    (people === 'human' && !one.role && !one.hero && !one.creature && !!other.role && folkOf(one) === folkOf(other))
  )
    return KINSHIP.same;
  if (folkOf(one) && folkOf(one) === folkOf(other)) return KINSHIP.people;
  return campOf(one) && campOf(one) === campOf(other) ? KINSHIP.camp : KINSHIP.none;
}
