import { BESTIARY } from '../../armies/index.ts';
import { armyText } from '../../formats/army-list.ts';
import { mixedScalesIn } from '../../formats/import/scales.ts';
import { CLI } from '../../language/cli.ts';
import { nameOf } from '../../language/language.ts';
import { playerName } from '../../language/names.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { seatsOf } from '../../rules/zones.ts';
import type { Cli } from '../cli.ts';
import { loadScenarioOrArmy } from '../inputs.ts';

function printScenario(cli: Cli, source: string, scenario: Scenario): void {
  const { players } = scenario;
  const zones = (seatsOf(scenario) ?? []).map((seat, index) => [players[index]?.id ?? '', seat] as const);
  const warnings = [mixedScalesIn(scenario) ?? []].flat();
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
        name: nameOf(cli.language, scenario),
        players: players.length,
        units: players.flatMap(({ units }) => units).length,
      }),
      ...zones.map(([id, { box }]) => {
        const [west, south, east, north] = box.map((inches) => Number(inches.toFixed(2)));
        return cli.say(CLI.zone, {
          player: playerName(cli.language, { scenario }, id),
          from: `(${west}, ${south})`,
          to: `(${east}, ${north})`,
        });
      }),
    ],
  );
}

export default function addCheck(cli: Cli): void {
  cli
    .command('check', CLI.check, ['check ford.yaml', 'check my-army.json --json'])
    .argument('<file>', cli.say(CLI.checkArgument))
    .action(async (source: string) => {
      const checked = await loadScenarioOrArmy(source);
      if ('players' in checked) {
        printScenario(cli, source, checked);
        return;
      }
      const points = BESTIARY.priceOfArmy(checked);
      cli.print({ ok: true, problems: [], zones: {}, points }, () => [
        cli.say(CLI.legalArmy, { name: nameOf(cli.language, checked) ?? source, units: checked.units.length, points }),
        '',
        armyText(cli.language, checked, BESTIARY).trimEnd(),
      ]);
    });
}
