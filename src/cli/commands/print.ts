import { InvalidArgumentError, Option } from 'commander';
import { PRINT, PRINT_PARTS } from '../../reports/print/texts.ts';
import type { Cli } from '../cli.ts';
import type { PrintCommandOptions } from '../print.ts';
import { CLI } from '../texts.ts';

export default function addPrint(cli: Cli): void {
  const known = Object.keys(PRINT_PARTS);
  const only = cli.say(PRINT.only, { parts: known.join(', ') });
  const parts = (list: string): string[] => {
    const names = list
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    if (names.some((name) => !known.includes(name))) throw new InvalidArgumentError(`(${only})`);
    return names;
  };
  const paper = new Option('--paper <size>', cli.say(PRINT.paper).toLowerCase())
    .choices(['a4', 'letter'])
    .default('a4');
  const choose = paper.parseArg;
  paper.argParser((text, previous) => choose?.(text.toLowerCase(), previous));
  cli
    .command('print', PRINT.command, [
      'print first-blood --out battle.pdf',
      'print my-army.json --paper letter --only cards,roster --out army.pdf',
    ])
    .argument('<file>', cli.say(CLI.printArgument))
    .requiredOption('--out <pdf>', cli.say(PRINT.out))
    .addOption(paper)
    .option('--only <parts>', only, parts)
    .action(async (source: string, options: PrintCommandOptions) =>
      (await import('../print.ts')).print(cli, source, options),
    );
}
