import type { ComponentType, JSX } from 'preact';
import { useAsync } from './use-async.ts';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element | null {
  return (props) => {
    const loaded = useAsync(load, []);
    return loaded ? <loaded.default {...props} /> : null;
  };
}
