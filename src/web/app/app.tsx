import type { JSX } from 'preact';
import { STORAGE } from '../storage/texts.ts';
import { storageTrouble } from '../storage/trouble.ts';
import { Button, classes } from '../ui/button.tsx';
import { Questions } from '../ui/dialog.tsx';
import { Notice } from '../ui/layout.tsx';
import { lazy } from '../ui/lazy.tsx';
import { fullViewportUsers, route } from '../ui/route.ts';
import { t } from '../ui/settings.ts';
import { Toasts } from '../ui/toast.tsx';
import { Header } from './header.tsx';
import { Router } from './router.tsx';

// It is outside every page's error boundary, and nothing depends on it.
const BackupOffer = lazy<{ shown: boolean }>(() =>
  import('../storage/backup-state.tsx').catch(() => ({ default: () => null })),
);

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
      <BackupOffer
        shown={fullViewportUsers.value === 0 && route.value.feature !== 'settings' && !storageTrouble.value}
      />
      <Questions />
      <Toasts />
    </div>
  );
}
