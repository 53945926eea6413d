import { failure, type Problem, problem, type Reading } from '../../formats/problem.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { MUSTER } from '../texts.ts';
import { afterOnlyGap, bareHeadings, peopleIn } from './headings.ts';
import { type Item, takeArrival, takeChief, takeEntry, takeItem, type Vocabulary } from './item.ts';
import {
  ARTICLES,
  FOES,
  type GROUNDS,
  JOINS,
  PREPOSITIONS,
  SECTIONS,
  STANCES,
  takeGround,
  takeNumber,
} from './lexicon.ts';
import { unreadable } from './unreadable.ts';
import { Cursor, type Line, linesOf, type Word } from './words.ts';

export type { Item, Naming, Vocabulary } from './item.ts';

export const MOST_LIST_CHARACTERS = 20_000;
const MOST_PROBLEMS = 20;

export type Ground = (typeof GROUNDS.entries)[number][1];

export interface ListSide<K> {
  name?: string;
  /** The people that its heading names: under "Orcs:", archers are orcs. */
  people?: string;
  stance?: 'attacks' | 'defends';
  readonly items: Item<K>[];
  readonly grounds: Ground[];
}

/** A battle as a game master writes it down: "300 orcs against 180 militia behind a wall". */
export interface MusterList<K> {
  readonly title?: string;
  readonly sides: readonly [ListSide<K>, ListSide<K>];
}

/** What has been read so far. */
class Reader<K> {
  readonly sides: ListSide<K>[] = [];
  readonly problems: Problem[] = [];
  #side: ListSide<K> = { items: [], grounds: [] };
  #link: 'ledBy' | 'leading' | undefined;
  /** What the last heading said of when its troops arrive. */
  #arrives: Item<K>['arrives'];

  constructor(
    readonly source: string,
    readonly vocabulary: Vocabulary<K>,
  ) {
    this.sides.push(this.#side);
  }

  textOf(words: readonly Word[]): string {
    const [only] = words;
    return words.length === 1 && only ? only.text : this.source.slice(only?.from, words.at(-1)?.to);
  }

  nextSide(line: number): void {
    this.#arrives = undefined;
    if (this.#side.items.length === 0 && this.problems.length === 0) return;
    if (this.sides.length === 2 && this.#side.items.length > 0)
      this.problems.push(problem(MUSTER.thirdSide, {}, { line }));
    if (this.sides.length === 2) return;
    this.#side = { items: [], grounds: [] };
    this.sides.push(this.#side);
  }

  #takeJoin(cursor: Cursor, line: number): boolean {
    const mayNameFoe = this.sides.length === 1 && this.#side.stance === 'defends' && this.#side.items.length > 0;
    const join = cursor.take(JOINS) ?? (mayNameFoe ? cursor.take(FOES) : undefined);
    if (join === 'ledBy' || join === 'leading') this.#link = join;
    if (join === 'attack') this.#side.stance = 'attacks';
    if (join === 'holds' || join === 'attackedBy') this.#side.stance = 'defends';
    if (join === 'against' || join === 'attack' || join === 'attackedBy') this.nextSide(line);
    return join !== undefined;
  }

  #takeItem(cursor: Cursor, line: number): boolean {
    const draft =
      takeEntry(cursor, this.vocabulary, this.source) ??
      (this.#link === 'ledBy' ? takeChief(cursor, this.vocabulary, this.source) : undefined);
    if (!draft) return false;
    const { their, ...facts } = draft;
    const item: Item<K> = { ...facts, arrives: facts.arrives ?? this.#arrives, line };
    const previous = this.#side.items.at(-1);
    const [leader, led] = this.#link === 'leading' ? [previous, item] : [item, previous];
    if (leader && led && (this.#link || (their && item.count === 1))) {
      leader.leads = led;
      leader.arrives = led.arrives ??= leader.arrives;
    }
    this.#link = undefined;
    this.#side.items.push(item);
    return true;
  }

  #takeGround(cursor: Cursor): boolean {
    const ground = takeGround(cursor);
    if (ground) this.#side.grounds.push(ground);
    return ground !== undefined;
  }

  /** "Terrain:", "Round 4:" and "Reinforcements (round 4):" head a part of the same side. */
  #takeSection(cursor: Cursor): boolean {
    const take = (): boolean => {
      const section = cursor.take(SECTIONS);
      const isSide = section === 'heroes' && (this.sides.length < 2 || this.#side.items.length === 0);
      if (section && cursor.word?.text === '(') cursor.index++;
      const arrives = takeArrival(cursor);
      if (arrives && cursor.word?.text === ')') cursor.index++;
      if (isSide || !(section ?? arrives) || cursor.words[cursor.index++]?.text !== ':') return false;
      // "Heroes: 4" is an entry.
      const rest = new Cursor(cursor.words, cursor.index);
      if (takeNumber(rest) !== undefined && !rest.word) return false;
      this.#arrives = arrives;
      return true;
    };
    return cursor.attempt(take) ?? false;
  }

  /** "Defenders:" names a side. "Orcs: 20" and "Aldric: level 7 fighter" do not. */
  #takeHeading(cursor: Cursor, { words, number }: Line): void {
    const colon = words.findIndex(({ text }) => text === ':');
    const isMarked = words[0]?.text === '#' || words[0]?.text === '[';
    const end = isMarked && colon < 0 ? words.length : colon;
    const label = words.slice(0, Math.max(0, end)).filter(({ text }) => !'#[]'.includes(text));
    const probe = new Cursor(words);
    const asItem = takeItem(probe, this.vocabulary, this.source);
    const isHero = probe.index >= words.length - 1 || ARTICLES.at(words, colon + 1) === undefined;
    const isItem = asItem && probe.index > colon && (asItem.name === undefined || isHero);
    if (label.length === 0 || (isItem && !isMarked) || takeNumber(new Cursor(words)) !== undefined) return;
    if (takeNumber(new Cursor(words, end + 1)) !== undefined && words.length === end + 2) return;
    this.head(label, number);
    cursor.index = end + 1;
  }

  head(label: readonly Word[], line: number): void {
    this.nextSide(line);
    // "Defenders (behind a wall):" says where they stand; "The Men of the Hill:" does not.
    const place = label.findIndex((_, at) => at > 0 && PREPOSITIONS.at(label, at) && takeGround(new Cursor(label, at)));
    if (place > 0) this.#takeGround(new Cursor(label, place));
    const name = place < 0 ? this.textOf(label) : this.textOf(label.slice(0, place)).replace(/[\s(,]+$/, '');
    this.#side.name = name.slice(0, LIMITS.name);
    this.#side.people = peopleIn(
      place < 0 ? label : label.slice(0, place).filter(({ text }) => !'(,'.includes(text)),
      this.vocabulary.peoples,
    );
    this.#side.stance ??= STANCES.at(label, 0)?.meaning;
  }

  /** "Defenders:" in the middle of a line, or "Defenders (behind a wall)". */
  #takeStance(cursor: Cursor, line: number): boolean {
    const start = cursor.index;
    const mark = cursor.attempt(() => cursor.take(STANCES) && /^[:(\-–—]$/.exec(cursor.word?.text ?? '')?.[0]);
    if (mark) this.head(cursor.words.slice(start, cursor.index++), line);
    return mark !== undefined;
  }

  read(line: Line): void {
    const { words, number } = line;
    const cursor = new Cursor(words);
    if (!this.#takeSection(cursor)) this.#takeHeading(cursor, line);
    // Two entries need something between them: "20 orc wolves" is not "20 orcs, wolves".
    let piece = cursor.index;
    while (cursor.word && this.problems.length < MOST_PROBLEMS) {
      const mayStart = piece === cursor.index || /^\d/.test(cursor.word.text);
      if (mayStart && this.#takeItem(cursor, number)) continue;
      if (this.#takeGround(cursor)) continue;
      if (!this.#takeSection(cursor) && !this.#takeStance(cursor, number) && !this.#takeJoin(cursor, number)) {
        const stuck = cursor.index;
        while (cursor.word && !cursor.sees(JOINS)) cursor.index++;
        const text = this.textOf(words.slice(piece, cursor.index));
        this.problems.push(unreadable(text, words.slice(piece, cursor.index), stuck - piece, number, this.vocabulary));
      }
      piece = cursor.index;
    }
  }
}

/** A first line that is no entry and no heading, nor a slip of the pen for an entry. */
function titleOf<K>(source: string, [first, ...rest]: readonly Line[], vocabulary: Vocabulary<K>): string | undefined {
  if (!first || rest.length === 0) return undefined;
  const reader = new Reader(source, vocabulary);
  const words = first.words.filter(({ text }) => text !== '#');
  const title = reader.textOf(words).slice(0, LIMITS.name);
  if (words.length < first.words.length) return /^#[^#]/.test(reader.textOf(first.words)) ? title : undefined;
  const cursor = new Cursor(words);
  const mayBeEntry =
    words.some(({ text }) => /^\d/.test(text)) || cursor.sees(ARTICLES) === 'one' || takeNumber(cursor) !== undefined;
  // Above the first of two headings, even a line with numbers is no side.
  const headings = rest.filter((line) => line.words.at(-1)?.text === ':');
  if (mayBeEntry && !(headings.length > 1 && headings[0] === rest[0])) return undefined;
  reader.read(first);
  const isProse = reader.problems.length > 0 && reader.sides.every(({ items }) => items.length === 0);
  return isProse && words.length > 1 ? title : undefined;
}

/** Reads a list in English or Spanish: an entry a line, or prose. */
export function readMuster<K>(source: string, vocabulary: Vocabulary<K>): Reading<MusterList<K>> {
  if (source.length > MOST_LIST_CHARACTERS) return failure(problem(MUSTER.tooLong, { limit: MOST_LIST_CHARACTERS }));
  const lines = linesOf(source);
  const headings = bareHeadings(lines);
  const title = headings[0] === lines[0] ? undefined : titleOf(source, lines, vocabulary);
  const reader = new Reader(source, vocabulary);
  const body = lines.slice(title === undefined ? 0 : 1);
  const isHeaded = headings.length > 0 || body.some(({ words }) => words[0]?.text === '#' || words[0]?.text === '[');
  const parting = isHeaded ? undefined : afterOnlyGap(body);
  for (const line of body) {
    if (line === parting) reader.nextSide(line.number);
    if (headings.includes(line)) reader.head(line.words, line.number);
    else reader.read(line);
  }
  const [first, second] = reader.sides;
  if (reader.problems.length > 0) return failure(...reader.problems);
  if (!first?.items.length) return failure(problem(MUSTER.empty));
  if (!second?.items.length) return failure(problem(MUSTER.oneSide));
  return { ok: true, value: { title, sides: [first, second] } };
}
