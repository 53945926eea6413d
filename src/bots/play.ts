import { seededDice, seededStream } from '../dice/seeded.ts';
import type { Battle } from '../rules/battle.ts';
import type { BattleEvent } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import { type Position, playerOf } from '../rules/position.ts';
import { giveOrder, type Outcome, openBattle } from '../rules/referee.ts';
import type { Bot } from './bot.ts';

type Done = Extract<Outcome, { kind: 'done' }>;

/** Lets the bots give orders until the battle ends. With fewer bots than seats, the list repeats. */
function drive(
  start: Position,
  bots: readonly Bot[],
  seed: string | number,
  give: (position: Position, order: Order) => Outcome,
): Position {
  // Not the dice's stream, so that a bot's own chances say nothing of the rolls to come.
  const chance = seededStream(`bots:${seed}`);
  let position = start;
  while (position.toAct !== null) {
    const bot = bots[position.players.indexOf(playerOf(position, position.toAct)) % bots.length] as Bot;
    const order = bot.choose(position, chance);
    const outcome = give(position, order);
    if (outcome.kind !== 'done') {
      const why = outcome.kind === 'refused' ? `${outcome.refusal.rule}: ${outcome.refusal.reason}` : outcome.kind;
      throw new Error(`The bot “${bot.name}” gave an illegal order (${why}): ${JSON.stringify(order)}`);
    }
    position = outcome.position;
  }
  return position;
}

/** Plays a battle to its end, into its record. `bots` is in seat order. */
export function playOut(
  battle: Pick<Battle, 'position' | 'give'>,
  bots: readonly Bot[],
  seed: string | number = 1,
): Position {
  return drive(battle.position, bots, seed, (_, order) => battle.give(order));
}

/**
 * From `startingPosition`, the same battle as `playOut(Battle.start(scenario, { seed }), bots, seed)`, with no record kept.
 * Its events may tell a group's attacks as one strike.
 */
export function playUnrecorded(
  start: Position,
  bots: readonly Bot[],
  seed: string | number,
  onEvents?: (events: readonly BattleEvent[], after: Position) => void,
): Position {
  const dice = { roll: seededDice(String(seed)).roll, unrecorded: true };
  const reported = (outcome: Outcome): Outcome => {
    if (outcome.kind === 'done') onEvents?.(outcome.events, outcome.position);
    return outcome;
  };
  const isUnopened = start.toAct === null && start.result === null;
  const opened = isUnopened ? (reported(openBattle(start, dice)) as Done).position : start;
  return drive(opened, bots, seed, (position, order) => reported(giveOrder(position, order, dice)));
}
