import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { language, t } from '../ui/settings.ts';
import { useAsync } from '../ui/use-async.ts';
import { downloadBackup, lastBackup } from './backup.ts';
import { storageChanges } from './changes.ts';
import { withDatabase } from './database.ts';
import { askToPersist, isPersistent } from './persistence.ts';
import { STORAGE } from './texts.ts';

/** Whether the browser may clear what is stored, and when it was last backed up. */
export function backupState(): string {
  const when = new Date(lastBackup.value).toLocaleString(language.value, { dateStyle: 'long', timeStyle: 'short' });
  const promise = isPersistent.value === undefined ? '' : t(isPersistent.value ? STORAGE.persistent : STORAGE.mayClear);
  return `${promise} ${t(lastBackup.value ? STORAGE.lastBackup : STORAGE.noBackup, { when })}`.trim();
}

function hasAnything(): Promise<boolean | undefined> {
  return withDatabase(async (database) => (await database.count('battles')) + (await database.count('items')) > 0);
}

/** Offers a backup while there is something to keep and the browser has not promised to keep it. */
export default function BackupOffer({ shown }: { shown: boolean }): JSX.Element | null {
  const isKeeping = useAsync(hasAnything, [shown && storageChanges.value]);
  useEffect(() => {
    if (isKeeping) askToPersist();
  }, [isKeeping]);
  if (!shown || !isKeeping || isPersistent.value !== false) return null;
  return (
    <footer class="app-backup">
      <small class="muted">{backupState()}</small>
      <Button size="small" icon="download" onClick={downloadBackup}>
        {t(STORAGE.backup)}
      </Button>
    </footer>
  );
}
