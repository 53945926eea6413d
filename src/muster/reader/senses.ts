import { strangersCalled } from '../vocabulary/trades.ts';
import { isOneOf, type Mark, retagged, type Tag } from './mark.ts';

// Words with two meanings, told apart by their neighbours.

/** "A dragon egg" is no dragon. */
const BELONGINGS = /^(eggs?|statues?|idols?|hoard)$/;

/** "Fort Dawn", "Snow Hill". */
function isInName({ key, isCapital }: Mark, before: Mark | undefined, after: Mark | undefined): boolean {
  const isTitled = before?.isCapital && isOneOf(before, 'ground', 'kind') && !before.naming?.isPlural;
  const isFirst = after?.isCapital && (after.tag === 'ground' || (after.tag === 'word' && !isOneOf(before, 'at')));
  return isCapital && !key.includes(' ') && !!(isTitled || isFirst);
}

/** "Keep the knights on the left" and "the guards must keep moving" speak of no tower. */
function isKeeping(before: Mark | undefined, after: Mark | undefined): boolean {
  if (!after || isOneOf(after, 'stop', 'comma', 'colon', 'close')) return false;
  if (isOneOf(before, 'must', 'they') || (before?.naming?.isPlural && !isOneOf(after, 'is', 'has'))) return true;
  if (isOneOf(after, 'the', 'their', 'they', 'both')) return !isOneOf(before, 'the', 'a', 'their', 'kind', 'trait');
  return after.tag === 'word' && (!before || isOneOf(before, 'stop', 'comma', 'and') || before.key === 'to');
}

export function inContext(mark: Mark, before: Mark | undefined, after: Mark | undefined, isSpanish: boolean): Mark {
  const as = (tag: Tag): Mark => retagged(mark, tag);
  const { key, tag } = mark;
  // A side called A, in a table.
  if (key === 'a' && mark.isCapital && isOneOf(after, 'comma', 'colon')) return as('word');
  const describes = isOneOf(after, 'kind') || (isOneOf(after, 'body', 'units') && tag !== 'attack' && tag !== 'defend');
  if (/^(guards?|man|mans|garrison)$/.test(key) && isOneOf(before, 'kind', 'close') && isOneOf(after, 'a', 'the'))
    return before?.naming?.isPlural === false && key.endsWith('s') === false ? mark : as('defend');
  if (key === 'hold' && before?.naming?.isPlural === false && (!after || isOneOf(after, 'stop', 'comma', 'defendedBy')))
    return { ...as('ground'), ground: 'keep' };
  if (key === 'keep' && isKeeping(before, after)) return as('word');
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
  if (key === 'dead' && isOneOf(before, 'the', 'of', 'both', 'they') && !isOneOf(after, 'kind')) return as('word');
  if (tag === 'turncoat' && /^turn/.test(key) && isOneOf(after, 'number')) return as('attack');
  if (tag === 'kind' && isOneOf(after, 'word') && BELONGINGS.test(after?.key ?? '')) return as('word');
  if (key === 'muertos' && before?.naming?.isPlural) return as('absent');
  if (/^on (the|their) way$/.test(key) && !isOneOf(after, 'at', 'word')) return as('later');
  if (tag === 'sky' && isInName(mark, before, after)) return as('word');
  // "One has 250 spearmen. The other has 300 orcs."
  if (
    /^(one|uno|other|otro)$/.test(key) &&
    isOneOf(after, 'has', 'is') &&
    (!before || isOneOf(before, 'stop', 'the', 'colon'))
  )
    return as('body');
  if (key === 'one' && isOneOf(after, 'body')) return as('a');
  if (tag === 'until' && isOneOf(before, 'not')) return { ...mark, tag: 'round' };
  if (key === 'flank' && before?.naming?.isPlural && isOneOf(after, 'the', 'they')) return as('attack');
  if (key === "it's") return as(isOneOf(after, 'is', 'attackedBy', 'besiegedBy', 'defendedBy') ? 'they' : 'is');
  // "Lord Bane".
  if (tag === 'spell' && mark.isCapital && before?.isCapital && before.tag === 'kind') return as('word');
  if (key === 'allied' && isOneOf(before, 'is') && !isOneOf(after, 'kind')) return as('together');
  if (
    /^(left|right|izquierda|derecha)$/.test(key) &&
    isOneOf(after, 'has', 'colon') &&
    !isOneOf(before, 'kind', 'the', 'word')
  )
    return as('section');
  // "Veteran (3)", as a line of a list.
  if (/^veteran[oa]?$/.test(key) && !before && isOneOf(after, 'open', 'colon', 'times', 'number', 'dash', 'comma'))
    return { ...mark, tag: 'kind', naming: { figure: { ...mark.naming?.figure, role: 'soldier' } } };
  if (key === 'watch' && isOneOf(before, 'the'))
    return { ...mark, tag: 'kind', naming: { figure: { role: 'guard' }, isPlural: true } };
  if (key === 'another' && isOneOf(after, 'number')) return as('more');
  if (key === "they're" && isOneOf(after, 'attack', 'besiege', 'defend', 'against')) return as('they');
  if (key === 'green' && isOneOf(after, 'has', 'colon', 'body')) return as('word');
  if (/^(short|fewer)$/.test(key) && before?.naming?.isPlural && !isOneOf(after, 'word', 'kind')) return as('absent');
  if (/^(when|cuando)$/.test(key) && isOneOf(after, 'number', 'arrive') && !isOneOf(before, 'arrive', 'comma'))
    return as('stop');
  // "Grupo 2" is no party.
  if (key === 'grupo' && !before && isOneOf(after, 'number')) return as('units');
  if (key === 'order' && isOneOf(before, 'kind')) return as('body');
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
export function withStrangers(marks: Mark[]): Mark[] {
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
