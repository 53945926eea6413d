import { signal } from '@preact/signals';

/** Why the browser is not keeping what it is given, if it is not. */
export const storageTrouble = signal<'blocked' | 'full' | 'newer'>();

export function noteTrouble(error: unknown): void {
  const name = (error as Partial<Error> | null)?.name;
  storageTrouble.value = name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
}

const held = new Set<string>();

function warnOnLeaving(event: Event): void {
  event.preventDefault();
}

/** Something is only in this tab, so the browser asks before the tab is closed. */
export function noteHeld(key: string): void {
  held.add(key);
  globalThis.addEventListener?.('beforeunload', warnOnLeaving);
}

/** It has been saved after all, or deleted. With the last such thing, the trouble is over. */
export function noteReleased(key: string): void {
  if (!held.delete(key) || held.size > 0) return;
  storageTrouble.value = undefined;
  globalThis.removeEventListener?.('beforeunload', warnOnLeaving);
}
