import { ARMY_FORMAT, type Army, type ArmyUnit, creaturesOf, freeId } from '../formats/army-list.ts';
import { BESTIARY, type CreatureId, FACTIONS, type FactionId } from './bestiary.ts';

export const ARMY_SIZES = [
  { id: 'warband', budget: 500, name: 'Warband', es: { name: 'Partida' } },
  { id: 'army', budget: 1000, name: 'Army', es: { name: 'Ejército' } },
  { id: 'host', budget: 2000, name: 'Host', es: { name: 'Hueste' } },
] as const;

type Entry = readonly [count: number, creature: CreatureId, commander?: CreatureId];

/** The warband; what the army adds to it; and what the host adds to that. */
const LISTS: Record<FactionId, readonly (readonly Entry[])[]> = {
  kingdoms: [
    [
      [19, 'spearman', 'captain'],
      [15, 'pikeman'],
      [10, 'archer'],
      [3, 'knight'],
    ],
    [
      [10, 'man-at-arms'],
      [10, 'crossbowman'],
      [20, 'militia'],
      [3, 'outrider'],
    ],
    [
      [5, 'knight', 'marshal'],
      [14, 'halberdier', 'priest'],
      [10, 'archer'],
      [1, 'griffon'],
    ],
  ],
  dwarves: [
    [
      [14, 'dwarf', 'dwarf-thane'],
      [15, 'dwarf-pikeman'],
      [10, 'dwarf-crossbowman'],
      [5, 'dwarf-scout'],
    ],
    [
      [10, 'dwarf-ironguard'],
      [5, 'dwarf-berserker'],
    ],
    [
      [14, 'dwarf', 'forge-priest'],
      [3, 'boar-rider'],
      [10, 'azer'],
      [1, 'earth-elemental'],
      [12, 'gnome'],
    ],
  ],
  elves: [
    [
      [14, 'elf-spearman', 'elf-lord'],
      [10, 'elf'],
      [5, 'elf-warden'],
      [2, 'elf-rider'],
    ],
    [
      [5, 'elf-bladedancer'],
      [3, 'centaur'],
      [10, 'elf'],
      [1, 'giant-eagle'],
    ],
    [
      [14, 'elf-spearman', 'druid'],
      [1, 'treant'],
      [1, 'elf-mage'],
      [1, 'unicorn'],
      [5, 'satyr'],
      [3, 'elf-rider'],
    ],
  ],
  orcs: [
    [
      [14, 'orc', 'orc-warlord'],
      [15, 'orc-spearman'],
      [3, 'ogre'],
    ],
    [
      [15, 'orc'],
      [10, 'orc-archer'],
      [3, 'wolf-rider'],
      [1, 'troll'],
    ],
    [
      [3, 'ogre', 'ogre-chief'],
      [1, 'hill-giant'],
      [9, 'orc-berserker', 'orc-shaman'],
    ],
  ],
  goblinoids: [
    [
      [14, 'hobgoblin', 'hobgoblin-warlord'],
      [24, 'goblin'],
      [12, 'goblin-archer'],
      [5, 'worg-rider'],
    ],
    [
      [23, 'goblin-pikeman', 'goblin-boss'],
      [10, 'hobgoblin-archer'],
      [5, 'bugbear'],
      [12, 'kobold'],
      [1, 'dire-bat'],
    ],
    [
      [15, 'hobgoblin-veteran'],
      [23, 'goblin', 'goblin-shaman'],
      [10, 'worg-rider'],
      [1, 'manticore'],
      [3, 'giant-spider'],
      [5, 'worg'],
    ],
  ],
  undead: [
    [
      [14, 'skeleton', 'necromancer'],
      [10, 'zombie'],
      [5, 'skeleton-archer'],
    ],
    [
      [15, 'skeleton-pikeman'],
      [5, 'ghoul'],
      [3, 'grave-knight'],
    ],
    [
      [9, 'wight', 'barrow-king'],
      [1, 'giant-skeleton'],
      [5, 'skeleton-wolf'],
      [1, 'ogre-zombie'],
    ],
  ],
};

function unitsOf(entries: readonly Entry[]): ArmyUnit[] {
  const taken = new Set<string>();
  return entries.map(([count, creature, commander]) => ({
    id: freeId(creature, taken),
    creature,
    count,
    ...(commander && { commander: { creature: commander, leads: 'rear' } }),
  }));
}

function listsOf(faction: FactionId): [string, Army][] {
  const { name, description, es } = FACTIONS[faction];
  return ARMY_SIZES.map((size, tier) => {
    const units = unitsOf(LISTS[faction].slice(0, tier + 1).flat());
    const army: Army = {
      format: ARMY_FORMAT,
      name: `${name}: ${size.name.toLowerCase()}`,
      description,
      es: { ...es, name: `${es?.name}: ${size.es.name.toLowerCase()}` },
      faction,
      budget: size.budget,
      creatures: creaturesOf(units, BESTIARY.creatures),
      units,
    };
    return [`${faction}-${size.id}`, army];
  });
}

/** The ready lists, from `kingdoms-warband` to `undead-host`. */
export const ARMIES: Readonly<Record<string, Army>> = Object.fromEntries(
  (Object.keys(FACTIONS) as FactionId[]).flatMap(listsOf),
);
