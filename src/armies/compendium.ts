import type { Creature } from '../rules/creature.ts';
import { priced } from './price.ts';
import type { Profiles } from './profile.ts';

// Every creature of the 3.5 and 5.1 reference documents. scripts/compendium.ts writes compendium.json.

type Creatures = Readonly<Record<string, Creature>>;

const SCALE = /-(?:3\.5|5e)$/;

/** `ogre-3.5`, `lich-5e` */
export function compendiumId(slug: string, scale: NonNullable<Creature['scale']>): string {
  return `${slug}-${scale}`;
}

/** The part of an id that a creature shares with its twin in the other document. */
export function slugOfEntry(id: string): string {
  return id.replace(SCALE, '');
}

let loaded: Creatures | undefined;

/** The compendium's creatures by id. They are priced as they load, so that they follow today's prices. */
export async function loadCompendium(): Promise<Creatures> {
  const { default: profiles } = await import('./compendium.json', { with: { type: 'json' } });
  loaded ??= Object.fromEntries(Object.entries(profiles as Profiles).map(([id, profile]) => [id, priced(profile)]));
  return loaded;
}

/** Also under their bare names, such as `lich`: that of 3.5 if both documents have one. */
export function withBareIds(compendium: Creatures): Creatures {
  const bare = Object.entries(compendium).filter(
    ([id]) => id.endsWith('-3.5') || !Object.hasOwn(compendium, compendiumId(slugOfEntry(id), '3.5')),
  );
  return { ...Object.fromEntries(bare.map(([id, creature]) => [slugOfEntry(id), creature])), ...compendium };
}
