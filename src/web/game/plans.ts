import type { Pose } from '../../geometry/point.ts';
import type { Intents } from '../../rules/intent.ts';
import type { DeployOrder } from '../../rules/orders.ts';

/** What the people at this screen mean to do later. It is kept with the battle, but is no part of its record. */
export interface Plans {
  /** Standing orders. Until one is changed, they are the scenario's. */
  readonly intents?: Intents;
  /** Where the units of a line that was dragged are to go, in one round. */
  readonly line?: { readonly round: number; readonly goals: Readonly<Record<string, Pose>> };
  /** Units that are laid out in their zone, and can still be moved about. */
  readonly placings?: readonly DeployOrder[];
}
