import { Option } from 'commander';
import { SERVER } from '../../server/texts.ts';
import type { BackupOptions } from '../backup.ts';
import type { Cli } from '../cli.ts';

export default function addBackup(cli: Cli): void {
  const database = (): Option => new Option('--database <url>', cli.say(SERVER.database)).env('HUESTE_DATABASE');
  cli
    .command('backup', SERVER.backup, ['backup', 'backup --out copy.sqlite --database postgres://localhost/hueste'])
    .option('--out <file>', cli.say(SERVER.backupOut))
    .addOption(database())
    .action(async (options: BackupOptions) => (await import('../backup.ts')).backupCommand(cli, options));
  cli
    .command('restore', SERVER.restore, ['restore copy.sqlite'])
    .argument('<backup>', cli.say(SERVER.restoreFrom))
    .addOption(database())
    .action(async (path: string, options: BackupOptions) =>
      (await import('../backup.ts')).restoreCommand(cli, path, options),
    );
}
