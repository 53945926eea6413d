import type { Qualities } from '../neutral.ts';
import { matchesOf, words } from './text.ts';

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

export function qualitiesIn(plain: string): Qualities {
  const [, amount, unless = ''] = DAMAGE_REDUCTION.exec(plain) ?? [];
  const healing = [...matchesOf(REGENERATION, plain), ...matchesOf(REGAINS, plain)].map((match) => Number(match[1]));
  return {
    fearless: /undead\straits/.test(plain) || NO_FEAR.test(plain),
    mindless: MINDLESS.test(plain),
    frightening: FEAR.test(plain),
    resistsWeapons: RESISTS_WEAPONS.test(plain),
    reduction: Number(amount) > 0 ? { amount: Number(amount), unless } : undefined,
    regeneration: Math.max(0, ...healing),
  };
}
