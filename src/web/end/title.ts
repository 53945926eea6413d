import type { Text } from '../../language/language.ts';
import { type BattleRecord, standingPlays } from '../../rules/record.ts';
import { sideOf } from '../../rules/scenario.ts';
import { END } from './texts.ts';

/** It speaks to the players at the screen, if they were all on one side. */
export function endTitle({ scenario, entries }: BattleRecord, here: readonly string[]): Text {
  const sides = new Set(scenario.players.filter(({ id }) => here.includes(id)).map(sideOf));
  const winner = standingPlays(entries)
    .at(-1)
    ?.events.find((event) => event.type === 'ended')?.winner;
  if (!winner || sides.size !== 1) return END.title;
  return sides.has(winner) ? END.won : END.lost;
}
