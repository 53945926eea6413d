import type { EventOf } from '../events.ts';
import { withPatches } from '../patches.ts';
import type { Position } from '../position.ts';
import { type Terrain, terrainOf } from '../terrain.ts';
import type { Work } from './fortification.ts';
import { fortified, workNamed } from './ground.ts';

const MOST_REMEMBERED = 32;

/** Battles that fall out alike share their terrain, and so all that has been worked out about it. */
const successors = new WeakMap<Terrain, Map<string, Terrain>>();

function rebuild(position: Position, id: string, change: Pick<Work, 'fallen'> | Pick<Work, 'open'>): void {
  const { terrain, scenario } = position;
  const known = successors.get(terrain) ?? new Map<string, Terrain>();
  const key = JSON.stringify([id, change]);
  const next =
    known.get(key) ??
    fortified(
      terrainOf(scenario.terrain),
      terrain.works.map((work) => (work.id === id ? { ...work, ...change } : work)),
    );
  if (known.size < MOST_REMEMBERED) successors.set(terrain, known.set(key, next));
  position.terrain = withPatches(next, position.patches);
}

export function applyToWork(position: Position, event: EventOf<'workHurt'> | EventOf<'gate'>): void {
  const work = workNamed(position, event.work);
  if (event.type === 'gate') {
    rebuild(position, work.id, { open: event.open });
    return;
  }
  position.worksDamage = new Map(position.worksDamage).set(work.id, event.total);
  if (event.fallen !== work.fallen) rebuild(position, work.id, { fallen: event.fallen });
}
