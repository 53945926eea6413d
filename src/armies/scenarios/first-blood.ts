import { building, patch, SMALL_TABLE, wall } from './scenery.ts';
import { type BuiltIn, ledBy, named, titled, unit } from './setup.ts';

export const FIRST_BLOOD: BuiltIn = {
  ...titled(
    [
      'First blood',
      'Orcs and ogres are raiding the valley, and its spearmen turn out to meet them. A short battle to learn on.',
    ],
    [
      'Primera sangre',
      'Orcos y ogros saquean el valle, y sus lanceros les salen al paso. Una batalla corta para aprender.',
    ],
  ),
  table: SMALL_TABLE,
  terrain: [
    patch('hill', [13, 11.5], [11, 6.5], 10),
    patch('woods', [41, 24], [9, 12], 20),
    patch('woods', [5, 29], [7, 9], -25),
    building([43.5, 5], [4, 3], -10),
    wall([38.5, 9.5], [42, 9], [46, 9.3]),
  ],
  players: [
    {
      id: 'south',
      ...named('The valley', 'El valle'),
      zone: [8, 0, 40, 6],
      units: [
        unit('spearmen', 'spearman', 19, ledBy('captain')),
        unit('more-spearmen', 'spearman', 20),
        unit('pikemen', 'pikeman', 25),
        unit('archers', 'archer', 15),
        unit('knights', 'knight', 3),
      ],
    },
    {
      id: 'north',
      ...named('The raiders', 'Los saqueadores'),
      zone: [8, 30, 40, 36],
      units: [
        unit('orcs', 'orc', 19, ledBy('orc-warlord')),
        unit('more-orcs', 'orc', 20),
        unit('orc-spears', 'orc-spearman', 20),
        unit('orc-archers', 'orc-archer', 5),
        unit('ogres', 'ogre', 3),
      ],
    },
  ],
  deployment: 'zones',
  victory: { kind: 'break' },
};
