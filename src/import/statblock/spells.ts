import type { Power } from '../../rules/creature.ts';
import { NOTES } from '../texts.ts';
import type { Block } from './blocks.ts';
import type { Notebook } from './notebook.ts';
import { SPELLS, type Spell } from './spell-lore.ts';
import { alternativeOf, fold, matchesOf, words } from './text.ts';

export const CASTING = words(String.raw`\b(?:spell-? ?like|spellcasting|spells|conjuros|sortileg[ao]s?|hechizos)\b`);

const AT_WILL_USES = 3;
const namesOf = ({ en, es, also }: Spell): string => [fold(en), fold(es), also].filter(Boolean).join('|');
/** A spell is known if it stands in a list; "immune to fireball" is not one. */
const LISTED = words(
  `(?:[,:;-] ?|\\n|\\b(?:casts?|lanza|and|y|empowered|quickened|maximized|mass) )(?:${SPELLS.map((spell) => `(${namesOf(spell)})`).join('|')})\\b`,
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

/** The spells of a block that the rules can play, with the block's own uses, DCs and caster level. */
export function spellsOf({ plain }: Block, level: number, isFifth: boolean, notebook: Notebook): Power[] {
  const start = plain.search(CASTING);
  if (start < 0) return [];
  const text = plain.slice(start);
  const [, stated, asCaster] = CASTER_LEVEL.exec(text) ?? [];
  const casterLevel = Math.max(1, Number(stated ?? asCaster ?? level));
  const [, saveDc, plusLevel] = SAVE_DC.exec(text) ?? [];
  const powers = new Map<Spell, Power>();
  for (const match of matchesOf(LISTED, text)) {
    const spell = SPELLS[alternativeOf(match)];
    const dice = isFifth ? spell?.fifth : spell?.third?.(casterLevel);
    if (!spell || !dice || powers.has(spell)) continue;
    const end = match.index + match[0].length;
    const bracket = /^\s?\(([^()]*(?:\)\s\([^()]*)?)\)/.exec(text.slice(end, end + 40))?.[1] ?? '';
    const base = {
      name: spell.en,
      es: { name: spell.es },
      uses: usesOf(text.slice(Math.max(0, match.index - 300), match.index + 1), bracket),
    };
    const printed = /(?:dc|cd)\s?(\d{1,2})/.exec(bracket)?.[1];
    const byRule = saveDc ? Number(saveDc) + (plusLevel ? spell.level : 0) : 12 + spell.level;
    const { area } = spell;
    powers.set(
      spell,
      area.kind === 'heal'
        ? { ...base, ...area, heals: dice }
        : { ...base, ...area, damage: dice, dc: Number(printed ?? byRule) },
    );
  }
  notebook.leftOut(NOTES.otherSpells, { count: powers.size });
  if (powers.size) notebook.guessed(NOTES.spellFigures);
  return [...powers.values()];
}

/** "fireball (2, DC 16)", or else the nearest heading before it: "3/day", "(3 slots)", "At will". */
function usesOf(before: string, bracket: string): number {
  const [, daily, atWill] = matchesOf(USES, before).at(-1) ?? [];
  const prepared = /^(\d)(?:[,;)]|$)/.exec(bracket)?.[1];
  return Math.max(1, Number(prepared ?? daily ?? (atWill ? AT_WILL_USES : 1)));
}
