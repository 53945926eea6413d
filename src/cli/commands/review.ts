import type { Cli } from '../cli.ts';
import type { ReviewOptions } from '../review.ts';
import { REVIEW_COMMAND } from '../review-texts.ts';
import { CLI } from '../texts.ts';

export default function addReview(cli: Cli): void {
  cli
    .command('review', REVIEW_COMMAND.about, ['review battle.json', 'review battle.json --player north'])
    .argument('<record>', cli.say(CLI.recordArgument))
    .option('--player <id>', cli.say(REVIEW_COMMAND.player))
    .action(async (source: string, options: ReviewOptions) =>
      (await import('../review.ts')).review(cli, source, options),
    );
}
