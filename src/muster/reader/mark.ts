import type { Scale } from '../../armies/scale.ts';
import type { SpellId } from '../../armies/spells.ts';
import type { Edge } from '../../rules/scenario.ts';
import { strangersCalled } from '../vocabulary/trades.ts';
import type { Naming, Vocabulary } from './figure.ts';
import { COMPASS, GAMES, GROUNDS, type Ground, PARTICLES, type Particle, SKIES, type Sky } from './lexicon.ts';
import { isNumeral } from './numbers.ts';
import { CLOCK, NUMERALS, ROUND } from './numerals.ts';
import { respelt } from './spelling.ts';
import { Cursor, type Phrases, type Span, type Word } from './words.ts';

// The first half of reading: every word is marked with what it is, and an unknown word is only marked as unknown.

/** `round` is when something happens, `until` when it ends, and `lasting` how many rounds it takes. */
export type Numeral =
  'number' | 'share' | 'level' | 'round' | 'until' | 'lasting' | 'wounds' | 'points' | 'figures' | 'measure';

export type Tag =
  Particle | Numeral | 'kind' | 'trait' | 'spell' | 'ground' | 'sky' | 'edge' | 'game' | 'correction' | 'name' | 'word';

export interface Meaning {
  readonly tag: Tag;
  readonly value?: number;
  readonly isRough?: boolean;
  readonly naming?: Naming;
  readonly spell?: SpellId;
  readonly ground?: Ground;
  readonly sky?: Sky;
  readonly edge?: Edge;
  readonly game?: Scale;
}

export interface Mark extends Meaning, Span {
  readonly key: string;
  readonly isCapital: boolean;
  /** It was misspelt, and `key` is what was meant. */
  readonly isRespelt?: boolean;
}

function listed<T>(known: Phrases<T>, meaningOf: (found: T) => Meaning): (cursor: Cursor) => Meaning | undefined {
  return (cursor) => {
    const found = cursor.take(known);
    return found === undefined ? undefined : meaningOf(found);
  };
}

export type Marker = (cursor: Cursor) => Meaning | undefined;

/** "At the start of the third round" has its number this far on. */
const LONGEST_PREAMBLE = 7;

/** The marker that covers most words counts, and of two that cover the same, the first. */
interface Markers {
  /** The game master's own names, which alone may be in quotation marks. */
  readonly quoted: readonly Marker[];
  /** Where no number is near, most of the work is saved. */
  readonly plain: readonly Marker[];
  readonly all: readonly Marker[];
}

/** "A storm giant" is no storm. */
function skyMarker(names: Vocabulary['names']): Marker {
  return (cursor) => {
    const sky = cursor.take(SKIES);
    const isName = (known: Phrases<Naming>): boolean => (known.at(cursor.words, cursor.index - 1)?.length ?? 0) > 1;
    return sky && !names.some(isName) ? { tag: 'sky', sky } : undefined;
  };
}

function markersOf({ names, spells }: Vocabulary): Markers {
  const named = names.map((known) => listed(known, (naming) => ({ tag: naming.isTrait ? 'trait' : 'kind', naming })));
  const first = [...named.slice(0, 1), listed(GAMES, (game) => ({ tag: 'game', game }))];
  const last = [
    listed(PARTICLES, (tag) => ({ tag })),
    listed(GROUNDS, (ground) => ({ tag: 'ground', ground })),
    skyMarker(names),
    listed(COMPASS, (edge) => ({ tag: 'edge', edge })),
    ...named.slice(1),
    listed(spells, (spell) => ({ tag: 'spell', spell })),
  ];
  return { quoted: named.slice(0, 1), plain: [...first, ...last], all: [...first, ...NUMERALS, ...last] };
}

function marksOf(words: readonly Word[], { quoted, plain, all }: Markers): Mark[] {
  const marks: Mark[] = [];
  const cursor = new Cursor(words);
  const numerals = words.map(({ key }) => isNumeral(key) || ROUND.test(key) || CLOCK.test(key));
  for (let start = 0; start < words.length; ) {
    const first = words[start] as Word;
    const isCorrection = !first.quoted && first.key.length > 1 && first.key.startsWith('{');
    let best: Meaning = { tag: isCorrection ? 'correction' : first.quoted ? 'name' : 'word' };
    let end = start;
    for (const marker of first.quoted
      ? quoted
      : numerals.slice(start, start + LONGEST_PREAMBLE).includes(true)
        ? all
        : plain) {
      cursor.index = start;
      const meaning = marker(cursor);
      if (meaning && cursor.index > end) [best, end] = [meaning, cursor.index];
    }
    const covered = words.slice(start, Math.max(end, start + 1));
    const key = covered.map((word) => word.key).join(' ');
    marks.push({
      key,
      from: first.from,
      to: covered.at(-1)?.to ?? first.to,
      isCapital: /^\p{Lu}/u.test(first.text),
      ...best,
    });
    start += covered.length;
  }
  return marks;
}

export function isOneOf(mark: { readonly tag: string } | undefined, ...tags: (Tag | 'phrase')[]): boolean {
  return tags.includes(mark?.tag as Tag);
}

/** It ends in the "by" of a passive. */
export function isAgent({ key }: Mark): boolean {
  return /\b(by|por)$/.test(key);
}

/** The same words, with none of the meaning that they were first given. */
export function retagged({ from, to, key, isCapital }: Mark, tag: Tag): Mark {
  return { tag, from, to, key, isCapital };
}

/** "A dragon egg" is no dragon. */
const BELONGINGS = /^(eggs?|statues?|idols?|hoard)$/;

/** "Fort Dawn", "Snow Hill". */
function isInName({ key, isCapital }: Mark, before: Mark | undefined, after: Mark | undefined): boolean {
  const isTitled = before?.isCapital && isOneOf(before, 'ground', 'kind') && !before.naming?.isPlural;
  const isFirst = after?.isCapital && (after.tag === 'ground' || (after.tag === 'word' && !isOneOf(before, 'at')));
  return isCapital && !key.includes(' ') && !!(isTitled || isFirst);
}

/** Words with two meanings, told apart by their neighbours. */
function inContext(mark: Mark, before: Mark | undefined, after: Mark | undefined, isSpanish: boolean): Mark {
  const as = (tag: Tag): Mark => retagged(mark, tag);
  const { key, tag } = mark;
  const describes = isOneOf(after, 'kind') || (isOneOf(after, 'body', 'units') && tag !== 'attack' && tag !== 'defend');
  if (/^(guards?|man|mans|garrison)$/.test(key) && isOneOf(before, 'kind', 'close') && isOneOf(after, 'a', 'the'))
    return before?.naming?.isPlural === false && key.endsWith('s') === false ? mark : as('defend');
  if (key === 'hold' && before?.naming?.isPlural === false && (!after || isOneOf(after, 'stop', 'comma', 'defendedBy')))
    return { ...as('ground'), ground: 'keep' };
  // "A los enanos los atacan 400 orcos", but "llegan 400 orcos y los atacan".
  if (tag === 'attackedBy' && /^l[oae]s? /.test(key) && !isOneOf(after, 'number', 'a', 'the')) return as('attack');
  // "20 guards and a veteran".
  if (
    /^veteran[oa]?$/.test(key) &&
    isOneOf(before, 'a') &&
    !isOneOf(after, 'kind', 'trait', 'word', 'body', 'units', 'level')
  )
    return { ...mark, tag: 'kind', naming: { figure: { ...mark.naming?.figure, role: 'soldier' } } };
  if (key === 'horse' && (before?.value ?? 0) > 1 && !isOneOf(after, 'kind'))
    return { ...mark, naming: { figure: { role: 'cavalry' }, isPlural: true } };
  if (tag === 'attack' && key.endsWith('ed') && isOneOf(before, 'is')) return as('attackedBy');
  if (
    /^\d+d\d/.test(key) &&
    !isOneOf(after, 'kind', 'trait', 'word', 'more', 'of') &&
    !isOneOf(before, 'colon', 'open', 'times')
  )
    return as('measure');
  if (tag === 'including' && /^(of|de) /.test(key) && isOneOf(before, 'number', 'share')) return as('ofThem');
  // "The dead" walk, and "20 guardias muertos" do not.
  if (key === 'dead' && isOneOf(before, 'the', 'of') && !isOneOf(after, 'kind')) return as('word');
  if (tag === 'turncoat' && /^turn/.test(key) && isOneOf(after, 'number')) return as('attack');
  if (tag === 'kind' && isOneOf(after, 'word') && BELONGINGS.test(after?.key ?? '')) return as('word');
  if (key === 'muertos' && before?.naming?.isPlural) return as('absent');
  if (/^on (the|their) way$/.test(key) && !isOneOf(after, 'at', 'word')) return as('later');
  if (tag === 'sky' && isInName(mark, before, after)) return as('word');
  if (key === 'field' && isOneOf(after, 'number')) return as('has');
  if (tag === 'among' && !isOneOf(after, 'the', 'their')) return as('word');
  // "Un 10 % de ogros".
  if (tag === 'a' && isOneOf(after, 'share')) return as('filler');
  if (key === 'mas') return as(isOneOf(after, 'number', 'share', 'a', 'the', 'their') ? 'and' : 'more');
  if (key === 'once' && !isSpanish && !(after?.naming?.isPlural && /[oa]s$/.test(after.key))) return as('filler');
  if (key === 'a' && (isOneOf(after, 'number', 'the', 'their', 'they', 'a') || (isSpanish && !isOneOf(before, 'body'))))
    return as('filler');
  if (key === 'a' && isOneOf(before, 'body') && !isOneOf(after, 'kind', 'word', 'trait')) return as('word');
  if (/^(over|around|como|sobre|cerca de|under)$/.test(key) && isOneOf(after, 'number')) return as('filler');
  if (key === 'fuerte' && isOneOf(before, 'kind')) return as('word');
  if (/^(no|e|u|v|o|x)$/.test(key) && mark.isCapital && isOneOf(before, 'kind', 'word') && !after) return as('word');
  if (
    (tag === 'attack' || tag === 'against') &&
    !key.includes(' ') &&
    key.length > 3 &&
    isOneOf(before, 'a', 'the', 'their', 'number')
  )
    return /^(against|contra|versus)$/.test(key) ||
      (isSpanish && /an?$/.test(key)) ||
      isOneOf(after, 'number', 'a', 'the', 'their')
      ? mark
      : as('word');
  if (
    tag === 'against' &&
    /^battle/.test(key) &&
    isOneOf(after, 'kind', 'word', 'of', 'trait') &&
    !before?.naming?.isPlural
  )
    return as('word');
  if (isOneOf(mark, 'ground', 'sky', 'edge') && describes && !isSpanish && !isOneOf(before, 'at', 'from'))
    return as('word');
  if (isOneOf(mark, 'ground', 'sky') && isOneOf(after, 'kind') && isOneOf(before, 'number')) return as('word');
  return mark;
}

/** "70 shepherds": a word for some kind of people, where a kind is wanted. */
function withStrangers(marks: Mark[]): Mark[] {
  return marks.map((mark, index) => {
    if (mark.tag !== 'word') return mark;
    let [first, last] = [index, index];
    while (isOneOf(marks[first - 1], 'word', 'trait') && index - first < 4) first--;
    while (isOneOf(marks[last + 1], 'word', 'trait') && last - index < 4) last++;
    const isCounted =
      isOneOf(marks[first - 1], 'number') ||
      (isOneOf(marks[first - 1], 'of') && isOneOf(marks[first - 2], 'number', 'units'));
    const naming = isCounted && !isOneOf(marks[last + 1], 'kind') ? strangersCalled(mark.key) : undefined;
    return naming ? { ...mark, tag: 'kind', naming } : mark;
  });
}

/** Words whose meaning depends on the whole line: "20 figures" beside no price, and the "or" of "who wins?". */
function inLine(marks: readonly Mark[]): Mark[] {
  const isPriced = marks.some(({ tag }) => tag === 'points');
  const isContest = marks.some(({ key }) => /^(wins?|gana|ganaria|ganan)$/.test(key));
  return marks.map((mark) => {
    if (mark.tag === 'figures' && !isPriced) return { ...mark, tag: 'number' };
    return mark.tag === 'or' && isContest ? retagged(mark, 'against') : mark;
  });
}

/** "Orcs and elves fight each other" are against each other, if one "and" is all that parts them. */
function withRivals(marks: Mark[]): Mark[] {
  const end = marks.findIndex(({ tag }) => tag === 'mutual');
  const subject = marks.slice(0, Math.max(0, end));
  const joints = subject
    .slice(subject.findLastIndex(({ tag }) => tag === 'stop') + 1)
    .filter((mark) => isOneOf(mark, 'and', 'comma'));
  return joints.length === 1 ? marks.map((mark) => (mark === joints[0] ? retagged(mark, 'against') : mark)) : marks;
}

const MELEE =
  /^(free for all|todos contra todos)$|\b(three|tres|3|four|cuatro|4) (way|sides|factions|armies|band[ao]s|facciones|ejercitos)\b/;

/** In "three sides: 80 guards, 90 bandits and 40 wolves" the joints part the sides, if there are just enough. */
function withMelee(marks: Mark[]): Mark[] {
  const said = marks.find(({ key }) => MELEE.test(key));
  if (!said || marks.some((mark) => isOneOf(mark, 'against', 'attack', 'open'))) return marks;
  const wanted = /four|cuatro|4/.test(said.key) ? 3 : 2;
  const start = marks.findIndex(({ tag }) => tag === 'kind');
  const joints = marks.filter(
    (mark, at) => at > start && isOneOf(mark, 'comma', 'and') && isOneOf(marks[at + 1], 'number', 'a'),
  );
  const parting = [joints, joints.filter(({ tag }) => tag === 'comma')].find(({ length }) => length === wanted);
  return marks.map((mark) => (parting?.includes(mark) ? retagged(mark, 'against') : mark));
}

/** Corrections come last, so that they part no words. */
function markLine(words: readonly Word[], vocabulary: Vocabulary, markers: Markers, isSpanish: boolean): Mark[] {
  const all = respelt(words, (spelt) => marksOf(spelt, markers), vocabulary);
  const marks = withRivals(inLine(withMelee(all).filter(({ tag }) => tag !== 'filler' && tag !== 'correction')));
  const placed = marks.map((mark, index) => inContext(mark, marks[index - 1], marks[index + 1], isSpanish));
  return [
    ...withStrangers(placed.filter(({ tag }) => tag !== 'filler')),
    ...all.filter(({ tag }) => tag === 'correction'),
  ];
}

/** The lines of the list that was read last. A keystroke changes one, and the others only move. */
const remembered = new WeakMap<Vocabulary, Map<string, { readonly start: number; readonly marks: Mark[] }>>();

/** Marks the lines of one list. */
export function markerFor(vocabulary: Vocabulary, isSpanish: boolean): (words: readonly Word[]) => Mark[] {
  const markers = markersOf(vocabulary);
  const [before, now] = [remembered.get(vocabulary), new Map<string, { start: number; marks: Mark[] }>()];
  remembered.set(vocabulary, now);
  return (words) => {
    const start = words[0]?.from ?? 0;
    const key = `${isSpanish} ${words.map(({ text, from, to }) => `${from - start} ${to - start} ${text}`).join('\n')}`;
    const line = before?.get(key) ?? { start, marks: markLine(words, vocabulary, markers, isSpanish) };
    now.set(key, line);
    const moved = start - line.start;
    return moved === 0
      ? line.marks
      : line.marks.map((mark) => ({ ...mark, from: mark.from + moved, to: mark.to + moved }));
  };
}
