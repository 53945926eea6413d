import { expect, test } from 'vitest';
import { BESTIARY, priceOfUnit } from '../armies/index.ts';
import { scenarioFrom } from '../formats/scenario.ts';
import { Battle } from './battle.ts';
import { attack, CREATURES, END, fight, file, move, times, unit } from './testing/battle.ts';

const apart = (more = {}, north = []) =>
  fight([unit('a', 20, 'soldier', [36, 6, 0])], [unit('b', 20, 'soldier', [36, 44, 180]), ...north], [], more);

/** Plays until the battle ends, with `order` for the south's unit in each round. */
function playOn(game, order = () => END, most = 60) {
  while (!game.state.over && game.state.round <= most)
    game.play(game.state.toAct === 'south' ? order(game.state.round) : END);
  return game.state;
}

test('a battle in which nobody stirs ends undecided', () => {
  expect(playOn(apart())).toMatchObject({ round: 4, winner: null, ending: 'stalemate' });
});

test('shuffling to and fro only puts that off', () => {
  const state = playOn(apart(), (round) => move('a', { sidestep: round % 2 ? 1 : -1 }));
  expect(state).toMatchObject({ round: 21, ending: 'stalemate' });
});

test('a slow march is no stalemate, however long it takes', () => {
  expect(playOn(apart(), () => move('a', { advance: 1 }), 30)).toMatchObject({ round: 31, over: false });
});

test('nor is a wait for reinforcements', () => {
  const game = apart({}, [unit('c', 5, 'soldier', null, { arrives: { round: 9, edge: 'north' } })]);
  expect(playOn(game, () => END, 8)).toMatchObject({ round: 9, stage: 'arrival' });
});

test('wounds that always heal are no progress', () => {
  const creatures = { ...CREATURES, gnat: { ...CREATURES.captain, melee: [{ bonus: 50, damage: '1' }] } };
  const game = fight([unit('a', 1, 'gnat', [36, 20, 0])], [unit('b', 1, 'troll', [36, 24, 180])], [], { creatures });
  expect(playOn(game, () => attack('a', 'b'))).toMatchObject({ winner: null, ending: 'stalemate' });
});

test.each([
  ['a scenario’s own limit', { victory: { kind: 'break', rounds: 7 } }, 7],
  ['the limit of 1.0', { rules: '1.0' }, 12],
])('%s is played to', (_, more, round) => {
  expect(playOn(apart(more))).toMatchObject({ round, ending: 'round-limit' });
});

test.each([
  [{}, 0.75],
  ['1.0', 1],
])('wounds count against strength: %j', (rules, strength) => {
  const game = fight(
    [unit('a', 1, 'titan', [36, 20, 0])],
    [unit('b', 1, 'titan', [36, 26, 180])],
    [15, ...times(5, 1)],
    { rules },
  );
  game.play(attack('a', 'b'));
  expect(game.state.sides.north.strength).toBe(strength);
});

test('strength counts units at the price that a list shows', () => {
  const south = [unit('a', 25, 'spearman', [20, 6, 0]), unit('c', 1, 'ogre', [40, 6, 0])];
  const battle = Battle.start(scenarioFrom(file(south, [unit('b', 5, 'orc', [36, 44, 180])]), BESTIARY).value);
  const [block, ogre] = south.map((each) => priceOfUnit(each, BESTIARY.creatures));
  expect(block).toBeLessThan(25 * BESTIARY.creatures.spearman.points);
  expect(battle.position.sides[0].startingPoints).toBeCloseTo(block + ogre, 9);
});

test('a place that is taken and given up again and again keeps no battle going', () => {
  const game = apart({ victory: { kind: 'take', defender: 'north', place: [36, 10], holdFor: 2 } });
  const state = playOn(game, (round) => move('a', round % 2 ? { advance: 2 } : { back: 2 }));
  expect(state).toMatchObject({ over: true, winner: 'north', ending: 'held' });
});
