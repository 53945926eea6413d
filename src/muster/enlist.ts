import { BESTIARY, type CreatureId, FACTIONS } from '../armies/bestiary.ts';
import { HERO_CLASSES, type HeroClassId, HIGHEST_LEVEL, hero } from '../armies/heroes.ts';
import { mounted } from '../armies/mounted.ts';
import { POWERS } from '../armies/powers.ts';
import { priced } from '../armies/price.ts';
import { type Army, freeId, isSameCreature } from '../formats/army-list.ts';
import type { Problem } from '../formats/problem.ts';
import { LIMITS } from '../formats/schemas.ts';
import { type Language, nameOf, pluralOf, say, type Text, type Values } from '../language/language.ts';
import type { Creature, Named, Power } from '../rules/creature.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import { mostPlaces } from '../rules/tray.ts';
import { builtIn, type Kind, ROLES, type Role } from './catalogue.ts';
import type { Item, ListSide } from './reader/read.ts';
import { MUSTER } from './texts.ts';

export const MOST_OF_A_KIND = 1_000_000;
export const LATEST_ARRIVAL = 50;
const ASSUMED_LEVEL = 5;
const ASSUMED_UNITS = 2;
const ASSUMED_HEROES = 4;
/** More fighters than this, with no level, are soldiers and not heroes. */
const LARGEST_PARTY = 8;
const PARTY: readonly HeroClassId[] = ['fighter', 'cleric', 'wizard', 'ranger'];

export type Contingent = Item<Kind>;

/** So many figures of one creature, as an entry of the list asks for them. */
export interface Levy {
  readonly entry: Contingent;
  readonly kind: string;
  readonly creature: Creature;
  readonly count: number;
  /** A class of hero, or a figure with a name. */
  readonly character: boolean;
}

export interface Enlisted {
  readonly levies: readonly Levy[];
  readonly armies: readonly { readonly entry: Contingent; readonly army: Army }[];
}

interface Found {
  readonly id: string;
  readonly creature: Creature;
}

/** A problem about something that has a name in each language. */
export function problemOf(
  text: Text,
  named: Named,
  line: number,
  values: (language: Language) => Values = () => ({}),
): Problem {
  const sentence = (language: Language): string =>
    say(language, text, { name: nameOf(language, named), ...values(language) });
  return { rule: 'format', line, message: { en: sentence('en'), es: sentence('es') } };
}

/** The troops that a role's creature is chosen to suit: those that it leads, or the side's heading, or its most numerous. */
function peopleOf(entry: Contingent, side: ListSide<Kind>): string {
  const idOf = (item: Contingent | undefined): string | undefined =>
    item?.kind.type === 'creature'
      ? item.kind.id
      : item?.kind.type === 'army'
        ? item.kind.army.units[0]?.creature
        : item?.kind.type === 'role'
          ? item.people
          : undefined;
  const [most] = side.items.filter(idOf).sort((a, b) => (b.count ?? 0) - (a.count ?? 0));
  return entry.people ?? idOf(entry.leads) ?? side.people ?? idOf(most) ?? '';
}

/** "200 fighters" are troops, although the word is also a class; under "Dwarves:", pikemen are dwarves. */
function asMeant(kind: Exclude<Kind, { type: 'army' }>, { count = 0, level }: Contingent, people = ''): typeof kind {
  const kindred = kind.type === 'creature' && kind.creature === BESTIARY.creatures[kind.id] && `${people}-${kind.id}`;
  if (kindred && Object.hasOwn(BESTIARY.creatures, kindred)) return builtIn(kindred as CreatureId);
  const areTroops = kind.type === 'class' && kind.id === 'fighter' && !kind.called && level === undefined;
  return areTroops && count > LARGEST_PARTY ? { type: 'role', role: 'soldier' } : kind;
}

function creatureFor(role: Role, people: string): Found {
  const among: Readonly<Record<string, CreatureId>> = ROLES[role].among;
  const faction = Object.entries(FACTIONS).find(([, { creatures }]) => creatures.includes(people))?.[0] ?? '';
  const key = [...people.split('-'), faction].find((word) => Object.hasOwn(among, word));
  return builtIn(among[key ?? ''] ?? ROLES[role].among.kingdoms);
}

function heroOf(id: HeroClassId, level: number, called?: Named): Found {
  const creature = hero(id, level);
  if (!called?.name) return { id: `${id}-${level}`, creature };
  const { plural: _, ...profile } = creature;
  const names = {
    name: `Level ${level} ${called.name.toLowerCase()}`,
    es: { name: `${called.es?.name} de nivel ${level}` },
  };
  return { id: `${called.name.toLowerCase()}-${level}`, creature: { ...profile, ...names } };
}

function withPowers({ id, creature }: Found, ids: readonly string[]): Found {
  const own = creature.powers ?? [];
  const added = Object.entries<Power>(POWERS).filter(
    ([key, { name }]) => ids.includes(key) && own.every((power) => power.name !== name),
  );
  if (added.length === 0) return { id, creature };
  const powers = [...added.map(([, power]) => power), ...own].slice(0, LIMITS.powers);
  return { id: [id, ...added.map(([key]) => key)].join('-'), creature: priced({ ...creature, powers }) };
}

/** Turns the entries of a list into creatures, which both sides keep in one book. */
export class Enlister {
  readonly creatures = new Map<string, Creature>();
  readonly problems: Problem[] = [];
  /** What was assumed. */
  readonly notes: Problem[] = [];

  /** The key of a creature in the book. */
  enter({ id, creature }: Found): string {
    const same = [...this.creatures].find(
      ([key, known]) => key.startsWith(id.slice(0, 40)) && isSameCreature(creature, known),
    );
    const key = same?.[0] ?? freeId(id, new Set(this.creatures.keys()));
    this.creatures.set(key, creature);
    return key;
  }

  #isWithin(
    value: number | undefined,
    least: number,
    limit: number,
    text: Text,
    named: Named,
    entry: Contingent,
  ): boolean {
    const fits = value === undefined || (Number.isInteger(value) && value >= least && value <= limit);
    if (!fits)
      this.problems.push(
        problemOf(text, named, entry.line, () => ({ limit: text === MUSTER.badWounds ? limit + 1 : limit })),
      );
    return fits;
  }

  #heroes(entry: Contingent, classes: readonly HeroClassId[], called?: Named): Found[] {
    const { level = ASSUMED_LEVEL, line } = entry;
    const own = HERO_CLASSES[classes[0] ?? 'fighter'];
    const named = entry.name ? { name: entry.name } : (called ?? own);
    this.#isWithin(level, 1, HIGHEST_LEVEL, MUSTER.badLevel, named, entry);
    if (entry.level === undefined) this.notes.push(problemOf(MUSTER.assumedLevel, named, line, () => ({ level })));
    if (called)
      this.notes.push(
        problemOf(MUSTER.standIn, called, line, (language) => ({ other: nameOf(language, own)?.toLowerCase() })),
      );
    return classes.map((id) => heroOf(id, level, called));
  }

  /** One creature or, for a party, one of each class. */
  #creaturesOf(entry: Contingent, kind: Exclude<Kind, { type: 'army' }>, side: ListSide<Kind>): Found[] {
    if (kind.type === 'party') return this.#heroes(entry, PARTY);
    if (kind.type === 'class') return this.#heroes(entry, [kind.id], kind.called);
    const isShaman = kind.type === 'role' ? kind.role === 'shaman' : kind.id === 'druid';
    if (entry.level !== undefined && isShaman)
      return this.#heroes(entry, ['shaman'], kind.type === 'role' ? undefined : kind.creature);
    const found = kind.type === 'role' ? creatureFor(kind.role, peopleOf(entry, side)) : kind;
    if (entry.level !== undefined) this.problems.push(problemOf(MUSTER.noLevels, found.creature, entry.line));
    const namesake = Object.values(BESTIARY.creatures).find(
      ({ name }) => name.toLowerCase() === found.creature.name.toLowerCase(),
    );
    if (namesake && !isSameCreature(namesake, found.creature))
      this.notes.push(problemOf(MUSTER.ownCreature, found.creature, entry.line));
    return [found];
  }

  #equipped(found: Found, entry: Contingent): Found {
    const armed = withPowers(found, entry.powers);
    const { mount } = entry;
    if (mount?.type === 'creature')
      return { id: `${armed.id}-on-${mount.id}`, creature: mounted(armed.creature, mount.creature) };
    if (mount) this.problems.push(problemOf(MUSTER.badMount, found.creature, entry.line));
    return armed;
  }

  #levies(entry: Contingent, kind: Exclude<Kind, { type: 'army' }>, side: ListSide<Kind>): Levy[] {
    const found = this.#creaturesOf(entry, kind, side).map((each) => this.#equipped(each, entry));
    const creature = found[0]?.creature as Creature;
    const heroic = kind.type === 'party' || kind.type === 'class' || entry.level !== undefined;
    const assumed = creature.commander === undefined ? mostPlaces(creature.size, STANDARD_NUMBERS) * ASSUMED_UNITS : 2;
    const count = entry.count ?? (kind.type === 'party' ? ASSUMED_HEROES : assumed);
    const plurals = { name: pluralOf('en', creature), es: { name: pluralOf('es', creature) } };
    if (entry.count === undefined)
      this.notes.push(problemOf(MUSTER.assumedCount, plurals, entry.line, () => ({ count })));
    this.#isWithin(
      entry.wounds,
      0,
      Math.min(...found.map((each) => each.creature.hp)) - 1,
      MUSTER.badWounds,
      creature,
      entry,
    );
    this.#isWithin(entry.arrives?.round, 1, LATEST_ARRIVAL, MUSTER.badRound, plurals, entry);
    if (!this.#isWithin(count, 1, MOST_OF_A_KIND, MUSTER.badCount, plurals, entry)) return [];
    const character = heroic || (count === 1 && entry.name !== undefined);
    return found.slice(0, count).map((each, index) => ({
      entry,
      kind: this.enter(each),
      creature: each.creature,
      count: Math.ceil((count - index) / found.length),
      character,
    }));
  }

  enlist(side: ListSide<Kind>): Enlisted {
    const armies = side.items.flatMap((entry) =>
      entry.kind.type === 'army' ? [{ entry, army: entry.kind.army }] : [],
    );
    for (const { entry, army } of armies) {
      const isChanged =
        entry.count !== 1 ||
        (entry.level ?? entry.units) !== undefined ||
        entry.mount ||
        entry.powers.length > 0 ||
        entry.wounds;
      if (isChanged) this.problems.push(problemOf(MUSTER.armyAsItIs, army, entry.line));
      this.#isWithin(entry.arrives?.round, 1, LATEST_ARRIVAL, MUSTER.badRound, army, entry);
    }
    const levies = side.items.flatMap((entry) =>
      entry.kind.type === 'army' ? [] : this.#levies(entry, asMeant(entry.kind, entry, side.people), side),
    );
    return { levies, armies };
  }
}
