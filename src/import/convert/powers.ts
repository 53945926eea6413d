import { powerOfSpell, SPELLS, type SpellId, spellNamed } from '../../armies/spells.ts';
import { LIMITS } from '../../formats/schemas.ts';
import type { Blast, Power } from '../../rules/creature.ts';
import type { Area, Casting, ListedSpell, NeutralCreature } from '../neutral.ts';
import type { Notebook } from '../notebook.ts';
import { USUAL_RECHARGE } from '../prose/areas.ts';
import { clipped } from '../prose/text.ts';
import { NOTES } from '../texts.ts';
import { usualDc } from './body.ts';

const MOST_NAMED = 60;

function blastOf(
  { name, kind, size, within, damage, type, daily, ...area }: Area,
  level: number,
  notebook: Notebook,
): Blast {
  const dc = area.dc ?? usualDc(level);
  if (daily === undefined && area.recharge === undefined) notebook.guessed(NOTES.recharge, { name });
  if (area.dc === undefined) notebook.guessed(NOTES.dc, { name, dc });
  const uses = daily
    ? { uses: daily }
    : { uses: 1, recharge: Math.min(6, Math.max(2, area.recharge ?? USUAL_RECHARGE)) };
  return {
    name,
    kind,
    range: within ?? size,
    ...(kind === 'burst' && { radius: size }),
    damage,
    ...(type && { type }),
    dc,
    ...uses,
  };
}

function spellOf(id: SpellId, listed: ListedSpell, casting: Casting, level: number, isFifth: boolean): Power {
  const spell = SPELLS[id];
  const byRule = casting.dc && casting.dc + (casting.addsSpellLevel ? spell.level : 0);
  return powerOfSpell(id, {
    level: casting.level ?? level,
    scale: isFifth ? '5e' : '3.5',
    dc: listed.dc ?? byRule,
    attack: casting.attack,
    uses: listed.uses,
    slots: listed.slots || listed.uses === undefined,
  });
}

/** Its breath and the like, and the spells that the rules can play, with its own uses, DCs and caster level. */
export function powersOf({ areas, casting, game }: NeutralCreature, level: number, notebook: Notebook): Power[] {
  const powers: Power[] = areas.map((area) => blastOf(area, level, notebook));
  const known = new Set<SpellId>();
  const unknown = new Set<string>();
  for (const listed of casting?.spells ?? []) {
    const id = spellNamed(listed.name);
    if (id === undefined) unknown.add(listed.name.toLowerCase());
    else if (casting && !known.has(id)) powers.push(spellOf(id, listed, casting, level, game === '5e'));
    if (id !== undefined) known.add(id);
  }
  for (const { name } of powers.splice(LIMITS.powers)) unknown.add(name);
  if (known.size) notebook.guessed(NOTES.spellFigures);
  if (unknown.size)
    notebook.leftOut(NOTES.otherSpells, { list: clipped([...unknown].slice(0, MOST_NAMED).join(', '), 1000) });
  else if (casting && !known.size) notebook.leftOut(NOTES.noSpells);
  return powers;
}
