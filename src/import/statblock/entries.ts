import { matchesOf, oneLine } from '../prose/text.ts';

/** A trait or action of a 5e block: "Name (Recharge 5-6). What it does." */
export interface Feature {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

const SECTIONS =
  '(?:(?:Bonus|Legendary|Lair|Mythic|BONUS|LEGENDARY|LAIR) )?(?:Actions|ACTIONS)|Reactions|REACTIONS|Traits|TRAITS|' +
  '(?:Acciones|ACCIONES)(?: (?:[Aa]dicionales|[Ll]egendarias|ADICIONALES|LEGENDARIAS))?|Reacciones|REACCIONES|Atributos|Rasgos|ATRIBUTOS';
export const SECTION = new RegExp(`(?:^|\\s)(?:${SECTIONS}):?\\s`.replaceAll(' ', '\\s'), 'g');
/** A name follows a full stop, a section's heading or the challenge rating; never just the end of a wrapped line. */
const BEFORE_A_NAME = String.raw`(?:(?<!\bft|\bm)\.\)?|(?:XP|PX|[BC]\s?\+\d\d?)\)|(?:Bonus|competencia):?\s\+\d|(?:Challenge|Desafío):?\s[\d/]{1,4}|${SECTIONS}):?\s|\b(?:ft|m)\.\n`;
const ENTRY = new RegExp(
  String.raw`(?=\p{Lu})(?<=${BEFORE_A_NAME})(?!${SECTIONS}|(?:The|It|If|On|El|La|Si|Each|Hit|Melee|Ranged)\b)` +
    String.raw`(\p{Lu}[\p{L}'’-]{1,24}(?:\s[\p{L}'’-]{1,24}){0,4})(?:\s\([^()]{1,70}\))?\.(?=\s)`,
  'gu',
);

export function entriesOf(text: string): Feature[] {
  const heads = matchesOf(ENTRY, text);
  return heads.map(({ 1: name = '', index }, i) => ({
    name: oneLine(name),
    start: index,
    end: heads[i + 1]?.index ?? text.length,
  }));
}
