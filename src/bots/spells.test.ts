import { expect, test } from 'vitest';
import { unitOf } from '../rules/position.ts';
import { fight, ledBy, patch, unit } from '../rules/testing/battle.ts';
import { spellsOf } from './spells.ts';

function spells(south, north, engaged = false) {
  const { position } = fight(south, north).battle;
  const found = spellsOf(position, unitOf(position, 'w'), engaged);
  return Object.fromEntries(found.map(({ plan, order }) => [plan.held.power.name, order]));
}

const witch = unit('w', 1, 'witch', [26, 12]);
const friend = unit('a', 20, 'soldier', [36, 16]);

test('boons and hexes are kept until the fight is near', () => {
  expect(Object.keys(spells([witch, friend], [unit('b', 10, 'soldier', [30, 34, 180])])).sort()).toEqual([
    'Spark',
    'Wall',
  ]);
  expect(spells([witch, friend], [unit('b', 10, 'soldier', [36, 26, 180])])).toMatchObject({
    Bless: { target: 'a' },
    slowed: { target: 'b' },
  });
});

test('only the undead are turned, only the living frightened, and only shooters fogged', () => {
  const against = (creature) => {
    const cast = spells([witch, friend], [unit('b', 10, creature, [36, 26, 180])]);
    return ['turned', 'frightened', 'Fog'].filter((name) => name in cast);
  };
  expect(['husk', 'soldier', 'bowman'].map(against)).toEqual([['turned'], ['frightened'], ['frightened', 'Fog']]);
});

test('a threatened caster gives ground as it casts, while troops keep marching as theirs does', () => {
  const foe = unit('b', 10, 'soldier', [26, 20, 180]);
  expect(spells([witch], [foe]).Spark.steps.at(-1).to.y).toBeLessThan(10);
  expect(spells([unit('w', 9, 'soldier', [26, 5], ledBy('witch'))], [foe]).Spark.steps).toMatchObject([
    { advance: expect.closeTo(6, 0) },
  ]);
});

test('breathers breathe in melee', () => {
  const cast = spells([unit('w', 5, 'salamander', [36, 25])], [unit('b', 25, 'soldier', [36, 25, 180])], true);
  expect(Object.keys(cast)).toEqual(['Breath']);
});

test('a breath is aimed into a wood that hides its target', () => {
  const terrain = [patch('woods', 26, 20, 46, 40)];
  const { position } = fight([unit('w', 1, 'drake', [36, 19])], [unit('b', 10, 'soldier', [36, 23, 180])], [], {
    terrain,
  }).battle;
  expect(spellsOf(position, unitOf(position, 'w'), false)).toMatchObject([
    { plan: { caught: [{ unit: { id: 'b' } }] } },
  ]);
});
