import type { Stream } from '../dice/seeded.ts';
import { countWaiting, setUnit } from '../rules/census.ts';
import type { Order } from '../rules/orders.ts';
import { copyPosition, type Position, unitWith } from '../rules/position.ts';
import type { Bot, BotName } from './bot.ts';
import { deployOrder } from './deploy.ts';

/** Chooses an activation, or ends the turn. The player to act has a unit waiting. */
export type Activate = (position: Position, chance: Stream) => Order;

export const END_TURN: Order = { type: 'endTurn' };

/** The position as a bot sees it when some units are not its to order. */
function without(position: Position, leaveAlone: readonly string[]): Position {
  const seen = copyPosition(position);
  seen.units.forEach((unit, index) => {
    if (leaveAlone.includes(unit.id)) setUnit(seen, index, unitWith(unit, { activated: true }));
  });
  return seen;
}

/** A whole bot from its ways of choosing activations and of deploying. It leaves named units alone. */
export function makeBot(name: BotName, activate: Activate, deploy: Bot['choose'] = deployOrder): Bot {
  return {
    name,
    choose(position: Position, chance: Stream, leaveAlone?: readonly string[]): Order {
      if (position.stage !== 'activation') return deploy(position, chance, leaveAlone);
      if (!leaveAlone?.length) return activate(position, chance);
      const seen = without(position, leaveAlone);
      if (countWaiting(seen, seen.toAct ?? '') === 0) return END_TURN;
      const order = activate(seen, chance);
      // Joining a unit would spend its activation.
      return order.type === 'join' && leaveAlone.includes(order.target) ? { type: 'regroup', unit: order.unit } : order;
    },
  };
}
