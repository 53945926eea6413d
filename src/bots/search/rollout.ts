import type { Order } from '../../rules/orders.ts';
import { sergeantsOrder } from '../sergeant.ts';
import { ImaginedDice } from './imagined-dice.ts';
import type { Lookout } from './lookout.ts';
import { type Usual, usualOutcome } from './luck.ts';

/** A sergeant's order, counted in a captain's. */
export const SERGEANTS_WORK = 0.06;
/** What it adds to the logarithm of the odds that a line ends the battle. More would let luck back in. */
const ENDING = 0.7;

/** One way that the battle might go on. */
export interface Line {
  /** The logarithm of the side's odds at its end, with the luck of the dice left out. */
  readonly worth: number;
  /** Counted in a captain's orders. */
  readonly work: number;
}

/** How far a line is followed. */
export interface Horizon {
  /** Over a turn or two, only a captain finds the replies that matter. */
  readonly player: 'captain' | 'sergeant';
  /** With none, it stops after one order. */
  readonly turns: number;
}

export const AT_A_GLANCE: Horizon = { player: 'captain', turns: 0 };
export const TO_THE_REPLY: Horizon = { player: 'captain', turns: 2 };
export const TO_THE_REJOINDER: Horizon = { player: 'captain', turns: 3 };

/**
 * Plays a turn on the real rules, with one imagined future's dice, and lets the horizon's player carry on for every side.
 * Where `turn` runs out before the turn does, the player's orders are added to it, to be tried again in other futures.
 */
export function rollOut(lookout: Lookout, turn: Order[], future: number, { player, turns }: Horizon): Line {
  const { position: start, side, work: before } = lookout;
  const dice = new ImaginedDice(future, start.players.length);
  let position = start;
  let luck = 0;
  let drilled = 0;
  // It stops too when reinforcements are waiting to be placed, which is as far as it is worth looking.
  for (let ended = 0, nth = 0; position.stage === 'activation' && (nth === 0 || ended < turns); nth++) {
    const planned = ended === 0 ? turn[nth] : undefined;
    let usual = planned && usualOutcome(position, planned, side, dice);
    if (!usual) {
      const order = player === 'captain' ? lookout.captainsOrder(position) : sergeantsOrder(position);
      if (player === 'sergeant') drilled++;
      if (ended === 0 && nth === turn.length) turn.push(order);
      usual = usualOutcome(position, order, side, dice) as Usual;
    }
    luck += usual.luck;
    position = usual.position;
    if (position.used === 0) ended++;
  }
  const winner = position.result?.winner;
  const worth = lookout.worthOf(position, luck) + (!winner ? 0 : winner === side ? ENDING : -ENDING);
  return { worth, work: lookout.work - before + drilled * SERGEANTS_WORK };
}
