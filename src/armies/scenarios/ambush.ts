import { patch, STANDARD_TABLE } from './scenery.ts';
import { at, type BuiltIn, ledBy, named, titled, UNFORMED, unit } from './setup.ts';

export const AMBUSH: BuiltIn = {
  ...titled(
    [
      'Ambush on the forest road',
      'An orc column is strung out along the road when the trees on both sides begin to shoot. It must turn and fight.',
    ],
    [
      'Emboscada en el camino del bosque',
      'Una columna orca marcha estirada por el camino cuando los árboles empiezan a disparar. Tendrá que girar y luchar.',
    ],
  ),
  table: STANDARD_TABLE,
  terrain: [
    patch('woods', [20, 7], [20, 10], 5),
    patch('woods', [45, 6.5], [16, 9], -8),
    patch('woods', [33, 41.5], [22, 9], -4),
    patch('woods', [60, 40], [13, 10], 20),
    patch('woods', [7, 39], [9, 11], -20),
    patch('hill', [63, 21], [11, 14], 10),
    patch('water', [5.5, 14], [6, 4.5], 30),
  ],
  players: [
    {
      id: 'south',
      ...named('The wood', 'El bosque'),
      home: 'east',
      units: [
        unit('elf-spears', 'elf-spearman', 14, ledBy('elf-lord'), at(61, 22, 270)),
        unit('elves', 'elf', 10, at(22, 11, 0)),
        unit('scouts', 'elf', 5, UNFORMED, at(44, 10, 0)),
        unit('more-elves', 'elf', 10, at(33, 38, 180)),
        unit('bladedancers', 'elf-bladedancer', 4, UNFORMED, at(57, 36, 225)),
        unit('owlbear', 'owlbear', 1, at(33.5, 6, 0)),
      ],
    },
    {
      id: 'north',
      ...named('The column', 'La columna'),
      home: 'west',
      units: [
        unit('wolf-riders', 'wolf-rider', 3, at(42, 24, 90)),
        unit('orcs', 'orc', 19, ledBy('orc-warlord'), at(37, 24.5, 90)),
        unit('orc-spears', 'orc-spearman', 25, at(30, 25, 90)),
        unit('ogres', 'ogre', 3, at(23, 25, 90)),
        unit('orc-archers', 'orc-archer', 10, at(18, 24.5, 90)),
        unit('rearguard', 'gnoll', 10, at(13, 24, 90)),
      ],
    },
  ],
  deployment: 'free',
  victory: { kind: 'break' },
};
