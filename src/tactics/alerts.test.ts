import { expect, test } from 'vitest';
import { unitOf } from '../rules/position.ts';
import { fight, unit } from '../rules/testing/battle.ts';
import { alertsOf } from './alerts.ts';

test.each([
  ['soldier', 180, ['charge']],
  ['pikeman', 180, []],
  ['pikeman', 0, ['charge']],
])('a charge on a %s facing %i° is offered only if it would not strike first', (foe, facing, kinds) => {
  const { battle } = fight([unit('a', 10, 'soldier', [30, 14, 0])], [unit('z', 10, foe, [30, 22, facing])]);
  const position = { ...battle.position, round: 2 };
  expect(alertsOf(position, unitOf(position, 'a')).map(({ kind }) => kind)).toEqual(kinds);
});
