import { random } from '../../bots/random.ts';
import { sergeant } from '../../bots/sergeant.ts';
import { seededStream } from '../../dice/seeded.ts';
import { Battle } from '../../rules/battle.ts';
import { randomScenario } from '../../rules/testing/random-scenario.ts';

const MOST_ORDERS = 150;

function randomRuling(position, chance, nth) {
  const { id, kind, player, figures } = chance.pick(position.units);
  const at = { x: chance.integer(5, position.table[2] - 5), y: chance.integer(5, position.table[3] - 5), facing: 0 };
  return chance.pick([
    { type: 'wound', unit: id, amount: chance.integer(1, 150), commander: chance.fraction() < 0.3 },
    { type: 'heal', unit: id, amount: 5 },
    { type: 'morale', unit: id, morale: chance.pick(['routed', 'steady']) },
    { type: 'remove', unit: id },
    { type: 'add', player, unit: { id: `added-${nth}`, creature: kind, count: Math.max(1, figures), at } },
  ]);
}

/** Any scenario, fought well and at random by turns, with rulings and take-backs, and not always to its end. */
export function randomBattle(seed) {
  const battle = Battle.start(randomScenario(seed), { seed });
  const chance = seededStream(`report:${seed}`);
  for (let nth = 0; nth < MOST_ORDERS && battle.position.toAct !== null; nth++) {
    const luck = chance.fraction();
    if (luck < 0.06) battle.rule(randomRuling(battle.position, chance, nth));
    else if (luck < 0.08) battle.takeBack(chance.integer(1, 3));
    else battle.give((luck < 0.4 ? random : sergeant).choose(battle.position, chance));
  }
  return battle;
}
