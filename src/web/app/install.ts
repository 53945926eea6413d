import { signal } from '@preact/signals';
import { t } from '../ui/settings.ts';
import { SHELL } from '../ui/texts.ts';
import { toast } from '../ui/toast.tsx';

/** Shows the browser's own offer to install the page, where it has made one. */
export const installPrompt = signal<() => void>();

const HOUR = 3_600_000;

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  // The new version waits for the player's word, so that it never replaces the page in mid-order.
  workbox.addEventListener('waiting', () => {
    const run = (): void => {
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
    };
    toast(t(SHELL.updateReady), { sticky: true, action: { label: t(SHELL.reload), run } });
  });
  await workbox.register();
  setInterval(() => workbox.update().catch(() => undefined), HOUR);
}

/** Keeps the page for use offline. Without a service worker, as over plain HTTP, it simply needs its host. */
export function workOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    installPrompt.value = () => {
      installPrompt.value = undefined;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  if (import.meta.env.PROD && 'serviceWorker' in navigator) register().catch(() => undefined);
}
