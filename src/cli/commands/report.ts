import { Option } from 'commander';
import { CAMPAIGN_COMMAND } from '../campaign/texts.ts';
import type { Cli } from '../cli.ts';
import { CAMPAIGN_CLI } from '../muster-texts.ts';
import type { ReportOptions } from '../report.ts';
import { CLI } from '../texts.ts';

export default function addReport(cli: Cli): void {
  cli
    .command('report', CAMPAIGN_CLI.report, [
      'report battle.json',
      'report battle.json --short',
      'report battle.json --lang es --out cronica.html',
      'report battle.json --format csv',
      'report battle.json --survivors defenders --fled --out army.json',
    ])
    .argument('<record>', cli.say(CLI.recordArgument))
    .addOption(new Option('--format <form>', cli.say(CAMPAIGN_CLI.format)).choices(['markdown', 'html', 'csv']))
    .addOption(new Option('--short', cli.say(CAMPAIGN_COMMAND.short)).conflicts(['format', 'survivors']))
    .option('--out <file>', cli.say(CAMPAIGN_CLI.outReport))
    .addOption(new Option('--survivors <side>', cli.say(CAMPAIGN_CLI.survivors)).conflicts('format'))
    .option('--fled', cli.say(CAMPAIGN_CLI.fled))
    .option('--healed', cli.say(CAMPAIGN_CLI.healed))
    .action(async (source: string, options: ReportOptions) =>
      (await import('../report.ts')).report(cli, source, options),
    );
}
