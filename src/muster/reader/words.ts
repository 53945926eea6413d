/** Where something starts and ends in the whole list. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A word, a number, a sign, a name in quotation marks, or a correction in braces. */
export interface Word extends Span {
  readonly text: string;
  /** In lower case, without accents. */
  readonly key: string;
  readonly quoted: boolean;
}

export interface Line {
  readonly number: number;
  readonly words: readonly Word[];
  readonly indent: number;
  readonly isBulleted: boolean;
  /** How many `#` it starts with. */
  readonly hashes: number;
  readonly isBold: boolean;
  readonly isAfterGap: boolean;
}

const WORD = new RegExp(
  [
    /["“«]([^"“”«»\n]{0,200})["”»]/u,
    /\{(?:as|como|side|bando|round|asalto|number|n[uú]mero|named|nombre|pronouns|pronombres|ignore|omitir)\b[^{}\n]*\}/u,
    /\d+d\d+(?:\+\d+)?|[35](?:\.5)?e(?!\p{L})|(?:w\/o?|d&d|[ap]\.m\.)(?!\p{L}{2})/u,
    // Thousands are marked in threes: 1,000, 1.000 or 1 000.
    /\d{1,3}(?:[.,\u00a0\u202f]\d{3}| 000)+(?!\d)|\d+[.,]\d(?![.,]?\d)|\d+/u,
    /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/u,
    // A hyphen between letters only parts words.
    /(?<=\s)-+>?|-(?=\s)|(?<=\d)[-–](?=\d)|—|\.{3,}(?= ?\d)|(?<!\p{L})–|(?<=\d ?)\*(?= ?\d)|\t|[,;.!?:()[\]{}/&+=|%×→…]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);
const LEAD = /^([\s\p{Cf}>]*)(#*)\s*((?:[-–—•·◦▪‣●+]+|\*(?!\*)|\d{1,3}[.)](?=\s)|[a-z]\)(?=\s))\s*(?:\[[ x]\])?)?/u;

export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function wordsIn(text: string, offset: number): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: whole, 1: quoted, index }) => ({
    text: quoted?.trim() ?? whole,
    key: whole.startsWith('...') ? '-' : quoted === undefined ? folded(whole).replace('’', "'") : keyOf(quoted),
    quoted: quoted !== undefined,
    from: offset + index,
    to: offset + index + whole.length,
  }));
}

/** What a name is looked up by. */
export function keyOf(name: string): string {
  if (/^[a-z]+(?: [a-z]+)*$/i.test(name)) return name.toLowerCase();
  return wordsIn(name.replace(/["“”«»]/g, ' '), 0)
    .map(({ key }) => key)
    .join(' ');
}

/** Without a spreadsheet's quotation marks or what is struck out, and with plain digits. Every character keeps its place. */
function asTyped(line: string): string {
  const plain = line
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/~~[^~]+~~/g, (struck) => ' '.repeat(struck.length));
  return /"[,;\t]\S|[,;\t]"/.test(plain) ? plain.replaceAll('"', ' ') : plain;
}

/** The lines that have a letter or a digit, without their bullets or a table's outer bars. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let [offset, isAfterGap] = [0, false];
  for (const [index, line] of text.split(/(?<=\n|\r(?!\n))/).entries()) {
    const [lead = '', indent = '', hashes = '', bullet] = LEAD.exec(line) ?? [];
    const body = asTyped(line.slice(lead.length)).replace(/^\|/, ' ').trimEnd().replace(/\|$/, '');
    const isBracketed = /^\[\D+\]:?$/.test(body);
    if (/[\p{L}\d]/u.test(body) && !body.startsWith('```')) {
      lines.push({
        number: index + 1,
        words: wordsIn(isBracketed ? body.replace(/[[\]]/g, ' ') : body, offset + lead.length),
        indent: indent.replace(/\p{Cf}/gu, '').length,
        isBulleted: bullet !== undefined && !/[-–—]{2}$/.test(body),
        hashes: hashes.length,
        isBold: /^(\*\*|__|==|\[)[^*_=\]]+(\*\*|__|=+|\]):?$|^===|[-–—]{2}$/.test(body),
        isAfterGap,
      });
      isAfterGap = false;
    } else isAfterGap ||= !line.includes('|');
    offset += line.length;
  }
  return lines;
}

/** Names, or turns of speech, and what each means. */
export class Phrases<T> {
  readonly meanings = new Map<string, T>();
  /** By first word. */
  readonly #longest = new Map<string, number>();

  /** Of two entries with one name, the first counts. */
  constructor(entries: Iterable<readonly [name: string, meaning: T]>) {
    for (const [name, meaning] of entries) {
      const key = keyOf(name) || name;
      const parts = key.split(' ');
      const [first = ''] = parts;
      if (!this.meanings.has(key)) this.meanings.set(key, meaning);
      this.#longest.set(first, Math.max(this.#longest.get(first) ?? 0, parts.length));
    }
  }

  /** The longest that starts at a word. */
  at(words: readonly Word[], start: number): { meaning: T; length: number } | undefined {
    const first = words[start];
    const longest = first?.quoted ? 1 : (this.#longest.get(first?.key ?? '') ?? 0);
    let [key, found]: [string, ReturnType<Phrases<T>['at']>] = ['', undefined];
    for (let length = 1; length <= longest && start + length <= words.length; length++) {
      key += `${length > 1 ? ' ' : ''}${words[start + length - 1]?.key}`;
      const meaning = this.meanings.get(key);
      if (meaning !== undefined) found = { meaning, length };
    }
    return found;
  }
}

/** Every way of saying something. Ways are parted by `|`, and `attack(s,ing,)` stands for three. */
export function waysOf(pattern: string): string[] {
  const spelt = (way: string): string[] => {
    const [, head, choices, tail] = /^(.*?)\(([^()]+)\)(.*)$/.exec(way) ?? [];
    return choices === undefined ? [way.trim()] : choices.split(',').flatMap((each) => spelt(`${head}${each}${tail}`));
  };
  return pattern.split(/[|\n]/).flatMap(spelt).filter(Boolean);
}

/** From each meaning's ways of saying it. */
export function phrases<T extends string>(ways: Readonly<Record<T, string>>): Phrases<T> {
  const meanings = Object.keys(ways) as T[];
  return new Phrases(meanings.flatMap((meaning) => waysOf(ways[meaning]).map((way) => [way, meaning] as const)));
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

  /** Takes the next word if its key fits. */
  skip(key: RegExp): boolean {
    const fits = this.word !== undefined && !this.word.quoted && key.test(this.word.key);
    if (fits) this.index++;
    return fits;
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
