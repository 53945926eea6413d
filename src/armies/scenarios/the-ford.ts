import { band, building, mirrored, patch, STANDARD_TABLE } from './scenery.ts';
import { type BuiltIn, ledBy, named, titled, unit } from './setup.ts';

export const THE_FORD: BuiltIn = {
  ...titled(
    [
      'The three fords',
      'Goblins want to cross the river and elves mean to stop them. Each ford that you alone hold scores a point a round.',
    ],
    [
      'Los tres vados',
      'Los trasgos quieren cruzar el río y los elfos, impedirlo. Cada vado que ocupes en solitario da un punto por asalto.',
    ],
  ),
  table: STANDARD_TABLE,
  terrain: mirrored(STANDARD_TABLE, [
    band('water', 3, [
      [0, 27.5],
      [2.5, 27.5],
      [5, 27.2],
      [7.5, 26.5],
      [10, 25.5],
    ]),
    band('water', 3, [
      [22, 22.7],
      [24, 22.4],
      [26, 22.4],
      [28, 22.6],
      [30, 23],
    ]),
    patch('woods', [5.5, 17], [9, 10], 25),
    patch('hill', [47, 13], [12, 7], -8),
    patch('rough', [5, 32], [8, 4], -10),
    building([66, 12], [4, 3], 20),
  ]),
  players: [
    {
      id: 'south',
      ...named('The elves', 'Los elfos'),
      units: [
        unit('lord-guard', 'elf-spearman', 14, ledBy('elf-lord')),
        unit('elf-spears', 'elf-spearman', 15),
        unit('elves', 'elf', 10),
        unit('wardens', 'elf-warden', 5),
        unit('bladedancers', 'elf-bladedancer', 5),
        unit('centaurs', 'centaur', 3),
      ],
    },
    {
      id: 'north',
      ...named('The goblins', 'Los trasgos'),
      units: [
        unit('hobgoblins', 'hobgoblin', 19, ledBy('hobgoblin-warlord')),
        unit('goblin-pikes', 'goblin-pikeman', 23, ledBy('goblin-boss')),
        unit('goblins', 'goblin', 24),
        unit('goblin-archers', 'goblin-archer', 12),
        unit('bugbears', 'bugbear', 10),
        unit('worg-riders', 'worg-rider', 5),
      ],
    },
  ],
  deployment: 'zones',
  victory: {
    kind: 'objectives',
    rounds: 10,
    target: 10,
    markers: [
      [16, 24],
      [36, 24],
      [56, 24],
    ],
  },
};
