import { building, patch, wall } from './scenery.ts';
import { type BuiltIn, ledBy, named, titled, unit } from './setup.ts';

export const HOLD_THE_PASS: BuiltIn = {
  ...titled(
    [
      'Hold the pass',
      'A few dwarves man an old wall between two tarns. If they are unbroken after eight rounds, the gates behind them are shut in time.',
    ],
    [
      'Defended el paso',
      'Unos pocos enanos guardan un viejo muro entre dos lagunas. Si resisten ocho asaltos, las puertas se cerrarán a tiempo.',
    ],
  ),
  table: { width: 48, depth: 40 },
  terrain: [
    patch('water', [4.8, 16], [8, 12], 10),
    patch('water', [43.2, 15], [8, 11], -15),
    patch('hill', [24, 6], [18, 8.5]),
    wall([11.5, 13], [16, 13.8], [20.5, 14]),
    wall([27.5, 14], [32, 13.8], [36.5, 13]),
    building([6, 4], [4, 4], 8),
    building([42, 4], [4, 4], -8),
    patch('rough', [8, 27], [9, 5], 25),
    patch('woods', [43, 28], [7, 9], 10),
  ],
  players: [
    {
      id: 'south',
      ...named('The watch', 'La guardia'),
      zone: [11, 0, 37, 12.5],
      units: [
        unit('ironguard', 'dwarf-ironguard', 9, ledBy('dwarf-thane')),
        unit('dwarves', 'dwarf', 25),
        unit('dwarf-pikes', 'dwarf-pikeman', 20),
        unit('crossbows', 'dwarf-crossbowman', 15),
      ],
    },
    {
      id: 'north',
      ...named('The horde', 'La horda'),
      zone: [6, 33, 42, 40],
      units: [
        unit('orcs', 'orc', 19, ledBy('orc-warlord')),
        unit('more-orcs', 'orc', 25),
        unit('orc-spears', 'orc-spearman', 20),
        unit('berserkers', 'orc-berserker', 5),
        unit('ogres', 'ogre', 3),
      ],
    },
  ],
  deployment: 'zones',
  victory: { kind: 'hold', defender: 'south', rounds: 8 },
};
