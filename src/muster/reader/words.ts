/** A word, a number, a mark, or a name in quotation marks. */
export interface Word {
  readonly text: string;
  /** In lower case, without accents. */
  readonly key: string;
  readonly quoted: boolean;
  /** Where it starts and ends in the whole list. */
  readonly from: number;
  readonly to: number;
}

export interface Line {
  readonly number: number;
  readonly words: readonly Word[];
}

// Thousands are marked in threes: 1,000, 1.000 or 1 000. A hyphen between letters only parts words.
const WORD =
  /["“«]([^"”»\n]*)["”»]|(?<![\p{L}\d])[-−]\d+|\d{1,3}(?:[.,\u00a0\u202f]\d{3}| 000)+(?!\d)|\d+[.,]\d+(?![.,]\d)|\d+|[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*|(?<=\s)[-–—](?=\s)|[^\s\p{Cf}|*_\-–—"“”«»]/gu;
const HEADER =
  /^(\W*(creatures?|units?|names?|count|number|quantity|criaturas?|unidad(es)?|nombres?|cantidad|número)){2}\W*$/i;
const BULLET = /^[\s\p{Cf}]*(?:[-–—*•·+>]+|\d{1,3}[.)])\s+(?=\S)/u;

export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function wordsIn(text: string, offset: number): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: whole, 1: quoted, index }) => ({
    text: quoted?.trim() ?? whole,
    key: quoted === undefined ? folded(whole) : keyOf(quoted),
    quoted: quoted !== undefined,
    from: offset + index,
    to: offset + index + whole.length,
  }));
}

/** What a name is looked up by. */
export function keyOf(name: string): string {
  return wordsIn(name.replace(/["“”«»]/g, ' '), 0)
    .map(({ key }) => key)
    .join(' ');
}

/** The lines that have a letter or a digit, without their bullets or a table's header. */
export function linesOf(text: string): Line[] {
  let offset = 0;
  return text.split(/(?<=\n|\r(?!\n))/).flatMap((line, index) => {
    const bullet = BULLET.exec(line)?.[0].length ?? 0;
    const words = wordsIn(line.slice(bullet), offset + bullet);
    offset += line.length;
    return /[\p{L}\d]/u.test(line) && !HEADER.test(line) ? [{ number: index + 1, words }] : [];
  });
}

/** Names, or turns of speech, and what each means. */
export class Phrases<T> {
  readonly #meanings = new Map<string, T>();
  #longest = 1;

  /** Of two entries with one name, the first counts. */
  constructor(readonly entries: readonly (readonly [name: string, meaning: T])[]) {
    for (const [name, meaning] of entries) {
      const key = keyOf(name);
      if (!this.#meanings.has(key)) this.#meanings.set(key, meaning);
      this.#longest = Math.max(this.#longest, key.split(' ').length);
    }
  }

  /** The longest that starts at a word. */
  at(words: readonly Word[], start: number): { meaning: T; length: number } | undefined {
    for (let length = Math.min(this.#longest, words.length - start); length > 0; length--) {
      const key = words.slice(start, start + length).map((word) => word.key);
      const meaning = this.#meanings.get(key.join(' '));
      if (meaning !== undefined) return { meaning, length };
    }
    return undefined;
  }
}

/** From each meaning's ways of saying it, parted by `|`. */
export function phrases<T extends string>(ways: Readonly<Record<T, string>>): Phrases<T> {
  const meanings = Object.keys(ways) as T[];
  return new Phrases(meanings.flatMap((meaning) => ways[meaning].split('|').map((way) => [way, meaning] as const)));
}

/** A place in a line, which moves on as things are read. */
export class Cursor {
  constructor(
    readonly words: readonly Word[],
    public index = 0,
  ) {}

  get word(): Word | undefined {
    return this.words[this.index];
  }

  take<T>(known: Phrases<T>): T | undefined {
    const found = known.at(this.words, this.index);
    this.index += found?.length ?? 0;
    return found?.meaning;
  }

  sees<T>(known: Phrases<T>): T | undefined {
    return known.at(this.words, this.index)?.meaning;
  }

  /** Reads something of several parts, or else goes back to where it was. */
  attempt<T>(read: () => T | undefined | false): T | undefined {
    const start = this.index;
    const value = read();
    if (value !== undefined && value !== false) return value;
    this.index = start;
    return undefined;
  }
}
