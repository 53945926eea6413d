import { clamp } from '../geometry/point.ts';
import { isAction, type Order } from '../rules/orders.ts';
import { type Position, playerOf, unitOf } from '../rules/position.ts';
import { type BattleRecord, type Play, positionsOf, standingPlays } from '../rules/record.ts';
import { strengthOf } from '../rules/strength.ts';
import { captainsOrder } from './captain.ts';
import { outlookOf } from './outlook.ts';
import { playUnrecorded } from './play.ts';
import { balanceOf, chanceOf, evaluate } from './search/evaluation.ts';
import { FITTED_EVALUATION } from './search/fitted.ts';
import { LineOfPlay, TO_THE_REPLY } from './search/line-of-play.ts';
import { Lookout } from './search/lookout.ts';
import { sergeant } from './sergeant.ts';
import { weighUnit } from './weigh.ts';
import { CAPTAINS_WEIGHTS } from './weights.ts';

/** A step is a play's place among those that stand: the start is 0, and each order or ruling is one more. */
export interface Moment {
  readonly step: number;
  readonly round: number;
  /** The player's chance of victory after it. */
  readonly chance: number;
}

/** An order for which there was a better one. Both chances are from before its dice were rolled. */
export interface Mistake {
  readonly step: number;
  readonly round: number;
  readonly order: Order;
  readonly chance: number;
  readonly better: Order;
  readonly betterChance: number;
}

/** A battle from one player's side. It is plain data, and the same every time. */
export interface Review {
  readonly player: string;
  readonly moments: readonly Moment[];
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
}

const MISTAKES = 3;
/** So many of the orders that looked worst are tried again in new futures, since the worst of many is partly bad luck. */
const SUSPECTS = 7;
const FUTURES = { glance: 1, trial: 8 };
const WHOLE_BATTLES = 40;
/** A longer battle is looked at every so many orders, so that a review's work has a bound. */
const MOST_MOMENTS = 240;
const MOST_GLANCES = 80;
/** In a battle of more units than this, each question gets fewer futures. */
const ORDINARY_BATTLE = 40;
/** A smaller loss of chance is within the error of the estimate. */
const LEAST_COST = 0.005;

interface Step {
  readonly step: number;
  readonly play: Play;
  readonly before: Position;
  readonly after: Position;
}

/** From the play that opens the first round. */
function stepsOf(record: BattleRecord): Step[] {
  const positions = positionsOf(record);
  const steps = standingPlays(record.entries).map((play, step) => {
    const after = positions[step] as Position;
    return { step, play, before: positions[step - 1] ?? after, after };
  });
  return steps.filter((each) => each.after.round > 0 || each.after.result);
}

/** At most so many, evenly spread, with the first and the last. */
function spread<T>(all: readonly T[], most: number): T[] {
  const every = Math.ceil(all.length / most);
  return all.filter((_, nth) => nth % every === 0 || nth === all.length - 1);
}

function scaled(count: number, { units }: Position): number {
  return Math.ceil(count * Math.min(1, ORDINARY_BATTLE / units.length));
}

function chanceIn(position: Position, side: string): number {
  const { result } = position;
  if (result) return result.winner === null ? 0.5 : Number(result.winner === side);
  return chanceOf(evaluate(FITTED_EVALUATION, balanceOf(position, side)));
}

/** When the rest of the turn has been played, and the enemy has replied. */
function chanceAfterOrder(position: Position, side: string, order: Order, from: number, futures: number): number {
  const lookout = new Lookout(position, side, FITTED_EVALUATION);
  const count = scaled(futures, position);
  const turn = [order];
  let sum = 0;
  for (let future = from; future < from + count; future++)
    sum += chanceOf(new LineOfPlay(lookout, turn, future).worthAfter(TO_THE_REPLY));
  return sum / count;
}

function oddsOf(chance: number): number {
  const held = clamp(chance, 0.02, 0.98);
  return held / (1 - held);
}

/**
 * The evaluation knows armies, but not what walls or a clock are worth in this scenario. So it is set against whole battles
 * from the first round, and the correction fades as the armies do.
 */
function correctionFor(start: Position, side: string): (chance: number, at: Position) => number {
  if (start.result) return (chance) => chance;
  const battles = scaled(WHOLE_BATTLES, start);
  let won = 0;
  for (let nth = 0; nth < battles; nth++) {
    const winner = playUnrecorded(start, [sergeant], `review-${nth}`).result?.winner;
    won += !winner ? 0.5 : Number(winner === side);
  }
  const guess = chanceIn(start, side);
  // So few battles differ this much from the truth by luck alone.
  const error = 0.75 / Math.sqrt(battles);
  const ratio = oddsOf(clamp(guess, won / battles - error, won / battles + error)) / oddsOf(guess);
  return (chance, at) => {
    const left = clamp(2 * Math.min(...at.sides.map((each) => strengthOf(at, each))) - 1, 0, 1);
    const factor = ratio >= 1 ? 1 + (ratio - 1) * left : 1 / (1 + (1 / ratio - 1) * left);
    return (chance * factor) / (chance * factor + 1 - chance);
  };
}

/** The same unit's best orders, and what a captain would have done. */
function alternativesTo(position: Position, order: Order): Order[] {
  const options = isAction(order)
    ? weighUnit(outlookOf(position, CAPTAINS_WEIGHTS), unitOf(position, order.unit)).options
    : [];
  const orders = [...options.slice(0, 2).map(({ choice }) => choice.order), captainsOrder(position, CAPTAINS_WEIGHTS)];
  const distinct = new Map(orders.map((each) => [JSON.stringify(each), each]));
  distinct.delete(JSON.stringify(order));
  return [...distinct.values()];
}

function costOf({ chance, betterChance }: Mistake): number {
  return betterChance - chance;
}

/** Works out a review. `onProgress` is given the share that is done, and the review so far. */
export function reviewOf(
  record: BattleRecord,
  player: string,
  onProgress?: (done: number, soFar: Review) => void,
): Review {
  const steps = stepsOf(record);
  const moments: Moment[] = [];
  const [first] = steps;
  if (!first) return { player, moments, mistakes: [] };
  const { side } = playerOf(first.after, player);
  const corrected = correctionFor(first.after, side);
  const shown = spread(steps, MOST_MOMENTS);
  const own = spread(
    steps.filter(
      ({ play, before }) =>
        play.type === 'order' && play.by === player && play.order.type !== 'concede' && before.stage === 'activation',
    ),
    MOST_GLANCES,
  );
  let done = 0;
  const tick = (work: number): void => {
    done += work;
    onProgress?.(done / (1 + 2 * own.length + 6 * SUSPECTS), { player, moments, mistakes: [] });
  };
  for (const { step, after } of shown) {
    moments.push({ step, round: after.round, chance: corrected(chanceIn(after, side), after) });
  }
  tick(1);
  const tried = (
    step: number,
    before: Position,
    order: Order,
    others: readonly Order[],
    from: number,
    futures: number,
  ): Mistake[] => {
    const chanceAfter = (each: Order): number => corrected(chanceAfterOrder(before, side, each, from, futures), before);
    const chance = others.length > 0 ? chanceAfter(order) : 0;
    const all = others.map((better) => ({
      step,
      round: before.round,
      order,
      chance,
      better,
      betterChance: chanceAfter(better),
    }));
    return all.sort((a, b) => costOf(b) - costOf(a)).slice(0, 1);
  };
  const suspects = own.flatMap(({ step, play, before }) => {
    tick(2);
    return play.type === 'order'
      ? tried(step, before, play.order, alternativesTo(before, play.order), 0, FUTURES.glance)
      : [];
  });
  const mistakes = suspects
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, SUSPECTS)
    .flatMap(({ step, order, better }) => {
      tick(6);
      return tried(step, (steps[step - first.step] as Step).before, order, [better], FUTURES.glance, FUTURES.trial);
    })
    .filter((mistake) => costOf(mistake) >= LEAST_COST);
  return { player, moments, mistakes: mistakes.sort((a, b) => costOf(b) - costOf(a)).slice(0, MISTAKES) };
}
