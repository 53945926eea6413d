import { describe, expect, test } from 'vitest';
import { recordFrom } from '../../formats/record.ts';
import { logLines } from '../../language/log.ts';
import { oddsOf } from '../../tactics/odds.ts';
import { charge, END, farAway, move, only, shoot, table, times, unit } from '../testing/battle.ts';
import { batter, FACE, GATE, siege, siegeFile, WALL } from '../testing/siege.ts';
import { verifyRecord } from '../verify.ts';

const ram = unit('a', 1, 'ram', [33, FACE - 1, 0]);
const onager = unit('a', 1, 'onager', [9, 8, 0]);
const endRound = (game) => {
  const events = [];
  for (const { round } = game.state; game.state.round === round && !game.state.over; ) events.push(...game.play(END));
  return events;
};
const southsTurn = (game) => game.state.toAct === 'south' || game.play(END);

describe('battering', () => {
  test('a ram’s damage is doubled before hardness, and a broken gate is rubble', () => {
    const game = siege([ram], [farAway()], [10, 20, 1, 10]);
    expect(only(game.play(batter('a', 'gate')), 'workHurt')).toMatchObject([{ damage: 30, total: 30, fallen: false }]);
    game.play(END);
    const before = game.battle.position;
    const events = game.play(batter('a', 'gate'));
    expect(logLines('en', before, events).map(({ text }) => text)).toContain('Gate: broken in!');
    endRound(game);
    southsTurn(game);
    expect(only(game.play(move('a', { to: { x: 33, y: 32, facing: 0 } })), 'moved')[0].cost).toBeCloseTo(4.5 + 2);
    const read = recordFrom(JSON.parse(JSON.stringify(game.battle.record)));
    expect(verifyRecord(read.value)).toMatchObject({ ok: true, ordersChecked: true });
  });

  test('swords scratch a gate, and cut a palisade', () => {
    const hewers = [unit('a', 10, 'swordsman', [33, FACE - 1, 0])];
    expect(siege(hewers, [farAway()]).refusal(batter('a', 'gate'))).toBe('too-hard');
    const game = siege(hewers, [farAway()], [], { fortifications: [{ ...WALL, kind: 'palisade' }] });
    expect(only(game.play(batter('a', 'wall-6')), 'battered')[0].groups[0].strikes).toHaveLength(5);
  });

  test('those on a section come down with it', () => {
    const game = siege([onager], [unit('d', 20, 'zealot', [9, FACE, 180])], [20], {
      fortifications: [{ ...WALL, damage: 119 }],
    });
    game.play(batter('a', 'wall-2'));
    expect(game.units.d.figures).toBe(15);
  });

  test('the odds of a breach are exact', () => {
    // It needs 4d6+2, doubled, to make 15 + 25: 18 on the dice, or 12 when a 20 triples them.
    const { position } = siege([onager], [farAway()], [], { fortifications: [{ ...WALL, damage: 95 }] }).battle;
    const [{ falls }] = oddsOf(position, batter('a', 'wall-2')).works;
    expect(falls).toBeCloseTo((18 / 20) * (206 / 1296) + (1 / 20) * (986 / 1296), 10);
  });

  test('a blast harms the sections that it touches, and does not reach behind them', () => {
    const game = siege([unit('a', 1, 'mage', [9, 24, 0])], [unit('d', 10, 'soldier', [9, 32, 180])]);
    const events = game.play({ type: 'power', unit: 'a', power: 'Bolt', at: { x: 9, y: 29 } });
    expect(only(events, 'workHurt')).toMatchObject([{ work: 'wall-2', damage: 15 }]);
    expect(game.units.d.figures).toBe(10);
  });

  test('whoever reaches an enemy’s gate from inside throws it open', () => {
    const game = siege([unit('a', 10, 'soldier', [33, 32, 180])], [farAway()]);
    expect(only(game.play(batter('a', 'gate')), 'gate')).toMatchObject([{ open: true, by: 'a' }]);
  });

  test('a machine must fill a ditch before it can cross', () => {
    const fortifications = [{ id: 'ditch', kind: 'ditch', from: [30, 20], to: [38, 20], damage: 11 }];
    const game = siege([unit('a', 1, 'ram', [33, 18, 0])], [farAway()], [10], { fortifications });
    const over = move('a', { to: { x: 33, y: 22, facing: 0 } });
    expect(game.refusal(over)).toBe('path-through-terrain');
    game.play(batter('a', 'ditch'));
    endRound(game);
    southsTurn(game);
    expect(game.refusal(over)).toBeUndefined();
  });

  test('a game master sets damage and opens gates', () => {
    const { battle } = siege([ram], [farAway()]);
    battle.rule({ type: 'work', work: 'wall-1', damage: 500 });
    battle.rule({ type: 'work', work: 'gate', open: true });
    expect(battle.position.terrain.works.filter(({ fallen, open }) => fallen || open).map(({ id }) => id)).toEqual([
      'wall-1',
      'gate',
    ]);
    expect(battle.rule({ type: 'work', work: 'wall-2', open: true }).refusal.reason).toBe('only-gates-open');
  });
});

describe('war machines', () => {
  test('one lobs over a wall at a target that has cover, and then misses a round', () => {
    const game = siege([onager], [unit('d', 25, 'zealot', [9, 34, 180])]);
    expect(only(game.play(shoot('a', 'd')), 'shot')[0].cover).toBe(true);
    const reasons = [2, 3].map(() => endRound(game) && southsTurn(game) && game.refusal(shoot('a', 'd')));
    expect(reasons).toEqual(['unloaded', undefined]);
  });

  test('it has a least range, never charges, and is abandoned if it routs', () => {
    const game = siege([onager, farAway('b')], [unit('d', 20, 'soldier', [9, 14, 180])], [], { fortifications: [] });
    expect(game.refusal(shoot('a', 'd'))).toBe('inside-least-range');
    expect(game.refusal(charge('a', 'd'))).toBe('machine-cannot-charge');
    game.battle.rule({ type: 'morale', unit: 'a', morale: 'routed' });
    endRound(game);
    expect(game.units.a.status).toBe('destroyed');
  });
});

describe('how a siege ends', () => {
  const victory = { kind: 'take', defender: 'north', place: [20, 40], holdFor: 2 };
  const resultOf = (data) => {
    const game = table(data);
    while (!game.state.over) endRound(game);
    return [game.state.winner, game.state.ending, game.state.round];
  };

  test('the place is taken by holding it for two rounds', () => {
    expect(resultOf(siegeFile([unit('a', 10, 'soldier', [20, 40, 0])], [farAway()], { victory }))).toEqual([
      'south',
      'taken',
      2,
    ]);
  });

  test('the count starts again when the place is lost', () => {
    const game = siege(
      [unit('a', 10, 'soldier', [20, 40, 0])],
      [farAway()],
      times(9, 10).map((_, nth) => 19 - nth),
      { victory },
    );
    endRound(game);
    game.play(move('a', { advance: 7 }));
    endRound(game);
    expect(game.state).toMatchObject({ over: false, sides: { south: { score: 0 } } });
  });

  test('horsemen before a wall have no way in, unless a gate is open or the wall can be ridden round', () => {
    const riders = (fortifications) =>
      resultOf(siegeFile([unit('a', 6, 'lancer', [20, 10, 0])], [farAway()], { victory, fortifications }));
    expect(riders([WALL, GATE])).toEqual(['north', 'no-way-in', 3]);
    expect(riders([WALL, { ...GATE, open: true }])[1]).toBe('held');
    expect(riders([{ ...WALL, from: [8, 30] }, GATE])[1]).toBe('held');
  });
});
