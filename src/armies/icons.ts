/**
 * The silhouettes that a creature may have, by their game-icons names, each with the English and Spanish words that
 * suggest it. The first match wins, so "goblin archer" is a goblin and "ogre zombie" a zombie.
 */
const SUGGESTED_BY = {
  'siege-tower': 'siege-tower belfry torre-de-asedio',
  'siege-ram': 'battering-ram ariete',
  trebuchet: 'trebuchet trabuquete fundibulo',
  catapult: 'catapult onager mangonel catapulta onagro',
  ballista: 'ballista ballistae balista',
  'mounted-knight': 'knight paladin lancer caballero lancero-a-caballo',
  cavalry: 'cavalry rider horseman horsemen caballeria jinete',
  skeleton: 'skeleton skeletal esqueleto',
  'shambling-zombie': 'zombie zombi',
  'mummy-head': 'mummy mummies momia',
  'vampire-dracula': 'vampire vampiro',
  spectre: 'spectre specter ghost wraith shadow banshee espectro fantasma sombra incorporeo',
  'fanged-skull': 'ghoul ghast necrofago necrario gul',
  'dread-skull': 'wight undead tumulario muerto',
  'crowned-skull': 'lich liche',
  'skull-staff': 'necromancer nigromante',
  wyvern: 'wyvern drake draco guiverno',
  'dragon-head': 'dragon wyrmling wyrm sierpe',
  hydra: 'hydra hidra',
  'griffin-symbol': 'griffon griffin hippogriff grifo hipogrifo',
  pegasus: 'pegasus pegaso',
  unicorn: 'unicorn unicornio',
  centaur: 'centaur centauro',
  minotaur: 'minotaur minotauro',
  troll: 'troll trol',
  ogre: 'ogre oni ogro',
  'warlord-helmet': 'hobgoblin gran-trasgo grandes-trasgos',
  brute: 'bugbear osgo',
  'goblin-head': 'goblin trasgo',
  'orc-head': 'orc orco semiorco',
  'dwarf-face': 'dwarf dwarves dwarven duergar gnome enano gnomo',
  'woman-elf-face': 'elf elves elven drow elfo',
  lizardman: 'kobold lizardfolk lizard troglodyte crocodile lagarto saurion troglodita cocodrilo',
  'hyena-head': 'gnoll hyena hiena',
  werewolf: 'werewolf wererat lycanthrope licantropo hombre-lobo',
  direwolf: 'worg warg huargo',
  'wolf-head': 'wolf wolves lobo',
  hound: 'hound hellhound dog mastiff jackal sabueso perro mastin can',
  'bear-head': 'bear owlbear oso',
  boar: 'boar jabali',
  lion: 'lion tiger leopard panther manticore chimera sphinx leon tigre leopardo pantera manticora quimera esfinge',
  elephant: 'elephant mammoth rhinoceros elefante mamut rinoceronte',
  'horse-head': 'horse warhorse pony nightmare camel mule caballo poni pesadilla camello mula',
  'eagle-emblem': 'eagle hawk owl roc raven vulture aguila halcon buho cuervo buitre',
  'evil-bat': 'bat stirge murcielago estirge',
  'long-legged-spider': 'spider drider arana',
  scorpion: 'scorpion escorpion',
  'scarab-beetle': 'beetle ant centipede wasp swarm escarabajo hormiga ciempies avispa enjambre plaga',
  snake: 'snake viper serpent naga serpiente vibora',
  'worm-mouth': 'worm gusano',
  rat: 'rat badger weasel rata tejon comadreja',
  gorilla: 'ape gorilla baboon yeti simio gorila babuino',
  'dinosaur-rex': 'dinosaur tyrannosaurus triceratops tarrasque dinosaurio tiranosaurio',
  'fish-monster': 'sahuagin merfolk shark octopus kraken sajuaguin tiburon pulpo',
  harpy: 'harpy harpies arpia',
  gargoyle: 'gargoyle gargola',
  'medusa-head': 'medusa',
  'evil-tree': 'treant tree shambling ent arbol broza',
  fairy: 'pixie sprite nixie dryad nymph fairy hada driada ninfa duende',
  'devil-mask': 'demon devil fiend imp balor demonio diablo diablillo',
  'angel-wings': 'angel archon deva arconte',
  ifrit: 'efreeti djinni azer salamander fire-elemental ifriti salamandra elemental-de-fuego',
  'golem-head': 'golem construct animated constructo animado',
  'rock-golem': 'elemental',
  slime: 'ooze pudding jelly cube cieno pudin gelatina cubo',
  cyclops: 'cyclops ettin ciclope',
  giant: 'giant titan gigante',
  'witch-face': 'hag witch saga bruja',
  'wizard-face': 'wizard mage archmage sorcerer warlock mago archimago hechicero brujo',
  'pope-crown': 'cleric priest acolyte clerigo sacerdote acolito',
  'totem-mask': 'shaman adept chaman adepto',
  'stag-head': 'druid stag deer elk druida ciervo alce',
  cultist: 'cultist sectario',
  crossbow: 'crossbowman crossbowmen ballestero',
  bowman: 'archer bowman bowmen longbowman arquero',
  'robin-hood-hat': 'ranger scout hunter explorador cazador batidor',
  sling: 'slinger hondero',
  'hooded-assassin': 'rogue assassin thief bandit spy picaro asesino ladron bandido espia',
  barbarian: 'barbarian berserker barbaro',
  halberd: 'halberdier alabardero',
  spears: 'pikeman pikemen piquero',
  pikeman: 'spearman spearmen guard lancero guardia',
  farmer: 'commoner peasant militia levy plebeyo campesino milicia miliciano leva',
  crown: 'king queen lord noble general rey reina senor',
  'crested-helmet': 'captain commander sergeant capitan comandante sargento',
  'visored-helm': 'fighter veteran guerrero veterano',
  swordman: 'swordsman soldier warrior human espadachin soldado combatiente humano',
  'horned-skull': 'monster monstruo',
  harp: 'bard minstrel bardo juglar',
  meditation: 'monk monje',
  'fire-spell-cast': '',
  'bear-face': '',
  'black-knight-helm': '',
  'brutal-helm': '',
  'cloaked-figure-on-horseback': '',
  'dwarf-helmet': '',
  'dwarf-king': '',
  'elf-helmet': '',
  goblin: '',
  'horned-helm': '',
  'knight-banner': '',
  'overlord-helm': '',
  'skull-shield': '',
  'thor-hammer': '',
  'warlock-hood': '',
  'wizard-staff': '',
} as const;

export type Icon = keyof typeof SUGGESTED_BY;

export const ICONS: readonly Icon[] = Object.keys(SUGGESTED_BY) as Icon[];

export function isIcon(name: string | undefined): name is Icon {
  return name !== undefined && Object.hasOwn(SUGGESTED_BY, name);
}

/** A silhouette for a creature that has only a name, in either language, and perhaps a size. */
export function guessIcon(name: string, size = 'medium'): Icon {
  const plain = name.slice(0, 200).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = `-${plain.replace(/[^a-z]+/g, '-')}-`;
  const isNamed = (word: string): boolean => ['', 's', 'es'].some((ending) => words.includes(`-${word}${ending}-`));
  const named = ICONS.find((icon) => SUGGESTED_BY[icon].match(/\S+/g)?.some(isNamed));
  return named ?? (size === 'small' || size === 'medium' ? 'swordman' : 'horned-skull');
}

/** A creature's own silhouette if it is one of ours, or else a guess. */
export function iconOf(creature: { readonly name: string; readonly size?: string; readonly icon?: string }): Icon {
  return isIcon(creature.icon) ? creature.icon : guessIcon(creature.name, creature.size);
}
