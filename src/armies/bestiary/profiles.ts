import type { Profile } from '../profile.ts';
import { DWARVES } from './dwarves.ts';
import { ELVES } from './elves.ts';
import { GOBLINOIDS } from './goblinoids.ts';
import { KINGDOMS } from './kingdoms.ts';
import { MACHINES } from './machines.ts';
import { MOUNTS } from './mounts.ts';
import { ORCS } from './orcs.ts';
import { UNDEAD } from './undead.ts';

/** For the armies that live underground or walk by night. */
function withDarkvision<Id extends string>(profiles: Record<Id, Profile>): Record<Id, Profile> {
  const entries = Object.entries<Profile>(profiles).map(([id, each]) => [
    id,
    { ...each, abilities: [...each.abilities, 'darkvision'] },
  ]);
  return Object.fromEntries(entries);
}

export const PROFILES = {
  ...KINGDOMS,
  ...withDarkvision(DWARVES),
  ...ELVES,
  ...withDarkvision({ ...ORCS, ...GOBLINOIDS, ...UNDEAD }),
  ...MOUNTS,
  ...MACHINES,
};
