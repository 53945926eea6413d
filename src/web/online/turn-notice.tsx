import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, navigate, t, toast } from '../ui/index.ts';
import { ONLINE, SITTING } from './texts.ts';

/** Browsers have notifications only over HTTPS or on this computer. */
function permission(): NotificationPermission {
  return isSecureContext && 'Notification' in globalThis ? Notification.permission : 'denied';
}

/** Pressing it opens the game at that address. */
async function notify(text: string, address: string): Promise<void> {
  if (permission() !== 'granted') return;
  const options = { tag: address, data: { address: new URL(address, location.href).href } };
  try {
    const notification = new Notification(text, options);
    notification.onclick = () => {
      focus();
      navigate(address);
      notification.close();
    };
  } catch {
    // Android shows only those of a service worker, whose part is in public/notifications.js.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(text, options);
  }
}

/** The tab's title, with a mark while a turn waits. */
export function turnTitle(title: string, waiting: boolean): string {
  return waiting ? `● ${t(ONLINE.yourTurn)} · ${title}` : title;
}

/** Tells a player who is looking elsewhere of each game in which it becomes their turn. `turns` has their names by address. */
export function useTurnNotice(turns: Readonly<Record<string, string>>): void {
  const known = useRef<readonly string[]>([]);
  useEffect(() => {
    for (const [address, name] of Object.entries(turns)) {
      if (!known.current.includes(address) && !document.hasFocus())
        void notify(t(ONLINE.yourTurnIn, { name }), address);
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
