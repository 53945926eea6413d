import type { Stream } from '../dice/seeded.ts';
import { distance } from '../geometry/point.ts';
import { turnBetween } from '../geometry/trigonometry.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import type { Bot } from './bot.ts';
import { canWait, type Proposal, proposals } from './captain.ts';
import { type Cue, playAhead, scriptAfter } from './foresight.ts';
import { END_TURN, makeBot } from './make-bot.ts';
import { type Choice, unitAfter } from './march.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { canHoldBack } from './sergeant.ts';
import { type Weighed, withExactOdds } from './weigh.ts';
import { CAPTAINS_WEIGHTS } from './weights.ts';

/** The units that are weighed, the orders tried for the most urgent of them, and the others tried before it. */
const UNITS = 4;
const ORDERS = 6;
const OTHER_UNITS = 2;
/** The futures tried in each heat of the search. Each heat drops the worse half of what is still in it. */
const HEATS = [12, 20, 32];
/** A heat stops early, after the next pair of futures, once it has played this many orders. */
const WORK_A_HEAT = 3000;

/** An order, or the end of the turn, and how it has done so far. */
interface Contender {
  readonly choice: Choice | undefined;
  /** How far behind the captain's own choice the captain rates it. */
  readonly behind: number;
  script?: readonly Cue[];
  total: number;
  lines: number;
}

function isMuchTheSame({ choice: a }: Weighed, { choice: b }: Weighed): boolean {
  const targetOf = ({ order }: Choice): string | undefined => ('target' in order ? order.target : undefined);
  if (a.plan.type !== b.plan.type || targetOf(a) !== targetOf(b)) return false;
  const [one, other] = [unitAfter(a.plan).space, unitAfter(b.plan).space];
  return distance(one, other) < 1.5 && Math.abs(turnBetween(one.facing, other.facing)) < 20;
}

function contenders(outlook: Outlook, first: Proposal, others: readonly Proposal[]): Contender[] {
  const { position, scales } = outlook;
  const options = withExactOdds(outlook, first.options);
  const top = (options[0] as Weighed).score;
  const distinct: Weighed[] = [];
  for (const option of options) {
    const hopeless = top - option.score > scales.army * 0.05;
    if (distinct.length < ORDERS && !hopeless && !distinct.some((kept) => isMuchTheSame(kept, option)))
      distinct.push(option);
  }
  const entry = (choice: Choice | undefined, behind: number): Contender => ({ choice, behind, total: 0, lines: 0 });
  const all = distinct.map(({ choice, score }) => entry(choice, top - score));
  for (const { best, urgency } of others.slice(0, OTHER_UNITS)) {
    if (best.choice.plan.unit.morale !== 'routed') all.push(entry(best.choice, 1 + (first.urgency - urgency) / 2));
  }
  if (canHoldBack(position)) all.push(entry(undefined, canWait(position, first) ? -1 : Math.max(1, first.urgency)));
  return all;
}

function merit({ total, lines, behind }: Contender): number {
  return total / Math.max(1, lines) - behind * 0.5;
}

/** Tries the contenders in the same imagined futures, and spends more of its work on those that do well. */
export function generalsOrder(position: Position, chance: Stream): Order {
  const outlook = outlookOf(position, CAPTAINS_WEIGHTS);
  const [first, ...others] = proposals(outlook, UNITS);
  if (!first) return END_TURN;
  let field = contenders(outlook, first, others);
  let future = chance.integer(0, 0xffff) * 4;
  for (const futures of HEATS) {
    if (field.length === 1) break;
    const last = future + futures;
    for (let work = 0; future < last && (work < WORK_A_HEAT || future % 2 !== 0); future++) {
      for (const contender of field) {
        contender.script ??= scriptAfter(position, contender.choice, future);
        const line = playAhead(outlook.scales, contender.choice, contender.script, future);
        contender.total += line.worth;
        contender.lines++;
        work += line.work;
      }
    }
    field = field.sort((a, b) => merit(b) - merit(a)).slice(0, Math.ceil(field.length / 2));
  }
  return field[0]?.choice?.order ?? END_TURN;
}

/** Searches ahead over the captain's candidates and the order of activations, within a fixed amount of work. */
export const general: Bot = makeBot('general', generalsOrder);
