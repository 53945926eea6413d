import { isPhrase, type Phrase, type Piece } from '../phrase.ts';
import type { MusterList } from '../read.ts';
import { type Line, linesOf } from '../typed.ts';
import { ordersAmong } from './find.ts';
import { Adjutant } from './give.ts';
import { trueOrders } from './judge.ts';
import type { Mention, Order } from './order.ts';
import { Roll } from './roll.ts';
import { addressed } from './troops.ts';
import { without } from './without.ts';

/** All that a sentence of story could change. */
function gistOf({ sides, rounds, skies }: MusterList): string {
  const troops = sides.map(({ stance, grounds, entries }) => [
    stance,
    grounds,
    entries.map(({ from, count, arrives, waits, guesses }) => [from, count, arrives?.round, waits, guesses.length]),
  ]);
  return JSON.stringify([troops, rounds, [...skies]]);
}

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
  const readWithout = (orders: readonly Order[]): { list: MusterList; roll: Roll } => {
    const left = without(
      source,
      lines,
      orders.flatMap(({ cuts }) => cuts),
    );
    const list = readTroops(left.source, left.lines);
    return { list, roll: new Roll(list.sides, phraseIn) };
  };
  const found = ordersAmong(lines);
  const first = readWithout(found);
  const assumed = addressed(first.roll, source, found);
  const orders = trueOrders(first.roll, source, assumed);
  const isSame = orders.length === found.length && orders.every((order, at) => order === found[at]);
  const { list, roll } = isSame ? first : readWithout(orders);
  const adjutant = new Adjutant(roll, source);
  if (list.sides.length > 0) adjutant.give(isSame ? assumed : addressed(roll, source, orders));
  if (!isSame && gistOf(list) === gistOf(first.list))
    for (const each of assumed) if (!orders.includes(each.order)) adjutant.passOver(each);
  return { ...list, source, skipped: [...list.skipped, ...adjutant.skipped], notes: adjutant.notes };
}
