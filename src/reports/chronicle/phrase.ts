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

function contracted(text: string): string {
  return text.replace(/(?<=^|\s)([Aa]|[Dd]e) el /g, '$1l ');
}

/** Says phrases in one language, taking each one's variants in turn so that none comes back soon. */
export class Voice {
  readonly #said = new Map<Phrase, number>();

  /** `start` picks the first variants, so that two battles do not open alike. */
  constructor(
    readonly language: Language,
    readonly start: number,
  ) {}

  words(phrase: Phrase, slots: Slots = {}): string {
    const turn = this.#said.get(phrase) ?? this.start + this.#said.size;
    this.#said.set(phrase, turn + 1);
    const variants = phrase[this.language];
    const pattern = agreeing(variants[turn % variants.length] ?? '', slots);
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
    return this.language === 'es' ? contracted(text) : text;
  }

  sentence(phrase: Phrase, slots: Slots = {}, opening = ''): string {
    const words = this.words(phrase, slots);
    return `${capitalised(opening ? `${opening}, ${words}` : words)}.`;
  }
}
