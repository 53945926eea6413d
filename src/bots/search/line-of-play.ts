import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import { ImaginedDice } from './imagined-dice.ts';
import type { Lookout } from './lookout.ts';
import { type Usual, usualOutcome } from './luck.ts';

/** What it adds to the logarithm of the odds that a line ends the battle. More would let luck back in. */
const ENDING = 0.7;

/** The rest of this turn, and the enemy's reply. */
export const TO_THE_REPLY = 2;

/**
 * One way that the battle might go on: a turn played on the real rules with one imagined future's dice, and then a
 * captain for every side. Where `turn` runs out before the turn does, the captain's orders are added to it, to be tried
 * again in other futures.
 */
export class LineOfPlay {
  readonly #lookout: Lookout;
  readonly #turn: Order[];
  readonly #dice: ImaginedDice;
  #position: Position;
  #luck = 0;
  #orders = 0;
  #turns = 0;

  constructor(lookout: Lookout, turn: Order[], future: number, start = lookout.position) {
    this.#lookout = lookout;
    this.#turn = turn;
    this.#dice = new ImaginedDice(future, lookout.position.players.length);
    this.#position = start;
  }

  #playOrder(): void {
    const position = this.#position;
    const { side } = this.#lookout;
    const planned = this.#turns === 0 ? this.#turn[this.#orders] : undefined;
    let usual = planned && usualOutcome(position, planned, side, this.#dice);
    if (!usual) {
      const order = this.#lookout.captainsOrder(position);
      if (this.#turns === 0 && this.#orders === this.#turn.length) this.#turn.push(order);
      usual = usualOutcome(position, order, side, this.#dice) as Usual;
    }
    this.#luck += usual.luck;
    this.#position = usual.position;
    this.#orders++;
    if (usual.position.used === 0) this.#turns++;
  }

  /**
   * Plays on until so many turns have ended, or for one order if none is asked for. It gives the logarithm of the side's
   * odds there, with the luck of the dice left out.
   */
  worthAfter(turns: number): number {
    // It stops too when reinforcements are waiting to be placed, which is as far as it is worth looking.
    while (this.#position.stage === 'activation' && (this.#orders === 0 || this.#turns < turns)) this.#playOrder();
    const winner = this.#position.result?.winner;
    const ending = !winner ? 0 : winner === this.#lookout.side ? ENDING : -ENDING;
    return this.#lookout.worthOf(this.#position, this.#luck) + ending;
  }
}
