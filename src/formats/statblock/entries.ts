import { oneLine } from './text.ts';

/** A trait or action of a 5e block: "Name (Recharge 5-6). What it does." */
export interface Entry {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

const SECTIONS =
  '(?:(?:Bonus|Legendary|Lair|Mythic|BONUS|LEGENDARY|LAIR) )?(?:Actions|ACTIONS)|Reactions|REACTIONS|Traits|TRAITS|' +
  '(?:Acciones|ACCIONES)(?: (?:[Aa]dicionales|[Ll]egendarias|ADICIONALES|LEGENDARIAS))?|Reacciones|REACCIONES|Atributos|Rasgos|ATRIBUTOS';
export const SECTION = new RegExp(`(?:^|\\s)(?:${SECTIONS}):?\\s`.replaceAll(' ', '\\s'), 'g');
const ENTRY = new RegExp(
  String.raw`(?<=(?:(?<!\bft|\bm)[.)]|\+\d|${SECTIONS}):?\s|(?:\bft\.|[^\s,\p{Ll}])\n|\n(?=[^\n]{3,45}\.\s\p{Lu})(?<![,\p{Ll}]\s(?:a|an|the|of|its|de|la|el|su|\d+)\n))` +
    String.raw`(?!${SECTIONS}|The\s|It\s|If\s|On\s|El\s|La\s|Si\s|Each\s|Hit\b|Melee\s|Ranged\s)` +
    String.raw`(\p{Lu}[\p{L}'’-]{1,24}(?: [\p{L}'’-]{1,24}){0,4})(?:\s\([^()]{1,70}\))?\.(?=\s)`,
  'gu',
);

export function entriesOf(text: string): Entry[] {
  const heads = [...text.matchAll(ENTRY)];
  return heads.map(({ 1: name = '', index }, i) => ({
    name: oneLine(name),
    start: index,
    end: heads[i + 1]?.index ?? text.length,
  }));
}
