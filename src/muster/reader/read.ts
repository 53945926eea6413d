import type { Scale } from '../../armies/scale.ts';
import { type Problem, problem } from '../../formats/problem.ts';
import { LIMITS } from '../../formats/schemas.ts';
import type { Entry } from './entry.ts';
import type { Figure, Vocabulary } from './figure.ts';
import { type Heading, headingOf } from './heading.ts';
import type { Sky } from './lexicon.ts';
import { type Mark, markerFor } from './mark.ts';
import { type Clause, type MarkedLine, outlineOf } from './outline.ts';
import { apportion } from './parts.ts';
import { isCounted, piecesOf } from './phrase.ts';
import { readSentence } from './sentence/read.ts';
import { settle } from './settle.ts';
import { Sheet } from './sheet.ts';
import { isManned, type Side, Sides, sideWith, stemOf, wordsOf } from './sides.ts';
import { READING } from './texts.ts';
import { asOneUnit } from './unit-line.ts';
import { keyOf, linesOf, type Span } from './words.ts';

export const MOST_LIST_CHARACTERS = 20_000;
export const MOST_ENTRIES = 400;

/** A battle as a game master writes it down: "300 orcs against 180 militia behind a wall". */
export interface MusterList {
  readonly source: string;
  readonly title?: string;
  readonly sides: readonly Side[];
  readonly skies: ReadonlySet<Sky>;
  readonly rounds?: number;
  readonly game?: Scale;
  /** The words that told the muster nothing. */
  readonly skipped: readonly Span[];
  /** What is wrong with the list as a whole. */
  readonly problems: readonly Problem[];
}

/** A side that is there before the list is written. */
export interface Present {
  readonly names: readonly string[];
  readonly figures: readonly Figure[];
}

const SPANISH =
  /\b(contra|el|los|las|del?|con|y|en|una?|que|por|atacan|nivel|\w+[aeo]dores|\w+eros|orcos|trasgos|enanos)\b/gi;
const ENGLISH = /\b(against|the|of|with|and|in|on|an|by|attack|level|\w+men|\w+ers|orcs|dwarves|elves)\b/gi;

/** Reads the lines in turn, and keeps track of the headings above them. */
class Reader {
  readonly sheet: Sheet;
  readonly sides: Sides;
  /** The heading of the part of a side that is being listed, and the line that it stood on. */
  #part: { heading: Heading; side?: Side; line: MarkedLine; isInline: boolean; isUsed: boolean } | undefined;
  #top: MarkedLine | undefined;

  constructor(
    source: string,
    standing: readonly Side[],
    /** A line of its own says "against", so no heading needs to. */
    readonly isParted: boolean,
    readonly hasBothStances: boolean,
  ) {
    this.sheet = new Sheet(source);
    this.sides = new Sides(standing);
  }

  #isUnder(line: MarkedLine): boolean {
    const top = this.#top;
    if (!top || top === line) return false;
    return top.hashes > 0
      ? line.hashes === 0 || line.hashes > top.hashes
      : line.indent > top.indent || (line.isBulleted && !top.isBulleted) || (top.isBold && !line.isBold);
  }

  #head(heading: Heading, line: MarkedLine, { isOwner, body }: Clause): void {
    const { sides, sheet } = this;
    const { current } = sides;
    const isFree = !isManned(current) && !current.heading && current.words.size === 0 && current.standing === undefined;
    const isSideLike = heading.kind === 'side' || heading.kind === 'ally';
    const title = keyOf(sheet.source.slice(heading.name.from, heading.name.to));
    const known =
      sides.all.find(({ titles }) => titles.includes(title)) ??
      (isOwner || !isSideLike ? sides.mentioned(heading.phrases) : sides.called(heading.phrases)) ??
      sides.all.find(({ stance }) => stance && stance === heading.stance && !isSideLike);
    const isNested =
      (this.isParted && !isFree) || (!heading.stance && sides.isHeaded && (this.#isUnder(line) || !isManned(current)));
    for (const { sky, game, value } of heading.others) {
      if (sky) sheet.skies.add(sky);
      Object.assign(sheet, game ? { game } : value ? { rounds: value } : {});
    }
    if ((!isSideLike && !known?.titles.includes(title)) || (isNested && !known && !heading.isThirdParty)) {
      this.#part = { heading, side: known, line, isInline: body.length > 0, isUsed: false };
      (known || current).grounds.push(...heading.grounds);
      return;
    }
    const awaited = sides.all.find(
      (side) =>
        !isManned(side) &&
        !side.heading &&
        (side.stance === undefined || heading.stance === undefined || side.stance === heading.stance),
    );
    const side = known || (isFree ? current : (awaited ?? sides.next()));
    const isAlly =
      this.hasBothStances && !heading.stance && !heading.isThirdParty && sides.all.some(({ stance }) => stance);
    side.heading ??= isAlly ? { ...heading, kind: 'ally' } : heading;
    side.name ??=
      sheet.source.slice(heading.name.from, heading.name.to).replace(/[*_]/g, '').slice(0, LIMITS.name) || undefined;
    side.titles.push(title);
    side.stance ??= heading.stance;
    side.grounds.push(...heading.grounds);
    for (const word of wordsOf(heading.phrases)) side.words.add(word);
    if (heading.figure.people)
      side.present.length === 0 && Object.assign(side, { figure: { ...heading.figure, ...side.figure } });
    Object.assign(sides, { current: side, isHeaded: true });
    this.#part = { heading, side, line, isInline: body.length > 0, isUsed: false };
    this.#top = line;
  }

  #inherit(entry: Entry, { figure, level, arrives, waits, isParty }: Heading): void {
    const { people, ...traits } = figure;
    const isPeopled = entry.figure.creature ?? entry.figure.people ?? entry.figure.army;
    const isMember = isParty && entry.names.length > 0 && !entry.phrase.hasKind && !entry.figure.creature;
    entry.figure = {
      ...traits,
      ...(people && !isPeopled && entry.phrase.hasKind && { people }),
      ...(isMember && { hero: 'any' }),
      ...entry.figure,
    };
    if (entry.figure.hero) entry.level ??= level;
    if (isMember) entry.count ??= 1;
    if (arrives)
      entry.arrives =
        entry.arrives?.round === undefined
          ? Object.assign(arrives, entry.arrives?.edge && { edge: entry.arrives.edge })
          : entry.arrives;
    entry.waits ??= waits;
  }

  read(clause: Clause, line: MarkedLine): void {
    const { sheet, sides } = this;
    const part = this.#part;
    const isPart = part && part.heading.kind !== 'side' && part.heading.kind !== 'ally';
    if (
      isPart &&
      part.isUsed &&
      (part.isInline ? part.line !== line || part.heading.kind !== 'remark' : line.isAfterGap)
    )
      this.#part = undefined;
    if (clause.label) this.#head(headingOf(clause.label, clause.isOwner), line, clause);
    if (clause.body.length === 0) return;
    const under = this.#part;
    if (under) under.isUsed = true;
    if (under?.heading.kind === 'remark') {
      sheet.skip(clause.body);
      return;
    }
    const isListed =
      (clause.isListed && !(line.isAfterGap && line.pieces.at(-1)?.tag === 'stop' && !line.isBulleted)) ||
      clause.label !== undefined;
    const first = sheet.entries.length;
    const groups = readSentence({
      sheet,
      line: line.number,
      pieces: clause.body,
      opening: isListed ? 'listed' : 'apart',
      isFirstOfSide: !isManned(sides.current),
    });
    if (clause.isUnit) asOneUnit(sheet.entries.slice(first));
    const isOwned =
      under?.side &&
      (under.side !== sides.current ||
        (under.line === line && clause.label !== undefined && under.heading.kind !== 'part'));
    if (under && (isListed || under.line === line))
      for (const entry of groups[0]?.entries ?? []) this.#inherit(entry, under.heading);
    const isAdrift =
      under?.heading.arrives &&
      !under.side &&
      (!sides.isHeaded || under.heading.arrives.stance !== undefined) &&
      sides.all.length > 1;
    const before = sides.current;
    sides.place(
      groups,
      isListed && !(isAdrift && (line.isAfterGap || !clause.isListed || !!under?.heading.arrives?.stance)),
      isOwned && isListed ? under.side : undefined,
    );
    if (sides.current !== before && (groups.length > 1 || !isOwned)) this.#part = undefined;
    if (clause.isOwner && under?.line === line && clause.body.some(isCounted))
      sides.isHeaded = line.pieces.at(-1)?.tag !== 'stop';
    const added = sheet.entries.slice(first).filter(({ isGone }) => !isGone);
    if (added.length > 0) sheet.spokenOf = groups.length === 1 ? added : [];
  }
}

/** Lines that are indented under an entry, or bulleted after its colon, may be its parts. */
function apportionLines(lines: readonly MarkedLine[], { entries, source }: Sheet): void {
  const byLine = new Map<number, Entry[]>();
  for (const entry of entries) if (!entry.isGone) byLine.set(entry.line, [...(byLine.get(entry.line) ?? []), entry]);
  for (const [index, line] of [...lines.entries()].reverse()) {
    const whole = byLine.get(line.number)?.at(-1);
    const isOpen =
      line.pieces.at(-1)?.tag === 'colon' ||
      line.pieces.at(-1)?.tag === 'including' ||
      line.pieces.at(-2)?.tag === 'including';
    const isUnder = (other: MarkedLine): boolean =>
      !other.isAfterGap && (other.indent > line.indent || (isOpen && other.isBulleted && !line.isBulleted));
    let end = index + 1;
    while (whole && lines[end] && isUnder(lines[end] as MarkedLine)) end++;
    const parts = lines.slice(index + 1, end).flatMap(({ number }) => byLine.get(number) ?? []);
    if (whole && parts.length > 0 && (isOpen || line.isBulleted) && (whole.count ?? 2) > 1)
      apportion(whole, parts, source, false);
  }
}

/** Reads a list in English or Spanish, as prose or an entry a line. What cannot be read becomes an entry with a question. */
export function readList(source: string, vocabulary: Vocabulary, present: readonly Present[] = []): MusterList {
  const refused = (why: Problem): MusterList => ({ source, sides: [], skies: new Set(), skipped: [], problems: [why] });
  if (source.length > MOST_LIST_CHARACTERS) return refused(problem(READING.tooLong, { limit: MOST_LIST_CHARACTERS }));
  const isSpanish = (source.match(SPANISH)?.length ?? 0) > (source.match(ENGLISH)?.length ?? 0);
  const mark = markerFor(vocabulary, isSpanish);
  const corrections: { mark: Mark; line: number }[] = [];
  const marked = linesOf(source).map((line): MarkedLine => {
    const marks = mark(line.words);
    for (const each of marks) if (each.tag === 'correction') corrections.push({ mark: each, line: line.number });
    return {
      ...line,
      pieces: piecesOf(
        marks.filter(({ tag }) => tag !== 'correction'),
        isSpanish,
      ),
    };
  });
  const { title, lines } = outlineOf(marked.filter(({ pieces }) => pieces.length > 0));
  const stances = new Set(
    lines.flatMap(({ clauses }) => clauses.flatMap(({ label }) => (label && headingOf(label).stance) || [])),
  );
  const standing = present.map(({ names, figures }, index) =>
    sideWith({
      standing: index,
      present: [...figures],
      titles: names.filter(Boolean).map(keyOf),
      words: new Set(names.flatMap((name) => keyOf(name).split(' ')).map(stemOf)),
    }),
  );
  const isParted = lines.some(({ line: { pieces } }) => pieces.length === 1 && pieces[0]?.tag === 'against');
  const reader = new Reader(source, standing, isParted, stances.size > 1);
  for (const { line, clauses } of lines)
    for (const clause of clauses) {
      reader.read(clause, line);
      if (reader.sheet.entries.length > MOST_ENTRIES)
        return refused(problem(READING.tooManyEntries, { limit: MOST_ENTRIES }));
    }
  const { sheet } = reader;
  apportionLines(
    lines.map(({ line }) => line),
    sheet,
  );
  const afterGaps = new Set(marked.filter(({ isAfterGap }) => isAfterGap).map(({ number }) => number));
  const figureNamed = (words: string): (Figure & { level?: number }) | undefined => {
    const pieces = piecesOf(mark(linesOf(words)[0]?.words ?? []), isSpanish).filter((piece) => piece.tag === 'phrase');
    return pieces[0]?.hasKind && pieces[0].unknown.length === 0
      ? { ...pieces[0].figure, level: pieces[0].level }
      : undefined;
  };
  const { sides, problems } = settle(reader.sides.all, sheet, { afterGaps, corrections, figureNamed });
  for (const piece of title?.pieces ?? []) if (piece.tag === 'game') sheet.game ??= piece.game;
  const name =
    title &&
    source
      .slice(title.words[0]?.from, title.words.at(-1)?.to)
      .replace(/[*_]|:$/g, '')
      .slice(0, LIMITS.name);
  const { skies, rounds, game, skipped } = sheet;
  return { source, title: name, sides, skies, rounds, game, skipped, problems };
}
