import { ARMY_FORMAT, type Army, type ArmyUnit, creaturesOf, freeId } from '../formats/army-list.ts';
import type { Leads } from '../rules/scenario.ts';
import { BESTIARY, type CreatureId, FACTIONS, type FactionId } from './bestiary.ts';

export const ARMY_SIZES = [
  { id: 'warband', budget: 750, name: 'Warband', es: { name: 'Partida' } },
  { id: 'army', budget: 1500, name: 'Army', es: { name: 'Ejército' } },
  { id: 'host', budget: 3000, name: 'Host', es: { name: 'Hueste' } },
] as const;

type ListedUnit = readonly [count: number, creature: CreatureId, commander?: CreatureId, leads?: Leads];

/** The warband; what the army adds to it; and what the host adds to that. */
// biome-ignore format: a line for each size reads as an army list does.
const LISTS: Record<FactionId, readonly (readonly ListedUnit[])[]> = {
  kingdoms: [
    [[14, 'spearman', 'captain'], [20, 'pikeman'], [20, 'archer'], [3, 'knight'], [10, 'halberdier']],
    [[14, 'man-at-arms', 'priest'], [24, 'crossbowman', 'battle-mage']],
    [[2, 'knight', 'marshal', 'front'], [15, 'halberdier'], [1, 'griffon'], [15, 'militia'], [15, 'crossbowman'], [6, 'outrider'], [3, 'knight']],
  ],
  dwarves: [
    [[24, 'dwarf', 'dwarf-thane', 'front'], [10, 'dwarf-pikeman'], [10, 'dwarf-crossbowman'], [7, 'dwarf-berserker']],
    [[19, 'dwarf', 'forge-priest'], [5, 'dwarf-ironguard'], [3, 'boar-rider']],
    [[9, 'dwarf-ironguard', 'dwarf-thane'], [8, 'dwarf-berserker'], [5, 'dwarf-scout'], [1, 'earth-elemental'], [12, 'gnome'], [15, 'dwarf-crossbowman']],
  ],
  elves: [
    [[14, 'elf-spearman', 'elf-lord'], [10, 'elf'], [3, 'owlbear'], [9, 'elf-spearman']],
    [[9, 'elf', 'elf-mage'], [10, 'elf-bladedancer'], [3, 'centaur']],
    [[14, 'elf-spearman', 'druid'], [10, 'elf-warden'], [1, 'treant'], [15, 'elf'], [3, 'giant-eagle'], [3, 'elf-rider']],
  ],
  orcs: [
    [[19, 'orc', 'orc-warlord'], [20, 'orc-spearman'], [15, 'orc-archer'], [3, 'ogre'], [10, 'orc']],
    [[24, 'orc', 'orc-shaman'], [3, 'troll'], [15, 'orc-archer']],
    [[1, 'hill-giant'], [9, 'orc-berserker'], [3, 'wolf-rider'], [10, 'gnoll'], [3, 'minotaur']],
  ],
  goblinoids: [
    [[24, 'hobgoblin', 'hobgoblin-warlord'], [24, 'goblin'], [10, 'hobgoblin-archer'], [10, 'worg-rider']],
    [[14, 'hobgoblin-veteran', 'goblin-shaman'], [9, 'hell-hound'], [10, 'bugbear']],
    [[17, 'goblin-pikeman', 'goblin-boss'], [24, 'hobgoblin-veteran', 'goblin-shaman'], [24, 'kobold'], [18, 'goblin-archer'], [10, 'worg-rider'], [20, 'bugbear'], [1, 'manticore']],
  ],
  undead: [
    [[18, 'skeleton', 'necromancer'], [10, 'zombie'], [5, 'ghoul'], [5, 'skeleton-archer']],
    [[10, 'ghast'], [20, 'skeleton-wolf']],
    [[24, 'skeleton', 'barrow-king', 'front'], [3, 'grave-knight'], [15, 'skeleton-pikeman'], [3, 'ogre-zombie'], [10, 'wight']],
  ],
};

function unitsOf(entries: readonly ListedUnit[]): ArmyUnit[] {
  const taken = new Set<string>();
  return entries.map(([count, creature, commander, leads = 'rear']) => ({
    id: freeId(creature, taken),
    creature,
    count,
    ...(commander && { commander: { creature: commander, leads } }),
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
