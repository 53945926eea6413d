import { hero } from '../heroes.ts';
import { building, patch, wall } from './scenery.ts';
import { at, type BuiltIn, ledBy, named, titled, unit } from './setup.ts';

export const HEROES_STAND: BuiltIn = {
  ...titled(
    [
      'The heroes’ stand',
      'Four adventurers and a handful of villagers face a goblin tribe on a tiny table. It ends when one side is gone.',
    ],
    [
      'La gesta de los héroes',
      'Cuatro aventureros y un puñado de aldeanos plantan cara a una tribu de trasgos en una mesa mínima. Se lucha hasta el último.',
    ],
  ),
  table: { width: 36, depth: 24 },
  terrain: [
    building([4, 4], [4, 3], 12),
    building([31.5, 3.5], [5, 3], -8),
    wall([7, 7], [10, 7.8], [13, 8]),
    wall([23, 8], [26, 7.8], [29, 7]),
    patch('woods', [3.8, 17], [6, 8], 10),
    patch('rough', [32, 14], [5.5, 4], 30),
  ],
  creatures: {
    fighter: hero('fighter', 6),
    cleric: hero('cleric', 3),
    wizard: hero('wizard', 4),
    ranger: hero('ranger', 3),
  },
  players: [
    {
      id: 'south',
      ...named('The company', 'La compañía'),
      units: [
        { id: 'fighter', name: 'Brunilda', creature: 'fighter', count: 1, ...at(14, 6, 0) },
        { id: 'cleric', name: 'Odo', creature: 'cleric', count: 1, ...at(22, 6, 0) },
        { id: 'wizard', name: 'Ysolde', creature: 'wizard', count: 1, ...at(26, 6, 0) },
        { id: 'ranger', name: 'Tello', creature: 'ranger', count: 1, ...at(10, 6, 0) },
        unit('villagers', 'militia', 10, at(18, 6, 0)),
      ],
    },
    {
      id: 'north',
      ...named('The tribe', 'La tribu'),
      units: [
        unit('goblins', 'goblin', 23, ledBy('goblin-boss'), at(18, 20, 180)),
        unit('more-goblins', 'goblin', 30, at(11.5, 19.5, 180)),
        unit('kobolds', 'kobold', 18, at(24.5, 21.4, 180)),
        unit('bugbears', 'bugbear', 10, at(24.5, 19, 180)),
        unit('worg-riders', 'worg-rider', 5, at(31, 21, 180)),
      ],
    },
  ],
  deployment: 'free',
  victory: { kind: 'annihilation', rounds: 15 },
};
