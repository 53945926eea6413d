import { orderFrom } from '../formats/order.ts';
import { demanded, InputError, problem } from '../formats/problem.ts';
import { PROBLEMS } from '../language/problems.ts';
import { type Action, isAction, type Order } from '../rules/orders.ts';
import { type Position, unitOf } from '../rules/position.ts';
import { refusalOf as whyRefused } from '../rules/referee.ts';
import type { Refusal } from '../rules/refusal.ts';
import { moveAllowance } from '../rules/steps.ts';
import { type Odds, oddsOf as oddsOfAction } from '../tactics/odds.ts';
import { optionsOf as optionsAgainst } from '../tactics/options.ts';
import { type Goal, planMove } from '../tactics/planner.ts';

export interface Option {
  readonly order: Action;
  /** Null if the order is legal. */
  readonly refusal: Refusal | null;
}

/** Why the player to act may not give this order; null if they may. */
export function refusalOf(position: Position, order: Order): Refusal | null {
  return whyRefused(position, demanded(orderFrom(order))) ?? null;
}

/** Exact odds, whoever's turn it is. `isRefusal` tells the two answers apart. */
export function oddsOf(position: Position, action: Action): Odds | Refusal {
  const order = demanded(orderFrom(action));
  if (!isAction(order)) throw new InputError([problem(PROBLEMS.notAnAction)]);
  return oddsOfAction(position, order);
}

/** A charge, an attack and a shot against each enemy, whoever's turn it is. */
export function optionsOf(position: Position, unit: string): Option[] {
  return optionsAgainst(position, unitOf(position, unit))
    .flatMap(({ charge, attack, shoot }) => [charge, attack, shoot])
    .map(({ order, refusal }) => ({ order, refusal: refusal ?? null }));
}

/** A move that takes a unit as near to a point, or a pose, as it can legally go. */
export function moveToward(position: Position, unit: string, goal: Goal): Action {
  const mover = unitOf(position, unit);
  return { type: 'move', unit, steps: planMove(position, mover, goal, moveAllowance(position, mover)).steps };
}
