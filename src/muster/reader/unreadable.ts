import { distance } from 'fastest-levenshtein';
import { nearestName, type Problem } from '../../formats/problem.ts';
import { LANGUAGES, listOf, say, type Text, type Values } from '../../language/language.ts';
import { MUSTER } from '../texts.ts';
import type { Vocabulary } from './item.ts';
import { ARTICLES, DETAILS, GROUNDS, JOINS, PREPOSITIONS, SMALL_WORDS, takeNumber, WEAPONS } from './lexicon.ts';
import { Cursor, keyOf, type Word } from './words.ts';

const LONGEST_QUOTE = 60;
const MOST_KIN = 3;
const MOST_WORDS = 8;

/** The words that should have been a name: those after any number, article, level or preposition. */
function nameIn(words: readonly Word[], start: number): readonly Word[] {
  const cursor = new Cursor(words, start);
  const skip = (): unknown =>
    takeNumber(cursor) ??
    cursor.take(ARTICLES) ??
    cursor.take(SMALL_WORDS) ??
    cursor.take(DETAILS) ??
    cursor.take(PREPOSITIONS);
  while (cursor.word && skip() !== undefined);
  return words.slice(cursor.index, cursor.index + MOST_WORDS);
}

/** The known name nearest to the longest run of these words that is near any. */
function meantBy(words: readonly Word[], names: ReadonlyMap<string, string>): string | undefined {
  const known = [...names.keys()];
  for (let length = words.length; length > 0; length--) {
    const typed = words.slice(0, length).map(({ key }) => key);
    const near = names.has(typed.join(' ')) ? undefined : nearestName(typed.join(' '), known);
    // Two slips in a short word make another word altogether, and so does one in the “red” of “red dragon”.
    const isNear = near !== undefined && distance(typed.join(' '), near) <= Math.max(1, (near.length - 1) / 3);
    const isScrap = length < words.length && typed.join('').length < 4;
    if (isNear && !isScrap && near.split(' ').length >= length) return names.get(near);
  }
  return undefined;
}

function adviceOn<K>(
  words: readonly Word[],
  stuck: number,
  vocabulary: Vocabulary<K>,
): readonly [Text, Values, string[]?] {
  const [whole, rest] = [nameIn(words, 0), nameIn(words, stuck)];
  if (words.some((_, index) => SMALL_WORDS.at(words, index)?.meaning === 'arriving')) return [MUSTER.sayRound, {}];
  if (WEAPONS.at(whole, 0)) return [MUSTER.ownWeapons, {}];
  const kinds = vocabulary.kinds.entries.map(([name]) => name);
  const others = [vocabulary.powers, GROUNDS, JOINS].flatMap(({ entries }) => entries.map(([name]) => name));
  const names = new Map([...kinds, ...others].map((name) => [keyOf(name), name]));
  const meant = meantBy(whole, names) ?? meantBy(rest, names);
  if (meant !== undefined) return [MUSTER.didYouMean, { meant: meant.toLowerCase() }];
  const unread = words.slice(stuck, stuck + MOST_WORDS).map(({ text }) => text);
  if (stuck > 0)
    return [
      MUSTER.stopped,
      {
        rest: unread
          .join(' ')
          .replace(/\p{Cc}/gu, ' ')
          .slice(0, LONGEST_QUOTE),
      },
    ];
  const keys = whole.map(({ key }) => key).filter((key) => key.length > 3);
  const kin = kinds.filter((name) =>
    keyOf(name)
      .split(' ')
      .some((key) => keys.includes(key)),
  );
  const distinct = [...new Set(kin.map((name) => name.toLowerCase().replace(/-/g, ' ')))];
  return distinct.length > 0 ? [MUSTER.kin, {}, distinct.slice(0, MOST_KIN)] : [MUSTER.unknown, {}];
}

/** Names a piece of a line that cannot be read, and says what might have been meant. Reading stopped at `stuck`. */
export function unreadable<K>(
  text: string,
  words: readonly Word[],
  stuck: number,
  line: number,
  vocabulary: Vocabulary<K>,
): Problem {
  const [advice, values, kin = []] = adviceOn(words.slice(0, stuck + 2 * MOST_WORDS), stuck, vocabulary);
  const shown = text.replace(/\p{Cc}/gu, ' ');
  const quote = shown.length > LONGEST_QUOTE ? `${shown.slice(0, LONGEST_QUOTE)}…` : shown;
  const [en = '', es = ''] = LANGUAGES.map(
    (language) =>
      `${say(language, MUSTER.unreadable, { quote })} ${say(language, advice, { ...values, kin: listOf(language, kin) })}`,
  );
  return { rule: 'format', line, message: { en, es } };
}
