import { signal } from '@preact/signals';
import { MEGABYTE, MOST_RECORD_MB } from '../../formats/sizes.ts';
import { download } from '../ui/download.ts';
import { listBattles, loadBattle } from './battles.ts';
import { listItems } from './collections.ts';
import { keep, kept } from './kept.ts';

export const BACKUP_FORMAT = 'hueste/backup@1';

const LAST_BACKUP = 'last-backup';

/** In milliseconds since 1970; 0 if there has been none. */
export const lastBackup = signal(kept(LAST_BACKUP, 0));

type Part = Record<'battles' | 'items', string[]>;

function textOf({ battles, items }: Part): string {
  return `{"format":"${BACKUP_FORMAT}","battles":[${battles.join()}],"items":[${items.join()}]}`;
}

/**
 * Every battle and collection, with whatever the browser has refused to keep. It is one file unless that would be too
 * large to restore; then each of several is a whole backup of a part.
 */
export async function writeBackup(mostBytes = MOST_RECORD_MB * MEGABYTE): Promise<string[]> {
  let part: Part = { battles: [], items: [] };
  const parts = [part];
  const room = mostBytes - textOf(part).length;
  let used = 0;
  const add = (list: keyof Part, value: unknown): void => {
    const text = JSON.stringify(value);
    const bytes = new Blob([text]).size + 1;
    if (used > 0 && used + bytes > room) {
      part = { battles: [], items: [] };
      parts.push(part);
      used = 0;
    }
    part[list].push(text);
    used += bytes;
  };
  for (const item of await listItems()) add('items', item);
  for (const { id, setup, updated } of await listBattles()) {
    const record = (await loadBattle(id))?.record;
    if (record) add('battles', { id, setup, updated, record });
  }
  return parts.map(textOf);
}

export async function downloadBackup(): Promise<void> {
  const now = new Date();
  const parts = await writeBackup();
  for (const [index, text] of parts.entries()) {
    const nth = parts.length > 1 ? `-${index + 1}-of-${parts.length}` : '';
    download(`hueste-backup-${now.toISOString().slice(0, 10)}${nth}.json`, text);
  }
  lastBackup.value = now.getTime();
  keep(LAST_BACKUP, lastBackup.value);
}
