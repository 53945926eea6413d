import { effectsOf } from './abilities.ts';
import type { Attack, Creature, Named, RangedAttack } from './creature.ts';
import type { Who } from './events.ts';
import type { RuleNumbers } from './numbers.ts';
import type { Commander, Fighter, Troops } from './position.ts';
import type { Scenario } from './scenario.ts';

// Objects are written out in full here. A rule that meets more than four shapes of one runs several times slower.

/** All of a scenario that building a unit needs. */
export type Roster = Pick<Scenario, 'creatures' | 'rules' | 'prices' | 'light' | 'weather'>;

export function isBloodied(wounds: number, creature: Creature, rules: RuleNumbers): boolean {
  return (creature.hp - wounds) / creature.hp <= rules.bloodiedShare;
}

/** The wounds at which `isBloodied` turns true. */
export function bloodiedAt({ hp }: Creature, rules: RuleNumbers): number {
  return hp * (1 - rules.bloodiedShare);
}

function attackInOneShape<Kind extends Attack>(attack: Kind & Partial<RangedAttack>): Kind {
  return {
    name: attack.name,
    plural: attack.plural,
    description: attack.description,
    es: attack.es,
    bonus: attack.bonus,
    damage: attack.damage,
    type: attack.type,
    magical: attack.magical,
    silvered: attack.silvered,
    plus: attack.plus,
    inflicts: attack.inflicts,
    increment: attack.increment,
    thrown: attack.thrown,
    volleys: attack.volleys,
    shots: attack.shots,
    least: attack.least,
    reloads: attack.reloads,
    lobbed: attack.lobbed,
  } satisfies Record<keyof RangedAttack, unknown> as Attack as Kind;
}

const shaped = new WeakMap<Creature, Creature>();

function inOneShape(creature: Creature): Creature {
  const copy =
    shaped.get(creature) ??
    ({
      name: creature.name,
      plural: creature.plural,
      description: creature.description,
      es: creature.es,
      pronouns: creature.pronouns,
      size: creature.size,
      level: creature.level,
      ac: creature.ac,
      hp: creature.hp,
      speed: creature.speed,
      points: creature.points,
      melee: creature.melee.map(attackInOneShape),
      ranged: creature.ranged && attackInOneShape(creature.ranged),
      abilities: creature.abilities,
      damageReduction: creature.damageReduction,
      regeneration: creature.regeneration,
      immune: creature.immune,
      resists: creature.resists,
      vulnerable: creature.vulnerable,
      banes: creature.banes,
      commander: creature.commander,
      powers: creature.powers,
      icon: creature.icon,
      scale: creature.scale,
    } satisfies Record<keyof Creature, unknown>);
  shaped.set(creature, copy);
  return copy;
}

export function fighterFrom(
  roster: Roster,
  setup: Named & { creature: string; wounds?: number; spent?: readonly number[] },
  alone: boolean,
  worth: number | undefined,
): Fighter {
  const creature = roster.creatures[setup.creature];
  if (!creature) throw new RangeError(`No such creature: ${setup.creature}`);
  const wounds = setup.wounds ?? 0;
  return {
    kind: setup.creature,
    creature: inOneShape(creature),
    effects: effectsOf(creature.abilities, roster),
    label: setup,
    worth: worth ?? creature.points,
    wounds,
    volleysShot: 0,
    powersUsed: (creature.powers ?? []).map((_, own) => setup.spent?.[own] ?? 0),
    unbloodied: alone && !isBloodied(wounds, creature, roster.rules),
  };
}

/** Just the fields of a fighter, from a unit or a commander. */
export function fighterIn(fighter: Fighter): Fighter {
  const { kind, creature, effects, label, worth, wounds, volleysShot, powersUsed, unbloodied } = fighter;
  return { kind, creature, effects, label, worth, wounds, volleysShot, powersUsed, unbloodied };
}

export function commanderFrom(fighter: Fighter, { id, unit, leads }: Omit<Commander, keyof Fighter>): Commander {
  const { kind, creature, effects, label, worth, wounds, volleysShot, powersUsed, unbloodied } = fighter;
  return { kind, creature, effects, label, worth, wounds, volleysShot, powersUsed, unbloodied, id, unit, leads };
}

export function commanderWith(commander: Commander, values: Partial<Fighter>): Commander {
  return Object.assign(commanderFrom(commander, commander), values);
}

/** A unit's troops or its commander. */
export function fighterOf(troops: Troops, who: Who): Fighter {
  return (who === 'commander' ? troops.commander : null) ?? troops;
}
