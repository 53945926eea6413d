import type { BotName } from '../bots/bot.ts';
import { absentFrom, isOpen, type Match, mayTakeBack, STAND_IN, seatOf } from '../protocol/match.ts';
import { Denied, type Presence } from '../protocol/messages.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import { giveOrder, type Outcome, openBattle, signOrder } from '../rules/referee.ts';
import { isRefusal } from '../rules/refusal.ts';
import { startingPosition } from '../rules/start.ts';
import type { Ledger } from './ledger.ts';
import type { Decision } from './room.ts';

// What a game may become. Each function gives the fact to append, or throws the reason why not.

function done(outcome: Outcome): Extract<Outcome, { kind: 'done' }> {
  if (outcome.kind === 'done') return outcome;
  throw new Denied('against-rules', outcome.kind === 'refused' ? { refusal: outcome.refusal } : {});
}

function playing({ position }: Match): Position {
  if (!position) throw new Denied('not-started');
  return position;
}

export function start(ledger: Ledger): Decision {
  const { seats, offered, scenario } = ledger.match;
  const nonces = seats.map(({ player }) => offered.get(player) ?? '');
  const dice = ledger.takeDice(nonces);
  const { position, events } = done(openBattle(startingPosition(ledger.mustered ?? scenario), dice));
  const secret = ledger.reveal(position.result !== null);
  return {
    draft: { type: 'started', nonces, scenario: ledger.mustered, entry: { type: 'start', events }, ...secret },
    dice,
  };
}

/** An order for a seat, from its player or its bot. */
export function resolveOrder(ledger: Ledger, by: string, given: Order): Decision {
  const position = playing(ledger.match);
  const signed = signOrder(position, given, by);
  if (isRefusal(signed)) throw new Denied('against-rules', { refusal: signed });
  const dice = ledger.takeDice(ledger.match.nonces ?? []);
  const outcome = giveOrder(position, signed.order, dice);
  // A refused order rolls no die.
  if (outcome.kind === 'refused') ledger.keepDice(dice);
  const { position: after, events } = done(outcome);
  const entry = { type: 'order', ...signed, events } as const;
  return { draft: { type: 'entry', entry, ...ledger.reveal(after.result !== null) }, dice };
}

function checkInCharge(match: Match, player: string, after: number): void {
  playing(match);
  if (after !== match.entries) throw new Denied('stale');
  if (seatOf(match, player)?.bot) throw new Denied('bot-has-seat');
}

export function playerOrder(ledger: Ledger, player: string, after: number, order: Order): Decision {
  // Conceding does not depend on the position, and must not lose a race with the other players' orders.
  if (order.type !== 'concede') checkInCharge(ledger.match, player, after);
  return resolveOrder(ledger, player, order);
}

export function takeBack({ match }: Ledger, by: string, after: number): Decision {
  checkInCharge(match, by, after);
  if (!mayTakeBack(match, by)) throw new Denied('cannot-take-back');
  return { draft: { type: 'entry', entry: { type: 'takeBack', by, count: 1 } } };
}

export function changeDriver(
  { match }: Ledger,
  by: string,
  { player, bot }: { readonly player: string; readonly bot: BotName | null },
  presence: Presence,
): Decision {
  if (match.position?.result) throw new Denied('over-already');
  if (player === by) return { draft: { type: 'driver', player, bot, by } };
  const seat = seatOf(match, player);
  if (!seat || bot === null) throw new Denied('not-absent');
  if (isOpen(seat) && match.host === by) return { draft: { type: 'driver', player, bot, by } };
  const from = absentFrom(match, player, presence.players.includes(player));
  if (from === undefined || Date.now() < from) throw new Denied('not-absent');
  return { draft: { type: 'driver', player, bot: STAND_IN, by } };
}
