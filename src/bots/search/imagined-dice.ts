import { type Dice, type Die, diceFrom, type Purpose } from '../../dice/dice.ts';
import { mixed } from '../../dice/seeded.ts';

/** An order is tried with so many sets of dice. Over these, a morale save's d20 steps evenly through its faces. */
export const ATTEMPTS = 10;
/** Each of these steps reaches every attempt, in an order of its own. */
const STRIDES = [1, 3, 7, 9];

/**
 * Dice that a bot makes up. In one imagined future a unit has the same luck in a given round whatever else has happened,
 * so that two plans tried in it differ by their merits and not by their rolls.
 */
export class ImaginedDice implements Dice {
  readonly #future: number;
  readonly #players: number;
  readonly #faces: Dice = diceFrom((sides) => ((this.#next >>> 2) % sides) + 1);
  #round = 0;
  #attempt = 0;
  #next = 0;
  #initiatives = 0;
  #attacks = 0;
  #others = 0;
  #who = '';
  #hashOfWho = 0;

  constructor(future: number, players: number) {
    this.#future = future;
    this.#players = players;
  }

  /** Whether this order has rolled for anything but initiative. */
  get mattered(): boolean {
    return this.#who !== '';
  }

  beginOrder(round: number, attempt = 0): void {
    this.#round = round;
    this.#attempt = attempt;
    this.#initiatives = this.#attacks = this.#others = 0;
    this.#who = '';
  }

  roll(sides: number, purpose: Purpose, who: string): Die {
    if (purpose === 'initiative') {
      // Successive futures give each player the initiative in turn.
      const turn = Math.floor(this.#future / (this.#round % 2 === 0 ? 1 : this.#players));
      this.#next = ((turn + this.#initiatives++) % this.#players) << 2;
      return this.#faces.roll(sides, purpose, who);
    }
    if (who !== this.#who) {
      this.#who = who;
      this.#hashOfWho = this.#future * 1009 + this.#round;
      for (let i = 0; i < who.length; i++) this.#hashOfWho = (Math.imul(this.#hashOfWho, 31) + who.charCodeAt(i)) | 0;
    }
    const nth = purpose === 'morale' ? 0 : purpose === 'attack' ? this.#attacks++ : this.#others++;
    const hash = mixed(mixed(this.#hashOfWho, purpose.charCodeAt(0)), nth);
    if (purpose === 'morale') {
      const face = ((hash >>> 2) % 20) + (20 / ATTEMPTS) * this.#attempt * (STRIDES[hash & 3] as number);
      this.#next = face << 2;
    } else this.#next = mixed(hash, this.#attempt);
    return this.#faces.roll(sides, purpose, who);
  }
}
