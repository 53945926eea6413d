import { ROLES } from '../vocabulary/roles.ts';
import type { Arrival, Stance } from './entry.ts';
import { blended, type Figure, peopleOf } from './figure.ts';
import type { Ground } from './lexicon.ts';
import { isOneOf, type Mark } from './mark.ts';
import { isPhrase, outermost, type Phrase, type Piece } from './phrase.ts';
import { noteIn } from './sentence/arrivals.ts';
import type { Span } from './words.ts';

/** What a heading says of the entries under it. */
export interface Heading {
  /** Its words before any bracket or place. */
  readonly name: Span;
  readonly phrases: readonly Phrase[];
  /** A `part` is never a side, an `ally` only if the list would lack one, and under a `remark` nobody fights. */
  readonly kind: 'side' | 'ally' | 'part' | 'remark';
  readonly stance?: Stance;
  /** "Hostile to both". */
  readonly isThirdParty: boolean;
  readonly isParty: boolean;
  /** "Casualties", "Optional". */
  readonly isDoubtful: boolean;
  /** What its entries are unless they say otherwise: dwarves, say, or exhausted. */
  readonly figure: Figure;
  readonly level?: number;
  readonly grounds: readonly Ground[];
  readonly arrives?: Arrival;
  readonly waits?: number;
  /** Words of weather, game and time, which are not the heading's own. */
  readonly others: readonly Mark[];
}

/** "Dead" may well be the name of a side. */
function isDoubtful([first]: readonly Mark[]): boolean {
  return first?.tag === 'absent' && first.key !== 'dead';
}

function kindOf(marks: readonly Mark[], isLate: boolean): Heading['kind'] {
  const says = (...tags: Mark['tag'][]): boolean => marks.some((mark) => isOneOf(mark, ...tags));
  const figures = marks.flatMap(({ naming }) => naming?.figure ?? []);
  const isPlain =
    !says('word', 'name', 'ground', 'body', 'attackers', 'defenders') &&
    figures.every((figure) => !peopleOf(figure) && !figure.creature);
  if (says('remark', 'total') && isPlain) return 'remark';
  if (
    isLate ||
    isDoubtful(marks) ||
    says('section', 'wait', 'must') ||
    marks.every((mark) =>
      isOneOf(mark, 'sky', 'game', 'units', 'number', 'the', 'ledBy', 'and', 'with', 'more', 'including'),
    )
  )
    return 'part';
  // "Player 2" is somebody at the table.
  if (says('level', 'number') && /^(player|jugador)$/.test(marks[0]?.key ?? '')) return 'side';
  if (says('allies', 'help') || figures.some(({ hero }) => hero === 'any')) return 'ally';
  if (!isPlain || figures.length === 0) return 'side';
  const camps = figures.map(({ role, hero }) => (hero ? undefined : role && ROLES[role].camp));
  return figures.some(({ role }) => role && ROLES[role].isOutlaw) ? 'side' : camps.includes('free') ? 'ally' : 'part';
}

export function headingOf(label: readonly Piece[], isOwner = false): Heading {
  const outer = outermost(label).map(([piece]) => piece);
  const marksOf = (pieces: readonly Piece[]): Mark[] =>
    pieces.flatMap((piece) => (isPhrase(piece) ? piece.marks : [piece]));
  const [marks, own] = [marksOf(label), marksOf(outer)];
  const says = (...tags: Mark['tag'][]): boolean => marks.some((mark) => isOneOf(mark, ...tags));
  const isReserve = says('wait') && !says('round', 'arrive');
  const times = marks.filter((mark) => isOneOf(mark, 'round', 'relief', 'later', 'arrive', 'edge'));
  const arrival: Arrival = {};
  for (const mark of times) noteIn(arrival, mark);
  const isLate = (arrival.round ?? 2) > 1 && arrival.isLate === true;
  const end = label.findIndex(
    (piece, at) => at > 0 && isOneOf(piece, 'open', 'at', 'comma', 'dash', 'defend', 'attack', 'besiege'),
  );
  const named = label.slice(0, end < 0 ? undefined : end);
  // "The Orc Horde" are orcs, but not "The Orc Slayers", nor "Enemies of the dwarves".
  const isOnlyPeople = marksOf(named).every((mark) => mark.tag !== 'word' && !/^enem|^foes/.test(mark.key));
  const kinds = marksOf(named).flatMap(({ naming }) => (naming && !naming.isTrait && peopleOf(naming.figure)) || []);
  const traits = marks.flatMap(({ naming, key, to }) => {
    const isColour = key === 'green' && to <= (named.at(-1)?.to ?? 0);
    return naming?.isTrait && !naming.figure.role && !isColour ? [naming.figure] : [];
  });
  const isPlace = (piece: Piece, at: number): boolean =>
    isOwner ||
    at >= named.length ||
    label.some((each) => isOneOf(each, 'defend', 'attack')) ||
    (isPhrase(piece) && piece.grounds.some((ground) => ground !== 'village') && piece.unknown.length === 0);
  return {
    name: { from: named[0]?.from ?? 0, to: named.at(-1)?.to ?? 0 },
    phrases: label.filter(isPhrase),
    kind: kindOf(own, isLate && own.some((mark) => times.includes(mark))),
    stance: says('attackers', 'attack', 'besiege')
      ? 'attacks'
      : says('defenders', 'defend', 'defendedBy')
        ? 'defends'
        : undefined,
    isThirdParty: says('both') || marks.some(({ key }) => /^(third|tercer|neutral)/.test(key)),
    isDoubtful: isDoubtful(own),
    isParty: marks.some(({ naming }) => naming?.figure.hero === 'any'),
    figure: traits.reduce(blended, isOnlyPeople && kinds.length === 1 ? { people: kinds[0] } : {}),
    level: marks.find(({ tag }) => tag === 'level')?.value,
    grounds: label.flatMap((piece, at) =>
      isPhrase(piece) && isPlace(piece, at) && label[at - 1]?.tag !== 'from' ? piece.grounds : [],
    ),
    arrives: isLate ? arrival : undefined,
    waits: isReserve ? marks.find(({ tag }) => tag === 'until')?.value : undefined,
    others: label.filter((piece): piece is Mark => isOneOf(piece, 'sky', 'game', 'lasting')),
  };
}
