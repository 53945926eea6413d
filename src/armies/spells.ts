import type { Caster, SpellBook } from '../formats/bestiary.ts';
import type { Power } from '../rules/creature.ts';
import { SPELLS, type SpellId } from './spells/book.ts';

export { SPELLS, type SpellId };

const SPELL_IDS = Object.keys(SPELLS) as SpellId[];

/** Without case, accents, spaces or marks: "Fire-ball*" is "fireball". */
function keyOf(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

function namesOf(id: SpellId): string[] {
  const { name, es, also } = SPELLS[id];
  return [name, es.name, ...also];
}

let idsByKey: Map<string, SpellId> | undefined;

/** The spell that has this name, in English or in Spanish. */
export function spellNamed(name: string): SpellId | undefined {
  idsByKey ??= new Map(SPELL_IDS.flatMap((id) => namesOf(id).map((each) => [keyOf(each), id] as const)));
  return idsByKey.get(keyOf(name));
}

/** The uses that a caster has for a level of spell: fewer for its newest and its highest. */
export function slotsOf(casterLevel: number, spellLevel: number): number {
  const since = casterLevel - (2 * spellLevel - 1);
  if (spellLevel >= 6 || since < 0) return 1;
  return Math.min(spellLevel === 1 ? 4 : 3, since + (spellLevel <= 3 ? 2 : 1));
}

/** A spell as some caster has it. Unless `uses` are given, a cantrip is at will and any other spell has slots. */
export function powerOfSpell(id: SpellId, caster: Caster): Power {
  const { name, es, level: spellLevel, form } = SPELLS[id];
  const level = Math.max(1, caster.level);
  const fifth = caster.scale === '5e';
  // A 5e DC follows the caster's proficiency, and a 3.5 one the spell's level.
  const dc = caster.dc ?? (fifth ? 12 + Math.min(7, Math.ceil(level / 3)) : 12 + spellLevel + Math.floor(level / 4));
  const attack = caster.attack ?? (fifth ? dc - 8 : 3 + Math.floor((2 * level) / 3));
  const { uses = spellLevel === 0 ? 'at-will' : slotsOf(level, spellLevel), slots = caster.uses === undefined } =
    caster;
  const supply = uses !== 'at-will' && { uses, ...(slots && spellLevel > 0 && { level: spellLevel }) };
  return { name, es, ...form({ level, fifth, dc, attack }), ...supply };
}

export const SPELL_BOOK: SpellBook = {
  power(name, caster): Power | undefined {
    const id = spellNamed(name);
    return id && powerOfSpell(id, caster);
  },
  names: () => SPELL_IDS.flatMap(namesOf),
};
