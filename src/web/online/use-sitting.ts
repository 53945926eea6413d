import { useEffect, useState } from 'preact/hooks';
import { socketUrl } from './addresses.ts';
import { Sitting } from './sitting.ts';

/** A connection to a game, for as long as the caller is mounted. */
export function useSitting(game: string, token: string | undefined): Sitting {
  const [sitting] = useState(() => new Sitting(socketUrl(), game, token));
  useEffect(() => {
    const { link } = sitting;
    const stop = new AbortController();
    const options = { signal: stop.signal };
    addEventListener('offline', () => link.drop(), options);
    addEventListener('online', () => link.wake(), options);
    document.addEventListener('visibilitychange', () => document.hidden || link.wake(), options);
    return () => {
      stop.abort();
      link.close();
    };
  }, [sitting]);
  return sitting;
}
