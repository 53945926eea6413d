import type { Paper } from '../reports/print/pages.ts';
import { type Part, printPdf } from '../reports/print/print.ts';
import { PRINT } from '../reports/print/texts.ts';
import type { Cli } from './cli.ts';
import { accepted } from './failure.ts';
import { loadScenarioOrArmy } from './inputs.ts';
import { PRINT_ASSETS } from './print-assets.ts';

export interface PrintCommandOptions {
  readonly out: string;
  readonly paper: Paper;
  readonly only?: readonly Part[];
}

export async function print(cli: Cli, source: string, { out, paper, only }: PrintCommandOptions): Promise<void> {
  const options = { language: cli.language, paper, parts: only, ...PRINT_ASSETS };
  const { pdf, pages, warnings } = accepted(source, await printPdf(await loadScenarioOrArmy(source), options));
  await cli.save(out, pdf);
  if (!cli.json) for (const warning of warnings) cli.warn(source, warning);
  cli.print({ out, pages, warnings: warnings.map((each) => cli.problemJson(each)) }, () => [
    cli.say(PRINT.pages, { pages }),
  ]);
}
