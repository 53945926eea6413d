import { signal } from '@preact/signals';

/** Rises whenever this tab or another changes what is stored. */
export const storageChanges = signal(0);

const channel = globalThis.document && new BroadcastChannel('hueste.storage');

channel?.addEventListener('message', () => {
  storageChanges.value += 1;
});

export function announceChange(): void {
  storageChanges.value = storageChanges.peek() + 1;
  channel?.postMessage(null);
}
