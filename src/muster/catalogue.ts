import { BESTIARY, type CreatureId } from '../armies/bestiary.ts';
import { HERO_CLASSES, type HeroClassId } from '../armies/heroes.ts';
import { POWERS } from '../armies/powers.ts';
import type { Army } from '../formats/army-list.ts';
import { LANGUAGES, nameOf } from '../language/language.ts';
import { pluralName } from '../language/nouns.ts';
import type { Creature, Named } from '../rules/creature.ts';
import type { Naming, Vocabulary } from './reader/read.ts';
import { Phrases, phrases } from './reader/words.ts';

/** A word such as "archers" or "chief", whose creature depends on the people that it serves. */
export type Role = keyof typeof ROLES;

export type Kind =
  | { readonly type: 'creature'; readonly id: string; readonly creature: Creature }
  | { readonly type: 'role'; readonly role: Role }
  /** `called` is a class that this one stands in for. */
  | { readonly type: 'class'; readonly id: HeroClassId; readonly called?: Named }
  | { readonly type: 'party' }
  | { readonly type: 'army'; readonly army: Army };

/** What a game master brings beside the bestiary. A list may name any of it. */
export interface Shelf {
  readonly creatures?: Readonly<Record<string, Creature>>;
  readonly armies?: readonly Army[];
}

interface RoleEntry {
  readonly one: string;
  readonly many: string;
  /** By a word of the id of the troops that it serves, or else by their faction. */
  readonly among: { readonly kingdoms: CreatureId } & Readonly<Record<string, CreatureId>>;
}

export const ROLES = {
  chief: {
    one: 'chief|chieftain|leader|boss|commander|general|warlord|king|queen|lord|jefe|jefa|líder|cabecilla|comandante|caudillo|rey|reina|señor',
    many: 'chiefs|chieftains|leaders|bosses|commanders|officers|jefes|líderes|cabecillas|comandantes|caudillos|oficiales',
    among: {
      kingdoms: 'captain',
      orcs: 'orc-warlord',
      ogre: 'ogre-chief',
      goblin: 'goblin-boss',
      goblinoids: 'hobgoblin-warlord',
      dwarves: 'dwarf-thane',
      elves: 'elf-lord',
      undead: 'barrow-king',
    },
  },
  shaman: {
    one: 'shaman|witch doctor|chamán|chamana',
    many: 'shamans|chamanes',
    among: {
      kingdoms: 'druid',
      orcs: 'orc-shaman',
      goblinoids: 'goblin-shaman',
      dwarves: 'forge-priest',
      undead: 'necromancer',
    },
  },
  cavalry: {
    one: 'rider|horseman|jinete',
    many: 'cavalry|riders|horsemen|caballería|jinetes',
    among: {
      kingdoms: 'knight',
      orcs: 'wolf-rider',
      goblinoids: 'worg-rider',
      dwarves: 'boar-rider',
      elves: 'elf-rider',
      undead: 'grave-knight',
    },
  },
  archer: {
    one: 'archer|bowman|arquero',
    many: 'archers|bowmen|longbowmen|arqueros|arqueras',
    among: {
      kingdoms: 'archer',
      orcs: 'orc-archer',
      goblinoids: 'goblin-archer',
      hobgoblin: 'hobgoblin-archer',
      dwarves: 'dwarf-crossbowman',
      elves: 'elf',
      undead: 'skeleton-archer',
    },
  },
  soldier: {
    one: 'soldier|guard|soldado|guardia',
    many: 'soldiers|warriors|guards|infantry|soldados|guardias|infantería',
    among: {
      kingdoms: 'spearman',
      orcs: 'orc',
      ogre: 'ogre',
      goblinoids: 'goblin',
      hobgoblin: 'hobgoblin',
      dwarves: 'dwarf',
      elves: 'elf-spearman',
      undead: 'skeleton',
    },
  },
} satisfies Record<string, RoleEntry>;

/** The words for each people, by the id of its commonest troops. */
const PEOPLES = phrases({
  militia: 'human|humans|town|city|village|humano|humana|humanos',
  orc: 'orc|orcs|orcish|orco|orca|orcos',
  ogre: 'ogre|ogres|ogro|ogros',
  goblin: 'goblin|trasgo|trasga|trasgos|goblins',
  hobgoblin: 'hobgoblin|hobgoblins|gran trasgo|grandes trasgos',
  dwarf: 'dwarf|dwarves|dwarven|dwarvish|enano|enana|enanos',
  elf: 'elf|elves|elven|elvish|elfo|elfa|elfos|élfica|élficos',
  skeleton: 'skeleton|skeletons|skeletal|undead|esqueleto|esqueletos|no muerto|no muertos',
} satisfies Partial<Record<CreatureId, string>>);

/** Everyday words for creatures of the bestiary: singulars, then plurals. */
const ALIASES: Readonly<Partial<Record<CreatureId, readonly [string, string]>>> = {
  militia: [
    'villager|peasant|aldeano|campesino',
    'militiamen|villagers|peasants|townsfolk|levy|milicia|aldeanos|campesinos',
  ],
  spearman: ['', 'men|humans|hombres|humanos'],
  'man-at-arms': ['', 'heavy infantry|infantería pesada'],
  'dwarf-thane': ['thane', 'thanes'],
  knight: ['', 'mounted knights|heavy cavalry|caballería pesada'],
  outrider: ['', 'light cavalry|caballería ligera'],
  'hill-giant': ['giant|gigante', 'giants|gigantes'],
  'heavy-warhorse': ['horse|warhorse|caballo', 'horses|warhorses|caballos'],
  'war-elephant': ['elephant|elefante', 'elephants|elefantes'],
  'giant-eagle': ['eagle|águila', 'eagles|águilas'],
  'giant-spider': ['spider|araña', 'spiders|arañas'],
  'dire-boar': ['boar|jabalí', 'boars|jabalíes'],
  'war-pony': ['pony|poni', 'ponies|ponis'],
  worg: ['warg|wargo', 'wargs|wargos'],
  troll: ['trol', 'troles'],
  dwarf: ['', 'dwarfs'],
};

/** Each class's other names, and the classes that it stands in for, as "English/Spanish/other Spanish". */
const CLASSES: Readonly<Record<HeroClassId, readonly [string, ...string[]]>> = {
  fighter: ['warrior|guerrera'],
  barbarian: ['bárbara'],
  paladin: ['paladina'],
  monk: ['monja'],
  ranger: ['exploradora'],
  rogue: ['pícara', 'Thief/Ladrón/ladrona'],
  bard: ['barda'],
  cleric: ['clériga'],
  druid: [''],
  wizard: ['mage|maga'],
  sorcerer: ['hechicera'],
  warlock: ['bruja'],
  shaman: [''],
};

const PARTY = [
  'player character|pc|hero|adventurer|personaje jugador|personaje|pj|héroe|aventurero',
  'player characters|characters|pcs|heroes|adventurers|party|personajes jugadores|personajes|pjs|héroes|aventureros',
] as const;

const HORSE_ARCHERS = ['horse archer|mounted archer', 'horse archers|mounted archers|jinetes arqueros'] as const;

type NamedKind = readonly [string, Naming<Kind>];

function entries(kind: Kind, one: readonly string[], many: readonly string[]): NamedKind[] {
  const levelled = kind.type === 'class' || kind.type === 'party';
  const commands = kind.type === 'creature' && kind.creature.commander !== undefined;
  const titled = levelled || commands || (kind.type === 'role' && (kind.role === 'chief' || kind.role === 'shaman'));
  const of = (names: readonly string[], many: boolean): NamedKind[] =>
    names.filter(Boolean).map((name) => [name, { kind, many, levelled, titled }]);
  // "Militia" is a plural, although it is also an id.
  return [
    ...of(
      many.filter((name) => !one.includes(name)),
      true,
    ),
    ...of(one, false),
  ];
}

function namedEntries(
  kind: Kind,
  named: Named,
  others: readonly string[],
  plurals: readonly string[] = [],
): NamedKind[] {
  const one = LANGUAGES.map((language) => nameOf(language, named) ?? '');
  // A pasted creature has one name, in either language.
  const guessed = named.es ? [] : [pluralName('es', { es: named })];
  return [
    ...entries(kind, one, [...LANGUAGES.map((language) => pluralName(language, named)), ...guessed]),
    ...entries(kind, others, plurals),
  ];
}

function creatureEntries(creatures: Readonly<Record<string, Creature>>): NamedKind[] {
  return Object.entries(creatures).flatMap(([id, creature]) =>
    namedEntries({ type: 'creature', id, creature }, creature, [id], [pluralName('en', { name: id })]),
  );
}

function classEntries(id: HeroClassId): NamedKind[] {
  const [others, ...standIns] = CLASSES[id];
  return [
    ...namedEntries({ type: 'class', id }, HERO_CLASSES[id], others.split('|')),
    ...standIns.flatMap((names) => {
      const [name, spanish, ...more] = names.split('/');
      const called = { name, es: { name: spanish } };
      return namedEntries({ type: 'class', id, called }, called, more);
    }),
  ];
}

export function builtIn(id: CreatureId): Extract<Kind, { type: 'creature' }> {
  return { type: 'creature', id, creature: BESTIARY.creatures[id] as Creature };
}

/** Every name that a list may use. The game master's own creatures come before the bestiary's. */
export function vocabularyOf({ creatures = {}, armies = [] }: Shelf): Vocabulary<Kind> {
  const listed = (kind: Kind, [one, many]: readonly [string, string]): NamedKind[] =>
    entries(kind, one.split('|'), many.split('|'));
  const roles = [
    ...(Object.keys(ROLES) as Role[]).flatMap((role) =>
      listed({ type: 'role', role }, [ROLES[role].one, ROLES[role].many]),
    ),
    ...listed({ type: 'role', role: 'archer' }, HORSE_ARCHERS).map(
      ([name, naming]): NamedKind => [name, { ...naming, horsed: true }],
    ),
  ];
  // Alone, a few "guerreros" are fighters, the class; "guerreros orcos" are orcs.
  const warriors = listed({ type: 'role', role: 'soldier' }, ['', 'guerreros']);
  const kinds = [
    ...creatureEntries(creatures),
    ...roles,
    ...creatureEntries(BESTIARY.creatures),
    ...(Object.keys(CLASSES) as HeroClassId[]).flatMap(classEntries),
    ...listed({ type: 'party' }, PARTY),
    ...Object.entries(ALIASES).flatMap(([id, names]) => listed(builtIn(id as CreatureId), names)),
    ...armies.flatMap((army) => entries({ type: 'army', army }, [army.name, army.es?.name ?? ''], [])),
  ];
  const powers = Object.entries(POWERS).flatMap(([id, { name, es }]) =>
    [name, `${name}s`, es?.name ?? name, pluralName('es', { es })].map((each) => [each, id] as const),
  );
  const short = [
    ['lightning', 'lightning-bolt'],
    ['rayo', 'lightning-bolt'],
    ['healing', 'cure-wounds'],
    ['curación', 'cure-wounds'],
  ] as const;
  return {
    kinds: new Phrases(kinds),
    roles: new Phrases([...roles, ...warriors]),
    peoples: PEOPLES,
    powers: new Phrases([...powers, ...short]),
    horse: builtIn('heavy-warhorse'),
    chief: { type: 'role', role: 'chief' },
  };
}
