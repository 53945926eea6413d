import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, t, toast } from '../ui/index.ts';
import { ONLINE, SITTING } from './texts.ts';

/** Browsers have notifications only over HTTPS or on this computer. */
function permission(): NotificationPermission {
  return isSecureContext && 'Notification' in globalThis ? Notification.permission : 'denied';
}

async function notify(text: string): Promise<void> {
  if (permission() !== 'granted') return;
  try {
    new Notification(text, { tag: text }).onclick = () => focus();
  } catch {
    // Android shows only those of a service worker.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(text, { tag: text });
  }
}

/** The tab's title, with a mark while a turn waits. */
export function turnTitle(title: string, waiting: boolean): string {
  return waiting ? `● ${t(ONLINE.yourTurn)} · ${title}` : title;
}

/** Tells a player who is looking elsewhere of each game in which it becomes their turn. `turns` has their names by id. */
export function useTurnNotice(turns: Readonly<Record<string, string>>): void {
  const known = useRef<readonly string[]>([]);
  useEffect(() => {
    for (const [id, name] of Object.entries(turns)) {
      if (!known.current.includes(id) && !document.hasFocus()) void notify(t(ONLINE.yourTurnIn, { name }));
    }
    known.current = Object.keys(turns);
  });
}

export function NotifyButton(): JSX.Element | null {
  const [state, setState] = useState(permission);
  if (state !== 'default') return null;
  const ask = async (): Promise<void> => {
    const answer = await Notification.requestPermission();
    if (answer === 'denied') toast(t(SITTING.notifyRefused));
    setState(answer);
  };
  return (
    <Button size="small" onClick={ask}>
      {t(SITTING.notifyMe)}
    </Button>
  );
}
