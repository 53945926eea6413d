import type { Position, Troops } from '../position.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { emit, type Run } from '../run.ts';

/** Why a weapon that takes rounds to load cannot shoot yet. */
export function unloadedRefusal({ loadedIn, round }: Position, { id, creature }: Troops): Refusal | undefined {
  const limit = creature.ranged?.reloads ? (loadedIn.get(id) ?? 0) : 0;
  return round < limit ? refuse('unloaded', { unit: id, limit }) : undefined;
}

export function unload(run: Run, { id, creature }: Troops): void {
  const rounds = creature.ranged?.reloads;
  if (rounds) emit(run, { type: 'unloaded', unit: id, until: run.position.round + 1 + rounds });
}
