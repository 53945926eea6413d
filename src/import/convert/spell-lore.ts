import type { Blast } from '../../rules/creature.ts';

/** A spell that the rules can play. Its dice follow the caster, so a ready power cannot stand in for it. */
export interface Spell {
  readonly en: string;
  readonly es: string;
  /** Its other names, folded. */
  readonly also?: string;
  readonly level: number;
  /** In inches; long ranges are cut down to suit a table. */
  readonly area: Pick<Blast, 'kind' | 'range' | 'radius'> | { readonly kind: 'heal'; readonly range: number };
  /** Its dice in 3.5 and Pathfinder, for a caster level. */
  readonly third?: (casterLevel: number) => string;
  readonly fifth?: string;
}

const perLevel =
  (most: number, sides: number) =>
  (level: number): string =>
    `${Math.min(level, most)}d${sides}`;
const cure =
  (dice: number) =>
  (level: number): string =>
    `${dice}d8+${Math.min(level, 5 * dice)}`;
const burst = (radius: number, range = 24): Spell['area'] => ({ kind: 'burst', radius, range });
const HEAL = { kind: 'heal', range: 6 } as const;

export const SPELLS: readonly Spell[] = [
  { en: 'Fireball', es: 'Bola de fuego', level: 3, area: burst(4), third: perLevel(10, 6), fifth: '8d6' },
  {
    en: 'Lightning bolt',
    es: 'Rayo relampagueante',
    also: 'relampago',
    level: 3,
    area: { kind: 'line', range: 24 },
    third: perLevel(10, 6),
    fifth: '8d6',
  },
  {
    en: 'Cone of cold',
    es: 'Cono de frío',
    level: 5,
    area: { kind: 'cone', range: 12 },
    third: perLevel(15, 6),
    fifth: '8d8',
  },
  {
    en: 'Burning hands',
    es: 'Manos ardientes',
    level: 1,
    area: { kind: 'cone', range: 3 },
    third: perLevel(5, 4),
    fifth: '3d6',
  },
  {
    en: 'Flame strike',
    es: 'Descarga flamígera',
    also: 'golpe flamigero',
    level: 5,
    area: burst(2),
    third: perLevel(15, 6),
    fifth: '8d6',
  },
  { en: 'Ice storm', es: 'Tormenta de hielo', level: 4, area: burst(4), third: () => '5d6', fifth: '2d8+4d6' },
  { en: 'Call lightning', es: 'Llamar al relámpago', level: 3, area: burst(1), third: () => '3d6', fifth: '3d10' },
  {
    en: 'Chain lightning',
    es: 'Relámpago zigzagueante',
    also: 'relampago en cadena',
    level: 6,
    area: burst(2),
    third: perLevel(20, 6),
    fifth: '10d8',
  },
  { en: 'Fire storm', es: 'Tormenta de fuego', level: 7, area: burst(4), third: perLevel(20, 6), fifth: '7d10' },
  { en: 'Sound burst', es: 'Explosión de sonido', level: 2, area: burst(2, 8), third: () => '1d8' },
  { en: 'Shatter', es: 'Hacer añicos', level: 2, area: burst(2, 12), fifth: '3d8' },
  {
    en: 'Thunderwave',
    es: 'Ola atronadora',
    also: 'onda atronadora',
    level: 1,
    area: { kind: 'cone', range: 3 },
    fifth: '2d8',
  },
  { en: 'Cure critical wounds', es: 'Curar heridas críticas', level: 4, area: HEAL, third: cure(4) },
  { en: 'Cure serious wounds', es: 'Curar heridas graves', level: 3, area: HEAL, third: cure(3) },
  { en: 'Cure moderate wounds', es: 'Curar heridas moderadas', level: 2, area: HEAL, third: cure(2) },
  { en: 'Cure light wounds', es: 'Curar heridas leves', level: 1, area: HEAL, third: cure(1) },
  { en: 'Cure wounds', es: 'Curar heridas', level: 1, area: HEAL, fifth: '1d8+3' },
  {
    en: 'Healing word',
    es: 'Palabra de curación',
    also: 'palabra curativa',
    level: 1,
    area: { kind: 'heal', range: 12 },
    fifth: '1d4+3',
  },
];
