import type { JSX } from 'preact';
import { STORAGE } from '../storage/texts.ts';
import { storageTrouble } from '../storage/trouble.ts';
import { Button, classes } from '../ui/button.tsx';
import { Questions } from '../ui/dialog.tsx';
import { Notice } from '../ui/layout.tsx';
import { fullViewportUsers } from '../ui/route.ts';
import { t } from '../ui/settings.ts';
import { Toasts } from '../ui/toast.tsx';
import { Header } from './header.tsx';
import { Router } from './router.tsx';

function StorageNotice(): JSX.Element | null {
  if (!storageTrouble.value) return null;
  return (
    <Notice tone="warning" class="app-trouble">
      {t(STORAGE[storageTrouble.value])}{' '}
      <Button
        size="small"
        icon="download"
        onClick={async () => (await import('../storage/backup.ts')).downloadBackup()}
      >
        {t(STORAGE.backup)}
      </Button>
    </Notice>
  );
}

export function App(): JSX.Element {
  return (
    <div class={classes('app', fullViewportUsers.value > 0 && 'full')}>
      <Header />
      <StorageNotice />
      <main tabIndex={-1}>
        <Router />
      </main>
      <Questions />
      <Toasts />
    </div>
  );
}
