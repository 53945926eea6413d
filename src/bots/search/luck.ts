import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import { judgeOrder, resolve } from '../../rules/referee.ts';
import { worthOf } from './assets.ts';
import { ATTEMPTS, type ImaginedDice } from './imagined-dice.ts';

/** A side's worth, less its enemies'. */
export function leadOf(position: Position, side: string): number {
  let lead = 0;
  for (const unit of position.units) lead += (unit.side === side ? 1 : -1) * worthOf(position, unit);
  return lead;
}

/** How an order usually turns out. */
export interface Usual {
  readonly position: Position;
  /** By how much the side leads there more than it would on average, in army points. */
  readonly luck: number;
}

/** Gives an order with several sets of dice, and keeps the outcome nearest to their mean. Nothing, if it is illegal. */
export function usualOutcome(before: Position, order: Order, side: string, dice: ImaginedDice): Usual | undefined {
  const judged = judgeOrder(before, order);
  const outcomes: Position[] = [];
  do {
    dice.beginOrder(before.round, outcomes.length);
    const outcome = resolve(before, judged, dice);
    if (outcome.kind !== 'done') return undefined;
    if (!dice.mattered) return { position: outcome.position, luck: 0 };
    outcomes.push(outcome.position);
  } while (outcomes.length < ATTEMPTS);
  const leads = outcomes.map((position) => leadOf(position, side));
  const mean = leads.reduce((sum, lead) => sum + lead) / ATTEMPTS;
  return outcomes
    .map((position, nth) => ({ position, luck: (leads[nth] as number) - mean }))
    .reduce((a, b) => (Math.abs(b.luck) < Math.abs(a.luck) ? b : a));
}
