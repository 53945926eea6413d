import { type Language, listOf, say } from '../../language/language.ts';
import { capitalised } from '../../language/names.ts';
import type { Noun } from '../../language/nouns.ts';

/**
 * Ways of saying one thing. `{a}` is a value. `[a:one|many]` agrees with it in number, and `[a:o|a|os|as]` in gender
 * and number too; nested ICU selects would bury the sentences.
 */
export type Phrase = Readonly<Record<Language, readonly string[]>>;

export type Slots = Readonly<Record<string, Noun | string | undefined>>;

function agreeing(pattern: string, slots: Slots): string {
  return pattern.replace(/\[(\w+):([^\]]*)\]/g, (_, key: string, choice: string) => {
    const forms = choice.split('|');
    const noun = slots[key];
    if (typeof noun !== 'object') throw new RangeError(`Nothing to agree with: ${key}`);
    const many = noun.many ? 1 : 0;
    return forms[forms.length === 2 ? many : 2 * many + (noun.feminine ? 1 : 0)] ?? '';
  });
}

/** "a el" is "al", and "y" is "e" before the sound of i. */
function inSpanish(text: string): string {
  return text.replace(/(?<=^|\s)([Aa]|[Dd]e) el /g, '$1l ').replace(/ y (?=h?[ií][^aeo])/gi, ' e ');
}

/** So many fixed words in a row, and so many letters, make a turn of phrase that a listener would know again. */
const STOCK = { words: 3, letters: 14 };

function firstForms(run: string): string {
  return run.replace(/\[\w+:([^|]*)[^\]]*\]/g, '$1');
}

const stocks = new Map<string, string[]>();

/** The stock phrases in a variant. One with none is plain, as "{a} killed {k}" is, and may be said any number of times. */
export function stockIn(variant: string): string[] {
  const stock =
    stocks.get(variant) ??
    variant
      .split(/\{\w+\}/)
      .map((run) => run.replace(/^[\s,;:.]+|[\s,;:.]+$/g, ''))
      .filter((run) => firstForms(run).length >= STOCK.letters && firstForms(run).split(' ').length >= STOCK.words);
  stocks.set(variant, stock);
  return stock;
}

/** Says phrases in one language. It takes each one's variants in turn, and never says a stock phrase twice. */
export class Voice {
  readonly #times = new Map<string, number>();
  readonly #stock: string[] = [];
  #turn: number;

  /** `start` picks the first variants, so that two battles do not open alike. */
  constructor(
    readonly language: Language,
    readonly start: number,
  ) {
    this.#turn = start;
  }

  #open(phrase: Phrase): string[] {
    const isStale = (run: string): boolean => this.#stock.some((said) => said.includes(run) || run.includes(said));
    return phrase[this.language].filter((variant) => !stockIn(variant).map(firstForms).some(isStale));
  }

  /** Whether it has a way left of saying this. */
  has(phrase: Phrase): boolean {
    return this.#open(phrase).length > 0;
  }

  #variantOf(phrase: Phrase): string {
    const times = (variant: string): number => this.#times.get(variant) ?? 0;
    const open = this.has(phrase) ? this.#open(phrase) : phrase[this.language];
    const least = Math.min(...open.map(times));
    const freshest = open.filter((variant) => times(variant) === least);
    const vivid = freshest.filter((variant) => stockIn(variant).length > 0);
    const choices = vivid.length > 0 ? vivid : freshest;
    const variant = choices[this.#turn++ % choices.length] ?? '';
    this.#times.set(variant, least + 1);
    if (least === 0) this.#stock.push(...stockIn(variant).map(firstForms));
    return variant;
  }

  /** A part of a sentence, which must be said: so its phrase needs a plain variant, unless it is a name. */
  words(phrase: Phrase, slots: Slots = {}): string {
    const pattern = agreeing(this.#variantOf(phrase), slots);
    const textOf = (key: string, { text, members = [] }: Noun): string =>
      this.language === 'es' && members.length > 1 && pattern.includes(` a {${key}}`)
        ? listOf(
            'es',
            members.map((member, index) => (index > 0 ? `a ${member}` : member)),
          )
        : text;
    const values = Object.entries(slots).map(([key, slot]) => [
      key,
      typeof slot === 'object' ? textOf(key, slot) : slot,
    ]);
    const text = say(this.language, { en: pattern, es: pattern }, Object.fromEntries(values));
    return this.language === 'es' ? inSpanish(text) : text;
  }

  /**
   * Nothing, once a phrase that has no plain variant is used up: such a sentence is colour, and can be done without.
   * After an `opening`, a variant that has one of its own ("at the wall, …") is passed over.
   */
  sentence(phrase: Phrase, slots: Slots = {}, opening = ''): string {
    if (!this.has(phrase)) return '';
    const direct = phrase[this.language].filter((variant) => !/^[^{]+, /.test(variant));
    const fitting = { ...phrase, [this.language]: direct };
    const words = this.words(opening && this.has(fitting) ? fitting : phrase, slots);
    return `${capitalised(opening ? `${opening}, ${words}` : words)}.`;
  }
}

/** Sentences as a paragraph, without those that were left unsaid. */
export function joined(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
