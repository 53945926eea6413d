import { readCampaign } from '../../campaign/format.ts';
import { progressText } from '../../campaign/history.ts';
import type { Cli } from '../cli.ts';
import { accepted } from '../failure.ts';
import { CAMPAIGN_COMMAND } from './texts.ts';

export async function checkCampaign(cli: Cli, source: string, text: string): Promise<void> {
  const campaign = accepted(source, await readCampaign(text));
  cli.print({ ok: true, problems: [], warnings: [], zones: {} }, () => [
    cli.say(CAMPAIGN_COMMAND.whole, { name: campaign.name }),
    progressText(cli.language, campaign),
  ]);
}
