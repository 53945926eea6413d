import { MEASURES } from './lexicon.ts';
import type { Meaning, Numeral } from './mark.ts';
import type { Marker } from './marker.ts';
import { takeAmount, takeOrdinal, takeShare, takeWhole } from './numbers.ts';
import { type Cursor, phrases } from './words.ts';

// What a number is a number of: troops, a level, a round, or something that a battle does not need.

const LIMITS = phrases({ limit: '(round,turn) limit|max (rounds,turns)|(límite,máximo) de (asaltos,turnos,rondas)' });
export const ROUND = /^(rounds?|turns?|rnds?|rds?|asaltos?|rondas?|turnos?)$/;
export const CLOCK = /^(minutes?|mins?|hours?|minutos?|horas?)$/;
const DELAYS = {
  before: phrases({ ahead: '(after,in)(, about)|en|tras|a l(o,a)s|al cabo de|(dentro,después) de|pasad(o,a)s' }),
  amounts: phrases({ some: 'a|an|half an|a few|un|una|media|unos' }),
  after: phrases({ behind: 'later|away|out|behind|después|más tarde' }),
};
const HOSTS =
  /^(armies|sides|factions|teams|fleets|flotas|forces|hosts|clans|tribes|houses|gangs|kingdoms|waves|ejercitos|bandos|facciones|fuerzas|clanes|tribus|casas|reinos|oleadas)$/;
const METALS = /^(gold|silver)$/;
const AFTER_COINS = /^([^a-z]*|each|apiece|per|a|to|for|in|and|if)$/;
const FILES = /^(lines|rows|columns|ranks|lineas|columnas|filas)$/;
const LEVEL = /^(levels?|lvls?|lv|lev|nivel(es)?|niv|nvl?)$/;

/** "level 7", "L7" or "7th level". */
function takeNth(cursor: Cursor, word: RegExp, initial: RegExp): number | undefined {
  const after = (): number | false | undefined => {
    const isInitial = cursor.word?.to === cursor.words[cursor.index + 1]?.from && cursor.skip(initial);
    if (!isInitial && !cursor.skip(word)) return undefined;
    cursor.skip(/^[.:]$/);
    const nth = takeWhole(cursor);
    // "Three level 9s".
    if (cursor.word?.from === cursor.words[cursor.index - 1]?.to) cursor.skip(/^s$/);
    cursor.attempt(
      () => cursor.skip(/^[-–]$/) && cursor.word?.from === cursor.words[cursor.index - 1]?.to && takeWhole(cursor),
    );
    return nth;
  };
  const before = (): number | false | undefined => {
    const nth = takeOrdinal(cursor);
    return cursor.skip(word) && nth;
  };
  return cursor.attempt(before) ?? cursor.attempt(after);
}

export function takeTime(cursor: Cursor): Meaning | undefined {
  const isUntil = cursor.skip(/^(until|till|hasta)$/);
  const isAfter =
    cursor.skip(/^(after|tras|despues|pasados)$/) ||
    !!cursor.attempt(() => cursor.skip(/^al$/) && cursor.skip(/^cabo$/));
  const isIn = cursor.skip(/^(in|en|dentro|on|at|a|al)$/);
  const isFor = cursor.skip(/^(for|durante|within)$/);
  cursor.skip(/^del?$/);
  cursor.skip(/^(the|el|la|los)$/);
  const isAtEnd = !!cursor.attempt(() => cursor.skip(/^(end|final)$/) && cursor.skip(/^(of|del?)$/));
  cursor.attempt(() => cursor.skip(/^(start|beginning|inicio|principio|comienzo)$/) && cursor.skip(/^(of|del?)$/));
  cursor.skip(/^(the|la)$/);
  const nth = takeNth(cursor, ROUND, /^[rt]$/);
  if (nth !== undefined) return { tag: isUntil ? 'until' : 'round', value: nth + Number(isAfter || isAtEnd) };
  const rounds = takeAmount(cursor)?.value ?? (cursor.skip(/^(an?|una?)$/) ? 1 : undefined);
  // "The 3rd Legion".
  if (rounds !== undefined && rounds % 10 === 3 && cursor.word?.key === 'rd') return undefined;
  cursor.skip(/^(of|de|more)$/);
  // "50 more turn up".
  if ((rounds ?? 1) > 1 && cursor.word?.key === 'turn' && cursor.words[cursor.index + 1]?.key !== 'limit')
    return undefined;
  if (rounds === undefined || !cursor.skip(ROUND)) return undefined;
  const isLater =
    cursor.skip(/^(later|away|out|behind|late|despues)$/) ||
    (cursor.words[cursor.index + 1]?.key === ',' && cursor.skip(/^in$/)) ||
    cursor.attempt(() => cursor.skip(/^mas$/) && cursor.skip(/^tarde$/));
  return !isFor && (isAfter || isIn || isLater)
    ? { tag: 'round', value: rounds + 1 }
    : { tag: 'lasting', value: rounds };
}

/** "After ten minutes" and "half an hour away" are late, but name no round. */
function takeDelay(cursor: Cursor): Meaning | undefined {
  const isAhead = cursor.take(DELAYS.before);
  if (!cursor.take(DELAYS.amounts) && !takeAmount(cursor)) return undefined;
  if (!cursor.skip(CLOCK)) return undefined;
  // Not "after two hours of marching".
  return cursor.take(DELAYS.after) || (isAhead && !cursor.skip(/^(of|de)$/)) ? { tag: 'later' } : undefined;
}

function takeLimit(cursor: Cursor): Meaning | undefined {
  if (!cursor.take(LIMITS)) return undefined;
  cursor.skip(/^(:|=|of|de|is)$/);
  return valued('lasting', takeWhole(cursor));
}

/** "three to one", "a 60x40 map", "three armies". */
function takeProportion(cursor: Cursor): Meaning | undefined {
  if (takeWhole(cursor) === undefined) return undefined;
  // "Two rival mercenary companies".
  if (cursor.skip(/^(rival|opposing|warring|feuding)$/)) {
    if (!cursor.word?.key.endsWith('s')) cursor.index++;
    return cursor.skip(HOSTS) || cursor.skip(/^(companies|bands|warbands|groups)$/) ? { tag: 'measure' } : undefined;
  }
  if (cursor.skip(HOSTS)) return cursor.skip(/^(of|de)$/) ? undefined : { tag: 'measure' };
  if (cursor.skip(/^(to|a)$/)) return cursor.skip(/^(one|uno|1)$/) ? { tag: 'measure' } : undefined;
  return cursor.skip(/^[x×]$/) && takeWhole(cursor) && cursor.skip(/^(map|table|grid|board|field|inches|ft)$/)
    ? { tag: 'measure' }
    : undefined;
}

function takeMeasure(cursor: Cursor): Meaning | undefined {
  if (cursor.take(MEASURES.before)) {
    cursor.skip(/^[:=+]$/);
    return (takeShare(cursor) ?? takeAmount(cursor)) === undefined ? undefined : { tag: 'measure' };
  }
  const isBonus = cursor.word?.to === cursor.words[cursor.index + 1]?.from && cursor.skip(/^\+$/);
  const value = takeAmount(cursor)?.value;
  if (isBonus && cursor.skip(/^(to|al?)$/) && cursor.skip(/^(hit|ataque|impactar)$/)) return { tag: 'measure' };
  // "900 of 1,000 points".
  cursor.attempt(() => cursor.skip(/^(of|de)$/) && takeWhole(cursor));
  cursor.skip(/^(of|de)$/);
  const unit = value === undefined ? undefined : cursor.take(MEASURES.after);
  const [last, next, afterNext] = [-1, 0, 1].map((by) => cursor.words[cursor.index + by]?.key ?? '') as [
    string,
    string,
    string,
  ];
  // "20 gold dragons" and "3 columns of 50 orcs" are troops.
  if (METALS.test(last) ? !AFTER_COINS.test(next) : FILES.test(last) && /^(of|de)$/.test(next) && afterNext !== '')
    return undefined;
  return unit && { tag: unit === 'other' ? 'measure' : unit, value };
}

function valued(tag: Numeral, value: number | undefined): Meaning | undefined {
  return value === undefined ? undefined : { tag, value };
}

export const NUMERALS: readonly Marker[] = [
  takeTime,
  takeDelay,
  takeLimit,
  (cursor) => valued('level', takeNth(cursor, LEVEL, /^[ln]$/)),
  takeMeasure,
  takeProportion,
  // "The 5th Legion" are not five.
  (cursor) => (cursor.skip(/^\d+$/) && cursor.skip(/^(st|nd|rd|th)$/) ? { tag: 'word' } : undefined),
  (cursor) => valued('share', takeShare(cursor)),
  (cursor) => {
    const amount = takeAmount(cursor);
    return amount && { tag: 'number', ...amount };
  },
];
