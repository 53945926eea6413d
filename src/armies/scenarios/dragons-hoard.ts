import type { Table } from '../../rules/scenario.ts';
import { mirrored, patch } from './scenery.ts';
import { type BuiltIn, ledBy, named, titled, unit } from './setup.ts';

const TABLE: Table = { width: 48, depth: 48 };

export const DRAGONS_HOARD: BuiltIn = {
  ...titled(
    [
      'The dragon’s hoard',
      'The dragon is dead and four warbands have heard. Each is out for itself: every heap of gold that you alone hold scores a point a round.',
    ],
    [
      'El tesoro del dragón',
      'El dragón ha muerto y cuatro partidas se han enterado. Todos contra todos: cada montón de oro que ocupes en solitario da un punto por asalto.',
    ],
  ),
  table: TABLE,
  terrain: [
    patch('hill', [24, 24], [13, 13]),
    ...mirrored(TABLE, [patch('woods', [5.5, 5.5], [9, 8], 45), patch('rough', [42, 6], [9, 7], -45)]),
  ],
  players: [
    {
      id: 'south',
      ...named('The men', 'Los hombres'),
      units: [
        unit('spearmen', 'spearman', 24, ledBy('captain')),
        unit('halberds', 'halberdier', 10),
        unit('knights', 'knight', 3),
      ],
    },
    {
      id: 'east',
      ...named('The dwarves', 'Los enanos'),
      units: [
        unit('dwarves', 'dwarf', 19, ledBy('dwarf-thane')),
        unit('dwarf-pikes', 'dwarf-pikeman', 15),
        unit('boar-riders', 'boar-rider', 2),
      ],
    },
    {
      id: 'north',
      ...named('The orcs', 'Los orcos'),
      units: [
        unit('orcs', 'orc', 19, ledBy('orc-warlord')),
        unit('orc-spears', 'orc-spearman', 20),
        unit('gnolls', 'gnoll', 5),
        unit('ogres', 'ogre', 3),
      ],
    },
    {
      id: 'west',
      ...named('The dead', 'Los muertos'),
      units: [
        unit('skeletons', 'skeleton', 9, ledBy('necromancer')),
        unit('skeleton-pikes', 'skeleton-pikeman', 5),
        unit('ghouls', 'ghoul', 5),
        unit('skeleton-wolves', 'skeleton-wolf', 5),
      ],
    },
  ],
  deployment: 'zones',
  victory: {
    kind: 'objectives',
    rounds: 10,
    target: 12,
    markers: [
      [24, 24],
      [15, 15],
      [33, 15],
      [33, 33],
      [15, 33],
    ],
  },
};
