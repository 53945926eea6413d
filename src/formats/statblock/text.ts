import { parseExpression, tidyExpression } from '../../dice/expression.ts';

const PLAIN: Readonly<Record<string, string>> = {
  ...Object.fromEntries([...'áàâäéèêëíìîïóòôöúùûüñç'].map((letter, i) => [letter, 'aaaaeeeeiiiioooouuuunc'.charAt(i)])),
  '’': "'",
};

/** Lower case with no accents. Every character keeps its index, so a match here can be cut from the original. */
export function fold(text: string): string {
  return text
    .replaceAll('İ', 'I')
    .toLowerCase()
    .replace(/[à-ü’]/g, (letter) => PLAIN[letter] ?? letter);
}

/** A pattern whose spaces also match the end of a wrapped line. */
export function words(source: string, flags = ''): RegExp {
  return new RegExp(source.replaceAll(' ', '\\s'), flags);
}

/** Blanks what is inside brackets, keeping every index, so that only the outer text is matched. */
export function outsideBrackets(text: string): string {
  let depth = 0;
  return text.replace(/[()[\]]|[^()[\]]+/g, (part) => {
    if (part === '(' || part === '[') return depth++ === 0 ? '(' : '_';
    if (part !== ')' && part !== ']') return depth > 0 ? '_'.repeat(part.length) : part;
    if (depth === 0) return ' ';
    return --depth === 0 ? ')' : '_';
  });
}

/** The items of a list, without breaking one at a comma inside its brackets. */
export function itemsOf(list: string): string[] {
  const items = [...outsideBrackets(list).matchAll(/[^,;]+/g)];
  return items.map(({ 0: item, index }) => oneLine(list.slice(index, index + item.length))).filter(Boolean);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function isCapital(letter: string): boolean {
  return letter !== letter.toLowerCase();
}

/** Short enough to quote in a message. */
export function clipped(text: string, most = 80): string {
  const line = oneLine(text.slice(0, most * 2));
  return line.length > most ? `${line.slice(0, most - 1)}…` : line;
}

/** `2d6 + 3`, in folded text. */
export const DICE = String.raw`\d{0,3}d\d{1,3}(?: ?\+ ?\d{1,3}d\d{1,3}){0,3}(?: ?[+-] ?\d{1,4}(?![\d]|d\d))?`;

/** Dice or a flat number as the rules write it, if they can roll it. */
export function rollable(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const tidy = tidyExpression(text).replace(/^d/, '1d');
  return parseExpression(tidy) ? tidy : undefined;
}

const NUMBER_WORDS = [
  'one|once|a|an|uno|una|un|otro|otra|another',
  'two|twice|dos',
  'three|thrice|tres',
  'four|cuatro',
  'five|cinco',
  'six|seis',
  'seven|siete',
  'eight|ocho',
  'nine|nueve',
  'ten|diez',
];
const NUMBERS = new Map(NUMBER_WORDS.flatMap((list, i) => list.split('|').map((word) => [word, i + 1] as const)));

/** A count, in figures or in words. */
export function countOf(word: string): number | undefined {
  return /^\d{1,3}$/.test(word) ? Number(word) : NUMBERS.get(word);
}

/** The same for a name and its plural: "Claw", "claws"; "hoof", "hooves"; "espada corta", "espadas cortas". */
export function stemOf(name: string): string {
  const parts = fold(name).match(/[a-z]+/g) ?? [];
  return parts.map((word) => word.replace(/ves$/, 'f').replace(/(?<=..)e?s?$/, '')).join(' ');
}
