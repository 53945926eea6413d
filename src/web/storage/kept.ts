import { useMemo, useState } from 'preact/hooks';
import { noteHeld, noteReleased } from './trouble.ts';

// What a person has typed and not yet saved. It is written at once, since a closing page waits for nothing. Each tab
// has its own copy, so two tabs never overwrite each other, and a new tab starts from the latest.

const PREFIX = 'hueste.typed.';
/** More than this stays with its tab, and leaves the shared store's few megabytes to the keys of online seats. */
const MOST_SHARED_CHARACTERS = 500_000;

/** A zod schema will do. */
export interface Shape<T> {
  safeParse(value: unknown): { readonly data?: T };
}

type Setter<T> = (next: T | ((now: T) => T)) => void;
type Area = 'sessionStorage' | 'localStorage';

function read(area: Area, key: string): unknown {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Whether the text is now there. If it is not, no older text is either. */
function write(area: Area, key: string, text: string | undefined): boolean {
  try {
    globalThis[area].removeItem(PREFIX + key);
    if (text !== undefined) globalThis[area].setItem(PREFIX + key, text);
    return text !== undefined;
  } catch {
    return false;
  }
}

/** What was kept under a key, if it has the shape; without one, if it is of the same kind as `initial`. */
export function kept<T>(key: string, initial: T, shape?: Shape<T>): T {
  const value = read('sessionStorage', key) ?? read('localStorage', key);
  if (value === null) return initial;
  if (shape) return shape.safeParse(value).data ?? initial;
  return typeof value === typeof initial && Array.isArray(value) === Array.isArray(initial) ? (value as T) : initial;
}

/** Keeps plain JSON, or with undefined forgets it. If the browser refuses, it asks before the tab is closed. */
export function keep(key: string, value: unknown): void {
  const text: string | undefined = JSON.stringify(value);
  const inTab = write('sessionStorage', key, text);
  const shared = write('localStorage', key, (text?.length ?? 0) > MOST_SHARED_CHARACTERS ? undefined : text);
  (text === undefined || inTab || shared ? noteReleased : noteHeld)(PREFIX + key);
}

/** `useState` for plain JSON that outlasts a reload. Setting it back to `initial` forgets it. */
export function useKept<T>(key: string, initial: T, shape?: Shape<T>): [T, Setter<T>] {
  const [, redraw] = useState({});
  const state: { value: T; set: Setter<T> } = useMemo(() => {
    const set: Setter<T> = (next) => {
      state.value = next instanceof Function ? next(state.value) : next;
      keep(key, JSON.stringify(state.value) === JSON.stringify(initial) ? undefined : state.value);
      redraw({});
    };
    return { value: kept(key, initial, shape), set };
  }, [key]);
  return [state.value, state.set];
}
