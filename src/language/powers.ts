import type { Power } from '../rules/creature.ts';
import { type Language, nameOf, say, type Text } from './language.ts';
import type { Measure } from './names.ts';

const DOES: Record<Power['kind'], Text> = {
  burst: {
    en: 'burst of {radius} within {range}, {damage}, DC {dc}',
    es: 'explosión de {radius} a {range}, {damage}, CD {dc}',
  },
  cone: { en: 'cone of {range}, {damage}, DC {dc}', es: 'cono de {range}, {damage}, CD {dc}' },
  line: { en: 'line of {range}, {damage}, DC {dc}', es: 'línea de {range}, {damage}, CD {dc}' },
  heal: { en: 'heals {heals} within {range}', es: 'cura {heals} a {range}' },
};

/** "Fireball ×2" */
export function powerTitle(language: Language, power: Power, used = 0): string {
  return `${nameOf(language, power)} ×${power.uses - used}`;
}

/** What it does: "cone of 3", 3d4, DC 13". */
export function powerText(language: Language, power: Power, measure: Measure): string {
  const range = measure(power.range, 2);
  const figures =
    power.kind === 'heal'
      ? { heals: power.heals }
      : { damage: power.damage, dc: power.dc, radius: measure(power.radius ?? 0, 2) };
  return say(language, DOES[power.kind], { range, ...figures });
}
