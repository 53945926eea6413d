import { type Cursor, Phrases, waysOf } from './words.ts';

export interface Amount {
  readonly value: number;
  /** The words give no one number, so this is a guess. */
  readonly isRough?: boolean;
}

function valued(table: readonly (readonly [string, number])[]): Phrases<number> {
  return new Phrases(table.flatMap(([ways, value]) => waysOf(ways).map((way) => [way, value] as const)));
}

function series(names: string, step = 1): [string, number][] {
  return names.split(' ').map((name, index) => [name, step * (index + 1)]);
}

const NUMBERS = valued([
  ...series(
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
  ),
  ...series(
    'uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veinti(ún,uno,una) veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve',
  ),
  ...series('ten twenty thirty fo(,u)rty fifty sixty seventy eighty ninety', 10),
  ...series('diez veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa', 10),
  ...series(
    'cien(,to) doscient(o,a)s trescient(o,a)s cuatrocient(o,a)s quinient(o,a)s seiscient(o,a)s setecient(o,a)s ochocient(o,a)s novecient(o,a)s',
    100,
  ),
]);

const MULTIPLES = valued([
  ['pair(,s)|couple|brace|par(,es)|pareja(,s)|duo', 2],
  ['trio', 3],
  ['quartet|cuarteto', 4],
  ['decena(,s)', 10],
  ['dozen(,s)|docena(,s)', 12],
  ['quincena', 15],
  ['score(,s)|veintena(,s)', 20],
  ['treintena', 30],
  ['cuarentena', 40],
  ['cincuentena', 50],
  ['hundred(,s)|centenar(,es)|centena(,s)|cientos', 100],
  ['thousand(,s)|k|mil(,es)|millar(,es)', 1000],
  ['million|millón', 1_000_000],
]);

const VAGUE = valued([
  ['a few|few|un(o,a)s (pocos,pocas,cuantos,cuantas)', 3],
  ['several|vari(o,a)s', 4],
  ['(a ,)handful|(un ,)puñado', 5],
  ['a bunch|un montón|many|lots|a lot|loads|much(o,a)s|numerous|numeros(o,a)s', 50],
]);

/** "Hundreds of orcs" are this many hundreds. */
const BARE_PLURAL = 2;

const ORDINALS = valued([
  ...series('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'),
  ...series(
    'primer(,o,a) segund(o,a) tercer(,o,a) cuart(o,a) quint(o,a) sext(o,a) séptim(o,a) octav(o,a) noven(o,a) décim(o,a)',
  ),
]);

/** Nought stands for all that the other shares leave. */
const SHARES = valued([
  ['half|(la ,)mitad|the other half|la otra mitad', 1 / 2],
  ['(a,one) third|un tercio|una tercera parte', 1 / 3],
  ['two thirds|dos tercios', 2 / 3],
  ['(a,one) quarter|un cuarto|una cuarta parte', 1 / 4],
  ['three quarters|tres cuartos', 3 / 4],
  ['(the ,)rest|the remainder|the others|el resto|l(o,a)s demás', 0],
]);

const NUMERALS = new Set(
  [NUMBERS, MULTIPLES, VAGUE, ORDINALS, SHARES].flatMap(({ meanings }) =>
    [...meanings.keys()].map((key) => key.split(' ').at(-1)),
  ),
);

/** Whether a number may end with this word. */
export function isNumeral(key: string): boolean {
  return /^\d/.test(key) || NUMERALS.has(key);
}

function takeDigits(cursor: Cursor): number | undefined {
  const text = cursor.word?.text ?? '';
  if (!cursor.skip(/^\d[\d.,\s]*$/)) return undefined;
  return Number(/^\d{1,3}(\D\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text.replace(',', '.'));
}

/** "two hundred and fifty", "treinta y cinco". Each part must be of a smaller order than the last. */
function takeSpelt(cursor: Cursor, below = Infinity): number | undefined {
  return cursor.attempt(() => {
    let value = cursor.take(NUMBERS);
    if (value === undefined) return undefined;
    if (value >= 20 && value < 100 && value % 10 === 0) {
      const ones = cursor.attempt(() => {
        const isJoined = cursor.skip(/^y$/);
        const next =
          isJoined && cursor.word?.key !== undefined && value !== 20 && cursor.skip(/^una?$/)
            ? 1
            : cursor.take(NUMBERS);
        return next !== undefined && next < 10 && next;
      });
      value += ones ?? 0;
    } else if (value >= 100) value += takeSpelt(cursor, 100) ?? 0;
    value = multiplied(cursor, value, below);
    return value < below && value;
  });
}

function multiplied(cursor: Cursor, lead: number, below = Infinity): number {
  const multiple = cursor.attempt(() => {
    const found = cursor.word?.key === 'miles' ? undefined : cursor.take(MULTIPLES);
    return found !== undefined && found < below && found;
  });
  if (multiple === undefined) return lead;
  const half = cursor.attempt(
    () => cursor.skip(/^(and|y)$/) && (cursor.skip(/^a$/) || true) && cursor.skip(/^(half|medi[oa])$/),
  );
  const rest = cursor.attempt(() => {
    if (multiple < 100) return undefined;
    cursor.skip(/^and$/);
    return takeSpelt(cursor, multiple);
  });
  const value = (lead + (half ? 0.5 : 0)) * multiple + (rest ?? 0);
  // "A couple of hundred".
  const larger = cursor.attempt(() => {
    cursor.skip(/^(of|de)$/);
    const next = cursor.take(MULTIPLES);
    return next !== undefined && next > multiple && next;
  });
  return value * (larger ?? 1);
}

/** In digits or in words. */
export function takeWhole(cursor: Cursor): number | undefined {
  return takeDigits(cursor) ?? cursor.take(NUMBERS);
}

/** "4th", "4.º", "fourth". */
export function takeOrdinal(cursor: Cursor): number | undefined {
  const written = cursor.attempt(() => {
    const nth = takeDigits(cursor);
    cursor.skip(/^\.$/);
    return cursor.skip(/^(st|nd|rd|th|o|a|er)$/) && nth;
  });
  return written ?? cursor.take(ORDINALS);
}

function takeOne(cursor: Cursor): Amount | undefined {
  const [, dice, sides, plus] = /^(\d+)d(\d+)\+?(\d*)$/.exec(cursor.word?.key ?? '') ?? [];
  if (dice && cursor.skip(/d/))
    return { value: Math.round((Number(dice) * (Number(sides) + 1)) / 2) + Number(plus), isRough: true };
  const digits = takeDigits(cursor);
  const exact = digits === undefined ? takeSpelt(cursor) : multiplied(cursor, digits);
  if (exact !== undefined) return { value: exact };
  const vague = cursor.take(VAGUE);
  if (vague !== undefined) {
    cursor.attempt(() => cursor.skip(/^(of|de)$/) && MULTIPLES.at(cursor.words, cursor.index));
    return { value: multiplied(cursor, vague), isRough: true };
  }
  return cursor.attempt(() => {
    const isHalf = cursor.skip(/^(half|medi[oa])$/);
    cursor.skip(/^(an?|una?)$/);
    const key = cursor.word?.key ?? '';
    if (!MULTIPLES.at(cursor.words, cursor.index) || key === 'k') return undefined;
    if (key === 'miles')
      return cursor.words[++cursor.index]?.key === 'de' && { value: BARE_PLURAL * 1000, isRough: true };
    const isRough = key.endsWith('s');
    return { value: multiplied(cursor, isHalf ? 0.5 : isRough ? BARE_PLURAL : 1), isRough };
  });
}

/** Any way of saying how many. Of "40 to 60" it is the middle, and of dice the average. */
export function takeAmount(cursor: Cursor): Amount | undefined {
  return cursor.attempt(() => {
    const isBetween = cursor.skip(/^(between|entre)$/);
    const least = takeOne(cursor);
    if (!least) return undefined;
    const most = cursor.attempt(() => {
      // "Team 1 - 50 goblins".
      if (
        least.value < 10 &&
        /^[-–]$/.test(cursor.word?.key ?? '') &&
        cursor.word?.from !== cursor.words[cursor.index - 1]?.to
      )
        return undefined;
      const other = cursor.skip(isBetween ? /^(and|y)$/ : /^([-–]|to|or|o|u|a)$/) && takeOne(cursor);
      return other && other.value > least.value && other.value;
    });
    // "300+ orcs", but not "300 + 20".
    if (cursor.word?.key === '+' && cursor.word.from === cursor.words[cursor.index - 1]?.to) cursor.index++;
    if (most === undefined) return least;
    // "Two or three hundred".
    const order =
      [1000, 100, 12].find((each) => most % each === 0 && least.value < most / each && most / each < 10) ?? 1;
    return { value: Math.round((least.value * order + most) / 2), isRough: true };
  });
}

export function takeShare(cursor: Cursor): number | undefined {
  const written = cursor.attempt(() => {
    const part = takeDigits(cursor);
    if (part === undefined) return undefined;
    const isSpelt = cursor.attempt(() => cursor.skip(/^(per|por)$/) && cursor.skip(/^(cent|ciento)$/));
    if (isSpelt || cursor.skip(/^(%|percent)$/)) return part / 100;
    const whole = cursor.skip(/^\/$/) && takeDigits(cursor);
    return !!whole && part < whole && whole <= 5 && part / whole;
  });
  return written ?? cursor.take(SHARES);
}
