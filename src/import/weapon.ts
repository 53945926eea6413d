/** One attack, as a block prints it. */
export interface Weapon {
  readonly name: string;
  readonly ranged: boolean;
  readonly bonus: number;
  /** Absent if it does none, as a web does. */
  readonly damage?: string;
  /** What else it may do: in two hands, or with its extra dice. */
  readonly otherDamage?: string;
  /** Whatever is printed after the damage, such as "plus poison". */
  readonly rider?: string;
  /** Why the bonus or the damage is only a guess. */
  readonly doubt?: 'swarm' | 'abilityDamage' | 'effectDamage' | 'touch';
  /** In inches, if the block gives it. */
  readonly increment?: number;
  readonly thrown?: boolean;
  /** Infinity if it is known to have no limit. */
  readonly volleys?: number;
}

/** The attacks that a creature makes together, one entry for each roll. */
export type Routine = readonly Weapon[];

/** A block's ways of attacking, in the order printed. */
export interface Armoury {
  readonly melee: readonly Routine[];
  readonly ranged: readonly Routine[];
  /** Text that stands where attacks do, but could not be read as one. */
  readonly unread: readonly string[];
  /** They were in no published layout. */
  readonly jotted?: boolean;
}

export function armouryOf(routines: readonly Routine[], unread: readonly string[]): Armoury {
  return {
    melee: routines.filter(([first]) => first && !first.ranged),
    ranged: routines.filter(([first]) => first?.ranged),
    unread,
  };
}

/** More than any creature may have; it only keeps "100 greatswords" from costing time. */
export const LONGEST_ROUTINE = 40;

export function repeated(weapon: Weapon, times: number): Weapon[] {
  return Array(Math.min(times, LONGEST_ROUTINE)).fill(weapon);
}

/** The weapon, and then the rest of a routine that it belongs to. */
export function ledBy(weapon: Weapon, routine: Routine, isSame: (other: Weapon) => boolean): Routine {
  const own = routine.findIndex(isSame);
  return [weapon, ...routine.filter((other, i) => i !== own && other.ranged === weapon.ranged)];
}
