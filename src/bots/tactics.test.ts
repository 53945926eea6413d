import { describe, expect, it } from 'vitest';
import { gap, gapToPoint } from '../geometry/space.ts';
import { judgeAction } from '../rules/actions.ts';
import { arcOf, eyeOf } from '../rules/arcs.ts';
import { isInCommand } from '../rules/command.ts';
import { isEngaged } from '../rules/engaged.ts';
import { CREATURES, END, farAway, fight, ledBy, patch, regroup, unit } from '../rules/testing/battle.ts';
import { orderOf, playSouth, unitIn } from './testing/play.ts';

const planOf = (name, game) => judgeAction(game.battle.position, orderOf(name, game));

describe.each(['sergeant', 'captain', 'general'])('the %s', (name) => {
  it('takes an open flank rather than a nearer front', () => {
    const game = fight(
      [unit('a', 20, 'soldier', [36, 20, 0])],
      [unit('facing', 20, 'soldier', [31, 25, 180]), unit('sideways', 20, 'soldier', [42, 30, 90])],
    );
    expect(orderOf(name, game)).toMatchObject({ type: 'charge', target: 'sideways' });
    expect(planOf(name, game).melee.facts.against).toBe('flank');
  });

  it('turns to meet a threat to its flank', () => {
    const game = fight([unit('a', 20, 'soldier', [36, 22, 0])], [unit('horse', 6, 'lancer', [52, 20, 270])]);
    game.play(orderOf(name, game));
    expect(arcOf(unitIn(game, 'a').space, eyeOf(unitIn(game, 'horse')))).toBe('front');
  });

  it('turns to an enemy that is fighting its rear', () => {
    const game = fight([unit('a', 20, 'soldier', [36, 24, 0])], [unit('b', 20, 'soldier', [36, 20, 0])]);
    expect(orderOf(name, game)).toEqual({ type: 'regroup', unit: 'a', facing: 180 });
  });

  it.each([
    ['a lake', [patch('water', 26, 18, 46, 26)]],
    [
      'a bay that opens toward it',
      [patch('water', 26, 22, 46, 26), patch('water', 26, 14, 29, 22), patch('water', 43, 14, 46, 22)],
    ],
  ])('goes around %s', (_, terrain) => {
    const game = fight([unit('a', 20, 'soldier', [36, 12, 0])], [unit('b', 10, 'peasant', [36, 36, 180])], [], {
      terrain,
    });
    const struck = () => game.battle.plays.some(({ events }) => events.some(({ type }) => type === 'melee'));
    playSouth(name, game, 9, struck);
    expect(struck()).toBe(true);
  });

  it('goes around a friend that stands in its way', () => {
    const game = fight(
      [unit('a', 20, 'soldier', [36, 10, 0]), unit('still', 20, 'soldier', [36, 16, 0])],
      [unit('b', 20, 'zealot', [36, 34, 180])],
    );
    while (game.battle.position.round <= 6 && !isEngaged(game.battle.position, unitIn(game, 'a'))) {
      game.play(game.battle.position.toAct === 'south' ? orderOf(name, game, ['still']) : END);
    }
    expect(isEngaged(game.battle.position, unitIn(game, 'a'))).toBe(true);
  });

  it('blasts the enemy, and not through its own troops', () => {
    const game = fight(
      [unit('mage', 1, 'mage', [36, 18, 0]), unit('ours', 10, 'soldier', [36, 22, 0])],
      [unit('held', 25, 'soldier', [36, 22, 180]), unit('free', 15, 'soldier', [44, 20, 270])],
    );
    const plan = judgeAction(game.battle.position, orderOf(name, game, ['ours']));
    expect(plan.type).toBe('blast');
    expect(plan.caught.map((each) => each.unit.side)).not.toContain('south');
    expect(plan.caught.length).toBeGreaterThan(0);
  });

  it('finishes a won battle', () => {
    const game = fight(
      [unit('a', 20, 'soldier', [14, 8, 180]), unit('b', 6, 'lancer', [24, 8, 270])],
      [unit('last', 3, 'zealot', [66, 44, 180])],
    );
    playSouth(name, game, 12);
    expect(game.battle.position.result).toEqual({ winner: 'south', ending: 'last-side' });
  });

  it('fights it out when only commanders are left', () => {
    const game = fight([unit('a', 1, 'captain', [36, 10, 0])], [unit('b', 1, 'captain', [36, 38, 180])]);
    playSouth(name, game, 8, () => game.battle.plays.some(({ order }) => order?.target === 'b'));
    expect(game.battle.plays.at(-1).order).toMatchObject({ unit: 'a', target: 'b' });
  });

  it('keeps a mage with blasts left out of a melee', () => {
    const game = fight([unit('mage', 1, 'mage', [36, 20, 0])], [unit('b', 20, 'soldier', [38, 27, 90])]);
    expect(orderOf(name, game).type).toBe('power');
  });

  it('shoots rather than walks into a melee', () => {
    const game = fight([unit('bows', 10, 'ranger', [36, 14, 0])], [unit('b', 20, 'soldier', [36, 25, 180])]);
    expect(orderOf(name, game)).toMatchObject({ type: 'shoot', target: 'b' });
  });

  it('sends lances at soft troops, not at set pikes', () => {
    const game = fight(
      [unit('horse', 6, 'lancer', [36, 14, 0])],
      [unit('pikes', 20, 'pikeman', [33, 24, 180]), unit('soft', 20, 'soldier', [46, 28, 180])],
    );
    expect(orderOf(name, game)).toMatchObject({ type: 'charge', target: 'soft' });
  });

  it('steadies a disordered unit before it goes on', () => {
    const game = fight([unit('a', 20, 'soldier', [36, 10, 0], { morale: 'disordered' })], [farAway()]);
    expect(orderOf(name, game).type).toBe('regroup');
  });

  it('brings a commander to a routed unit before it tries to rally', () => {
    const game = fight(
      [
        unit('routed', 20, 'peasant', [10, 20, 180], { morale: 'routed' }),
        unit('leader', 1, 'captain', [40, 20, 0]),
        unit('rest', 20, 'soldier', [50, 12, 0]),
      ],
      [farAway()],
    );
    playSouth(name, game, 1, () => unitIn(game, 'leader').activated);
    expect(unitIn(game, 'routed').activated).toBe(false);
    expect(isInCommand(game.battle.position, unitIn(game, 'routed'))).toBe(true);
  });

  it('takes an objective and stays on it', () => {
    const victory = { kind: 'objectives', markers: [[14, 20]], target: 3 };
    const game = fight([unit('a', 20, 'soldier', [30, 10, 0])], [farAway()], [], { victory });
    playSouth(name, game, 6);
    expect(game.battle.position.result).toEqual({ winner: 'south', ending: 'objectives' });
    expect(gapToPoint(unitIn(game, 'a').space, { x: 14, y: 20 })).toBeLessThanOrEqual(3);
  });

  it('lets the attacker come when it only has to hold', () => {
    const victory = { kind: 'hold', defender: 'south', rounds: 4 };
    const game = fight([unit('a', 20, 'soldier', [30, 10, 0])], [farAway()], [], { victory });
    playSouth(name, game, 4);
    expect(gap(unitIn(game, 'a').space, unitIn(game, 'far').space)).toBeGreaterThan(30);
    expect(game.battle.position.result).toEqual({ winner: 'south', ending: 'held' });
  });

  it('stays behind the wall that it defends', () => {
    const more = { victory: { kind: 'hold', defender: 'south' }, terrain: [patch('wall', 20, 12.2, 50, 12.7)] };
    const game = fight([unit('a', 20, 'soldier', [36, 12, 0])], [unit('b', 20, 'soldier', [36, 19, 180])], [], more);
    playSouth(name, game, 3);
    expect(unitIn(game, 'a').space.y).toBeLessThanOrEqual(12.2);
  });

  it.each([
    ['a champion', { ac: 21, hp: 56, points: 90, melee: [{ bonus: 12, damage: '12' }] }],
    ['a player character of low level', { abilities: ['fearless'] }],
  ])('sends %s into the fight', (_, figures) => {
    const champion = { ...CREATURES.captain, ...figures };
    const south = [unit('hero', 1, 'champion', [36, 20, 0]), unit('rest', 20, 'soldier', [20, 8, 0])];
    const game = fight(south, [unit('b', 10, 'peasant', [36, 28, 180])], [], { creatures: { ...CREATURES, champion } });
    expect(orderOf(name, game, ['rest'])).toMatchObject({ unit: 'hero', target: 'b' });
  });

  it('challenges the general whose death wins the battle', () => {
    const game = fight(
      [unit('a', 19, 'soldier', [36, 20, 0], ledBy('captain', 'front'))],
      [unit('b', 19, 'soldier', [36, 20, 180], ledBy('captain', 'front', { id: 'king', wounds: 12 }))],
      [],
      { victory: { kind: 'slay', generals: ['king'] } },
    );
    expect(orderOf(name, game)).toMatchObject({ type: 'attack', duel: true });
  });

  it('heals a badly wounded friend', () => {
    const game = fight(
      [unit('mage', 1, 'mage', [10, 8, 0]), unit('giant', 1, 'titan', [14, 10, 0], { wounds: 25 })],
      [farAway()],
    );
    expect(orderOf(name, game, ['giant'])).toMatchObject({ type: 'power', target: 'giant' });
  });
});

describe.each(['sergeant', 'captain'])('the %s', (name) => {
  it('holds its last unit back until the enemy has moved', () => {
    const north = [10, 20, 50, 60].map((x) => unit(`n${x}`, 20, 'soldier', [x, 42, 180]));
    const game = fight([unit('a', 20, 'soldier', [30, 6, 0]), unit('b', 20, 'soldier', [40, 6, 0])], north);
    game.play(regroup('a'));
    expect(orderOf(name, game)).toEqual(END);
    game.play(END, END);
    expect(orderOf(name, game)).toMatchObject({ type: 'move', unit: 'b' });
  });
});

it.each(['captain', 'general'])('the %s does not queue behind a friend in melee', (name) => {
  const game = fight(
    [unit('a', 20, 'soldier', [36, 19.9, 0]), unit('held', 20, 'zealot', [36, 24, 0])],
    [unit('b', 20, 'zealot', [36, 24, 180])],
  );
  while (game.battle.position.round <= 5 && !isEngaged(game.battle.position, unitIn(game, 'a'))) {
    game.play(game.battle.position.toAct === 'south' ? orderOf(name, game, ['held']) : END);
  }
  expect(isEngaged(game.battle.position, unitIn(game, 'a'))).toBe(true);
});
