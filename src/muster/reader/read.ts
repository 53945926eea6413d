import type { Scale } from '../../armies/scale.ts';
import { type Problem, problem } from '../../formats/problem.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { accountFor, accountForRounds } from './account.ts';
import type { Entry } from './entry.ts';
import type { Figure, Vocabulary } from './figure.ts';
import { headingOf } from './heading.ts';
import type { Sky } from './lexicon.ts';
import { LineReader } from './lines.ts';
import type { Mark } from './mark.ts';
import { readOrders } from './orders/read.ts';
import { type MarkedLine, outlineOf } from './outline.ts';
import { apportion } from './parts.ts';
import { isPhrase, type Piece } from './phrase.ts';
import { piecerFor } from './remembered.ts';
import { isOpposing } from './sentence/opposing.ts';
import { settle } from './settle.ts';
import type { Sheet } from './sheet.ts';
import { type Side, sideWith, stemOf } from './side.ts';
import { followTags } from './tags.ts';
import { READING } from './texts.ts';
import { type Line, linesOf } from './typed.ts';
import { keyOf, type Span } from './words.ts';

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
  /** Why orders were not given as they are written. */
  readonly notes: readonly Problem[];
  /** What is wrong with the list as a whole. */
  readonly problems: readonly Problem[];
}

/** A side that is there before the list is written. */
export interface Present {
  readonly names: readonly string[];
  readonly figures: readonly Figure[];
}

/** So many characters tell the language. */
const SAMPLE = 3000;
const SPANISH =
  /\b(contra|el|los|las|del?|con|y|en|una?|que|por|atacan|nivel|\w+[aeo]dores|\w+eros|orcos|trasgos|enanos)\b/gi;
const ENGLISH = /\b(against|the|of|with|and|in|on|an|by|attack|level|\w+men|\w+ers|orcs|dwarves|elves)\b/gi;

/** Lines that are indented under an entry, or bulleted after its colon, may be its parts. */
function apportionLines(lines: readonly MarkedLine[], { entries, source }: Sheet): void {
  const byLine = new Map<number, Entry[]>();
  for (const entry of entries) if (!entry.isGone) byLine.set(entry.line, [...(byLine.get(entry.line) ?? []), entry]);
  for (const [index, line] of [...lines.entries()].reverse()) {
    const whole = byLine.get(line.number)?.at(-1);
    const next = lines[index + 1];
    if (!whole || !next || (next.indent <= line.indent && next.isBulleted === line.isBulleted)) continue;
    const isOpen =
      line.pieces.at(-1)?.tag === 'colon' ||
      line.pieces.at(-1)?.tag === 'including' ||
      line.pieces.at(-2)?.tag === 'including';
    const isUnder = (other: MarkedLine): boolean =>
      !other.isAfterGap && (other.indent > line.indent || (isOpen && other.isBulleted && !line.isBulleted));
    let end = index + 1;
    while (lines[end] && isUnder(lines[end] as MarkedLine)) end++;
    const parts = lines.slice(index + 1, end).flatMap(({ number }) => byLine.get(number) ?? []);
    if (parts.length > 0 && (isOpen || line.isBulleted) && (whole.count ?? 2) > 1)
      apportion(whole, parts, source, false);
  }
}

type Piecer = (line: Line) => Piece[];

function refused(source: string, why: Problem): MusterList {
  return { source, sides: [], skies: new Set(), skipped: [], notes: [], problems: [why] };
}

/** Who fights, and where: all of a list but its orders. */
function readTroops(source: string, typed: readonly Line[], piecesIn: Piecer, present: readonly Present[]): MusterList {
  const corrections: { mark: Mark; line: number }[] = [];
  const marked = typed.map((line): MarkedLine => {
    const all = piecesIn(line);
    for (const mark of all) if (mark.tag === 'correction') corrections.push({ mark, line: line.number });
    const { number, text, from, words, indent, tabs, isBulleted, hashes, isBold, isAfterGap } = line;
    const pieces = all.filter(({ tag }) => tag !== 'correction');
    return { number, text, from, words, indent, tabs, isBulleted, hashes, isBold, isAfterGap, pieces };
  });
  const { title, lines } = outlineOf(marked.filter(({ pieces }) => pieces.length > 0));
  const headings = lines.flatMap(({ clauses }) => clauses.flatMap(({ label }) => (label ? [headingOf(label)] : [])));
  const stances = new Set(headings.flatMap(({ stance }) => stance ?? []));
  const standing = present.map(({ names, figures }, index) =>
    sideWith({
      standing: index,
      present: [...figures],
      titles: names.filter(Boolean).map(keyOf),
      words: new Set(names.flatMap((name) => keyOf(name).split(' ')).map(stemOf)),
    }),
  );
  const isParted = lines.some(({ line: { pieces } }) => pieces.length === 1 && pieces[0]?.tag === 'against');
  const isPair = headings.length === 2 && !lines.some(({ line }) => line.pieces.some(isOpposing));
  const reader = new LineReader(source, standing, isParted, stances.size > 1, isPair);
  for (const { line, clauses } of lines)
    for (const clause of clauses) {
      reader.read(clause, line);
      if (reader.sheet.entries.length > MOST_ENTRIES)
        return refused(source, problem(READING.tooManyEntries, { limit: MOST_ENTRIES }));
    }
  const { sheet } = reader;
  apportionLines(
    lines.map(({ line }) => line),
    sheet,
  );
  const labels = new Set([
    ...(title?.pieces ?? []),
    ...lines.flatMap(({ clauses }) => clauses.flatMap(({ label = [] }) => label)),
  ]);
  accountFor(marked, labels, sheet, reader.sides.current);
  accountForRounds(marked, sheet, reader.sides.current);
  followTags(reader.sides, sheet.entries);
  const afterGaps = new Set(marked.filter(({ isAfterGap }) => isAfterGap).map(({ number }) => number));
  const figureNamed = (words: string): (Figure & { level?: number }) | undefined => {
    const pieces = linesOf(words).slice(0, 1).flatMap(piecesIn).filter(isPhrase);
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
  return { source, title: name, sides, skies, rounds, game, skipped, notes: [], problems };
}

/** Reads a list in English or Spanish, as prose or an entry a line. What cannot be read becomes an entry with a question. */
export function readList(source: string, vocabulary: Vocabulary, present: readonly Present[] = []): MusterList {
  if (source.length > MOST_LIST_CHARACTERS)
    return refused(source, problem(READING.tooLong, { limit: MOST_LIST_CHARACTERS }));
  const sample = source.slice(0, SAMPLE);
  const isSpanish = (sample.match(SPANISH)?.length ?? 0) > (sample.match(ENGLISH)?.length ?? 0);
  const piecesIn = piecerFor(vocabulary, isSpanish);
  return readOrders(source, piecesIn, (text, lines) => readTroops(text, lines, piecesIn, present));
}
