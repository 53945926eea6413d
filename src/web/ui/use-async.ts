import { useEffect, useState } from 'preact/hooks';

/** What `load` gives, or undefined until it first does. A failure goes to the page's error boundary. */
export function useAsync<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  if (state.error) throw state.error;
  return state.value;
}
