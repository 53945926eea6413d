import { signal } from '@preact/signals';

/** Why the browser is not keeping what it is given, if it is not. */
export const storageTrouble = signal<'blocked' | 'full' | 'newer'>();

export function noteTrouble(error: unknown): void {
  const name = (error as Partial<Error> | null)?.name;
  storageTrouble.value = name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
}
