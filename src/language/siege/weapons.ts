import type { RangedAttack } from '../../rules/creature.ts';
import { type Language, say } from '../language.ts';
import { inInches } from '../names.ts';

const ARTILLERY = {
  least: { en: 'least range {least}', es: 'alcance mínimo {least}' },
  reloads: {
    en: '{reloads, plural, one {# round} other {# rounds}} to reload',
    es: '{reloads, plural, one {# asalto} other {# asaltos}} de recarga',
  },
  lobbed: { en: 'lobbed', es: 'tiro parabólico' },
};

/** What sets a war machine's weapon apart, if anything does. */
export function artilleryNotes(language: Language, weapon: Pick<RangedAttack, keyof typeof ARTILLERY>): string[] {
  const values = { least: inInches(language)(weapon.least ?? 0, 1), reloads: weapon.reloads };
  return (['lobbed', 'least', 'reloads'] as const).flatMap((name) =>
    weapon[name] ? say(language, ARTILLERY[name], values) : [],
  );
}
