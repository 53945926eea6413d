import type { Ability } from '../../rules/abilities.ts';
import { NOTES } from '../texts.ts';
import type { Block } from './blocks.ts';
import type { Notebook } from './notebook.ts';
import { matchesOf, words } from './text.ts';

export interface Qualities {
  readonly abilities: Ability[];
  readonly damageReduction?: number;
  readonly regeneration?: number;
}

const UNDEAD = words(String.raw`\bundead|muerto viviente|no[-\s]?muert`);
const UNFEELING = /\b(?:construct|constructo|automata|ooze|cieno|vermin|sabandija|plant|planta)\b/;
const MINDLESS = words(String.raw`\bmindless\b|\bint:? ?-(?!\d)|\bsin mente\b`);
const NO_FEAR = words(
  String.raw`\b(?:immun|inmun)[a-z]{1,7}\b(?:[^.\n]|(?<=[,;]|ties|une|\b(?:to|and|a|y|estados))\n){0,200}?(?<![a-z]|cause )(?:fear(?! (?:aura|gaze|cone|ray))|frightened|mind-? ?affecting|miedo|asustad[oa])\b`,
);
const FEAR = words(
  String.raw`\b(?:frightful presence|fear aura|aura of fear|horrifying visage|presencia (?:pavorosa|aterradora|terrorifica|temible)|aura de miedo)`,
);
const DAMAGE_REDUCTION = words(
  String.raw`\b(?:damage reduction|dr|reduccion del? dano|rd):? (\d{1,3})(?: ?/ ?([^,;.\n()]{1,30})|\b)`,
);
const REGENERATION = words(String.raw`\b(?:regeneration|regeneracion|fast healing|curacion rapida):? (\d{1,3})\b`, 'g');
const REGAINS = words(String.raw`\bregenera(?:tion|cion)\. [^.]{0,80}?(?:regains|recupera) (\d{1,3})`, 'g');
const RESISTS_WEAPONS = words(
  String.raw`\b(?:resistances?|immunities|resistencias?|inmunidad(?:es)?)\b[^.]{0,120}?(?:bludgeoning|piercing|slashing|contundente|perforante|cortante)`,
);

/** The names of qualities that become abilities, and so are not left out. */
export const MAPPED_QUALITY = words(
  `${FEAR.source}|^(?:damage reduction|dr |reduccion|rd |regenera|fast healing|curacion rapida|mindless|undead traits|rasgos de (?:los )?muerto|rock throwing)`,
);

export function qualitiesOf({ plain, values }: Block, isFifth: boolean, notebook: Notebook): Qualities {
  const kind = values.kind?.slice(0, 45) ?? '';
  const abilities: Ability[] = [];
  const isUndead = UNDEAD.test(kind) || /undead\straits/.test(plain);
  if (isUndead || NO_FEAR.test(plain) || (!isFifth && (UNFEELING.test(kind) || MINDLESS.test(plain))))
    abilities.push('fearless');
  if (FEAR.test(plain)) {
    abilities.push('fear');
    notebook.guessed(NOTES.fear);
  }
  const [, reduction, overcomeBy = ''] = DAMAGE_REDUCTION.exec(plain) ?? [];
  if (/[a-z]|\+\d/.test(overcomeBy)) notebook.leftOut(NOTES.overcome, { amount: reduction });
  if (isFifth && RESISTS_WEAPONS.test(plain)) notebook.leftOut(NOTES.resistance);
  const healing = [...matchesOf(REGENERATION, plain), ...matchesOf(REGAINS, plain)].map((match) => Number(match[1]));
  const regeneration = Math.max(0, ...healing);
  return {
    abilities,
    ...(Number(reduction) > 0 && { damageReduction: Number(reduction) }),
    ...(regeneration > 0 && { regeneration }),
  };
}
