import { powerOfSpell, SPELLS, type SpellId, spellNamed } from '../../armies/spells.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { clamp } from '../../geometry/point.ts';
import type { Blast, Power } from '../../rules/creature.ts';
import type { Area, Casting, ListedSpell, NeutralCreature } from '../neutral.ts';
import type { Notebook } from '../notebook.ts';
import { USUAL_RECHARGE } from '../prose/areas.ts';
import { clipped } from '../prose/text.ts';
import { NOTES } from '../texts.ts';
import { usualDc } from './body.ts';

const NAMELESS_POWER = '—';
const MOST_NAMED = 60;

/** A figure that a tool has worked out from a formula may be anything at all. */
function bounded(figure: number | undefined, least: number, most: number): number | undefined {
  return figure === undefined ? undefined : clamp(Math.round(figure), least, most);
}

function blastOf(
  { name, kind, size, within, damage, type, daily, ...area }: Area,
  level: number,
  notebook: Notebook,
): Blast {
  const dc = bounded(area.dc, 0, 99) ?? usualDc(level);
  if (daily === undefined && area.recharge === undefined) notebook.guessed(NOTES.recharge, { name });
  if (area.dc === undefined) notebook.guessed(NOTES.dc, { name, dc });
  const uses = daily
    ? { uses: bounded(daily, 1, 99) }
    : { uses: 1, recharge: bounded(area.recharge, 2, 6) ?? USUAL_RECHARGE };
  return {
    name: name || NAMELESS_POWER,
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
    level: bounded(casting.level ?? level, 1, 40) ?? 1,
    scale: isFifth ? '5e' : '3.5',
    dc: bounded(listed.dc ?? byRule, 0, 99),
    attack: bounded(casting.attack, -20, 99),
    uses: listed.uses === 'at-will' ? listed.uses : bounded(listed.uses, 1, 99),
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
