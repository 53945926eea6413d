import type { Edge, Formation } from '../../rules/scenario.ts';
import {
  APPOSITION,
  ARTICLES,
  DETAILS,
  FROM,
  GROUNDS,
  JOINS,
  ORDINALS,
  PADDING,
  PARTICLES,
  PREPOSITIONS,
  RACES,
  SIDES_OF_TABLE,
  SMALL_WORDS,
  takeDigits,
  takeNumber,
} from './lexicon.ts';
import { Cursor, type Phrases } from './words.ts';

/** What one name stands for. `K` is for whoever supplies the names. */
export interface Naming<K> {
  readonly kind: K;
  /** The name is a plural, or that of a body such as "cavalry". */
  readonly many: boolean;
  /** It is a class of hero, so a number after it is a level. */
  readonly levelled?: boolean;
  /** It is a commander, so a capitalised word after it is a name: "Captain Brand". */
  readonly titled?: boolean;
  /** The name itself says that it rides: "horse archers". */
  readonly horsed?: boolean;
}

/** The names that a list may use. */
export interface Vocabulary<K> {
  readonly kinds: Phrases<Naming<K>>;
  /** Words such as "archers" and "king", which may go with those of a people: "goblin king", "arqueros elfos". */
  readonly roles: Phrases<Naming<K>>;
  readonly peoples: Phrases<string>;
  readonly powers: Phrases<string>;
  /** What is ridden "on horseback". */
  readonly horse: K;
  /** What a leader is, of whom only the name is given. */
  readonly chief: K;
}

/** One entry of a list, such as "30 goblins on worgs". */
export interface Item<K> {
  readonly kind: K;
  readonly line: number;
  /** Absent if the list gives a plural and no number. */
  count?: number;
  /** Where its number stands in the list, if it has one. */
  numberAt?: readonly [number, number];
  /** How many units it is to make. */
  units?: number;
  level?: number;
  name?: string;
  people?: string;
  mount?: K;
  readonly powers: string[];
  wounds?: number;
  formation?: Formation;
  arrives?: { readonly round: number; readonly edge?: Edge };
  /** The item that it leads, or whose chief it is. */
  leads?: Item<K>;
}

export type PartItem<K> = Omit<Item<K>, 'line'> & { readonly their: boolean };

const LONGEST_ENTRY = 16;

function takeWord(cursor: Cursor, wanted: string): boolean {
  return cursor.attempt(() => cursor.take(SMALL_WORDS) === wanted) ?? false;
}

/** "level 7", "de nivel 7", "round 4", or else "7th level", "fourth round", "cuarto asalto". */
function takeNth(cursor: Cursor, word: 'level' | 'round'): number | undefined {
  const ordinal = (): number | undefined => {
    const digits = takeDigits(cursor);
    return digits === undefined ? cursor.take(ORDINALS) : takeWord(cursor, 'ordinal') ? digits : undefined;
  };
  return (
    cursor.attempt(() => takeWord(cursor, word) && takeNumber(cursor)) ??
    cursor.attempt(() => {
      const nth = ordinal();
      return nth !== undefined && takeWord(cursor, word) && nth;
    })
  );
}

function takeFrom<T>(cursor: Cursor, read: () => T | undefined): T | undefined {
  return cursor.attempt(() => {
    cursor.take(FROM);
    cursor.take(ARTICLES);
    return read();
  });
}

function takeEdge(cursor: Cursor): Edge | undefined {
  return takeFrom(cursor, () => cursor.take(SIDES_OF_TABLE));
}

/** "arriving on round 4 from the west", in either order. */
export function takeArrival(cursor: Cursor): Item<unknown>['arrives'] {
  return cursor.attempt(() => {
    takeWord(cursor, 'arriving');
    const early = takeEdge(cursor);
    const round = takeFrom(cursor, () => takeNth(cursor, 'round'));
    return round !== undefined && { round, edge: early ?? takeEdge(cursor) };
  });
}

function isCapitalised(cursor: Cursor): boolean {
  return /^\p{Lu}/u.test(cursor.word?.text ?? '');
}

/** Capitalised words, such as "Aldric the Bold", or anything in quotation marks. It stops short of "the Ogre". */
function takeName<K>(cursor: Cursor, { kinds }: Vocabulary<K>, source: string): string | undefined {
  const first = cursor.word;
  if (first?.quoted) return cursor.words[cursor.index++]?.text || undefined;
  const start = cursor.index;
  const takeNamePart = (): boolean => {
    const from = cursor.index;
    while (cursor.take(PARTICLES));
    const isKind = cursor.index > from && from > start && cursor.sees(kinds) !== undefined;
    if (!isCapitalised(cursor) || isKind || cursor.sees(JOINS) || cursor.sees(DETAILS) || cursor.sees(SMALL_WORDS))
      return false;
    cursor.index++;
    return true;
  };
  while (cursor.attempt(takeNamePart));
  return cursor.index > start ? source.slice(first?.from, cursor.words[cursor.index - 1]?.to) : undefined;
}

/** A number after the kind: "orcs x20", "orcs: 20", "orcs (20)", a spreadsheet's "orcs,20". */
function takeCountAfter(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    const marked = takeWord(cursor, 'times');
    if (!marked && /^[,;:(=\-–—]$/.test(cursor.word?.text ?? '')) cursor.index++;
    const count = takeDigits(cursor);
    return (marked || !cursor.word || cursor.sees(JOINS) !== undefined || !!cursor.sees(DETAILS)) && count;
  });
}

/** A kind's own name or, if that covers fewer words, a role or a class, and a people, in either order. */
function takeNaming<K>(
  cursor: Cursor,
  { kinds, roles, peoples }: Vocabulary<K>,
): (Naming<K> & { people?: string }) | undefined {
  const lengthOf = (known: Phrases<unknown>): number => known.at(cursor.words, cursor.index)?.length ?? 0;
  const [own, ground, start] = [lengthOf(kinds), lengthOf(GROUNDS), cursor.index];
  const compose = (races: Phrases<string>, take: () => Naming<K> | undefined): ReturnType<typeof takeNaming<K>> =>
    cursor.attempt(() => {
      const [before, role] = [cursor.take(races), take()];
      const people = before ?? cursor.take(races);
      return role && people !== undefined && cursor.index - start > own && { ...role, people };
    });
  const takeClass = (): Naming<K> | undefined => (cursor.sees(kinds)?.levelled ? cursor.take(kinds) : undefined);
  const composed =
    compose(peoples, () => cursor.take(roles)) ?? compose(peoples, takeClass) ?? compose(RACES, takeClass);
  return composed ?? (own >= ground ? cursor.take(kinds) : undefined);
}

function takeKind<K>(cursor: Cursor, vocabulary: Vocabulary<K>, source: string): PartItem<K> | undefined {
  const { kinds, powers } = vocabulary;
  return cursor.attempt(() => {
    // A name may itself begin with an article or a level.
    const isName = (): boolean => cursor.sees(kinds) !== undefined;
    const article = isName()
      ? undefined
      : cursor.attempt(() => !takeNumber(new Cursor(cursor.words, cursor.index)) && cursor.take(ARTICLES));
    let level = isName() ? undefined : takeNth(cursor, 'level');
    let first = cursor.word;
    let count = isName() ? undefined : takeNumber(cursor);
    if (count !== undefined && takeWord(cursor, 'unitsOf')) count *= takeNumber(cursor) ?? Number.NaN;
    if (count !== undefined) count *= cursor.attempt(() => takeWord(cursor, 'times') && takeDigits(cursor)) ?? 1;
    let last = cursor.words[cursor.index - 1];
    if (count !== undefined && !takeWord(cursor, 'times')) takeWord(cursor, 'more');
    if (!isName()) level ??= takeNth(cursor, 'level');
    const named = takeNaming(cursor, vocabulary);
    if (!named) return undefined;
    level ??= cursor.attempt(() => {
      cursor.take(APPOSITION);
      const nth = takeNth(cursor, 'level');
      return !isName() && nth;
    });
    if (named.levelled && !named.many)
      level ??= cursor.attempt(() => {
        const nth = takeDigits(cursor);
        return !isName() && nth;
      });
    if (count === undefined) {
      count = takeCountAfter(cursor);
      first = last = cursor.words[cursor.index - 1];
    }
    const numberAt = count !== undefined && first && last ? ([first.from, last.to] as const) : undefined;
    count ??= named.many ? undefined : 1;
    const mayBeNamed = named.titled && count === 1 && !isName() && !cursor.sees(powers) && !cursor.sees(PREPOSITIONS);
    const name = mayBeNamed ? takeName(cursor, vocabulary, source) : undefined;
    return {
      kind: named.kind,
      people: named.people,
      count,
      numberAt,
      level,
      name,
      mount: named.horsed ? vocabulary.horse : undefined,
      powers: [],
      their: article === 'their',
    };
  });
}

/** Whether what follows is troops that arrive, with no round of their own. */
function opensArrivals({ words, index }: Cursor): boolean {
  const next = words.slice(index + Number(words[index]?.text === ','), index + LONGEST_ENTRY);
  const end = next.findIndex((_, at) => JOINS.at(next, at));
  const piece = end < 0 ? next : next.slice(0, end);
  const said = piece.map((_, at) => SMALL_WORDS.at(piece, at)?.meaning);
  return said.includes('arriving') && !said.includes('round');
}

/** Reads one thing more about an item, and returns whether there was one. */
function takeDetail<K>(cursor: Cursor, item: PartItem<K>, vocabulary: Vocabulary<K>, source: string): boolean {
  if (/^[(),]$/.test(cursor.word?.text ?? '')) {
    const inner = new Cursor(cursor.words, cursor.index + 1);
    if (takeDetail(inner, item, vocabulary, source)) cursor.index = inner.index;
    if (cursor.index === inner.index) return true;
  }
  // In "50 elves, on round 3 20 knights arrive", the round is the knights'.
  const arrives = cursor.attempt(() => {
    const arrival = takeArrival(cursor);
    return !opensArrivals(cursor) && arrival;
  });
  if (arrives) item.arrives = arrives;
  const take = (): boolean => {
    const detail =
      cursor.words[cursor.index - 1]?.text === '(' && cursor.sees(vocabulary.powers) ? 'with' : cursor.take(DETAILS);
    if (detail === 'afoot') return true;
    const units = cursor.attempt(() => {
      const count = (detail === 'in' || detail === 'on') && takeNumber(cursor);
      return takeWord(cursor, 'units') && count;
    });
    if (units !== undefined) item.units = units;
    if (units !== undefined || detail === 'in') return units !== undefined;
    const wounds = cursor.attempt(() => {
      const count = takeNumber(cursor);
      return takeWord(cursor, 'wounds') && count;
    });
    if (wounds !== undefined) item.wounds = wounds;
    else if (detail === 'formed' || detail === 'unformed') item.formation = detail;
    else if (detail === 'horsed') item.mount = vocabulary.horse;
    else if (detail === 'named') {
      item.name = takeName(cursor, vocabulary, source);
      return item.name !== undefined;
    } else if (detail === 'on') {
      cursor.take(ARTICLES);
      const mount = cursor.take(vocabulary.kinds);
      if (mount) item.mount = mount.kind;
      return mount !== undefined;
    } else {
      cursor.take(ARTICLES);
      const power = detail && cursor.take(vocabulary.powers);
      if (power) item.powers.push(power);
      return !!power;
    }
    return true;
  };
  return !!arrives || (cursor.attempt(take) ?? false);
}

/** "Aldric, a level-7 fighter", "Grukk the ogre", "Mira (wizard 7)". */
function takeNamed<K>(cursor: Cursor, vocabulary: Vocabulary<K>, source: string): PartItem<K> | undefined {
  return cursor.attempt(() => {
    const start = cursor.index;
    const name = takeName(cursor, vocabulary, source);
    const end = cursor.index;
    // "Orcs, a shaman" and "Fire Giant, a shaman" are lists, not names.
    const endsInKind = cursor.words
      .slice(start, end)
      .some((_, index) =>
        [vocabulary.kinds, GROUNDS].some(
          (known) => known.at(cursor.words, start + index)?.length === end - start - index,
        ),
      );
    const marked = cursor.take(APPOSITION) ?? cursor.sees(ARTICLES);
    const item = name !== undefined && !endsInKind && takeKind(cursor, vocabulary, source);
    return item && item.count === 1 && (!!marked || item.level !== undefined) && { ...item, name };
  });
}

/** One entry, with all that is said of it. */
export function takeItem<K>(cursor: Cursor, vocabulary: Vocabulary<K>, source: string): PartItem<K> | undefined {
  const isCounted =
    !cursor.word?.quoted &&
    (cursor.sees(ARTICLES) === 'one' || takeNumber(new Cursor(cursor.words, cursor.index)) !== undefined);
  const item = (isCounted ? undefined : takeNamed(cursor, vocabulary, source)) ?? takeKind(cursor, vocabulary, source);
  if (!item) return undefined;
  while (takeDetail(cursor, item, vocabulary, source));
  return item;
}

/** An item with what may come before it: "a horde of 300 orcs", "On round 3, 20 knights arrive from the north". */
export function takeEntry<K>(cursor: Cursor, vocabulary: Vocabulary<K>, source: string): PartItem<K> | undefined {
  const take = (): PartItem<K> | undefined =>
    cursor.attempt(() => {
      cursor.take(ARTICLES);
      return cursor.take(PADDING) && takeItem(cursor, vocabulary, source);
    }) ?? takeItem(cursor, vocabulary, source);
  const takeLate = (): PartItem<K> | undefined => {
    const arrives = takeArrival(cursor);
    cursor.take(APPOSITION);
    const item = arrives && take();
    takeWord(cursor, 'arriving');
    return item && { ...item, arrives: { ...arrives, edge: takeEdge(cursor) ?? arrives.edge } };
  };
  return cursor.attempt(takeLate) ?? take();
}

/** The name alone that follows "led by". */
export function takeChief<K>(cursor: Cursor, vocabulary: Vocabulary<K>, source: string): PartItem<K> | undefined {
  const name = cursor.sees(ARTICLES) ? undefined : takeName(cursor, vocabulary, source);
  return name === undefined ? undefined : { kind: vocabulary.chief, count: 1, name, powers: [], their: true };
}
