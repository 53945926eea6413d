import { describe, expect, it } from 'vitest';
import { intentsSchema } from '../../formats/intent.ts';
import { scenarioFrom } from '../../formats/scenario.ts';
import { distance } from '../../geometry/point.ts';
import { gap, gapToPoint } from '../../geometry/space.ts';
import { hindranceText, intentText } from '../../language/intents.ts';
import { isEngaged } from '../../rules/engaged.ts';
import { chargeReach } from '../../rules/fight.ts';
import { CREATURES, END, farAway, fight, file, NO_BESTIARY, patch, unit } from '../../rules/testing/battle.ts';
import { orderOf, unitIn } from '../testing/play.ts';
import { nextStandingOrder } from './standing.ts';

const ordered = (id, count, creature, at, intent) => unit(id, count, creature, at, { intent });

/** Plays the south to the end of a round against a north that passes, and calls `watch` after each of its orders. */
function play(commander, game, lastRound, watch = () => {}) {
  const orders = [];
  let intents = Object.fromEntries(
    game.battle.position.units.flatMap(({ id, setup }) => (setup.intent ? [[id, setup.intent]] : [])),
  );
  const next = () => {
    if (commander !== 'person') return orderOf(commander, game);
    const standing = nextStandingOrder(game.battle.position, intents);
    intents = standing.intents;
    return standing.order ?? END;
  };
  while (game.battle.position.toAct !== null && game.battle.position.round <= lastRound) {
    const order = game.battle.position.toAct === 'south' ? next() : END;
    if (order.type !== 'endTurn') orders.push(order);
    game.play(order);
    watch(game.battle.position);
  }
  return orders;
}

describe.each(['person', 'sergeant', 'captain', 'general'])('under a %s, a unit', (commander) => {
  it('advances in line at the pace of the slowest', () => {
    const advance = { kind: 'advance' };
    const south = [
      ordered('a', 20, 'soldier', [30, 6, 0], advance),
      ordered('horse', 6, 'lancer', [38, 6, 0], advance),
    ];
    const game = fight(south, [unit('b', 20, 'soldier', [34, 43, 180])]);
    play(commander, game, 2);
    expect(unitIn(game, 'a').space).toMatchObject({ x: 30, facing: 0, y: expect.closeTo(24, 0) });
    expect(unitIn(game, 'horse').space).toMatchObject({ x: 38, facing: 0, y: expect.closeTo(24, 0) });
  });

  it('holds its place, though a flank is on offer, and shoots from it', () => {
    const hold = { kind: 'hold' };
    const south = [ordered('a', 20, 'soldier', [36, 20, 0], hold), ordered('bows', 10, 'bowman', [28, 12, 0], hold)];
    const game = fight(south, [unit('b', 25, 'zealot', [38, 28, 90])]);
    const orders = play(commander, game, 2);
    expect(unitIn(game, 'a').space).toMatchObject({ x: 36, y: 20 });
    expect(orders.filter((order) => order.unit === 'bows')).toMatchObject([{ type: 'shoot' }, { type: 'shoot' }]);
    expect(unitIn(game, 'bows').space).toMatchObject({ x: 28, y: 12 });
  });

  it.each(['formed', 'unformed'])('goes by its points in order, %s, and faces as told', (formation) => {
    const by = [
      { x: 12, y: 24 },
      { x: 30, y: 30 },
    ];
    const intent = { kind: 'go', by, to: { x: 32, y: 12, facing: 90 } };
    const game = fight([unit('a', 20, 'soldier', [20, 8, 0], { intent, formation })], [farAway()]);
    const visits = new Set();
    play(commander, game, 12, () => {
      const nth = by.findIndex((point) => distance(unitIn(game, 'a').space.centre, point) <= 2.5);
      if (nth >= 0) visits.add(nth);
    });
    expect([...visits]).toEqual([0, 1]);
    expect(distance(unitIn(game, 'a').space.centre, intent.to)).toBeLessThanOrEqual(1);
    expect(unitIn(game, 'a').space.facing).toBe(90);
  });

  it('attacks the enemy that it was told to, past an easier one', () => {
    const north = [unit('easy', 5, 'peasant', [28, 20, 90]), unit('hard', 25, 'golem', [50, 34, 180])];
    const game = fight([ordered('a', 20, 'soldier', [36, 12, 0], { kind: 'attack', target: 'hard' })], north);
    const targets = play(commander, game, 4).flatMap(({ target }) => target ?? []);
    expect(new Set(targets)).toEqual(new Set(['hard']));
  });

  it('guards a friend: it keeps by it, and falls on whoever comes near', () => {
    const south = (guard) => [
      ordered('bows', 10, 'soldier', [20, 10, 0], { kind: 'hold' }),
      ordered('a', 20, 'soldier', guard, { kind: 'guard', target: 'bows' }),
    ];
    const quiet = fight(south([40, 10, 0]), [farAway()]);
    play(commander, quiet, 6);
    expect(gap(unitIn(quiet, 'a').space, unitIn(quiet, 'bows').space)).toBeLessThan(4);
    const raided = fight(south([27, 8, 0]), [unit('b', 25, 'golem', [24, 15, 180])]);
    expect(play(commander, raided, 1)).toContainEqual(expect.objectContaining({ unit: 'a', target: 'b' }));
  });

  it('guards a place', () => {
    const game = fight(
      [ordered('a', 20, 'soldier', [40, 10, 0], { kind: 'guard', target: { x: 20, y: 20 } })],
      [farAway()],
    );
    play(commander, game, 7);
    expect(gapToPoint(unitIn(game, 'a').space, { x: 20, y: 20 })).toBeLessThanOrEqual(1.5);
  });

  it('skirmishes: it gets out of reach, and shoots from there', () => {
    const south = [unit('a', 10, 'bowman', [36, 22, 0], { formation: 'unformed', intent: { kind: 'skirmish' } })];
    const game = fight(south, [unit('b', 25, 'golem', [36, 27, 180])]);
    const orders = play(commander, game, 3);
    expect(orders.map(({ type }) => type)).toContain('shoot');
    expect(gap(unitIn(game, 'a').space, unitIn(game, 'b').space)).toBeGreaterThan(
      chargeReach(game.battle.position, unitIn(game, 'b')),
    );
  });

  it('stays in reserve until its round, and then does as it was told next', () => {
    const intent = { kind: 'reserve', until: 3, next: { kind: 'attack', target: 'b' } };
    const game = fight([ordered('a', 6, 'lancer', [36, 10, 0], intent)], [unit('b', 25, 'golem', [36, 22, 0])]);
    expect(play(commander, game, 2).map(({ type }) => type)).toEqual(['regroup', 'regroup']);
    expect(play(commander, game, 3)).toMatchObject([{ type: 'charge', target: 'b' }]);
  });

  it('withdraws from a melee to its own edge, and faces the enemy there', () => {
    const game = fight(
      [ordered('a', 20, 'zealot', [36, 24, 0], { kind: 'withdraw' })],
      [unit('b', 5, 'peasant', [36, 24, 180])],
    );
    play(commander, game, 6);
    expect(isEngaged(game.battle.position, unitIn(game, 'a'))).toBe(false);
    expect(unitIn(game, 'a').space.y).toBeLessThan(7);
    expect(unitIn(game, 'a').space.facing).toBe(0);
  });
});

describe('a unit that cannot obey', () => {
  const block = (more) => unit('a', 20, 'soldier', [36, 12, 0], more);
  const go = { kind: 'go', to: { x: 36, y: 36 } };
  const walls = [31, 41].map((x) => unit(`f${x}`, 25, 'soldier', [x, 12, 0]));
  const boxed = [...walls, unit('f', 25, 'soldier', [36, 17, 0]), unit('g', 25, 'soldier', [36, 8, 0])];
  const creatures = { ...CREATURES, ghost: { ...CREATURES.soldier, damageReduction: 100 } };

  it.each([
    ['routed', go, [block({ morale: 'routed' })], []],
    ['engaged', go, [block()], [unit('b', 20, 'soldier', [36, 12, 180])]],
    ['no-way', go, [block()], [], [patch('water', 0, 22, 72, 26)]],
    ['blocked', go, [block(), ...boxed], []],
    ['target-gone', { kind: 'attack', target: 'nobody' }, [block()], []],
    ['cannot-hurt', { kind: 'attack', target: 'b' }, [block()], [unit('b', 20, 'ghost', [36, 20, 180])]],
    ['nothing-to-shoot', { kind: 'skirmish' }, [block()], []],
  ])('says so, and is given no order: %s', (why, intent, south, north, terrain = []) => {
    const { position } = fight(south, [...north, farAway()], [], { terrain, creatures }).battle;
    const { order, hindered } = nextStandingOrder(position, { a: intent });
    expect(order).toBeUndefined();
    expect(hindered).toEqual([{ unit: 'a', why }]);
    for (const language of ['en', 'es']) expect(hindranceText(language, position, hindered[0])).toMatch(/^Soldier/);
  });
});

it('advances as far as a river before it says that there is no way', () => {
  const game = fight([unit('a', 20, 'soldier', [36, 6, 0])], [unit('b', 20, 'soldier', [36, 43, 180])], [], {
    terrain: [patch('water', 0, 20, 72, 24)],
  });
  const next = () => nextStandingOrder(game.battle.position, { a: { kind: 'advance', facing: 0 } });
  while (game.battle.position.toAct === 'north' || next().order) game.play(next().order ?? END);
  expect(unitIn(game, 'a').space.y).toBeGreaterThan(19);
  expect(next().hindered).toEqual([{ unit: 'a', why: 'no-way' }]);
});

it('leaves alone the units that have no intent, and drops one that is done', () => {
  const { position } = fight(
    [unit('a', 20, 'soldier', [36, 12, 0]), unit('b', 20, 'soldier', [20, 12, 0])],
    [farAway()],
  ).battle;
  expect(nextStandingOrder(position, { a: { kind: 'go', to: { x: 36, y: 10 } } })).toEqual({
    intents: {},
    hindered: [],
  });
});

it('words an intent in both languages', () => {
  const { position } = fight([unit('a', 20, 'soldier', [36, 12, 0], { name: 'Guards' })], [farAway()]).battle;
  const { intent } = intentsSchema.parse({
    intent: { kind: 'reserve', until: 3, next: { kind: 'guard', target: 'a' } },
  });
  expect(intentText('en', position, intent)).toBe('Stay in reserve until round 3. Then: Guard Guards');
  expect(intentText('es', position, intent)).toBe('Esperar en reserva hasta el asalto 3. Después: Proteger a Guards');
});

it.each([
  [{ kind: 'attack', target: 'fat' }, /no enemy unit has that id.*far/],
  [{ kind: 'guard', target: 'far' }, /no other friendly unit/],
  [{ kind: 'reserve', until: 2, next: { kind: 'go', to: { x: 80, y: 3 } } }, /off the table/],
])('refuses a scenario whose intent cannot mean anything: %j', (intent, message) => {
  const { problems } = scenarioFrom(file([ordered('a', 20, 'soldier', [36, 12, 0], intent)], [farAway()]), NO_BESTIARY);
  expect(problems).toMatchObject([
    { path: ['players', 0, 'units', 0, 'intent'], message: { en: expect.stringMatching(message) } },
  ]);
});
