import { type Clause, clausesIn, isHero, sentencesOf, withHero } from './clauses.ts';
import { BATTLES } from './lexicon.ts';
import { isOneOf, type Mark } from './mark.ts';
import { withElided, withOwners } from './owners.ts';
import { has, isBareNumber, isCounted, isPhrase, outermost, type Piece } from './phrase.ts';
import { isOpposing } from './sentence/opposing.ts';
import { tablesIn } from './table.ts';
import type { Line } from './typed.ts';
import { unitLineOf } from './unit-line.ts';

// The shape of a list: its title, its headings, and the sentences under them.

export interface MarkedLine extends Line {
  readonly pieces: readonly Piece[];
}

/** "1,500 points, 7 units, 120 figures", under an army's name. */
function isSizeLine(pieces: readonly Piece[]): boolean {
  if (!pieces.some(({ tag }) => tag === 'points')) return false;
  const says = (tag: Piece['tag']): boolean => pieces.some((piece) => piece.tag === tag);
  const isSize = (piece: Piece): boolean =>
    !isPhrase(piece) || (!piece.hasKind && !piece.name && (says('figures') || piece.units !== undefined));
  return !says('colon') && pieces.every(isSize);
}

function isTotalLine([first, ...others]: readonly Piece[]): boolean {
  return (
    isPhrase(first) &&
    isOneOf(first.marks[0], 'total') &&
    !first.hasKind &&
    others.every((piece) => !isPhrase(piece) || isBareNumber(piece))
  );
}

function startsWithEntry({ pieces }: MarkedLine): boolean {
  const [first] = pieces;
  return (
    pieces.some((piece) => isCounted(piece) || (isPhrase(piece) && piece.level !== undefined)) ||
    (isPhrase(first) && first.hasKind && !first.isPlural)
  );
}

const CAMPS = /^(friendly|friends|hostile|good|evil|them|amigos|ellos|nosotros)$/i;

/** A heading with no colon: a few words, with no number, above entries. */
function isBareHeading(
  line: MarkedLine,
  before: MarkedLine | undefined,
  next: MarkedLine | undefined,
  isAwaited = false,
): boolean {
  const outer = outermost(line.pieces);
  const phrases = outer.filter(isPhrase);
  const isMarked = line.hashes > 0 || line.isBold;
  if (!next || outer.length === 0 || outer.some((piece) => isOneOf(piece, 'colon', 'stop') || isCounted(piece)))
    return false;
  if (
    outer.some((piece) => piece.tag === 'against') ||
    (outer.some(isOpposing) &&
      (outer.length > 1
        ? !isOpposing(outer[0])
        : !(outer[0] as Mark).isCapital || (!!before && !line.isAfterGap && !isMarked)))
  )
    return false;
  if (isMarked || isSizeLine(next.pieces)) return true;
  if (outer.some((piece) => piece.tag === 'has') || phrases.flatMap(({ marks }) => marks).length + outer.length > 12)
    return false;
  const isParent = next.indent > line.indent || (next.isBulleted && !line.isBulleted);
  const isAside =
    line.pieces.length > outer.length &&
    line.pieces.some(
      (piece) =>
        isPhrase(piece) &&
        !outer.includes(piece) &&
        (piece.hasKind || piece.level !== undefined || (isBareNumber(piece) && !isParent)),
    );
  if (
    isAside ||
    phrases.some(({ level, figure }) => level !== undefined || figure.army) ||
    (outer.some(isPhrase) && isHero(outer.at(-1)) && outer.length > 1)
  )
    return false;
  const isNamedPart = phrases.some(
    (phrase) =>
      has(phrase, 'attackers', 'defenders', 'relief', 'allies', 'section', 'body') && !isOneOf(phrase.marks[0], 'a'),
  );
  const isReserve = outer.length === 2 && outer[0]?.tag === 'wait' && outer[1]?.tag === 'until';
  if (isParent || ((isNamedPart || isReserve) && !line.isBulleted)) return true;
  const isShouted = !/\p{Ll}/u.test(line.text) && /\p{Ll}/u.test(next.text);
  const isAtTop =
    !before || isAwaited || isShouted || CAMPS.test(line.text) || line.isAfterGap || isOpposing(before.pieces.at(-1));
  const isCreature = phrases.some(({ hasKind, isPlural, figure }) => hasKind && !isPlural && !figure.people);
  const isSetting =
    phrases.length === 0
      ? !outer.some((piece) => isOneOf(piece, 'round', 'wait', 'defend', 'attack'))
      : !isPhrase(outer[0]) && !isOneOf(outer[0], 'round', 'wait', 'defend', 'attack');
  return (
    !line.isBulleted &&
    !isCreature &&
    !isSetting &&
    startsWithEntry(next) &&
    (isAtTop ||
      (!phrases.some(({ hasKind }) => hasKind) &&
        !!before &&
        startsWithEntry(before) &&
        phrases.some(({ grounds, name }) => grounds.length > 0 && !name)))
  );
}

function isTitle(line: MarkedLine, [next, ...rest]: readonly MarkedLine[]): boolean {
  const outer = outermost(line.pieces);
  const hasTroops = outer.some((piece) => isPhrase(piece) && isCounted(piece) && piece.hasKind);
  if (!next || hasTroops || isSizeLine(next.pieces)) return false;
  if (line.hashes > 0) return rest.every(({ hashes }) => hashes !== line.hashes) && next.hashes !== line.hashes;
  const isSentence = outer.at(-1)?.tag === 'stop' && line.words.length > 6;
  const isNamed =
    line.words.slice(0, 4).some(({ key }) => BATTLES.has(key)) &&
    !isOpposing(outer.at(-1)) &&
    !outer.some(
      (piece) => isPhrase(piece) && piece.hasKind && isOpposing(outer[outer.indexOf(piece) + 1]) && isSentence,
    );
  const isAboveHeading =
    next.words.at(-1)?.text === ':' ||
    (isBareHeading(next, line, rest[0]) && (next.isAfterGap || next.isBold || next.hashes > 0));
  const isSide =
    outer.some((piece) => isPhrase(piece) && has(piece, 'attackers', 'defenders')) || outer.at(-1)?.tag === 'colon';
  const isMatch =
    outer.some((piece) => piece.tag === 'against') && outer.length > 2 && !outer.some(isCounted) && rest.length > 0;
  return !isSentence && (isNamed || ((isAboveHeading || isMatch) && !isSide && !isHero(outer[0])));
}

export interface Outline {
  readonly title?: MarkedLine;
  readonly lines: readonly { readonly line: MarkedLine; readonly clauses: readonly Clause[] }[];
}

export function outlineOf(all: readonly MarkedLine[]): Outline {
  const [first, ...others] = all;
  const tables = tablesIn(all);
  const title = first && !tables.has(first) && isTitle(first, others) ? first : undefined;
  const body = title ? others : all;
  // Under "Orcs" and its entries, a line such as "Humans" is the next heading, and no entry.
  const bare = body.filter((line) => !startsWithEntry(line));
  const isUnmarked =
    bare[0] === body[0] &&
    !bare.some(
      ({ pieces, isAfterGap }, at) =>
        (at > 0 && isAfterGap) || pieces.some((piece) => isOpposing(piece) || piece.tag === 'colon'),
    );
  const isAwaited = (line: MarkedLine): boolean =>
    isUnmarked &&
    (bare.length === 2 || (line.pieces.length === 1 && line.pieces.some((piece) => isPhrase(piece) && piece.isPlural)));
  const lines = body.flatMap((line, index): Outline['lines'] => {
    const before = body[index - 1];
    const next = body[index + 1];
    const row = tables.get(line);
    if (row) return [{ line, clauses: row }];
    if (isSizeLine(line.pieces) || isTotalLine(line.pieces)) return [];
    const unit = line.isBulleted && unitLineOf(line.pieces);
    if (unit) return [{ line, clauses: [{ body: unit, isListed: true, isUnit: true }] }];
    if (isBareHeading(line, before, next, isAwaited(line)) || (next && isSizeLine(next.pieces)))
      return [{ line, clauses: [{ label: line.pieces, body: [], isListed: true }] }];
    // A spreadsheet parts its cells with semicolons, as in "ogres;3".
    const isRow = line.pieces.length === 3 && line.pieces.some(isBareNumber);
    const cells = line.pieces.map(
      (piece): Piece => (isRow && piece.tag === 'stop' && piece.key === ';' ? { ...piece, tag: 'comma' } : piece),
    );
    const isListed = line.isBulleted || (before?.pieces.at(-1)?.tag !== 'stop' && before !== undefined);
    const clauses = sentencesOf(withElided(cells)).flatMap((sentence, nth) =>
      clausesIn(withOwners(sentence), isListed && nth === 0),
    );
    return [
      {
        line,
        clauses: clauses.map((clause) => (isSizeLine(clause.body) ? { ...clause, body: [] } : withHero(clause))),
      },
    ];
  });
  return { title, lines };
}
