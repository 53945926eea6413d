import { MOUNT_IDS } from '../armies/bestiary.ts';
import { mounted } from '../armies/mounted.ts';
import { priced } from '../armies/price.ts';
import type { Scale } from '../armies/scale.ts';
import { powerOfSpell, type SpellId } from '../armies/spells.ts';
import { LIMITS } from '../formats/schemas.ts';
import { capitalised } from '../language/names.ts';
import type { Creature } from '../rules/creature.ts';
import { idOfName } from './character.ts';
import type { Figure } from './reader/figure.ts';
import { inGame, type Listed } from './vocabulary/listed.ts';
import { PEOPLES, type PeopleId } from './vocabulary/peoples.ts';
import { ROLES, type Role } from './vocabulary/roles.ts';

// From what the words say of a figure to its profile: "gnoll archers", "dwarven heavy infantry", "goblins on wolves".

export interface Found {
  readonly id: string;
  readonly creature: Creature;
  /** It is no published profile, and so takes the writer's name for it. */
  readonly isMade?: boolean;
}

const NATURAL = /bite|claw|hoo[fv]|gore|tusk|talon|beak|ram|sting|slam|horn/i;
const MOUNTED: readonly Role[] = ['cavalry', 'knight', 'outrider'];
const SHOOTING: readonly Role[] = ['archer', 'crossbowman', 'slinger'];
const WEIGHED: Readonly<Partial<Record<Role, Readonly<Record<'light' | 'heavy', Role>>>>> = {
  soldier: { light: 'light', heavy: 'heavy' },
  guard: { light: 'guard', heavy: 'heavy' },
  cavalry: { light: 'outrider', heavy: 'knight' },
};
/** What a chief has over its troops, and heavy infantry over common. */
const EDGE = 2;
/** A spell that the list gives is cast at this level at least. */
const LEAST_CASTER = 5;

function isBeast({ id, people, creature }: Listed): boolean {
  return (
    MOUNT_IDS.includes(id) ||
    (!people && creature.commander === undefined && NATURAL.test(creature.melee[0]?.name ?? ''))
  );
}

/** Common troops changed to suit a role, after the humans who have it. */
function suited(base: Creature, role: Role, model: Creature): Creature {
  const { abilities, melee, ranged, level, hp, ac } = base;
  if (ROLES[role].rank === 'leader' && (base.commander === undefined || (role !== 'chief' && !base.powers))) {
    const led = {
      ...base,
      level: level + EDGE,
      hp: Math.min(LIMITS.hitPoints, hp + Math.min(hp * 2, model.hp)),
      commander: model.commander,
    };
    return priced(
      model.powers
        ? { ...led, powers: model.powers }
        : { ...led, melee: melee.map((blow) => ({ ...blow, bonus: blow.bonus + EDGE })) },
    );
  }
  if (SHOOTING.includes(role) && model.ranged && (!ranged || ranged.thrown))
    return priced({
      ...base,
      ranged: { ...model.ranged, bonus: ranged?.bonus ?? model.ranged.bonus },
      abilities: [...new Set([...abilities, ...model.abilities.filter((each) => each === 'reload')])],
    });
  if (role === 'pikeman') return priced({ ...base, abilities: [...new Set([...abilities, ...model.abilities])] });
  return role === 'heavy' ? priced({ ...base, ac: ac + EDGE }) : base;
}

function singular(plural: string): string {
  const one = (word: string): string =>
    word
      .replace(/men$/, 'man')
      .replace(/([^aeiou])ies$/, '$1y')
      .replace(/(?<=ie|l|ar)ves$/, 'f')
      .replace(/ones$/, 'ón')
      .replace(/(?<=or|der|sar|[^aeiou]al|il|ch|sh|ss|x)es$|(?<=[^s])s$/, '');
  const words = plural.split(' ');
  const isSpanish = /[oa]s$|ores$/.test(words[0] ?? '');
  return words.map((word, at) => (isSpanish || at === words.length - 1 ? one(word) : word)).join(' ');
}

/** The same profile under the writer's own name for it. */
export function renamed({ creature }: Found, called: string, isPlural: boolean): Found {
  const { es: _es, plural: _plural, description: _description, ...profile } = creature;
  const words = called.normalize().replace(/[*_]/g, '').replace(/\s+/g, ' ').toLowerCase().slice(0, LIMITS.name);
  const name = capitalised(isPlural ? singular(words) : words);
  return { id: idOfName(name), creature: { ...profile, name, ...(isPlural && { plural: capitalised(words) }) } };
}

export function withSpells(found: Found, spells: readonly SpellId[], game: Scale): Found {
  const { id, creature } = found;
  const own = creature.powers ?? [];
  const added = [...new Set(spells)]
    .map((spell) => ({
      spell,
      power: powerOfSpell(spell, { level: Math.max(creature.level, LEAST_CASTER), scale: game, slots: false }),
    }))
    .filter(({ power }) => own.every(({ name }) => name !== power.name));
  if (added.length === 0) return found;
  const powers = [...added.map(({ power }) => power), ...own].slice(0, LIMITS.powers);
  return {
    ...found,
    id: [id, ...added.map(({ spell }) => spell)].join('-'),
    creature: priced({ ...creature, powers }),
  };
}

export class Outfitter {
  constructor(
    readonly catalogue: ReadonlyMap<string, Listed>,
    readonly game: Scale,
  ) {}

  #of(listed: Listed): Found {
    return { id: listed.id, creature: inGame(listed, this.game) };
  }

  #known(id: string): Found {
    return this.#of(this.catalogue.get(id) as Listed);
  }

  #usualMount({ creature }: Found, people: PeopleId | undefined, isLight: boolean): Found {
    const isFoul = people && PEOPLES[people].camp === 'foul';
    if (creature.size === 'small') return this.#known(isFoul ? 'worg' : 'war-pony');
    return this.#known(people === 'undead' ? 'skeleton-horse' : isLight ? 'light-warhorse' : 'heavy-warhorse');
  }

  mount(rider: Found, { mount, weight, role }: Figure, people?: PeopleId): Found {
    if (mount === undefined || mount === 'none') return rider;
    const isOnFoot = rider.creature.size === 'small' || (rider.creature.size === 'medium' && rider.creature.speed < 10);
    if (mount === 'any' && !isOnFoot) return rider;
    const beast =
      mount === 'any' ? this.#usualMount(rider, people, weight === 'light' || role === 'outrider') : this.#of(mount);
    return { id: `${rider.id}-on-${beast.id}`, creature: mounted(rider.creature, beast.creature) };
  }

  #inRole(role: Role, people: PeopleId, own: Listed | undefined): Found {
    const { among, slug } = ROLES[role];
    const human = this.#known(slug && this.catalogue.has(slug) ? slug : among.human);
    const id = own ? undefined : people === 'human' ? human.id : among[people];
    if (id) return this.#known(id);
    const base = own ? this.#of(own) : this.#known(PEOPLES[people].troops);
    if (MOUNTED.includes(role))
      return { ...this.mount(base, { mount: 'any', role }, own?.people ?? people), isMade: true };
    const creature = suited(base.creature, role, human.creature);
    return creature === base.creature ? base : { id: `${base.id}-${role}`, creature, isMade: true };
  }

  /** `company` is the people of those that it fights beside. */
  outfit(figure: Figure, company: PeopleId | undefined): Found {
    const { creature, weight, mount } = figure;
    const said = figure.role ?? (weight && !creature ? 'soldier' : undefined);
    const role = (said && weight && WEIGHED[said]?.[weight]) || said;
    const suits =
      role &&
      company &&
      (PEOPLES[company].camp === 'foul'
        ? !/militia|commoner|bandit|cultist|tribesman|knight/.test(role)
        : !ROLES[role].camp && !ROLES[role].isOutlaw);
    const people = figure.people ?? creature?.people ?? (suits ? company : 'human');
    const rides = role !== undefined && MOUNTED.includes(role);
    if (rides && creature && isBeast(creature)) {
      const rider =
        figure.people ??
        (creature.camp === 'foul' || /wolf/.test(creature.id)
          ? creature.creature.size === 'large' || company === 'orc'
            ? 'orc'
            : 'goblin'
          : people);
      return this.outfit({ ...figure, creature: undefined, people: rider, mount: creature }, company);
    }
    const own = creature && (creature.isOwn || creature.id !== PEOPLES[people].troops) ? creature : undefined;
    // Those who are said to ride something else, or to walk, are not given their usual horses first.
    const afoot =
      rides && mount !== undefined && mount !== 'any' && !(mount !== 'none' && /horse/.test(mount.id))
        ? role === 'knight'
          ? 'heavy'
          : 'soldier'
        : role;
    const found = afoot
      ? this.#inRole(afoot, people, own)
      : creature
        ? this.#of(creature)
        : this.#known(PEOPLES[people].troops);
    const isRaised = figure.people === 'undead' && creature && !found.creature.abilities.includes('undead');
    const raised: Found = isRaised
      ? {
          id: `undead-${found.id}`,
          creature: priced({
            ...found.creature,
            abilities: [...new Set([...found.creature.abilities, 'undead' as const, 'fearless' as const])],
          }),
          isMade: true,
        }
      : found;
    return rides && afoot === role ? raised : this.mount(raised, figure, people);
  }
}
