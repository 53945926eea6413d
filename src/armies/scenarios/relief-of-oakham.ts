import { building, patch, STANDARD_TABLE, wall } from './scenery.ts';
import { arriving, type BuiltIn, ledBy, named, titled, unit } from './setup.ts';

export const RELIEF_OF_OAKHAM: BuiltIn = {
  ...titled(
    [
      'The relief of Oakham',
      'The village must last until round 3, when the knights ride in from the west. The hobgoblins have riders of their own on the way.',
    ],
    [
      'El socorro de Robledo',
      'La aldea debe aguantar hasta el asalto 3, cuando llegan los caballeros por el oeste. Los grandes trasgos también esperan jinetes.',
    ],
  ),
  table: STANDARD_TABLE,
  terrain: [
    building([19, 5], [5, 3.5], 12),
    building([26, 2.5], [4, 3], -5),
    building([45, 2.5], [5, 3], 6),
    building([52.5, 6], [4, 4], -15),
    wall([21, 14], [25.5, 15.6], [30, 16]),
    wall([42, 16], [46.5, 15.6], [51, 14]),
    patch('rough', [59, 20], [9, 6], -20),
    patch('woods', [65, 36], [10, 13], 15),
    patch('woods', [9, 42], [12, 8], -10),
    patch('hill', [16, 27], [12, 8], 20),
    patch('water', [63, 8], [7, 5], 35),
  ],
  players: [
    {
      id: 'south',
      ...named('Oakham', 'Robledo'),
      zone: [22, 4.5, 50, 14],
      units: [
        unit('spearmen', 'spearman', 19, ledBy('captain')),
        unit('militia', 'militia', 25),
        unit('pikes', 'pikeman', 20),
        unit('crossbows', 'crossbowman', 10),
        unit('archers', 'archer', 15),
        unit('knights', 'knight', 5, ledBy('marshal', 'front'), arriving(3, 'west')),
        unit('outriders', 'outrider', 3, arriving(3, 'west')),
      ],
    },
    {
      id: 'north',
      ...named('The legion', 'La legión'),
      units: [
        unit('veterans', 'hobgoblin-veteran', 14, ledBy('hobgoblin-warlord')),
        unit('hobgoblins', 'hobgoblin', 25),
        unit('goblins', 'goblin', 23, ledBy('goblin-shaman')),
        unit('hobgoblin-archers', 'hobgoblin-archer', 10),
        unit('bugbears', 'bugbear', 5),
        unit('worg-riders', 'worg-rider', 5, arriving(4, 'east')),
      ],
    },
  ],
  deployment: 'zones',
  victory: { kind: 'break' },
};
