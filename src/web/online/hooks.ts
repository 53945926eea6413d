import { useEffect, useState } from 'preact/hooks';

/** A number that rises every so often, and whenever the page wakes or the network returns. */
export function useTicks(milliseconds: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const tick = (): void => setTicks((count) => count + 1);
    const timer = setInterval(tick, milliseconds);
    const stop = new AbortController();
    addEventListener('online', tick, { signal: stop.signal });
    document.addEventListener('visibilitychange', tick, { signal: stop.signal });
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [milliseconds]);
  return ticks;
}
