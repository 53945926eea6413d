import type { PriceList } from '../formats/army-list.ts';
import type { Creature, Named } from '../rules/creature.ts';
import { DWARVES } from './bestiary/dwarves.ts';
import { ELVES } from './bestiary/elves.ts';
import { GOBLINOIDS } from './bestiary/goblinoids.ts';
import { KINGDOMS } from './bestiary/kingdoms.ts';
import { MOUNTS } from './bestiary/mounts.ts';
import { ORCS } from './bestiary/orcs.ts';
import { PROFILES } from './bestiary/profiles.ts';
import { UNDEAD } from './bestiary/undead.ts';
import { loadCompendium, withBareIds } from './compendium.ts';
import { priceOf, priceOfArmy, priceOfUnit } from './price.ts';
import type { Profile, Profiles } from './profile.ts';
import { inOneScale } from './scale.ts';
import { SPELL_BOOK } from './spells.ts';

/** One of the six armies of the bestiary, and the creatures that it draws on. */
export interface Faction extends Named {
  readonly name: string;
  readonly creatures: readonly string[];
}

function faction(profiles: Profiles, [name, description]: [string, string], es: [string, string]): Faction {
  return { name, description, es: { name: es[0], description: es[1] }, creatures: Object.keys(profiles) };
}

export const FACTIONS = {
  kingdoms: faction(
    KINGDOMS,
    ['Human kingdoms', 'Cheap, steady foot and longbows hold the line until the knights charge.'],
    ['Reinos humanos', 'Infantería barata y arcos largos aguantan la línea hasta que cargan los caballeros.'],
  ),
  dwarves: faction(
    DWARVES,
    ['Dwarves', 'Slow, armoured and hard to break. They shoot while the enemy comes to them.'],
    ['Enanos', 'Lentos, acorazados y duros de roer. Disparan mientras el enemigo se acerca.'],
  ),
  elves: faction(
    ELVES,
    ['Elves', 'Few and frail, but quick, at ease far from their commanders, and the best shots.'],
    ['Elfos', 'Pocos y frágiles, pero rápidos, capaces de actuar sin mando y los mejores tiradores.'],
  ),
  orcs: faction(
    ORCS,
    ['Orcs and ogres', 'Nobody hits harder or runs sooner, and they bring the most monsters.'],
    ['Orcos y ogros', 'Nadie pega más fuerte ni huye antes, y nadie trae más monstruos.'],
  ),
  goblinoids: faction(
    GOBLINOIDS,
    ['Goblinoids', 'Numbers: wide ranks, many units, and worgs to turn a flank.'],
    ['Trasgoides', 'La fuerza del número: filas anchas, muchas unidades y huargos para ganar el flanco.'],
  ),
  undead: faction(
    UNDEAD,
    ['The undead', 'They never test morale and shrug off light blows, but most strike feebly.'],
    ['Muertos vivientes', 'Nunca tiran moral y apenas notan los golpes leves, pero casi todos pegan flojo.'],
  ),
} satisfies Record<string, Faction>;

export type FactionId = keyof typeof FACTIONS;

/** The creatures that are usually ridden. `mounted` takes any other as well. */
export const MOUNT_IDS: readonly string[] = [
  ...Object.keys(MOUNTS),
  'worg',
  'griffon',
  'giant-eagle',
  'unicorn',
  'giant-spider',
  'dire-bat',
  'wyvern',
  'war-elephant',
];

export type CreatureId = keyof typeof PROFILES;

/** Most commands use a few creatures or none, and should not wait for the rest to be priced. */
function pricedWhenRead(profile: Profile): Creature {
  let points: number | undefined;
  return {
    ...profile,
    get points(): number {
      points ??= priceOf(profile);
      return points;
    },
    set points(given: number) {
      points = given;
    },
  };
}

export const BESTIARY: PriceList = {
  creatures: Object.fromEntries(Object.entries(PROFILES).map(([id, profile]) => [id, pricedWhenRead(profile)])),
  compendium: async () => withBareIds(await loadCompendium()),
  price: priceOf,
  spells: SPELL_BOOK,
  inOneScale,
  priceOfUnit,
  priceOfArmy,
};
