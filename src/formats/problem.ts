import { distance } from 'fastest-levenshtein';
import { type Language, say, type Text, type Values } from '../language/language.ts';
import { PROBLEMS } from '../language/problems.ts';
import type { RuleName } from '../rules/names.ts';

export type Path = readonly (string | number)[];

/** Something wrong with, or guessed about, what a user brought. */
export interface Problem {
  /** The rule that it breaks, or `format` if it cannot be read. */
  readonly rule: RuleName | 'format';
  /** Finished sentences, not patterns. */
  readonly message: Readonly<Record<Language, string>>;
  readonly path?: Path;
  readonly line?: number;
  readonly unit?: string;
}

/** A value, or every reason why there is none. */
export type Reading<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problems: readonly Problem[] };

export type Place = Pick<Problem, 'path' | 'line' | 'unit'>;

export function problem(text: Text, values: Values = {}, place: Place = {}): Problem {
  return { rule: 'format', message: { en: say('en', text, values), es: say('es', text, values) }, ...place };
}

export function failure(...problems: Problem[]): Reading<never> {
  return { ok: false, problems };
}

/** The known name that a misspelt one most likely meant. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, 100).toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const each of known) {
    const edits = distance(typed, each.toLowerCase());
    if (edits < least && edits < each.length) [best, least] = [each, edits];
  }
  return best;
}

/** Adds "Did you mean …?" to a problem, if a known name is near. */
export function suggesting(base: Problem, name: string, known: readonly string[]): Problem {
  const meant = nearestName(name, known);
  if (meant === undefined) return base;
  const withHint = (language: Language): string =>
    `${base.message[language]} ${say(language, PROBLEMS.didYouMean, { meant })}`;
  return { ...base, message: { en: withHint('en'), es: withHint('es') } };
}

/** `players[0].units[2].count` */
export function pathText(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

/** One line: where, and why. */
export function problemText(language: Language, { line, path, message }: Problem): string {
  const place = [
    line !== undefined && say(language, PROBLEMS.line, { line: String(line) }),
    path?.length && pathText(path),
  ];
  const where = place.filter(Boolean).join(', ');
  return where ? `${where}: ${message[language]}` : message[language];
}

/** Input that breaks a rule or cannot be read. Its message lists every problem in English. */
export class InputError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[], options?: { readonly cause?: unknown }) {
    super(problems.map((each) => problemText('en', each)).join('\n'), options);
    this.name = 'InputError';
    this.problems = problems;
  }
}

/** The value; or else it throws the problems. */
export function demanded<T>(reading: Reading<T>): T {
  if (!reading.ok) throw new InputError(reading.problems);
  return reading.value;
}
