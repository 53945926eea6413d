import loaders from 'virtual:silhouettes';
import { signal } from '@preact/signals';

/** Counts the silhouettes that have arrived, so that a canvas knows when to paint again. */
const silhouettesLoaded = signal(0);

const paths = new Map<string, string>();
const requests = new Map<string, Promise<string | undefined>>();

/** The path data, in a 512 by 512 box, of an icon listed in `armies/icons.ts`; undefined for any other name. */
export function loadSilhouette(name: string): Promise<string | undefined> {
  const load = loaders.get(name);
  if (!load) return Promise.resolve(undefined);
  const request =
    requests.get(name) ??
    load().then(
      (icon) => {
        paths.set(name, icon.default);
        silhouettesLoaded.value += 1;
        return icon.default;
      },
      () => undefined,
    );
  requests.set(name, request);
  return request;
}

/** The silhouette if it has arrived. If not, it is fetched, and the calling component or effect runs again. */
export function silhouette(name: string): string | undefined {
  const path = paths.get(name);
  if (path === undefined) {
    void silhouettesLoaded.value;
    void loadSilhouette(name);
  }
  return path;
}
