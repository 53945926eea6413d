import { SPELLS } from '../convert/spell-lore.ts';
import type { Casting, ListedSpell } from '../neutral.ts';
import { fold, matchesOf, words } from './text.ts';

export const CASTING = words(String.raw`\b(?:spell-? ?like|spellcasting|spells|conjuros|sortileg[ao]s?|hechizos)\b`);

const NAMES = SPELLS.flatMap(({ en, es, also }) => [fold(en), fold(es), ...(also ? [also] : [])]).join('|');
/** A spell is known if it stands in a list; "immune to fireball" is not one. */
const LISTED = words(
  `(?:[,:;-] ?|\\n|\\b(?:casts?|lanza|and|y|empowered|quickened|maximized|mass) )(${NAMES})\\b`,
  'g',
);
const USES = words(
  String.raw`(\d{1,2}) ?(?:/ ?(?:day|dia)|(?:veces )?al dia|slots?|espacios?)|(at will|a voluntad)|\b\d(?:st|nd|rd|th|o)? ?-(?! ?(?:level|\d))`,
  'g',
);
const CASTER_LEVEL = words(
  String.raw`\b(?:cl|nl|caster level|nivel de lanzador):? (\d{1,2})|(\d{1,2})(?:st|nd|rd|th)-level (?:sorcerer|wizard|cleric|druid)`,
);
const SAVE_DC = words(
  String.raw`(?:spell save dc|save dc|cd de (?:la )?salvacion(?: de (?:los |sus )?conjuros?)?|salvacion de conjuros? cd):? (\d{1,2})( ?\+)?`,
);

/** The spells listed in folded text, with their uses, DCs and caster level. */
export function castingIn(plain: string): Casting | undefined {
  const start = plain.search(CASTING);
  if (start < 0) return undefined;
  const text = plain.slice(start);
  const [, stated, asCaster] = CASTER_LEVEL.exec(text) ?? [];
  const [, saveDc, plusLevel] = SAVE_DC.exec(text) ?? [];
  const spells = matchesOf(LISTED, text).map(({ 0: whole, 1: name = '', index }): ListedSpell => {
    const end = index + whole.length;
    const bracket = /^\s?\(([^()]*(?:\)\s\([^()]*)?)\)/.exec(text.slice(end, end + 40))?.[1] ?? '';
    return {
      name: name.replaceAll('\n', ' '),
      uses: usesOf(text.slice(Math.max(0, index - 300), index + 1), bracket),
      dc: Number(/(?:dc|cd)\s?(\d{1,2})/.exec(bracket)?.[1]) || undefined,
    };
  });
  return {
    level: Number(stated ?? asCaster) || undefined,
    dc: Number(saveDc) || undefined,
    addsSpellLevel: Boolean(plusLevel),
    spells,
  };
}

/** "fireball (2, DC 16)", or else the nearest heading before it: "3/day", "(3 slots)", "At will". */
function usesOf(before: string, bracket: string): ListedSpell['uses'] {
  const [, daily, atWill] = matchesOf(USES, before).at(-1) ?? [];
  const counted = /^(\d)(?:[,;)]|$)/.exec(bracket)?.[1] ?? daily;
  return counted === undefined && atWill ? 'at-will' : Math.max(1, Number(counted ?? 1));
}
