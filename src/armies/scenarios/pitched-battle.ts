import type { UnitSetup } from '../../rules/scenario.ts';
import { building, mirrored, patch, STANDARD_TABLE, wall } from './scenery.ts';
import { at, type BuiltIn, ledBy, named, titled, UNFORMED, unit } from './setup.ts';

/** The south's army, or the same turned about for the north. */
function army(side: 'south' | 'north'): UnitSetup[] {
  const on = (x: number, y: number): Partial<UnitSetup> => (side === 'south' ? at(x, y, 0) : at(72 - x, 48 - y, 180));
  return [
    unit(`${side}-outriders`, 'outrider', 6, on(14.5, 12), UNFORMED),
    unit(`${side}-left-archers`, 'archer', 10, on(20.6, 12)),
    unit(`${side}-left-spears`, 'spearman', 24, on(26.7, 12), ledBy('captain')),
    unit(`${side}-men-at-arms`, 'man-at-arms', 19, on(32.9, 12), ledBy('captain', 'front')),
    unit(`${side}-pikes`, 'pikeman', 20, on(39.1, 12)),
    unit(`${side}-right-spears`, 'spearman', 24, on(45.3, 12), ledBy('captain')),
    unit(`${side}-right-archers`, 'archer', 10, on(51.4, 12)),
    unit(`${side}-knights`, 'knight', 5, on(57.5, 12), ledBy('marshal', 'front')),
    unit(`${side}-militia`, 'militia', 25, on(36, 6)),
    unit(`${side}-crossbows`, 'crossbowman', 10, on(18, 6)),
  ];
}

/** The benchmark: change it, and every published figure has to be measured again. */
export const PITCHED_BATTLE: BuiltIn = {
  ...titled(
    ['Pitched battle', 'Two claimants, two equal armies and a field that favours neither. Only the generals differ.'],
    [
      'Batalla campal',
      'Dos pretendientes, dos ejércitos iguales y un campo que no favorece a nadie. Solo cambia el general.',
    ],
  ),
  table: STANDARD_TABLE,
  terrain: mirrored(STANDARD_TABLE, [
    patch('hill', [19, 17.5], [13, 7.5], 8),
    patch('woods', [6, 29], [9, 13], -15),
    patch('rough', [47, 20], [6.5, 4], 20),
    building([66, 6], [4, 3], 15),
    wall([62.5, 9], [66, 10.2], [70, 10.4]),
  ]),
  players: [
    { id: 'south', ...named('The King', 'El rey'), units: army('south') },
    { id: 'north', ...named('The Pretender', 'El pretendiente'), units: army('north') },
  ],
  deployment: 'zones',
  victory: { kind: 'break' },
};
