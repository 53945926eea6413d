import { isAction, type Order } from '../../rules/orders.ts';
import { type Position, type Unit, unitOf } from '../../rules/position.ts';
import { giveOrder } from '../../rules/referee.ts';
import { drill } from '../drill.ts';
import { nextInLine } from '../line.ts';
import { END_TURN } from '../make-bot.ts';
import { type Choice, choiceOf } from '../march.ts';
import { CAPTAINS_WEIGHTS } from '../weights.ts';
import { quickWorth, type Scales, scalesOf } from '../worth.ts';
import { balanceOf, chanceOf, type Evaluation, evaluate, worthOf } from './evaluation.ts';
import { ImaginedDice } from './imagined-dice.ts';

/** However large the battle, no line of play is followed for more orders than this. */
const LONGEST_LINE = 64;
/** What it adds to the logarithm of the odds that a line ends the battle. More would let luck back in. */
const ENDING = 0.7;
/** An order costs twice the work among so many units. */
const CROWD = 50;

/** A position from which one side looks ahead. */
export interface Lookout {
  readonly position: Position;
  readonly side: string;
  readonly evaluation: Evaluation;
  /** Its lines stop when this round is over. */
  readonly lastRound: number;
  readonly scales: Scales;
}

export function lookoutFor(position: Position, side: string, evaluation: Evaluation, rounds = 1): Lookout {
  const scales = scalesOf(position, CAPTAINS_WEIGHTS, side);
  return { position, side, evaluation, lastRound: position.round + rounds, scales };
}

/** One way that the battle might go on. */
export interface Line {
  /** The logarithm of the side's odds at its end, with each attack counted for what it should do and not what it rolled. */
  readonly worth: number;
  /** The side's chance of victory at its end, as the dice fell. */
  readonly chance: number;
  /** The orders that it took to play, counted dearer in a crowd. */
  readonly work: number;
}

/** How much better than expected an attack's dice were for the side that looks ahead. */
function luckOf({ side, scales }: Lookout, { plan }: Choice, before: Position, after: Position): number {
  if (plan.type !== 'fight' && plan.type !== 'volley' && (plan.type !== 'move' || plan.parting.length === 0)) return 0;
  let gained = 0;
  for (let nth = 0; nth < before.units.length; nth++) {
    const [was, is] = [before.units[nth], after.units[nth]] as [Unit, Unit];
    if (
      was.figures === is.figures &&
      was.wounds === is.wounds &&
      was.morale === is.morale &&
      was.commander === is.commander
    )
      continue;
    // A unit that had routed before this order ran off the table by no luck of its dice.
    if (was.morale !== 'routed') gained += (was.side === side ? 1 : -1) * (worthOf(after, is) - worthOf(before, was));
  }
  const victim = plan.type === 'fight' ? plan.melee.target : plan.type === 'volley' ? plan.target : plan.unit;
  const harm = victim.morale === 'routed' ? 0 : quickWorth(scales, plan) * (plan.type === 'move' ? -1 : 1);
  return gained - (victim.side === side ? -harm : harm);
}

/** The turn's next order if the dice have left it legal, and otherwise a sergeant's. Nothing ends the turn. */
function nextChoice(position: Position, turn: readonly Order[]): Choice | undefined {
  for (const order of turn) {
    if (!isAction(order)) return undefined;
    const choice = !unitOf(position, order.unit).activated && choiceOf(position, order);
    if (choice) return choice;
  }
  const unit = nextInLine(position);
  return unit && drill(position, unit, false);
}

const NO_ORDERS: readonly Order[] = [];

/** Plays a turn's orders, and then lets sergeants play every side, on the real rules and with one imagined future's dice. */
export function rollOut(lookout: Lookout, turn: readonly Order[], future: number): Line {
  const { position: start, side, evaluation, lastRound } = lookout;
  const dice = new ImaginedDice(future, start.players.length);
  let position = start;
  let luck = 0;
  let orders = 0;
  // It stops too when reinforcements are waiting to be placed, which is as far as it is worth looking.
  while (position.stage === 'activation' && position.round <= lastRound && orders++ < LONGEST_LINE) {
    const isSameTurn =
      position.round === start.round && position.phase === start.phase && position.toAct === start.toAct;
    const choice = nextChoice(position, isSameTurn ? turn : NO_ORDERS);
    dice.beginOrder(position.round);
    const outcome = giveOrder(position, choice?.order ?? END_TURN, dice);
    if (outcome.kind !== 'done') break;
    if (choice) luck += luckOf(lookout, choice, position, outcome.position);
    position = outcome.position;
  }
  const balance = balanceOf(position, side);
  const { result } = position;
  const ending = !result?.winner ? 0 : result.winner === side ? 1 : -1;
  return {
    worth: evaluate(evaluation, balance, luck) + ending * ENDING,
    chance: result ? (ending + 1) / 2 : chanceOf(evaluate(evaluation, balance)),
    work: (orders + start.units.length / 8) * (1 + start.units.length / CROWD),
  };
}
