import { pronounsIn } from '../../armies/person.ts';
import type { Language } from '../../language/language.ts';
import type { Pronouns } from '../../rules/creature.ts';
import type { Entry } from './entry.ts';
import { folded, type Span } from './words.ts';

// A correction is written into the list, in braces after its entry. So it moves with the entry, goes when that is
// deleted, and is the same on the command line.

export interface Correction {
  /** Words that name a creature. */
  readonly as?: string;
  readonly number?: number;
  /** From 1. */
  readonly side?: number;
  /** 1 is from the start. */
  readonly round?: number;
  /** Of its figures in turn. */
  readonly names?: readonly string[];
  readonly pronouns?: readonly (Pronouns | undefined)[];
  readonly ignore?: boolean;
}

const KEYWORDS: Readonly<Record<keyof Correction, Readonly<Record<Language, string>>>> = {
  as: { en: 'as', es: 'como' },
  number: { en: 'number', es: 'número' },
  side: { en: 'side', es: 'bando' },
  round: { en: 'round', es: 'asalto' },
  names: { en: 'named', es: 'nombre' },
  pronouns: { en: 'pronouns', es: 'pronombres' },
  ignore: { en: 'ignore', es: 'omitir' },
};

const SPANISH: Readonly<Record<string, string>> = { he: 'él', she: 'ella', they: 'elle' };
const TOPICS = Object.keys(KEYWORDS) as (keyof Correction)[];

/** Undefined if any part of it cannot be read. */
export function correctionIn(source: string, { from, to }: Span): Correction | undefined {
  const parts = source
    .slice(from + 1, to - 1)
    .split(';')
    .filter((part) => part.trim() !== '');
  const pairs = parts.map((part) => {
    const [, word = '', rest = ''] = /^\s*(\p{L}+):?\s*(.*)$/u.exec(part) ?? [];
    const topic = TOPICS.find((each) =>
      Object.values(KEYWORDS[each]).some((keyword) => folded(keyword) === folded(word)),
    );
    if (topic === 'ignore') return [topic, true];
    if (topic === 'names') return [topic, rest.split('/').map((name) => name.trim())];
    if (topic === 'pronouns') return [topic, rest.split('/').map(pronounsIn)];
    if (topic === 'as') return rest.trim() ? [topic, rest.trim()] : undefined;
    return topic && /^\d{1,9}\s*$/.test(rest) ? [topic, Number(rest)] : undefined;
  });
  return pairs.every((pair) => pair !== undefined) ? Object.fromEntries(pairs) : undefined;
}

function written(correction: Correction, language: Language): string {
  const plain = (words: string): string => words.replace(/[{};/\n\r"“”«»]/g, ' ').trim();
  const parts = TOPICS.flatMap((topic) => {
    const [value, keyword] = [correction[topic], KEYWORDS[topic][language]];
    if (value === undefined || value === false) return [];
    if (value === true) return [keyword];
    const words =
      typeof value === 'object'
        ? value
            .map((each = '') => (topic === 'pronouns' && language === 'es' ? (SPANISH[each] ?? '') : plain(each)))
            .join(' / ')
            .replace(/[ /]+$/, '')
        : plain(String(value));
    return words ? [`${keyword} ${words}`] : [];
  });
  return parts.length > 0 ? ` {${parts.join('; ')}}` : '';
}

/** The list with one entry corrected. A number that the list gives is simply replaced. */
export function corrected(
  source: string,
  entry: Pick<Entry, 'to' | 'numberAt' | 'correction' | 'question'>,
  change: Correction,
  language: Language,
): string {
  const { correction, numberAt } = entry;
  const was = (correction && correctionIn(source, correction)) ?? {};
  const isInPlace = change.number !== undefined && numberAt && was.number === undefined && !entry.question;
  const braces = written({ ...was, ...change, ...(isInPlace && { number: undefined }) }, language);
  const head = correction ? source.slice(0, correction.from).replace(/ $/, '') : source.slice(0, entry.to);
  const braced = `${head}${braces}${source.slice(correction?.to ?? entry.to)}`;
  return isInPlace ? `${braced.slice(0, numberAt.from)}${change.number}${braced.slice(numberAt.to)}` : braced;
}
