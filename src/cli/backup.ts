import { problem } from '../formats/problem.ts';
import { backUp, NoGames, restore } from '../server/storage/backup.ts';
import { NewerDatabase } from '../server/storage/migrations.ts';
import { databaseName, defaultDatabase, sqliteFileOf } from '../server/storage/open.ts';
import { DatabaseInUse } from '../server/storage/tables.ts';
import { SERVER } from '../server/texts.ts';
import type { Cli } from './cli.ts';
import { BadInput, WrongUsage } from './failure.ts';
import { noteInput, writeOnce } from './paths.ts';

export interface BackupOptions {
  readonly out?: string;
  readonly database?: string;
}

function failed(error: unknown, source: string, target: string): never {
  const { code, message } = error as NodeJS.ErrnoException;
  const values = { source, target, detail: message || code };
  const text =
    error instanceof NoGames
      ? SERVER.noGames
      : error instanceof NewerDatabase
        ? SERVER.newerCopy
        : error instanceof DatabaseInUse
          ? SERVER.overDatabase
          : SERVER.cannotCopy;
  throw new BadInput('hueste', [problem(text, values)]);
}

export async function backupCommand(cli: Cli, options: BackupOptions): Promise<void> {
  const database = options.database || defaultDatabase();
  const out = options.out ?? `hueste-games-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.sqlite`;
  if (out === '-') throw new WrongUsage(cli.say(SERVER.backupIsFile));
  const [file, named] = [sqliteFileOf(database), databaseName(database)];
  if (file !== undefined) for (const ending of ['', '-wal', '-shm', '-lock']) noteInput(file + ending);
  const { games } = await writeOnce(out, () => backUp(database, out).catch((error) => failed(error, named, out)));
  cli.print({ ok: true, out, database: named, games }, () => [
    cli.say(SERVER.backedUp, { games, database: named, out }),
  ]);
}

export async function restoreCommand(cli: Cli, path: string, options: BackupOptions): Promise<void> {
  const database = options.database || defaultDatabase();
  const [file, named] = [sqliteFileOf(database), databaseName(database)];
  noteInput(path);
  const add = (): ReturnType<typeof restore> => restore(path, database).catch((error) => failed(error, path, named));
  const copied = await (file === undefined ? add() : writeOnce(file, add));
  cli.print({ ok: true, database: named, ...copied }, () => [cli.say(SERVER.restored, { ...copied, database: named })]);
}
