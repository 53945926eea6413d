import { signal } from '@preact/signals';

/** Whether the browser has promised not to clear what is stored; undefined until it has been asked. */
export const isPersistent = signal<boolean | undefined>(undefined);

let asked = false;

/** Call once there is something to keep, since some browsers put the question to the player. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  // It is absent over plain HTTP.
  const storage: StorageManager | undefined = globalThis.navigator?.storage;
  const ask = async (): Promise<void> => {
    isPersistent.value = (await storage?.persisted?.()) ?? false;
    if (!isPersistent.peek()) isPersistent.value = (await storage?.persist?.()) ?? false;
  };
  ask().catch(() => {
    isPersistent.value = false;
  });
}
