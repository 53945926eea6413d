import type { Blast, Power } from '../../rules/creature.ts';
import type { Area, Casting, Game } from '../neutral.ts';
import type { Notebook } from '../notebook.ts';
import { fold } from '../prose/text.ts';
import { NOTES } from '../texts.ts';
import { SPELLS, type Spell } from './spell-lore.ts';

/** A breath that recharges comes back about twice in a battle. */
const USUAL_USES = 3;
const BY_NAME = new Map(
  SPELLS.flatMap((spell) => [spell.en, spell.es, spell.also ?? spell.en].map((name) => [fold(name), spell] as const)),
);

export function blastOf({ name, kind, size, within, damage, ...area }: Area, level: number, notebook: Notebook): Blast {
  const uses = area.daily ?? USUAL_USES;
  const dc = area.dc ?? 12 + Math.floor(level / 2);
  if (area.daily === undefined) notebook.guessed(NOTES.uses, { name, uses });
  if (area.dc === undefined) notebook.guessed(NOTES.dc, { name, dc });
  return { name, kind, range: within ?? size, ...(kind === 'burst' && { radius: size }), damage, dc, uses };
}

/** The spells that the rules can play, with the caster's own uses, DCs and level. */
export function spellsOf(casting: Casting, level: number, game: Game, notebook: Notebook): Power[] {
  const powers = new Map<Spell, Power>();
  for (const listed of casting.spells) {
    const spell = BY_NAME.get(listed.name);
    const dice = game === '5e' ? spell?.fifth : spell?.third?.(Math.max(1, casting.level ?? level));
    if (!spell || !dice || powers.has(spell)) continue;
    const base = { name: spell.en, es: { name: spell.es }, uses: listed.uses === 'at-will' ? USUAL_USES : listed.uses };
    const byRule = casting.dc ? casting.dc + (casting.addsSpellLevel ? spell.level : 0) : 12 + spell.level;
    const { area } = spell;
    powers.set(
      spell,
      area.kind === 'heal'
        ? { ...base, ...area, heals: dice }
        : { ...base, ...area, damage: dice, dc: listed.dc ?? byRule },
    );
  }
  notebook.leftOut(NOTES.otherSpells, { count: powers.size });
  if (powers.size) notebook.guessed(NOTES.spellFigures);
  return [...powers.values()];
}
