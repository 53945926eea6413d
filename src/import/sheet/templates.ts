import type { Bestiary } from '../../formats/bestiary.ts';
import type { Rows } from '../../formats/csv.ts';
import type { Language } from '../../language/language.ts';
import type { Creature } from '../../rules/creature.ts';
import { armyRows, creatureRows } from './write.ts';

export const TEMPLATES = ['creatures', 'army'] as const;

export type Template = (typeof TEMPLATES)[number];

const named = (name: string, es: string): { name: string; es: { name: string } } => ({ name, es: { name: es } });

const EXAMPLES: Readonly<Record<string, Omit<Creature, 'points'>>> = {
  pikeman: {
    ...named('Fen pikeman', 'Piquero del marjal'),
    size: 'medium',
    level: 1,
    ac: 15,
    hp: 6,
    speed: 6,
    melee: [{ ...named('Pike', 'Pica'), bonus: 2, damage: '1d8+1' }],
    abilities: ['reach', 'brace'],
  },
  fowler: {
    ...named('Fen fowler', 'Cazador del marjal'),
    size: 'medium',
    level: 1,
    ac: 13,
    hp: 5,
    speed: 6,
    melee: [{ ...named('Knife', 'Cuchillo'), bonus: 1, damage: '1d4' }],
    ranged: { ...named('Javelin', 'Jabalina'), bonus: 3, damage: '1d6', increment: 6, thrown: true, volleys: 2 },
    abilities: [],
  },
  witch: {
    ...named('Fen witch', 'Bruja del marjal'),
    size: 'medium',
    level: 6,
    ac: 16,
    hp: 33,
    speed: 6,
    melee: [6, 1].map((bonus) => ({ ...named('Staff', 'Bastón'), bonus, damage: '1d6+1' })),
    abilities: ['fearless'],
    commander: 2,
    powers: [
      { ...named('Marsh fire', 'Fuego fatuo'), kind: 'burst', damage: '4d6', radius: 2, range: 18, dc: 15, uses: 2 },
    ],
  },
};

/** A sheet to start from, whose rows show how each column is filled. */
export function templateRows(language: Language, template: Template, bestiary: Bestiary): Rows {
  const creatures = Object.fromEntries(
    Object.entries(EXAMPLES).map(([id, profile]) => [id, { ...profile, points: bestiary.price(profile) }]),
  );
  if (template === 'creatures') return creatureRows(language, Object.values(creatures), bestiary);
  const units = [
    {
      id: 'a',
      ...named('The Reed Wall', 'El Muro de Juncos'),
      creature: 'pikeman',
      count: 19,
      formation: 'formed',
      commander: { creature: 'witch', leads: 'rear' },
    },
    { id: 'b', creature: 'fowler', count: 10, formation: 'unformed' },
    { id: 'c', creature: 'ogre', count: 3 },
  ] as const;
  return armyRows(language, { units, creatures }, bestiary);
}
