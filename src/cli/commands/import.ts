import { Option } from 'commander';
import type { Cli } from '../cli.ts';
import type { ImportOptions } from '../import.ts';
import { IMPORT_COMMAND as TEXT } from '../import-texts.ts';

export default function addImport(cli: Cli): void {
  cli
    .command('import', TEXT.about, [
      'import monsters.txt --out creatures.json',
      'import --template army --out list.xlsx',
      'import list.xlsx --out army.json',
    ])
    .argument('[files...]', cli.say(TEXT.files))
    .option('--out <file>', cli.say(TEXT.out))
    .addOption(new Option('--format <kind>', cli.say(TEXT.as)).choices(['json', 'csv', 'xlsx']))
    .addOption(new Option('--template <kind>', cli.say(TEXT.template)).choices(['creatures', 'army']))
    .option('--partial', cli.say(TEXT.partial))
    .action(async (sources: string[], options: ImportOptions) =>
      (await import('../import.ts')).runImport(cli, sources, options),
    );
}
