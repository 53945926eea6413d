import { describe, expect, it } from 'vitest';
import { unitOf } from '../rules/position.ts';
import { refusalOf } from '../rules/referee.ts';
import { farAway, fight, move, patch, unit } from '../rules/testing/battle.ts';
import { freeRun } from './free-run.ts';
import { hasWayTo, routeLength, routeOf } from './routes.ts';

function ground(south, terrain, north = [farAway()]) {
  const { position } = fight(south, north, [], { terrain }).battle;
  return [position, unitOf(position, 'a')];
}

const block = unit('a', 20, 'soldier', [36, 12, 0]);
const goal = { x: 36, y: 40 };

describe('a route', () => {
  const river = [patch('water', 0, 22, 27, 25), patch('water', 30, 22, 54, 25), patch('water', 62, 22, 72, 25)];

  it('is straight when nothing is in the way, and for a flyer', () => {
    expect(routeOf(...ground([block], [patch('water', 50, 20, 60, 30)]), goal)).toMatchObject({
      straight: true,
      length: 30,
    });
    expect(routeLength(...ground([unit('a', 5, 'imp', [36, 10.5, 0])], river), goal)).toBe(30);
  });

  it('takes a lone figure through a narrow ford, and a block to the wide one', () => {
    expect(routeOf(...ground([unit('a', 1, 'captain', [36, 12, 0])], river), goal).via.x).toBeLessThan(33);
    expect(routeOf(...ground([block], river), goal).via.x).toBeGreaterThan(44);
    expect(routeLength(...ground([block], river), goal)).toBeGreaterThan(50);
  });

  it('lets a loose unit hop a narrow bridge only if it can stand on both banks within one move', () => {
    const loose = { ...block, formation: 'unformed' };
    const banks = (north) => [patch('water', 0, 22, 35, north), patch('water', 37, 22, 72, north)];
    expect(hasWayTo(...ground([loose], banks(26)), goal)).toBe(true);
    expect(hasWayTo(...ground([loose], banks(32)), goal)).toBe(false);
    expect(hasWayTo(...ground([block], banks(26)), goal)).toBe(false);
  });

  it('keeps off a bridge on which a unit to avoid stands', () => {
    const banks = [patch('water', 0, 22, 33, 26), patch('water', 39, 22, 54, 26), patch('water', 60, 22, 72, 26)];
    const [position, mover] = ground(
      [{ ...block, at: { x: 30, y: 12, facing: 0 } }, unit('plug', 20, 'soldier', [36, 26, 0])],
      banks,
    );
    expect(routeOf(position, mover, goal).via.x).toBeLessThan(40);
    expect(routeOf(position, mover, goal, [unitOf(position, 'plug')]).via.x).toBeGreaterThan(50);
  });
});

it.each([
  ['water', ground([block], [patch('water', 38, 17, 44, 20)]), 5],
  ['a friend', ground([block, unit('f', 5, 'soldier', [32, 17, 0])], []), 4],
  ['an inch short of an enemy', ground([block], [], [unit('e', 5, 'soldier', [36, 19, 180])]), 6],
  ['the edge of the table', ground([unit('a', 20, 'soldier', [36, 45, 0])], []), 3],
])('a free run stops where the referee would: %s', (_, [position, mover], inches) => {
  const advance = freeRun(position, mover, mover.space, 9);
  expect(advance).toBeCloseTo(inches - 0.05, 6);
  expect(refusalOf(position, move('a', { advance }))).toBeUndefined();
  expect(refusalOf(position, move('a', { advance: advance + 0.1 }))).toBeDefined();
});
