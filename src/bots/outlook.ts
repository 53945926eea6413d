import { isEngaged } from '../rules/engaged.ts';
import type { Position, Unit } from '../rules/position.ts';
import { nearestEnemies } from './aims.ts';
import { prospect } from './prospects.ts';
import { type Scales, scalesOf } from './worth.ts';

/** How many of its nearest enemies a unit is taken to threaten, and to be threatened by. */
export const NEIGHBOURS = 7;

/** A unit's two best prospects as things stand. */
export interface Intent {
  readonly engaged: boolean;
  readonly target: Unit | undefined;
  readonly best: number;
  readonly second: number;
}

/** One position as one side sees it. What each unit means to do is worked out when first asked for. */
export interface Outlook {
  readonly position: Position;
  readonly scales: Scales;
  readonly intents: Map<Unit, Intent>;
}

export function outlookOf(position: Position, scales: Scales = scalesOf(position)): Outlook {
  return { position, scales, intents: new Map() };
}

export function intentOf({ position, scales, intents }: Outlook, unit: Unit): Intent {
  const known = intents.get(unit);
  if (known) return known;
  const engaged = isEngaged(position, unit);
  let target: Unit | undefined;
  let [best, second] = [0, 0];
  for (const enemy of nearestEnemies(position, unit, NEIGHBOURS)) {
    const worth = prospect(scales, position, unit, engaged, enemy);
    second = Math.max(second, Math.min(best, worth));
    if (worth > best) [best, target] = [worth, enemy];
  }
  const intent = { engaged, target, best, second };
  intents.set(unit, intent);
  return intent;
}
