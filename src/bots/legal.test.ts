import { describe, expect, it } from 'vitest';
import { builtInScenario } from '../armies/index.ts';
import { seededStream } from '../dice/seeded.ts';
import { Battle } from '../rules/battle.ts';
import { RULE_NUMBERS } from '../rules/numbers.ts';
import { startingPosition } from '../rules/start.ts';
import { farAway, fight, file, scenarioOf, unit } from '../rules/testing/battle.ts';
import { randomScenario } from '../rules/testing/random-scenario.ts';
import { BOT_NAMES } from './bot.ts';
import { BOTS } from './index.ts';
import { playUnrecorded } from './play.ts';
import { multiplied } from './testing/grounds.ts';
import { orderOf } from './testing/play.ts';

/** Gives a bot's next orders, each of which must be legal. */
function giveOrders(battle, bot, count, leaveAlone?) {
  const chance = seededStream('legal');
  const orders = [];
  while (orders.length < count && battle.position.toAct !== null) {
    const order = bot.choose(battle.position, chance, leaveAlone);
    expect(battle.give(order)).toMatchObject({ kind: 'done' });
    orders.push(order);
  }
  return orders;
}

const MOVEMENT = [
  'allowance',
  'steps',
  'charge',
  'keep-away',
  'clear-path',
  'contact',
  'shoot',
  'attack-roll',
  'morale-save',
  'command',
];

/** The scenario with a third of its playing numbers set anywhere in their ranges, ends included. */
function withOddNumbers(scenario, seed) {
  const chance = seededStream(`numbers:${seed}`);
  const rules = { ...scenario.rules };
  for (const [name, { rule, least, most, whole }] of Object.entries(RULE_NUMBERS)) {
    if (!MOVEMENT.includes(rule) || chance.integer(0, 2) > 0) continue;
    const value = chance.pick([least, most, least + (most - least) * chance.fraction()]);
    rules[name] = whole ? Math.round(value) : value;
  }
  return { ...scenario, rules };
}

describe('a bot always has a legal order', () => {
  it.each([
    ['sergeant', 60],
    ['captain', 12],
  ])('the %s, in random battles of up to six players, half of them with odd rule numbers', (name, battles) => {
    for (let seed = 0; seed < battles; seed++) {
      const scenario = seed % 2 === 0 ? randomScenario(seed) : withOddNumbers(randomScenario(seed), seed);
      expect(playUnrecorded(startingPosition(scenario), [BOTS[name], BOTS.random], seed).stage).toBe('over');
    }
  });

  it('the general, in the thick of random battles', () => {
    for (let seed = 0; seed < 6; seed++) {
      const battle = Battle.start(seed % 2 === 0 ? randomScenario(seed) : withOddNumbers(randomScenario(seed), seed));
      while (battle.position.stage === 'deployment') giveOrders(battle, BOTS.sergeant, 1);
      giveOrders(battle, BOTS.sergeant, 6);
      giveOrders(battle, BOTS.general, 3);
    }
  });

  it('with two hundred units', () => {
    const battle = Battle.start(multiplied(builtInScenario('pitched-battle')));
    expect(battle.position.units).toHaveLength(200);
    expect(giveOrders(battle, BOTS.sergeant, 300)).toHaveLength(300);
    expect(giveOrders(battle, BOTS.captain, 6)).toHaveLength(6);
    expect(giveOrders(battle, BOTS.general, 2)).toHaveLength(2);
  });
});

describe.each(BOT_NAMES)('the %s', (name) => {
  it('orders only the units that are not left to a person', () => {
    const south = ['hero', 'a', 'b'].map((id, nth) => unit(id, 20, 'soldier', [20 + 8 * nth, 10, 0]));
    const game = fight(south, [farAway()]);
    const ordered = [];
    for (let order = orderOf(name, game, ['hero']); order.type !== 'endTurn'; order = orderOf(name, game, ['hero'])) {
      ordered.push(order.unit);
      game.play(order);
    }
    expect(ordered).not.toContain('hero');
    expect(game.battle.position.toAct).toBe('south');
    if (name !== 'random') expect(ordered.sort()).toEqual(['a', 'b']);
  });

  it('chooses the same from a copy of the position, whatever the dice to come', () => {
    const scenario = builtInScenario('the-ford');
    const battle = Battle.start(scenario, { seed: 3 });
    giveOrders(battle, BOTS.sergeant, 40);
    const copy = structuredClone(battle.position);
    expect(BOTS[name].choose(battle.position, seededStream('same'))).toEqual(
      BOTS[name].choose(copy, seededStream('same')),
    );
    expect(battle.position).toEqual(copy);
  });
});

it('a side with nobody to fight yet waits for the enemy to arrive', () => {
  const late = unit('late', 20, 'soldier', undefined, { arrives: { round: 3, edge: 'north' } });
  const scenario = scenarioOf(file([unit('a', 20, 'soldier', [36, 10, 0])], [late]));
  for (const name of ['sergeant', 'captain', 'general']) {
    const orders = giveOrders(Battle.start(scenario), BOTS[name], 3);
    expect(orders.map(({ type }) => type)).toEqual(['regroup', 'regroup', 'deploy']);
  }
});
