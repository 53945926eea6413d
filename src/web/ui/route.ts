import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

/** What a `page.tsx` is given: at `#/play/abc`, `path` is `['abc']`. */
export interface PageProps {
  readonly path: string[];
}

interface Route {
  readonly feature: string;
  readonly path: string[];
  readonly query: URLSearchParams;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function routeOf(hash: string): Route {
  const [address = '', ...query] = hash.replace(/^#/, '').split('?');
  const [feature = '', ...path] = address.split('/').filter(Boolean).map(decoded);
  return { feature, path, query: new URLSearchParams(query.join('?')) };
}

export const route = signal(routeOf(globalThis.location?.hash ?? ''));

globalThis.addEventListener?.('hashchange', () => {
  route.value = routeOf(location.hash);
});

/** `href('play', id)` is `#/play/ID`. */
export function href(...segments: readonly string[]): string {
  return `#/${segments.map(encodeURIComponent).join('/')}`;
}

/** Goes to an address from `href`. With `replace`, Back skips the page that is left. */
export function navigate(address: string, options: { readonly replace?: boolean } = {}): void {
  if (options.replace) location.replace(address);
  else location.hash = address;
}

/** `useState` for plain data that belongs to this visit to a page: Back and a reload find it, and a new visit does not. */
export function useVisitState<T>(key: string, initial: () => T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[key] ?? initial());
  const set = (next: T): void => {
    setValue(next);
    history.replaceState({ ...history.state, [key]: next }, '');
  };
  return [value, set];
}

export const fullViewportUsers = signal(0);

/** While the caller is mounted, the page fills the window under a slim header, and does not scroll. */
export function useFullViewport(): void {
  useLayoutEffect(() => {
    fullViewportUsers.value += 1;
    return () => {
      fullViewportUsers.value -= 1;
    };
  }, []);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Hueste`;
    return () => {
      document.title = 'Hueste';
    };
  }, [title]);
}
