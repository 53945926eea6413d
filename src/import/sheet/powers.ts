import { CONDITION_WORDS } from '../../language/conditions.ts';
import { DAMAGE_NAMES } from '../../language/damage.ts';
import type { Language, Text } from '../../language/language.ts';
import { nameOf } from '../../language/language.ts';
import { POWER_KINDS } from '../../language/terms.ts';
import { CONDITION_NAMES } from '../../rules/conditions.ts';
import type { Power } from '../../rules/creature.ts';
import { DAMAGE_TYPES } from '../../rules/damage.ts';
import { fold, itemsOf } from '../prose/text.ts';

// In a cell, powers read: Fireball (burst 5d6, fire, radius 4, range 24, DC 15, uses 1); Mend (heal 2d8+5, range 6, uses 3)

const FIGURES = {
  radius: { en: 'radius', es: 'radio' },
  length: { en: 'length', es: 'longitud' },
  range: { en: 'range', es: 'alcance' },
  bonus: { en: 'bonus', es: 'bonificador' },
  shots: { en: 'shots', es: 'disparos' },
  dc: { en: 'DC', es: 'CD' },
  uses: { en: 'uses', es: 'usos' },
  level: { en: 'level', es: 'nivel' },
  recharge: { en: 'recharge', es: 'recarga' },
};
/** The field that follows the word for each kind. */
const MAIN: Record<Power['kind'], string | null> = {
  burst: 'damage',
  cone: 'damage',
  line: 'damage',
  wall: 'damage',
  bolt: 'damage',
  heal: 'heals',
  boon: 'grants',
  hex: 'inflicts',
  fog: null,
};

function byWord<K extends string>(entries: readonly (readonly [K, Text])[]): Map<string, K> {
  return new Map(entries.flatMap(([key, { en, es }]) => [[fold(en), key] as const, [fold(es), key] as const]));
}

const FIGURE_ENTRIES = Object.entries(FIGURES) as [keyof typeof FIGURES, Text][];
const FIGURE_BY_WORD = byWord(FIGURE_ENTRIES);
const KIND_BY_WORD = byWord(Object.entries(POWER_KINDS) as [Power['kind'], Text][]);
const TYPE_BY_WORD = byWord(DAMAGE_TYPES.map((type) => [type, DAMAGE_NAMES[type]]));
const CONDITION_BY_WORD = byWord(CONDITION_NAMES.map((name) => [name, CONDITION_WORDS[name].name]));

function mainOf(language: Language, power: Power): string | false {
  if (power.kind === 'boon' || power.kind === 'hex')
    return CONDITION_WORDS[power.kind === 'boon' ? power.grants : power.inflicts].name[language];
  return power.kind === 'heal' ? power.heals : power.kind !== 'fog' && power.damage;
}

export function powersCell(language: Language, powers: readonly Power[]): string {
  const texts = powers.map((power) => {
    const given: Partial<Record<keyof typeof FIGURES, number>> = power;
    const figures = FIGURE_ENTRIES.flatMap(([key, word]) =>
      given[key] === undefined ? [] : `${word[language]} ${given[key]}`,
    );
    const type = 'type' in power && power.type ? [DAMAGE_NAMES[power.type][language]] : [];
    const kind = [POWER_KINDS[power.kind][language], mainOf(language, power)].filter(Boolean).join(' ');
    return `${nameOf(language, power)?.replace(/[(),;]/g, '')} (${[kind, ...type, ...figures].join(', ')})`;
  });
  return texts.join('; ');
}

/** Powers as plain data, for the creature's schema to judge; undefined if the cell has not that shape. */
export function powersIn(cell: string): unknown[] | undefined {
  const powers = itemsOf(cell).map((item) => {
    const [, name, inside] = /^([^()]{1,120})\(([^()]*)\)$/.exec(item) ?? [];
    const pairs = fold(inside ?? '')
      .split(/[,;] |[,;](?!\d)/)
      .map(pairsOf);
    return name && !pairs.includes(undefined) ? Object.assign({ name: name.trim() }, ...pairs) : undefined;
  });
  return powers.includes(undefined) ? undefined : powers;
}

function pairsOf(part: string): Record<string, string | number> | undefined {
  const [word = '', ...rest] = part.trim().split(' ');
  const value = rest.join('').replace(',', '.');
  const [figure, kind] = [FIGURE_BY_WORD.get(word), KIND_BY_WORD.get(word)];
  if (figure) return { [figure]: Number(value) };
  if (TYPE_BY_WORD.has(word) && !value) return { type: TYPE_BY_WORD.get(word) as string };
  const main = kind && MAIN[kind];
  return kind && { kind, ...(main && { [main]: CONDITION_BY_WORD.get(value) ?? value }) };
}
