import { BESTIARY } from '../armies/index.ts';
import { CAMPAIGN_LIMITS } from '../campaign/campaign.ts';
import { type Army, armyText, overBudget } from '../formats/army.ts';
import { bestiaryFor } from '../formats/creatures.ts';
import { formatOf, readData, readWith } from '../formats/data.ts';
import { mismatchesIn } from '../formats/mismatch.ts';
import { draftFrom } from '../formats/scenario.ts';
import { readScenarioOrArmy } from '../formats/scenario-or-army.ts';
import { nameOf } from '../language/language.ts';
import { decimal, playerName } from '../language/names.ts';
import type { Scenario } from '../rules/scenario.ts';
import { type Seat, seatsOf } from '../rules/zones.ts';
import type { Cli } from './cli.ts';
import { accepted, BadInput } from './failure.ts';
import { isFile, readText } from './files.ts';
import { loadScenarioOrArmy } from './inputs.ts';
import { CLI } from './texts.ts';

function zonesOf(scenario: Scenario): [string, Seat][] {
  return (seatsOf(scenario) ?? []).map((seat, index) => [scenario.players[index]?.id ?? '', seat]);
}

function printScenario(cli: Cli, source: string, scenario: Scenario): void {
  const { language } = cli;
  const { players } = scenario;
  const zones = zonesOf(scenario);
  const warnings = mismatchesIn(scenario);
  if (!cli.json) for (const warning of warnings) cli.warn(source, warning);
  cli.print(
    {
      ok: true,
      problems: [],
      warnings: warnings.map((each) => cli.problemJson(each)),
      zones: Object.fromEntries(zones),
    },
    () => [
      cli.say(CLI.legalScenario, {
        name: nameOf(language, scenario),
        players: players.length,
        units: players.flatMap(({ units }) => units).length,
      }),
      ...zones.map(([id, { box }]) => {
        const [west, south, east, north] = box.map((inches) => decimal(language, inches));
        return cli.say(CLI.zone, { player: playerName(language, { scenario }, id), west, south, east, north });
      }),
    ],
  );
}

function printArmy(cli: Cli, source: string, army: Army): void {
  const points = BESTIARY.priceOfArmy(army);
  const warnings = overBudget(army, BESTIARY);
  if (!cli.json) for (const warning of warnings) cli.warn(source, warning);
  cli.print(
    { ok: true, problems: [], warnings: warnings.map((each) => cli.problemJson(each)), zones: {}, points },
    () => [
      cli.say(CLI.legalArmy, { name: nameOf(cli.language, army), units: army.units.length, points }),
      '',
      armyText(cli.language, army, BESTIARY).trimEnd(),
    ],
  );
}

async function isCampaign(text: string): Promise<boolean> {
  // A scenario in YAML is slow to read, and is not read twice.
  const data = /hueste\/campaign/i.test(text) && (await readData(text, CAMPAIGN_LIMITS.megabytes));
  return data && (!data.ok || (formatOf(data.value)?.startsWith('hueste/campaign') ?? false));
}

export async function check(cli: Cli, source: string): Promise<void> {
  let text = '';
  try {
    text = isFile(source) ? await readText(source, CAMPAIGN_LIMITS.megabytes) : '';
    if (await isCampaign(text)) return await (await import('./campaign/check.ts')).checkCampaign(cli, source, text);
    const checked = isFile(source)
      ? accepted(source, await readScenarioOrArmy(text, BESTIARY))
      : await loadScenarioOrArmy(source);
    if ('players' in checked) printScenario(cli, source, checked);
    else printArmy(cli, source, checked);
  } catch (error) {
    if (!(error instanceof BadInput && cli.json)) throw error;
    // A unit outside its zone is easier to mend with the zones to hand.
    const draft = await readWith(text, async (data) => draftFrom(data, await bestiaryFor(data, BESTIARY)));
    const zones = Object.fromEntries(draft.ok ? zonesOf(draft.value) : []);
    throw new BadInput(source, error.problems, { warnings: [], zones });
  }
}
