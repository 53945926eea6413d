import { describe, expect, it } from 'vitest';
import { seededStream } from '../../dice/seeded.ts';
import { movedTo } from '../../geometry/space.ts';
import { judgeAction } from '../../rules/actions.ts';
import { unitAt, unitOf, withUnit } from '../../rules/position.ts';
import { refusalOf } from '../../rules/referee.ts';
import { END, fight, file, move, patch, table, unit } from '../../rules/testing/battle.ts';
import { GENERALS_STAFF, makeGeneral } from '../general.ts';
import { BOTS } from '../index.ts';
import { Memory } from '../memory.ts';
import { outlookOf } from '../outlook.ts';
import { playOut } from '../play.ts';
import { reviewOf } from '../review.ts';
import { balanceOf, chanceOf, evaluate } from './evaluation.ts';
import { LineOfPlay, TO_THE_REPLY } from './line-of-play.ts';
import { Lookout } from './lookout.ts';
import { race } from './race.ts';
import { openingsOf } from './turns.ts';

const { budget, weights, evaluation } = GENERALS_STAFF;
const worthTo = (side, { battle }) => evaluate(evaluation, balanceOf(battle.position, side));

describe('the evaluation', () => {
  it('is for one side what it is against the other, and favours the larger army', () => {
    const game = fight([unit('a', 25, 'soldier', [36, 10, 0])], [unit('b', 15, 'soldier', [36, 38, 180])]);
    expect(worthTo('south', game)).toBeGreaterThan(1);
    expect(worthTo('north', game)).toBeCloseTo(-worthTo('south', game), 9);
  });

  it('counts a flank that is taken against its owner', () => {
    const game = fight([unit('a', 25, 'soldier', [36, 20, 0])], [unit('b', 25, 'soldier', [38.5, 22.5, 90])]);
    expect(worthTo('south', game)).toBeGreaterThan(0.2);
  });

  it.each([-6, -1, 0, 0.3, 4])('turns %f into a chance as the logistic function does', (logOdds) => {
    expect(chanceOf(logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 3);
  });
});

describe('a race', () => {
  const runners = [0, 0.1, 0.5, -1].map((entry) => ({ entry, handicap: 0, glance: 0 }));
  const noisy = (played) => (entry, future) => {
    played.push(entry);
    return { marks: [entry + seededStream(`${entry} ${future}`).fraction() / 3], work: 1 };
  };

  it('finds the best under noise, within its work, and spends least on the worst', () => {
    const played = [];
    expect(race(runners, 10, noisy(played))).toBe(0.5);
    expect(played.length).toBeLessThanOrEqual(10);
    expect(played.filter((entry) => entry === -1)).toHaveLength(1);
  });

  it('lets a handicap decide between equals', () => {
    const equals = [
      { entry: 'a', handicap: 0.1, glance: 0 },
      { entry: 'b', handicap: 0, glance: 0 },
    ];
    expect(race(equals, 100, () => ({ marks: [0], work: 1 }))).toBe('b');
  });
});

describe('a memory', () => {
  it('does not take one unit for another that stands in its place', () => {
    const south = [unit('a', 20, 'soldier', [10, 20, 0]), unit('c', 20, 'pikeman', [60, 20, 0])];
    const { position } = fight(south, [unit('b', 20, 'soldier', [36, 43, 180])]).battle;
    const [a, c] = position.units;
    const swapped = withUnit(withUnit(position, unitAt(a, c.space)), unitAt(c, a.space));
    const memory = new Memory('threats');
    const recall = (at, id, answer) => memory.recall(at, unitOf(at, id), () => answer);
    expect([recall(position, 'a', 1), recall(swapped, 'c', 2), recall(position, 'a', 3)]).toEqual([1, 2, 1]);
  });
});

describe('a lookout', () => {
  const south = [unit('a', 20, 'soldier', [10, 20, 0]), unit('far', 20, 'soldier', [62, 5, 0])];
  const north = [unit('b', 15, 'soldier', [10, 28, 180]), unit('beyond', 20, 'soldier', [62, 43, 180])];

  it('orders as a captain would, and weighs again only where something has changed', () => {
    const { position } = fight(south, north).battle;
    const lookout = new Lookout(position, 'south', evaluation);
    const moved = (id, x, y) => {
      const each = unitOf(position, id);
      return withUnit(position, unitAt(each, movedTo(each.space, { x, y, facing: 180 })));
    };
    const workOn = (supposed) => {
      const before = lookout.work;
      expect(lookout.captainsOrder(supposed)).toEqual(BOTS.captain.choose(supposed, seededStream('x')));
      return lookout.work - before;
    };
    const [first, afar, nearby] = [position, moved('beyond', 66, 44), moved('b', 10, 36)].map(workOn);
    expect(afar).toBeLessThan(first / 3);
    expect(nearby).toBeGreaterThan(2 * afar);
  });
});

describe('the general', () => {
  it('plans a turn that pins an enemy and takes its flank', () => {
    const south = [unit('anvil', 25, 'soldier', [36, 20, 0]), unit('hammer', 20, 'soldier', [46, 28, 270])];
    const { position } = fight(south, [unit('b', 25, 'zealot', [36, 26, 180])]).battle;
    const faces = openingsOf(outlookOf(position, weights), budget).map(({ order }) => {
      const turn = [order];
      new LineOfPlay(new Lookout(position, 'south', evaluation), turn, 0).worthAfter(TO_THE_REPLY);
      return turn.map((each) => each.target && judgeAction(position, each).melee?.facts.against);
    });
    expect(faces).toContainEqual(['front', 'flank']);
  });

  it('gives the same order every time, and a legal one on any budget', () => {
    const south = [unit('a', 20, 'soldier', [30, 16, 0]), unit('c', 6, 'lancer', [44, 12, 0])];
    const { position } = fight(south, [
      unit('b', 20, 'pikeman', [34, 30, 180]),
      unit('d', 10, 'bowman', [46, 34, 180]),
    ]).battle;
    for (const work of [0, 30]) {
      const orderOf = () =>
        makeGeneral({ ...GENERALS_STAFF, budget: { ...budget, work } }).choose(position, seededStream('x'));
      expect(orderOf()).toEqual(orderOf());
      expect(refusalOf(position, orderOf())).toBeUndefined();
    }
  });

  const army = (side) => [
    unit(`${side}-foot`, 25, 'soldier'),
    unit(`${side}-pikes`, 20, 'pikeman'),
    unit(`${side}-bows`, 10, 'bowman'),
    unit(`${side}-horse`, 4, 'lancer'),
  ];

  it('shows one unit a turn until the enemy has drawn up, and then draws up the rest', () => {
    const { battle } = table(file(army('south'), army('north'), { deployment: 'zones' }));
    const quick = makeGeneral({ ...GENERALS_STAFF, budget: { ...budget, work: 60 } });
    const placed = [];
    while (battle.position.stage === 'deployment') {
      const { position } = battle;
      const order = (position.toAct === 'south' ? quick : BOTS.captain).choose(position, seededStream('x'));
      expect(battle.give(order).kind).toBe('done');
      if (order.type === 'deploy') placed.push(position.toAct[0]);
    }
    expect(placed.join('')).toBe('snnnsnss');
  });

  it('draws up no further from a ford than a captain would, though the enemy is straight across the water', () => {
    const terrain = [patch('water', 0, 22, 26, 26), patch('water', 33, 22, 72, 26)];
    const south = [unit('a', 20, 'soldier'), unit('b', 20, 'soldier'), unit('c', 15, 'bowman')];
    const north = [
      unit('x', 15, 'bowman', [56, 37, 180]),
      unit('y', 20, 'soldier', [49, 37, 180]),
      unit('z', 20, 'soldier', [36, 37, 180]),
    ];
    const { battle } = table(file(south, north, { deployment: 'zones', terrain }));
    while (battle.position.stage === 'deployment') battle.give(BOTS.general.choose(battle.position, seededStream('a')));
    // A captain's line of three ends at 42".
    for (const { id } of south) expect(unitOf(battle.position, id).space.x).toBeLessThan(43);
  });

  it('deploys toward the objective', () => {
    const eastward = (x) => {
      const victory = { kind: 'objectives', markers: [[x, 22]], target: 4 };
      const game = table(
        file([unit('a', 20, 'soldier')], [unit('b', 20, 'soldier', [x < 36 ? 56 : 16, 43, 180])], {
          deployment: 'zones',
          victory,
        }),
      );
      return BOTS.general.choose(game.battle.position, seededStream('x')).at.x;
    };
    expect(eastward(8)).toBeLessThan(26);
    expect(eastward(64)).toBeGreaterThan(46);
  });
});

describe('a review', () => {
  const line = (side, y, facing) => [28, 36, 44].map((x) => unit(`${side}${x}`, 20, 'soldier', [x, y, facing]));
  const game = fight(line('s', 18, 0), line('n', 29, 180));
  const blunder = move('s36', { advance: 5 }, { aboutFace: true });
  game.play(blunder, END);
  playOut(game.battle, [BOTS.sergeant]);
  const { moments, mistakes } = reviewOf(game.battle.record, 'south');

  it('gives a chance for every order, from even to the result', () => {
    expect(moments.map(({ step }) => step)).toEqual(game.battle.plays.map((_, step) => step));
    expect(Math.abs(moments[0].chance - 0.5)).toBeLessThan(0.25);
    expect(moments.at(-1).chance).toBe(Number(game.battle.position.result.winner === 'south'));
  });

  it('finds the order that turned a unit’s back on the enemy, and a legal one that is better', () => {
    expect(mistakes.length).toBeLessThanOrEqual(3);
    const mistake = mistakes.find(({ step }) => step === 1);
    expect(mistake.order).toEqual(blunder);
    expect(mistake.betterChance).toBeGreaterThan(mistake.chance + 0.03);
    game.battle.takeBack(Infinity);
    expect(refusalOf(game.battle.position, mistake.better)).toBeUndefined();
  });
});
