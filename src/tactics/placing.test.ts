import { expect, it } from 'vitest';
import { unitOf } from '../rules/position.ts';
import { EDGES } from '../rules/scenario.ts';
import { END, farAway, fight, file, table, unit } from '../rules/testing/battle.ts';
import { firstPlacing, placeNear } from './placing.ts';

it('offers each unit of an army a legal place, the first in the middle of the front', () => {
  const army = Array.from({ length: 12 }, (_, i) => unit(`u${i}`, 20, 'soldier'));
  const { battle, play } = table(file(army, [unit('z', 5, 'soldier', [36, 40, 180])], { deployment: 'zones' }));
  for (const { id } of army) play(firstPlacing(battle.position, unitOf(battle.position, id)));
  expect(unitOf(battle.position, 'u0').space).toMatchObject({ x: 36, y: 12, facing: 0 });
  expect(battle.position.stage).toBe('activation');
});

it.each(EDGES)('holds reinforcements against the %s edge, at any facing', (edge) => {
  const late = unit('late', 13, 'soldier', undefined, { arrives: { round: 2, edge } });
  const { battle, play } = fight([unit('a', 5, 'soldier', [30, 20, 0]), late], [farAway()]);
  play(END, END);
  const waiting = unitOf(battle.position, 'late');
  const order = firstPlacing(battle.position, waiting);
  play(placeNear(battle.position, waiting, { ...order, at: { ...order.at, facing: 25 } }, { x: 20, y: 20 }));
  expect(unitOf(battle.position, 'late')).toMatchObject({ status: 'active', space: { facing: 25 } });
});
