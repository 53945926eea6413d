import { type Dice, type NeededRoll, OutOfDice } from '../dice/dice.ts';
import { carryOut, judgeGiven } from './actions.ts';
import { afflict } from './afflictions.ts';
import { judgeDeploy, judgeTakeUp } from './deployment.ts';
import { takeUpFallen } from './down.ts';
import type { BattleEvent } from './events.ts';
import type { Action, DeployOrder, Order } from './orders.ts';
import { findUnit, type Position } from './position.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { goOn } from './round.ts';
import { emit, type Run, runFrom } from './run.ts';
import { putOut } from './victory.ts';

/** What came of an order. The position that it was given in is never changed. */
export type Outcome =
  | { readonly kind: 'done'; readonly position: Position; readonly events: readonly BattleEvent[] }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  /** Typed dice ran dry: give the order again with this roll added. */
  | { readonly kind: 'needs-roll'; readonly roll: NeededRoll };

/** The rest of an order that has been found legal. */
export type Resolution = (run: Run) => void;

function playing(judged: BattleEvent | Refusal): Resolution | Refusal {
  if (isRefusal(judged)) return judged;
  return (run) => {
    emit(run, judged);
    goOn(run, false);
  };
}

function judgeUnitOrder(position: Position, order: Action | DeployOrder, toAct: string): Resolution | Refusal {
  const unit = findUnit(position, order.unit);
  if (!unit) return refuse('no-such-unit', { unit: order.unit });
  if (unit.player !== toAct) return refuse('not-your-turn', { unit: unit.id, player: toAct });
  if (order.type === 'deploy') return playing(judgeDeploy(position, unit, order));
  if (position.stage !== 'activation') return refuse(position.stage === 'arrival' ? 'must-arrive' : 'still-deploying');
  if (unit.activated && unit.status === 'active') return refuse('already-activated', { unit: unit.id });
  const plan = judgeGiven(position, order);
  if (isRefusal(plan)) return plan;
  return (run) => {
    emit(run, { type: 'activated', unit: unit.id, action: order.type, used: position.used + 1 });
    carryOut(run, plan);
    afflict(run, position);
    takeUpFallen(run, unit.id);
    goOn(run, false);
  };
}

function judgeConcede(position: Position, id: string): Resolution | Refusal {
  const player = position.players.find((each) => each.id === id);
  if (!player) return refuse('no-such-player', { player: id });
  if (player.out) return refuse('already-out', { player: id });
  return (run) => {
    putOut(run, [id], 'conceded');
    goOn(run, false);
  };
}

/** Checks an order in full. What it gives for a legal one can be resolved any number of times. */
export function judgeOrder(position: Position, order: Order): Resolution | Refusal {
  const { toAct, stage } = position;
  if (toAct === null) return refuse('battle-over');
  switch (order.type) {
    case 'concede':
      return judgeConcede(position, order.player ?? toAct);
    case 'takeUp':
      return playing(judgeTakeUp(position, toAct));
    case 'endTurn':
      if (stage === 'arrival') return refuse('must-arrive');
      return stage === 'deployment' && position.used === 0 ? refuse('must-deploy') : (run) => goOn(run, true);
    default:
      return judgeUnitOrder(position, order, toAct);
  }
}

/** An order and its author, as a record keeps them: a concession names its player. */
export interface SignedOrder {
  readonly by: string;
  readonly order: Order;
}

/** Only the player to act may give an order, but anybody may concede, for themselves alone. */
export function signOrder({ toAct }: Position, order: Order, author?: string): SignedOrder | Refusal {
  if (toAct === null) return refuse('battle-over');
  const by = order.type === 'concede' ? (order.player ?? author ?? toAct) : toAct;
  if ((author ?? by) !== by) return refuse('not-your-turn', { player: toAct });
  return { by, order: order.type === 'concede' ? { ...order, player: by } : order };
}

/** Why the player to act may not give this order, if they may not. */
export function refusalOf(position: Position, order: Order): Refusal | undefined {
  const judged = judgeOrder(position, order);
  return typeof judged === 'function' ? undefined : judged;
}

export function resolve(position: Position, judged: Resolution | Refusal, dice: Dice): Outcome {
  if (typeof judged !== 'function') return { kind: 'refused', refusal: judged };
  const run = runFrom(position, dice);
  try {
    judged(run);
  } catch (error) {
    if (error instanceof OutOfDice) return { kind: 'needs-roll', roll: error.needed };
    throw error;
  }
  return { kind: 'done', position: run.position, events: run.events };
}

/** Checks an order in full, and only then resolves it into events. */
export function giveOrder(position: Position, order: Order, dice: Dice): Outcome {
  return resolve(position, judgeOrder(position, order), dice);
}

/** The first turn of deployment or, if every unit is placed, the first round's initiative. */
export function openBattle(position: Position, dice: Dice): Outcome {
  return resolve(position, (run) => goOn(run, true), dice);
}
