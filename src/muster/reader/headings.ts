import { ARTICLES, HOSTS, JOINS, STANCES, takeNumber } from './lexicon.ts';
import { Cursor, type Line, type Phrases, type Word } from './words.ts';

function isCounted({ words }: Line): boolean {
  return takeNumber(new Cursor(words)) !== undefined;
}

function isBare(line: Line): boolean {
  const { words } = line;
  const isNumbered = words.length === 2 && HOSTS.at(words, 0) !== undefined;
  const isWords = isNumbered || words.every(({ text }) => /^\p{L}/u.test(text));
  return ARTICLES.at(words, 0)?.meaning !== 'one' && !isCounted(line) && isWords;
}

/** Whether the list says where its second side begins. */
function isParted(lines: readonly Line[]): boolean {
  return lines.some(({ words }) =>
    words.some((word, at) => word.text === ':' || /^(against|attack)/.test(JOINS.at(words, at)?.meaning ?? '')),
  );
}

/** Headings with no colon: "Defenders", or the few words above each of a list's two blocks of entries. */
export function bareHeadings(lines: readonly Line[]): Line[] {
  const stances = lines.filter(({ words }) => STANCES.at(words, 0)?.length === words.length);
  if (isParted(lines) || stances.length > 1) return stances;
  const afterBlanks = lines.filter(
    (line, at) =>
      isBare(line) && lines[at - 1]?.number !== line.number - 1 && lines[at + 1]?.number === line.number + 1,
  );
  const aboveNumbers = lines.filter((line, at) => isBare(line) && lines.slice(at + 1, at + 2).some(isCounted));
  const firstCounted = lines.find(isCounted)?.number ?? Infinity;
  const fits = (tops: Line[]): boolean => tops.length === 2 && tops.some(({ number }) => number < firstCounted);
  return [afterBlanks, aboveNumbers].find(fits) ?? stances;
}

/** The people that a heading names and no more: "The Orc Horde", but not "The Orc Slayers". */
export function peopleIn(label: readonly Word[], peoples: Phrases<string>): string | undefined {
  const cursor = new Cursor(label);
  const skip = (): void => {
    while (cursor.take(ARTICLES) ?? cursor.take(HOSTS));
  };
  skip();
  const people = cursor.take(peoples);
  skip();
  return cursor.word ? undefined : people;
}

/** The first line of the second block, if a blank line or a rule parts the lines in just two. */
export function afterOnlyGap(lines: readonly Line[]): Line | undefined {
  const tops = lines.filter((line, at) => at > 0 && lines[at - 1]?.number !== line.number - 1);
  return tops.length === 1 && !isParted(lines) ? tops[0] : undefined;
}
