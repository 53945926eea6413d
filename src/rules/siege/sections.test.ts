import { describe, expect, test } from 'vitest';
import { scenarioFrom } from '../../formats/scenario.ts';
import { startingPosition } from '../start.ts';
import { farAway, move, NO_BESTIARY, patch, scenarioOf, unit } from '../testing/battle.ts';
import { FACE, GATE, siege, siegeFile, WALL } from '../testing/siege.ts';

const outsider = unit('a', 10, 'soldier', [6, 6, 0]);
const worksOf = (fortifications) =>
  startingPosition(scenarioOf(siegeFile([outsider], [farAway()], { fortifications }))).terrain.works;
const problemsOf = (data) =>
  scenarioFrom(data, NO_BESTIARY).problems?.map(({ message, path }) => [path.join('.'), message.en]);
const line = (id, kind, from, to, more) => ({ id, kind, owner: 'north', from, to, ...more });

describe('lines become sections', () => {
  test('a gate cuts the wall that it lies on, and each section lets a tray through when it falls', () => {
    const works = worksOf([WALL, GATE]);
    expect(works.map(({ id }) => id)).toEqual([...Array.from({ length: 11 }, (_, nth) => `wall-${nth + 1}`), 'gate']);
    expect(works.every(({ space }) => Math.abs(space.width - 6) < 1e-9)).toBe(true);
    expect(works[0].space).toMatchObject({ x: 3, y: FACE, facing: 180 });
  });

  test('walls look away from what they enclose, whichever way round they were drawn', () => {
    const works = worksOf([
      line('south', 'palisade', [20, 20], [40, 20]),
      line('east', 'palisade', [40, 40], [40, 20]),
      line('north', 'palisade', [20, 40], [40, 40]),
      line('west', 'palisade', [20, 20], [20, 40]),
    ]);
    const facings = Object.fromEntries(works.map(({ drawn, space }) => [drawn.id, space.facing]));
    expect(facings).toEqual({ south: 180, east: 90, north: 0, west: 270 });
    // Their faces run on to the corners.
    expect(works.reduce((sum, { space }) => sum + space.width, 0)).toBeCloseTo(4 * 23);
  });

  test('`outside` turns a wall about, and its gate with it', () => {
    expect(new Set(worksOf([{ ...WALL, outside: 'north' }, GATE]).map(({ space }) => space.facing))).toEqual(
      new Set([0]),
    );
  });

  test('a bridge carries troops over the water that it spans, until it is broken', () => {
    const crossing = (damage) =>
      siege([unit('a', 10, 'soldier', [36, 20, 0])], [farAway()], [], {
        terrain: [patch('water', 0, 22, 72, 25)],
        fortifications: [line('bridge', 'bridge', [36, 21], [36, 26], { damage })],
      });
    expect(crossing(0).refusal(move('a', { advance: 9 }))).toBeUndefined();
    expect(crossing(0).refusal(move('a', { sidestep: 1 }, { advance: 6 }))).toBe('path-through-terrain');
    expect(crossing(80).refusal(move('a', { advance: 4 }))).toBe('path-through-terrain');
  });
});

describe('what is refused, with its cause and its place', () => {
  const drawn = (...fortifications) => problemsOf(siegeFile([outsider], [farAway()], { fortifications }));
  const placed = (troops) => problemsOf(siegeFile([outsider], [troops]));

  test.each([
    ['a gate in no wall', [WALL, { ...GATE, from: [30, 10], to: [36, 10] }], 1, /not in a wall/],
    ['a gate with one end free', [{ ...WALL, to: [30, 30] }, GATE], 1, /not in a wall/],
    ['a line off the table', [{ ...WALL, to: [80, 30] }], 0, /runs off the table/],
    ['a line with no length', [{ ...WALL, to: [0, 30] }], 0, /at least 2"/],
    ['an owner who is nobody', [{ ...WALL, owner: 'nobody' }], 0, /neither a player nor a team/],
    ['an open rampart', [{ ...WALL, open: true }], 0, /only a gate/],
    ['the id of a section', [WALL, { id: 'wall-2', kind: 'tower', at: [50, 40] }], 0, /id of another/],
  ])('%s', (_, fortifications, index, cause) => {
    expect(drawn(...fortifications)[0]).toEqual([`fortifications.${index}`, expect.stringMatching(cause)]);
  });

  test('a bridge that stops short of the bank', () => {
    const more = {
      terrain: [patch('water', 0, 22, 72, 27)],
      fortifications: [line('b', 'bridge', [36, 21], [36, 25])],
    };
    expect(problemsOf(siegeFile([outsider], [farAway()], more))[0][1]).toMatch(/bank to bank/);
  });

  test('a rampart holds foot at its parapet, but no horses and nobody who hangs over', () => {
    expect(placed(unit('d', 25, 'soldier', [9, FACE, 180]))).toBeUndefined();
    expect(placed(unit('d', 3, 'lancer', [9, FACE, 180]))).toEqual([
      ['players.1.units.0', expect.stringMatching(/Horses/)],
    ]);
    expect(placed(unit('d', 25, 'soldier', [9, FACE - 1, 180]))[0][1]).toMatch(/hangs over/);
  });
});
