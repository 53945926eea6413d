import { describe, expect, it } from 'vitest';
import { seededStream } from '../dice/seeded.ts';
import { Battle } from '../rules/battle.ts';
import { unitOf } from '../rules/position.ts';
import { isOnHill } from '../rules/sight.ts';
import { file, patch, pose, scenarioOf, unit } from '../rules/testing/battle.ts';
import { deployOrder } from './deploy.ts';

const blocks = (count) => Array.from({ length: count }, (_, nth) => unit(`u${nth}`, 25, 'soldier'));
const start = (south, more = {}) =>
  Battle.start(scenarioOf(file(south, [unit('n', 20, 'soldier', [36, 40, 180])], { deployment: 'zones', ...more })));

function deployAll(battle, seed = 'deploy') {
  const chance = seededStream(seed);
  const types = [];
  while (battle.position.stage === 'deployment' && types.length < 100) {
    const order = deployOrder(battle.position, chance);
    expect(battle.give(order).kind).toBe('done');
    types.push(order.type);
  }
  expect(battle.position.stage).toBe('activation');
  return types;
}

describe('deployment', () => {
  const army = [unit('horse', 6, 'lancer'), unit('bows', 10, 'ranger'), unit('leader', 1, 'captain'), ...blocks(3)];

  it.each(['1', '2', '3', '4'])(
    'puts foot in the centre, horse on a wing and the commander behind (seed %s)',
    (seed) => {
      const battle = start(army);
      deployAll(battle, seed);
      const at = (id) => unitOf(battle.position, id).space;
      const foot = ['u0', 'u1', 'u2'].map((id) => at(id).x).sort((a, b) => a - b);
      expect(foot[2] - foot[0]).toBeLessThan(13);
      for (const id of ['horse', 'bows']) expect(at(id).x < foot[0] || at(id).x > foot[2]).toBe(true);
      for (const id of ['u0', 'u1', 'u2', 'bows', 'horse']) expect(at(id)).toMatchObject({ y: 12, facing: 0 });
      expect(at('leader').y).toBeLessThanOrEqual(7);
    },
  );

  it('sets shooters on a hill that is near their place', () => {
    const battle = start([unit('bows', 10, 'ranger')], { terrain: [patch('hill', 39, 6, 47, 14)] });
    deployAll(battle);
    expect(isOnHill(battle.position, unitOf(battle.position, 'bows'))).toBe(true);
  });

  it('packs a zone that has no room for intervals', () => {
    expect(deployAll(start(blocks(18)))).toEqual(Array(18).fill('deploy'));
  });

  it('takes up and starts again when what a person placed leaves no room', () => {
    const battle = start(blocks(18));
    expect(battle.give({ type: 'deploy', unit: 'u0', at: pose(36, 8.5) }).kind).toBe('done');
    expect(deployAll(battle).filter((type) => type === 'takeUp')).toHaveLength(1);
  });

  it('leaves named units for a person to place', () => {
    const battle = start(blocks(2));
    const order = deployOrder(battle.position, seededStream('1'), ['u0']);
    expect(order.unit).toBe('u1');
    battle.give(order);
    expect(deployOrder(battle.position, seededStream('1'), ['u0'])).toEqual({ type: 'endTurn' });
  });

  it('brings reinforcements on opposite the enemy', () => {
    const battle = start([unit('late', 20, 'soldier', undefined, { arrives: { round: 1, edge: 'west' } })]);
    expect(deployOrder(battle.position, seededStream('1'))).toEqual({
      type: 'deploy',
      unit: 'late',
      at: pose(4, 42, 90),
    });
  });
});
