import type { Entry } from '../entry.ts';
import type { Side } from '../side.ts';
import type { Span } from '../words.ts';
import { type Order, spanOf } from './order.ts';
import type { Roll } from './roll.ts';
import { pastExcept, type Subjects, subjectsOf } from './subjects.ts';

// Whom each order is for, where that rests on what stands around it.

export interface Addressed extends Subjects {
  readonly order: Order;
}

function only<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** The entry before a bracket; but all of "20 archers and 6 knights wait", if they open their sentence. */
function followed(roll: Roll, source: string, { isAside, steps: [step] }: Order, follows: Span): Entry[] {
  const entries = roll.within(follows);
  const last = entries.findLast(({ leads }) => !leads) ?? entries.at(-1);
  if (!last) return [];
  const isConjugated = !isAside && !/^(in|en|de|as|como|held|kept) |ing\b|ndo\b/.test(step?.verb ?? '');
  if (isConjugated && roll.sidesOf(entries).length === 1) return entries;
  // After "60 militia (20 archers)" it is for the whole and its parts.
  const open = source.slice(follows.to, step?.from).includes(')') ? source.lastIndexOf('(', follows.to) : -1;
  const from = open < 0 ? last.from : source.slice(0, open).trimEnd().length;
  return entries.filter((entry) => entry.to >= from && roll.sideOf(entry) === roll.sideOf(last));
}

/** The side that an order's own words leave possible: its label, its troops and its targets. */
function sideSaid(roll: Roll, { scope, subjects, steps }: Order): Side | undefined {
  const sure = subjects.flatMap((words) => only(roll.sidesOf(roll.named(pastExcept(words)))) ?? []);
  const implied = steps.flatMap(({ deed, targets }) =>
    targets.flatMap((words) => {
      const theirs = only(roll.sidesOf(roll.named(words)));
      return (theirs && (deed === 'guard' ? theirs : only(roll.sides.filter((side) => side !== theirs)))) ?? [];
    }),
  );
  return (scope && roll.sideCalled(scope)) ?? sure[0] ?? implied[0];
}

/** The side under whose heading each stands. After the last side anything may be said, unless the others have orders too. */
function sidesAbove(roll: Roll, orders: readonly Order[]): (Side | undefined)[] {
  const starts = orders.map(({ cuts }) => spanOf(cuts).from);
  const befores = starts.map((start) => roll.entries.findLast(({ from }) => from < start));
  const end = roll.entries.findLast(({ arrives }) => !arrives)?.from ?? 0;
  const isAmidst = orders.some(({ follows }, at) => !follows && befores[at] && (starts[at] ?? 0) < end);
  return befores.map((entry) => (entry && isAmidst && roll.sideOf(entry).heading ? roll.sideOf(entry) : undefined));
}

export function addressed(roll: Roll, source: string, orders: readonly Order[]): Addressed[] {
  const all: Addressed[] = [];
  const said = orders.map((order) => (order.follows ? undefined : sideSaid(roll, order)));
  const above = sidesAbove(roll, orders);
  const spokenOf = only([...new Set(said.filter((side) => !!side))]);
  const reserves = roll.entries.filter(({ isReserve }) => isReserve);
  const whom = (order: Order, index: number): Subjects => {
    const { subjects, follows, after = [], steps, isPlanned, scope } = order;
    if (steps.length === 0) return { troops: [] };
    if (follows) return { troops: followed(roll, source, order, follows) };
    const last = all.findLast(({ troops }) => troops.length > 0);
    const isRunning = last && !roll.within({ from: spanOf(last.order.steps).to, to: spanOf(steps).from })[0];
    const previous = isRunning ? last : undefined;
    const sure = said[index] ?? above[index];
    const side = sure ?? roll.sidesOf(previous?.troops ?? [])[0] ?? spokenOf;
    if (subjects.length > 0) return subjectsOf(roll, subjects, { side, isSure: !!sure, reserves });
    const opensPlan = isPlanned && !(previous?.order.isPlanned && previous.order.scope === scope);
    const told = after.length > 0 && !opensPlan ? spanOf(after) : undefined;
    const isAfterOrder = !!told && !!orders[index - 1]?.cuts.some(({ to }) => to > told.from);
    const before = roll.within(told);
    // "The knights are restless. They charge the ogres."
    const named = told && !isAfterOrder && before.length === 0 ? roll.firstIn(after) : [];
    if (named.length > 0) return roll.sidesOf(named).length > 1 ? { troops: [], isSideless: true } : { troops: named };
    if (!opensPlan && previous && previous === all.at(-1))
      return { troops: previous.troops, isGeneral: previous.isGeneral };
    // "They" are those of the sentence before, even if nobody knows who those were.
    if (isAfterOrder && before.length === 0) return { troops: [] };
    if (roll.sidesOf(before).length === 1) return { troops: before };
    return { troops: side?.entries ?? [], isGeneral: true, isSideless: !side, isGuessed: !scope && !above[index] };
  };
  for (const [index, order] of orders.entries()) {
    const found = whom(order, index);
    all.push({ ...found, order });
    if (order.steps[0]?.deed === 'reserve') reserves.push(...found.troops);
  }
  return all;
}
