import { describe, expect, test } from 'vitest';
import { seededStream } from '../../dice/seeded.ts';
import { siegeOf } from '../../muster/strongholds/testing/sieges.ts';
import { startingPosition } from '../../rules/start.ts';
import { END, farAway, patch, scenarioOf, unit } from '../../rules/testing/battle.ts';
import { FACE, GATE, siege, siegeFile, WALL } from '../../rules/testing/siege.ts';
import { captain } from '../captain.ts';
import { playUnrecorded } from '../play.ts';
import { sergeant } from '../sergeant.ts';

const idle = { name: 'idle', choose: () => END };
const victory = { kind: 'take', defender: 'north', place: [33, 40], rounds: 16 };

function played(scenario, bots) {
  const events = [];
  const { result } = playUnrecorded(startingPosition(scenario), bots, 1, (more) => events.push(...more));
  return { result, events: (type) => events.filter((event) => event.type === type) };
}

describe.each([sergeant, captain])('the $name', (bot) => {
  const against = (south, more = {}) =>
    played(scenarioOf(siegeFile(south, [farAway()], { victory, ...more })), [bot, idle]);
  const defending = (south, north, more) => {
    const game = siege(south, north, [], more);
    game.play(END);
    return bot.choose(game.battle.position, seededStream('1'));
  };

  test('climbs an empty wall and takes the place', () => {
    const { result, events } = against([unit('a', 20, 'soldier', [12, 10, 0])]);
    expect(events('climbed')).toMatchObject([{ manner: 'ladders' }]);
    expect(result).toEqual({ winner: 'south', ending: 'taken' });
  });

  test('takes its ram to the gate, and its horse through it', () => {
    const { result, events } = against([unit('r', 1, 'ram', [28, 16, 0]), unit('h', 6, 'lancer', [45, 10, 0])]);
    expect(events('workHurt').at(-1)).toMatchObject({ work: 'gate', fallen: true });
    expect(result.winner).toBe('south');
  });

  test('has all its artillery shoot at one section until it falls', () => {
    const { events } = against([unit('c', 1, 'onager', [8, 6, 0]), unit('k', 1, 'onager', [16, 6, 0])]);
    const hurts = events('workHurt');
    const first = hurts.slice(0, hurts.findIndex(({ fallen }) => fallen) + 1);
    expect(new Set(first.map(({ work }) => work)).size).toBe(1);
    expect(new Set(first.map(({ by }) => by))).toEqual(new Set(['c', 'k']));
  });

  test('goes up by a siege tower when it has no ladders', () => {
    const players = [
      {
        id: 'south',
        ladders: false,
        units: [unit('t', 1, 'belfry', [10, 20, 0]), unit('a', 20, 'soldier', [18, 10, 0])],
      },
      { id: 'north', units: [farAway()] },
    ];
    expect(against([], { players }).events('climbed')).toMatchObject([{ manner: 'tower' }]);
  });

  test('blasts a way in with spells when it has no other', () => {
    const { events } = against([unit('m', 1, 'mage', [33, 8, 0]), unit('h', 6, 'lancer', [50, 8, 0])], {
      fortifications: [WALL, { ...GATE, hp: 30 }],
    });
    expect(events('workHurt').at(-1)).toMatchObject({ work: 'gate', by: 'm', fallen: true });
  });

  test('mans the wall that is threatened', () => {
    const order = defending([unit('a', 20, 'soldier', [21, 22, 0])], [unit('d', 15, 'soldier', [16, 35, 180])]);
    expect(order).toMatchObject({ type: 'climb', target: 'wall-4' });
  });

  test('plugs a breach before it mans a wall', () => {
    const order = defending(
      [unit('a', 20, 'soldier', [21, 22, 0]), unit('b', 20, 'soldier', [33, 22, 0])],
      [unit('d', 15, 'soldier', [27, 36, 180])],
      { fortifications: [WALL, { ...GATE, damage: 60 }] },
    );
    expect(order).toMatchObject({ type: 'climb', target: 'gate' });
  });

  test('strikes down at whoever stands at the foot of its wall', () => {
    const order = defending([unit('a', 20, 'soldier', [9, FACE - 1.2, 0])], [unit('d', 15, 'soldier', [9, FACE, 180])]);
    expect(order).toMatchObject({ type: 'attack', target: 'a' });
  });

  test('leaves its wall for the place when an enemy is about to take it', () => {
    const south = [unit('a', 20, 'soldier', [9, FACE - 1.2, 0]), unit('r', 5, 'imp', [20, 42, 0])];
    const order = defending(south, [unit('d', 1, 'captain', [9, FACE, 180])], {
      victory: { ...victory, place: [12, 37] },
    });
    expect(order).toMatchObject({ type: 'move' });
  });

  test('goes out against engines that have nobody to guard them', () => {
    const file = siegeFile([unit('c', 1, 'onager', [33, 8, 0])], [unit('d', 20, 'soldier', [33, 36, 180])], {
      victory,
    });
    expect(played(scenarioOf(file), [idle, bot]).events('melee')[0]).toMatchObject({ unit: 'd', target: 'c' });
  });

  test('keeps off the wall while there are only arrows to meet', () => {
    const bowmen = ['a', 'b'].map((id, nth) => unit(id, 10, 'bowman', [9 + 6 * nth, 6, 0]));
    const order = defending(bowmen, [unit('d', 5, 'soldier', [9, FACE, 180])], { victory });
    expect(order).toMatchObject({ type: 'move', steps: [{ back: 3 }] });
  });

  test('holds a bridge from its own bank', () => {
    const order = defending([unit('a', 5, 'peasant', [36, 19, 0])], [unit('d', 20, 'soldier', [36, 27, 180])], {
      victory,
      terrain: [patch('water', 0, 22, 72, 26)],
      fortifications: [{ id: 'bridge', kind: 'bridge', from: [36, 21], to: [36, 27] }],
    });
    expect(['regroup', 'endTurn']).toContain(order.type);
  });
});

test('horsemen who must cut their way into a stockade choose a stretch that they can ride through', () => {
  expect(played(siegeOf('stockade', { knight: 30 }, { militia: 45 }), [sergeant]).result.winner).toBe('south');
});

test('a garrison that deploys in its zone goes to its walls, and is stormed there', () => {
  const fortifications = [WALL, GATE].map((drawn) => ({ ...drawn, from: [drawn.from[0], 33], to: [drawn.to[0], 33] }));
  const south = ['a', 'b', 'c'].map((id) => unit(id, 25, 'soldier'));
  const file = siegeFile(south, [unit('d', 15, 'soldier'), unit('e', 10, 'bowman')], {
    victory,
    fortifications,
    deployment: 'zones',
  });
  const { events } = played(scenarioOf(file), [sergeant]);
  expect(new Set(events('climbed').flatMap(({ unit: id, manner }) => (manner === 'stairs' ? id : [])))).toEqual(
    new Set(['d', 'e']),
  );
  expect(events('melee').length).toBeGreaterThan(0);
});

test('a siege tower passes by a bay too narrow for troops beside it', () => {
  const scenario = siegeOf('castle', { orc: 100, 'siege-tower': 1 }, { militia: 15 }, { ladders: false });
  expect(played(scenario, [sergeant]).result.winner).toBe('south');
});

test('horsemen give up before a castle, a small host fails to storm it, and a great one with engines takes it', () => {
  const resultOf = (attackers) => played(siegeOf('castle', attackers, { spearman: 60, archer: 20 }), [sergeant]).result;
  expect(resultOf({ knight: 45 })).toEqual({ winner: 'north', ending: 'no-way-in' });
  expect(resultOf({ orc: 110 }).winner).toBe('north');
  expect(resultOf({ orc: 300, 'hill-giant': 2, catapult: 3, 'battering-ram': 1 }).winner).toBe('south');
}, 30_000);
