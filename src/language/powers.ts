import type { Blast, Bolt, Power } from '../rules/creature.ts';
import { CONDITION_WORDS } from './conditions.ts';
import { DAMAGE_NAMES } from './damage.ts';
import { type Language, nameOf, say, signed, type Text } from './language.ts';
import type { Measure } from './names.ts';

const DOES: Record<Power['kind'], Text> = {
  burst: {
    en: 'burst of {radius} within {range}, {dice}, DC {dc}',
    es: 'explosión de {radius} a {range}, {dice}, CD {dc}',
  },
  cone: { en: 'cone of {range}, {dice}, DC {dc}', es: 'cono de {range}, {dice}, CD {dc}' },
  line: { en: 'line of {range}, {dice}, DC {dc}', es: 'línea de {range}, {dice}, CD {dc}' },
  wall: {
    en: 'wall of {length} within {range}, {dice}, DC {dc}',
    es: 'muro de {length} a {range}, {dice}, CD {dc}',
  },
  bolt: {
    en: '{shots, plural, one {bolt} other {# bolts}} within {range}, {bonus}, {dice}',
    es: '{shots, plural, one {proyectil} other {# proyectiles}} a {range}, {bonus}, {dice}',
  },
  heal: { en: 'heals {dice} within {range}', es: 'cura {dice} a {range}' },
  boon: { en: 'a friendly unit within {range} is {condition}', es: 'una unidad amiga a {range} queda {condition}' },
  hex: {
    en: 'hex of {radius} within {range}, DC {dc}: {condition}',
    es: 'maleficio de {radius} a {range}, CD {dc}: {condition}',
  },
  fog: { en: 'fog of {radius} within {range}', es: 'niebla de {radius} a {range}' },
};

const RECHARGE = {
  en: 'recharges on {face, plural, =6 {a 6} other {# or more}}',
  es: 'se recarga con {face, plural, =6 {un 6} other {# o más}}',
};
const LEVEL = { en: 'level {level}', es: 'nivel {level}' };
const AT_WILL = { en: '{name}, at will', es: '{name}, a voluntad' };

/** "Fireball ×2", or "Fire bolt, at will". */
export function powerTitle(language: Language, power: Power, uses: number): string {
  const name = nameOf(language, power);
  return uses === Infinity ? say(language, AT_WILL, { name }) : `${name} ×${uses}`;
}

/** "8d6 fire" */
function diceOf(language: Language, { damage, type }: Blast | Bolt): string {
  return type ? `${damage} ${DAMAGE_NAMES[type][language]}` : damage;
}

/** What it does: "cone of 3", 3d4, DC 13". */
export function powerText(language: Language, power: Power, measure: Measure): string {
  const condition = 'inflicts' in power ? power.inflicts : 'grants' in power ? power.grants : undefined;
  const does = say(language, DOES[power.kind], {
    range: measure(power.range, 2),
    radius: 'radius' in power && measure(power.radius ?? 0, 2),
    length: 'length' in power && measure(power.length ?? 0, 2),
    dice: 'heals' in power ? power.heals : 'damage' in power && diceOf(language, power),
    dc: 'dc' in power && power.dc,
    bonus: 'bonus' in power && signed(power.bonus),
    shots: ('shots' in power && power.shots) || 1,
    condition: condition && CONDITION_WORDS[condition].name[language],
  });
  const { level, recharge: face } = power;
  return [does, level && say(language, LEVEL, { level }), face && say(language, RECHARGE, { face })]
    .filter(Boolean)
    .join('; ');
}
