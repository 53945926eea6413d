import { isPhrase, type Phrase, type Piece } from '../phrase.ts';
import type { MusterList } from '../read.ts';
import { type Line, linesOf } from '../typed.ts';
import type { Span } from '../words.ts';
import { ordersAmong } from './find.ts';
import { Adjutant } from './give.ts';
import { idleIn, type Reading } from './idle.ts';
import { trueOrders } from './judge.ts';
import type { Mention, Order } from './order.ts';
import { Roll } from './roll.ts';
import { addressed } from './troops.ts';
import { without } from './without.ts';

/**
 * Orders share their words with the story: "attack", "hold", "keep", "on round 3". So the troops are read without them,
 * and read again if some turn out to be story after all.
 */
export function readOrders(
  source: string,
  piecesIn: (line: Line) => Piece[],
  readTroops: (source: string, lines: readonly Line[]) => MusterList,
): MusterList {
  const lines = linesOf(source);
  const phraseIn = (words: Mention): Phrase | undefined => {
    const line = lines.findLast(({ from }) => from <= (words[0]?.from ?? 0));
    const [phrase, other] = line ? piecesIn({ ...line, words }) : [];
    return isPhrase(phrase) && !other ? phrase : undefined;
  };
  const readWithout = (orders: readonly Order[], others: readonly Span[] = []): Reading => {
    const left = without(source, lines, [...orders.flatMap(({ cuts }) => cuts), ...others]);
    const list = readTroops(left.source, left.lines);
    return { list, lines: left.lines, roll: new Roll(list.sides, phraseIn) };
  };
  const found = ordersAmong(lines);
  const first = readWithout(found);
  const assumed = addressed(first.roll, source, found);
  const orders = trueOrders(first.roll, source, assumed);
  const isSame = orders.length === found.length && orders.every((order, at) => order === found[at]);
  const last = isSame ? first : readWithout(orders);
  const { list, roll } = last;
  const adjutant = new Adjutant(roll, source);
  const story = assumed.filter(({ order }) => !orders.includes(order));
  for (const idle of idleIn(last, (words) => readWithout(orders, [words]).list)) adjutant.passOver(idle, story);
  if (list.sides.length > 0) adjutant.give(isSame ? assumed : addressed(roll, source, orders));
  return { ...list, source, skipped: [...list.skipped, ...adjutant.skipped], notes: adjutant.notes };
}
