import { type Dice, type Die, diceFrom, type Purpose } from '../dice/dice.ts';
import { isAction, type Order } from '../rules/orders.ts';
import { type Position, type Unit, unitOf } from '../rules/position.ts';
import { giveOrder } from '../rules/referee.ts';
import { captainsOrder } from './captain.ts';
import { drill } from './drill.ts';
import { nextInLine } from './line.ts';
import { END_TURN } from './make-bot.ts';
import { type Choice, choiceOf } from './march.ts';
import { fullWorth, heartOf, quickWorth, type Scales } from './worth.ts';

/** However large the battle, no line of play is followed for more orders than this. */
const LONGEST_LINE = 60;
const LONGEST_SCRIPT = 5;

function mixed(hash: number, value: number): number {
  const once = Math.imul(hash ^ value ^ (hash >>> 15), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Dice that the general makes up. In one imagined future a unit has the same luck in a given round whatever else has
 * happened, so that two orders tried in it differ by their merits and not by their rolls.
 */
class ImaginedDice implements Dice {
  readonly #future: number;
  readonly #players: number;
  readonly #faces: Dice = diceFrom((sides) => ((this.#next >>> 2) % sides) + 1);
  #round = 0;
  #next = 0;
  #rolled = { initiative: 0, attack: 0, damage: 0, morale: 0, blast: 0, affliction: 0, heal: 0, hex: 0, recharge: 0 };

  constructor(future: number, players: number) {
    this.#future = future;
    this.#players = players;
  }

  beginOrder(round: number): void {
    this.#round = round;
    this.#rolled = {
      initiative: 0,
      attack: 0,
      damage: 0,
      morale: 0,
      blast: 0,
      affliction: 0,
      heal: 0,
      hex: 0,
      recharge: 0,
    };
  }

  roll(sides: number, purpose: Purpose, who: string): Die {
    const nth = this.#rolled[purpose]++;
    if (purpose === 'initiative') {
      // Successive futures give each player the initiative in turn.
      const turn = Math.floor(this.#future / (this.#round % 2 === 0 ? 1 : this.#players));
      this.#next = ((turn + nth) % this.#players) << 2;
    } else {
      let hash = this.#future * 1009 + this.#round;
      for (let i = 0; i < who.length; i++) hash = (Math.imul(hash, 31) + who.charCodeAt(i)) | 0;
      this.#next = mixed(mixed(hash, purpose.charCodeAt(0)), purpose === 'morale' ? 0 : nth);
    }
    return this.#faces.roll(sides, purpose, who);
  }
}

/** A blow to any other side is our gain, whoever strikes it. */
function stake(scales: Scales, side: string): number {
  return side === scales.side ? -1 : 1;
}

function standing(scales: Scales, units: readonly Unit[]): number {
  let sum = 0;
  for (const unit of units) {
    if (unit.status === 'active') sum -= stake(scales, unit.side) * heartOf(unit) * fullWorth(scales, unit);
  }
  return sum;
}

/** An attack counts for what it is expected to do and not for what it rolled, which takes most of the luck out of a line. */
function worthOfOrder(scales: Scales, choice: Choice, before: Position, after: Position): number {
  const { plan } = choice;
  if (plan.type === 'fight') return stake(scales, plan.melee.target.side) * quickWorth(scales, plan);
  if (plan.type === 'volley') return stake(scales, plan.target.side) * quickWorth(scales, plan);
  if (plan.type === 'move') return -stake(scales, plan.unit.side) * quickWorth(scales, plan);
  if (plan.type === 'regroup' && plan.unit.morale === 'steady') return 0;
  return standing(scales, after.units) - standing(scales, before.units);
}

/** What the victory condition adds, once a line has been played. */
function worthOfEnd(scales: Scales, { result, sides, scenario: { victory } }: Position): number {
  const won = result?.winner ? -stake(scales, result.winner) * 0.25 * scales.army : 0;
  if (victory.kind !== 'objectives') return won;
  const lead = sides.reduce((sum, { id, score }) => sum - stake(scales, id) * score, 0);
  return won + (lead * scales.army) / victory.target;
}

/** One way that the battle might go on from an order. */
export interface Line {
  /** In army points, to the side that looks ahead. */
  readonly worth: number;
  /** The orders that it took to play. */
  readonly work: number;
}

/** An order that a captain would give, and in which turn. */
export interface Cue {
  readonly player: string | null;
  readonly phase: number;
  readonly used: number;
  readonly order: Order;
}

/** How captains would go on from `first`: enough for the rest of this turn and the next player's answer. */
export function scriptAfter(start: Position, first: Choice | undefined, future: number): Cue[] {
  const dice = new ImaginedDice(future, start.players.length);
  const script: Cue[] = [];
  let position = start;
  let order = first?.order ?? END_TURN;
  while (script.length < LONGEST_SCRIPT) {
    dice.beginOrder(position.round);
    const outcome = giveOrder(position, order, dice);
    if (outcome.kind !== 'done') break;
    position = outcome.position;
    if (position.stage !== 'activation' || position.round > start.round) break;
    order = captainsOrder(position);
    script.push({ player: position.toAct, phase: position.phase, used: position.used, order });
  }
  return script;
}

/** The script's next order if the dice have left it legal, and otherwise a sergeant's. Nothing ends the turn. */
function nextChoice(position: Position, script: readonly Cue[]): Choice | undefined {
  for (const { player, phase, used, order } of script) {
    if (player !== position.toAct || phase !== position.phase) continue;
    if (order.type === 'endTurn' && used === position.used) return undefined;
    const choice = isAction(order) && !unitOf(position, order.unit).activated && choiceOf(position, order);
    if (choice) return choice;
  }
  const unit = nextInLine(position);
  return unit && drill(position, unit, false);
}

/**
 * Plays `first` (or ends the turn), then its `script`, then lets sergeants play both sides to the end of the next round,
 * on the real rules and with the dice of one imagined `future`.
 */
export function playAhead(scales: Scales, first: Choice | undefined, script: readonly Cue[], future: number): Line {
  const start = scales.position;
  const dice = new ImaginedDice(future, start.players.length);
  let position = start;
  let choice = first;
  let worth = 0;
  let work = 0;
  let weight = 1;
  const lastRound = start.round + 1;
  while (work++ < LONGEST_LINE) {
    dice.beginOrder(position.round);
    const outcome = giveOrder(position, choice?.order ?? END_TURN, dice);
    // Reinforcements are waiting to be placed, which is as far as it is worth looking.
    if (outcome.kind !== 'done') break;
    if (choice) worth += weight * worthOfOrder(scales, choice, position, outcome.position);
    if (outcome.position.round !== position.round) weight *= 1 - 0.2;
    position = outcome.position;
    if (position.stage !== 'activation' || position.round > lastRound) break;
    choice = nextChoice(position, position.round === start.round ? script : []);
  }
  return { worth: worth + weight * worthOfEnd(scales, position), work };
}
