import { inCampaign, standingOf } from '../../campaign/next-battle.ts';
import { withSameWalls } from '../../campaign/walls.ts';
import { problem } from '../../formats/problem.ts';
import type { Standing } from '../../muster/muster.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Cli } from '../cli.ts';
import { BadInput, WrongUsage } from '../failure.ts';
import { idsNamed, loadCampaign, unknownName } from './find.ts';
import { CAMPAIGN_COMMAND } from './texts.ts';

export interface NextOptions {
  readonly campaign?: string;
  readonly absent?: readonly string[];
  readonly sameWalls?: boolean;
}

interface NextBattle {
  readonly standing: readonly Standing[];
  marked(scenario: Scenario): Scenario;
}

/** What `hueste muster --campaign` adds its list to. */
export async function loadBattleOf(
  cli: Cli,
  { campaign: source, absent = [], sameWalls }: NextOptions,
): Promise<NextBattle | undefined> {
  if (source === undefined && (absent.length > 0 || sameWalls))
    throw new WrongUsage(cli.say(CAMPAIGN_COMMAND.needsCampaign));
  if (source === undefined) return undefined;
  const campaign = await loadCampaign(source);
  const everybody = [...campaign.sides, ...campaign.members];
  const away = absent.flatMap((name) => {
    const ids = idsNamed(campaign, everybody, name);
    if (ids.length === 0) throw unknownName(campaign, everybody, name);
    return ids;
  });
  const marked = (scenario: Scenario): Scenario => {
    const placed = sameWalls ? withSameWalls(campaign, scenario) : scenario;
    if (!placed) throw new BadInput(source, [problem(CAMPAIGN_COMMAND.noWalls)]);
    return inCampaign(campaign, placed);
  };
  return { standing: standingOf(campaign, away), marked };
}
