import { type Moment, reviewOf } from '../bots/review.ts';
import { listOf } from '../language/language.ts';
import { percent, playerName } from '../language/names.ts';
import { mistakeText, REVIEW } from '../language/review.ts';
import { positionFrom, standingPlays } from '../rules/record.ts';
import type { Cli } from './cli.ts';
import { WrongUsage } from './failure.ts';
import { loadRecord } from './inputs.ts';
import { REVIEW_COMMAND } from './review-texts.ts';

export interface ReviewOptions {
  readonly player?: string;
}

const BARS = '▁▂▃▄▅▆▇█';

/** A line for each round: a bar for each order, and the chance as the round ended. */
function roundLines(cli: Cli, moments: readonly Moment[]): string[] {
  return [...new Set(moments.map(({ round }) => round))].map((round) => {
    const chances = moments.filter((moment) => moment.round === round).map(({ chance }) => chance);
    const bars = chances.map((chance) => BARS[Math.round(chance * (BARS.length - 1))]).join('');
    return `  ${cli.say(REVIEW_COMMAND.round, { round }).padEnd(10)}${percent(cli.language, chances.at(-1) ?? 0).padStart(6)}  ${bars}`;
  });
}

export async function review(cli: Cli, source: string, options: ReviewOptions): Promise<void> {
  const record = await loadRecord(source);
  const ids = record.scenario.players.map(({ id }) => id);
  const player = options.player ?? (ids[0] as string);
  if (!ids.includes(player))
    throw new WrongUsage(cli.say(REVIEW_COMMAND.noSuchPlayer, { player, known: listOf(cli.language, ids) }));
  const result = reviewOf(record, player);
  const plays = standingPlays(record.entries);
  const mistakes = result.mistakes.flatMap((mistake) => {
    const { when, given, better } = mistakeText(
      cli.language,
      positionFrom(record.scenario, plays.slice(0, mistake.step)),
      mistake,
    );
    return [`  ${when}`, `    ${given.join(': ')}`, `    ${better.join(': ')}`];
  });
  cli.print(result, () =>
    result.moments.length === 0
      ? [cli.say(REVIEW.notBegun)]
      : [
          cli.say(REVIEW.chance, { player: playerName(cli.language, record, player) }),
          ...roundLines(cli, result.moments),
          '',
          ...(mistakes.length > 0 ? [cli.say(REVIEW.costliest), ...mistakes] : [cli.say(REVIEW.none)]),
          '',
          cli.say(REVIEW.estimate),
        ],
  );
}
