import { inCampaign, standingOf } from '../../campaign/next-battle.ts';
import type { Standing } from '../../muster/muster.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Cli } from '../cli.ts';
import { WrongUsage } from '../failure.ts';
import { idsNamed, loadCampaign, unknownName } from './find.ts';
import { CAMPAIGN_COMMAND } from './texts.ts';

interface NextBattle {
  readonly standing: readonly Standing[];
  marked(scenario: Scenario): Scenario;
}

/** What `hueste muster --campaign` adds its list to. */
export async function loadBattleOf(
  cli: Cli,
  { campaign: source, absent = [] }: { readonly campaign?: string; readonly absent?: readonly string[] },
): Promise<NextBattle | undefined> {
  if (source === undefined && absent.length > 0) throw new WrongUsage(cli.say(CAMPAIGN_COMMAND.needsCampaign));
  if (source === undefined) return undefined;
  const campaign = await loadCampaign(source);
  const everybody = [...campaign.sides, ...campaign.members];
  const away = absent.flatMap((name) => {
    const ids = idsNamed(campaign, everybody, name);
    if (ids.length === 0) throw unknownName(campaign, everybody, name);
    return ids;
  });
  return { standing: standingOf(campaign, away), marked: (scenario) => inCampaign(campaign, scenario) };
}
