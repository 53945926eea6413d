import { expect, test } from 'vitest';
import { attack, broken, charge, END, farAway, fight, file, ledBy, table, times, unit } from './testing/battle.ts';

const five = (id, x, y, more = {}) => unit(id, 5, 'soldier', [x, y, y > 24 ? 180 : 0], more);
const strong = unit('a', 20, 'soldier', [36, 20]);
const wipe = times(5, 15);
const seats = (...players) => ({ players: players.map(([id, units, team]) => ({ id, units, team })) });

test('a side with nothing left is out at once', () => {
  const game = fight([strong], [five('b', 36, 28)], wipe);
  game.play(charge('a', 'b'));
  expect(game.state).toMatchObject({ over: true, winner: 'south', toAct: null });
  expect(game.refusal(END)).toBe('battle-over');
});

test('break: half strength is out at the end of the round, and its units leave', () => {
  const more = {
    ...seats(['x', [strong]], ['y', [five('b', 36, 28), five('c', 60, 40)]], ['z', [five('d', 10, 40)]]),
    victory: {},
  };
  const game = table(file([], [], more), { d20: wipe });
  game.play(charge('a', 'b'), END);
  expect(game.units.c.status).toBe('active');
  game.play(END);
  expect(game.state).toMatchObject({ over: false, round: 2, units: { c: { status: 'fled' } } });
  expect(game.state.order).not.toContain('y');
});

test('if all would break, the strongest wins', () => {
  const routed = (id, count, x) => unit(id, count, 'peasant', [x, 24], { morale: 'routed' });
  const game = fight([five('a', 10, 10), routed('r', 5, 30)], [five('b', 10, 40), routed('s', 6, 50)], [], {
    victory: { kind: 'break' },
  });
  game.play(END, END);
  expect(game.state).toMatchObject({ winner: 'south', ending: 'strongest' });
});

test('objectives: a contested marker scores for nobody, and the target ends it', () => {
  const victory = {
    kind: 'objectives',
    target: 2,
    markers: [
      [10, 13],
      [36, 24],
    ],
  };
  const game = fight([five('a', 10, 10), five('c', 36, 22)], [five('b', 36, 26)], [20, 1], { victory });
  game.play(END, END);
  expect(game.state).toMatchObject({ over: false, sides: { south: { score: 1 }, north: { score: 0 } } });
  game.play(END, END);
  expect(game.state).toMatchObject({ winner: 'south', ending: 'objectives' });
});

test('slay: a side is out when its general dies, but not when he goes on alone', () => {
  const outcome = (order, d20) => {
    const guard = unit('b', 4, 'zealot', [36, 20, 180], ledBy('captain', 'front', { wounds: 19 }));
    const game = fight([strong], [guard, farAway()], d20, { victory: { kind: 'slay', generals: ['b'] } });
    game.play(order, END);
    return game.state.winner;
  };
  expect(outcome(attack('a', 'b', { duel: true }), [19, 1, 1, 1, 1])).toBe('south');
  expect(outcome(attack('a', 'b'), wipe)).toBeNull();
});

test.each([
  [{ kind: 'hold', defender: 'north' }, 'north', 'held'],
  [{ kind: 'break' }, 'south', 'round-limit'],
])('at the round limit, %j goes to %s', (victory, winner, ending) => {
  const game = fight([strong], [five('b', 36, 28), farAway()], wipe, { victory: { ...victory, rounds: 1 } });
  game.play(charge('a', 'b'), END);
  expect(game.state).toMatchObject({ winner, ending });
});

test('equal strength at the limit is a draw', () => {
  const game = fight([strong], [farAway()], [], { victory: { rounds: 1 } });
  game.play(END, END);
  expect(game.state).toMatchObject({ over: true, winner: null });
});

test('team-mates are friends; one may concede out of turn, and the team fights on', () => {
  const game = table(
    file([], [], seats(['x', [strong], 'red'], ['y', [five('b', 36, 28)], 'red'], ['z', [farAway()]])),
  );
  expect(game.refusal(charge('a', 'b'))).toBe('not-an-enemy');
  game.play({ type: 'concede', player: 'y' });
  expect(game.state).toMatchObject({ over: false, toAct: 'x', units: { b: { status: 'fled' } } });
  game.play({ type: 'concede', player: 'z' });
  expect(game.state.winner).toBe('red');
});

test.each([
  { kind: 'slay', generals: ['nobody'] },
  { kind: 'slay', generals: ['a'] },
  { kind: 'hold', defender: 'east' },
  { kind: 'objectives', target: 1, markers: [[80, 10]] },
])('%j is refused', (victory) => expect(broken(file([strong], [farAway()], { victory }))).toEqual(['victory']));

test('when the last units of two sides flee as a round ends, the first to go loses', () => {
  const running = (id, y) => unit(id, 5, 'peasant', [36, y], { morale: 'routed' });
  const game = fight([running('a', 5)], [running('b', 45)]);
  game.play(END, END);
  expect(game.state).toMatchObject({ winner: 'north', units: { a: { status: 'fled' }, b: { status: 'active' } } });
});

test('slay: a general who joins a unit lives, and one who runs off the table with it does not', () => {
  const general = unit('g', 1, 'captain', [36, 2]);
  const game = fight([five('a', 36, 5), general, five('c', 10, 10)], [farAway()], [20, 1, 1], {
    victory: { kind: 'slay', generals: ['g'] },
  });
  game.play({ type: 'join', unit: 'g', target: 'a' }, END, END);
  expect(game.state).toMatchObject({ over: false, round: 2, sides: { south: { strength: 1 } } });
  game.battle.rule({ type: 'morale', unit: 'a', morale: 'routed' });
  game.play(END, END);
  expect(game.state).toMatchObject({ winner: 'north', units: { a: { status: 'fled' } } });
});

test('objectives: a routed unit contests nothing, 3" is near enough, and a level score plays on', () => {
  const markers = [
    [10, 13],
    [60, 37],
  ];
  const north = [five('b', 60, 40), unit('r', 5, 'soldier', [10, 15, 180], { morale: 'routed' })];
  const game = fight([five('a', 10, 10)], north, [1, 20], {
    victory: { kind: 'objectives', target: 1, markers },
    rules: { laterFlight: 0 },
  });
  game.play(END, END);
  expect(game.state).toMatchObject({ over: false, sides: { south: { score: 1 }, north: { score: 1 } } });
});

test('hold: a defending team breaks like any side, even in the last round', () => {
  const players = seats(['x', [strong]], ['y', [five('b', 36, 28)], 'town'], ['z', [five('c', 60, 40)], 'town']);
  const game = table(file([], [], { ...players, victory: { kind: 'hold', defender: 'z', rounds: 1 } }), { d20: wipe });
  game.play(charge('a', 'b'), END);
  expect(game.state.winner).toBe('x');
});
