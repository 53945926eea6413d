import { playUnrecorded } from '../../src/bots/play.ts';
import { sergeant } from '../../src/bots/sergeant.ts';
import { demanded } from '../../src/formats/problem.ts';
import { muster, type Shelf } from '../../src/muster/muster.ts';
import { startingPosition } from '../../src/rules/start.ts';

/** The share of its battles between sergeants that an army wins, named first in one list and second in the other. A draw is half. */
export function shareOf(asFirst: string, asSecond: string, shelf: Shelf, battles: number): number {
  const starts = [asFirst, asSecond].map((list) => startingPosition(demanded(muster(list, shelf)).scenario));
  let won = 0;
  for (let battle = 0; battle < battles; battle++) {
    const seat = battle % 2;
    const { result, sides } = playUnrecorded(
      starts[seat] as (typeof starts)[number],
      [sergeant],
      `${asFirst} ${battle}`,
    );
    won += result?.winner ? Number(result.winner === sides[seat]?.id) : 0.5;
  }
  return won / battles;
}
