import type { Language } from '../../language/language.ts';
import { nameOf } from '../../language/language.ts';
import type { Power } from '../../rules/creature.ts';
import { fold, itemsOf } from '../prose/text.ts';

// In a cell, powers read: Fireball (burst 5d6, radius 4, range 24, DC 15, uses 1); Mend (heal 2d8+5, range 6, uses 3)

const WORDS = {
  burst: { en: 'burst', es: 'explosión' },
  cone: { en: 'cone', es: 'cono' },
  line: { en: 'line', es: 'línea' },
  heal: { en: 'heal', es: 'curación' },
  radius: { en: 'radius', es: 'radio' },
  range: { en: 'range', es: 'alcance' },
  dc: { en: 'DC', es: 'CD' },
  uses: { en: 'uses', es: 'usos' },
};
const FIGURES = ['radius', 'range', 'dc', 'uses'] as const;
const BY_WORD = new Map(
  Object.entries(WORDS).flatMap(([key, { en, es }]) => [[fold(en), key] as const, [fold(es), key] as const]),
);

export function powersCell(language: Language, powers: readonly Power[]): string {
  const texts = powers.map((power) => {
    const given: Partial<Record<(typeof FIGURES)[number], number>> = power;
    const figures = FIGURES.filter((key) => given[key] !== undefined).map(
      (key) => `${WORDS[key][language]} ${given[key]}`,
    );
    const dice = `${WORDS[power.kind][language]} ${power.kind === 'heal' ? power.heals : power.damage}`;
    return `${nameOf(language, power)?.replace(/[(),;]/g, '')} (${[dice, ...figures].join(', ')})`;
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
  const key = BY_WORD.get(word);
  const value = rest.join('').replace(',', '.');
  if (!key) return undefined;
  if (FIGURES.some((figure) => figure === key)) return { [key]: Number(value) };
  return { kind: key, [key === 'heal' ? 'heals' : 'damage']: value };
}
