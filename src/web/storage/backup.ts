import { download } from '../ui/download.ts';
import { listBattles, loadBattle } from './battles.ts';
import { listItems } from './collections.ts';

export const BACKUP_FORMAT = 'hueste/backup@1';

/** Every battle and collection, with whatever the browser has refused to keep. */
export async function writeBackup(): Promise<string> {
  const saved = await Promise.all((await listBattles()).map(({ id }) => loadBattle(id)));
  const battles = saved
    .filter((battle) => battle !== undefined)
    .map(({ summary: { id, setup, updated }, record }) => ({ id, setup, updated, record }));
  return JSON.stringify({ format: BACKUP_FORMAT, battles, items: await listItems() });
}

export async function downloadBackup(): Promise<void> {
  download(`hueste-backup-${new Date().toISOString().slice(0, 10)}.json`, await writeBackup());
}
