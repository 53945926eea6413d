import { CLASSES } from '../vocabulary/aliases.ts';
import { ROLES } from '../vocabulary/roles.ts';
import type { Arrival, Stance } from './entry.ts';
import { blended, type Figure, peopleOf } from './figure.ts';
import type { Ground } from './lexicon.ts';
import { isOneOf, type Mark } from './mark.ts';
import { isPhrase, marksIn, outermost, type Phrase, type Piece } from './phrase.ts';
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
  /** It is the subject of a sentence, and was not written as a heading. */
  readonly isOwner: boolean;
  /** "Casualties", "Optional". */
  readonly isDoubtful: boolean;
  /** What its entries are unless they say otherwise: dwarves, say, or exhausted. */
  readonly figure: Figure;
  readonly level?: number;
  readonly grounds: readonly Ground[];
  readonly arrives?: Arrival;
  readonly isReserve: boolean;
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
  // "North gate".
  if (says('edge') && marks.some(({ ground }) => ground === 'wall') && !says('body', 'attackers', 'attack'))
    return 'part';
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
  return figures.some(
    ({ role, hero }) => ROLES[role ?? (hero && hero !== 'any' ? CLASSES[hero].troops : 'soldier')].isOutlaw,
  )
    ? 'side'
    : camps.includes('free')
      ? 'ally'
      : 'part';
}

/** Without the verb that a subject's phrase has taken in: "The drow answer". */
function withoutVerb(marks: readonly Mark[]): readonly Mark[] {
  const noun = marks.findLastIndex((mark, at) => mark.tag !== 'word' || (mark.isCapital && at > 0));
  return noun >= 0 && !isOneOf(marks[noun], 'the', 'a', 'their', 'of') ? marks.slice(0, noun + 1) : marks;
}

/** The creature that "The gnolls" or "Gnoll warband" gives to the plain warriors under it. */
function creatureOf(named: readonly Piece[]): Figure {
  const [phrase] = named;
  const { creature, role } = (isPhrase(phrase) && phrase.isPlural && phrase.figure) || {};
  return creature && !role && !creature.isEngine && creature.creature.commander === undefined ? { creature } : {};
}

export function headingOf(label: readonly Piece[], isOwner = false): Heading {
  const outer = outermost(label);
  const [marks, own] = [marksIn(label), marksIn(outer)];
  const says = (...tags: Mark['tag'][]): boolean => marks.some((mark) => isOneOf(mark, ...tags));
  const isReserve = says('wait') && !says('round', 'arrive');
  const times = marks.filter((mark) => isOneOf(mark, 'round', 'relief', 'later', 'arrive', 'edge'));
  const arrival: Arrival = {};
  for (const mark of times) noteIn(arrival, mark);
  const isLate = (arrival.round ?? 2) > 1 && arrival.isLate === true;
  const end = label.findIndex(
    (piece, at) => at > 0 && isOneOf(piece, 'open', 'at', 'comma', 'dash', 'defend', 'attack', 'besiege', 'arrive'),
  );
  const named = label.slice(0, end < 0 ? undefined : end);
  // "The Orc Horde" are orcs, but not "The Orc Slayers", nor "Enemies of the dwarves".
  const words = isOwner ? withoutVerb(marksIn(named)) : marksIn(named);
  const isOnlyPeople = words.every(
    (mark) => (mark.tag !== 'word' || (isOwner && mark !== words.at(-1))) && !/^enem|^foes/.test(mark.key),
  );
  const kinds = marksIn(named).flatMap(({ naming }) => (naming && !naming.isTrait && peopleOf(naming.figure)) || []);
  const traits = marks.flatMap(({ naming, key, to }) => {
    const isColour = key === 'green' && to <= (named.at(-1)?.to ?? 0);
    return naming?.isTrait && !naming.figure.role && !isColour ? [naming.figure] : [];
  });
  const isPlace = (piece: Piece, at: number): boolean =>
    isOwner ||
    at >= named.length ||
    label.some((each) => isOneOf(each, 'defend', 'attack')) ||
    (isPhrase(piece) && piece.grounds.some((ground) => ground !== 'village') && piece.unknown.length === 0);
  const kind = kindOf(own, isLate && own.some((mark) => times.includes(mark)));
  return {
    name: { from: named[0]?.from ?? 0, to: words.at(-1)?.to ?? 0 },
    phrases: label.filter(isPhrase),
    // "The hunters have 40 veterans" may be all that the list says of a side.
    kind: isOwner && kind === 'part' && !isLate && !says('section', 'wait') && says('kind') ? 'ally' : kind,
    stance: says('attackers', 'attack', 'besiege')
      ? 'attacks'
      : says('defenders', 'defend', 'defendedBy') || own.some(({ key }) => /^(garrison|guarnicion)$/.test(key))
        ? 'defends'
        : undefined,
    isThirdParty: says('both') || marks.some(({ key }) => /^(third|tercer|neutral)/.test(key)),
    isOwner,
    isDoubtful: isDoubtful(own),
    isParty: marks.some(({ naming }) => naming?.figure.hero === 'any'),
    figure: traits.reduce(
      blended,
      isOnlyPeople && kinds.length === 1 ? { people: kinds[0] } : isOnlyPeople ? creatureOf(named) : {},
    ),
    level: marks.find(({ tag }) => tag === 'level')?.value,
    grounds: label.flatMap((piece, at) =>
      isPhrase(piece) && isPlace(piece, at) && label[at - 1]?.tag !== 'from' ? piece.grounds : [],
    ),
    arrives: isLate ? arrival : undefined,
    isReserve: isReserve && !isOwner && marks.some(({ key }) => key.includes('reserv')),
    waits: isReserve ? marks.find(({ tag }) => tag === 'until')?.value : undefined,
    others: label.filter((piece): piece is Mark => isOneOf(piece, 'sky', 'game', 'lasting')),
  };
}
