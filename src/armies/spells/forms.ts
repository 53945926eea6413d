import type { Blast, Bolt, Boon, Fog, Heal, Hex } from '../../rules/creature.ts';
import type { DamageType } from '../../rules/damage.ts';

/** All of a caster that a spell's figures depend on. */
export interface Casting {
  readonly level: number;
  /** Its figures follow 5e, and not 3.5. */
  readonly fifth: boolean;
  readonly dc: number;
  readonly attack: number;
}

type Unnamed<P> = P extends unknown ? Omit<P, 'name'> : never;

/** What a spell does for some caster. */
export type Form = (casting: Casting) => Unnamed<Blast | Bolt | Boon | Fog | Heal | Hex>;

export interface Spell {
  readonly name: string;
  readonly es: { readonly name: string };
  /** Its other names, in either language. */
  readonly also: readonly string[];
  /** 0 for a cantrip. */
  readonly level: number;
  readonly form: Form;
}

/** `names` are "English / Spanish / any others". */
export function spell(names: string, level: number, form: Form): Spell {
  const [name = names, spanish = name, ...also] = names.split(' / ');
  return { name, es: { name: spanish }, also, level, form };
}

/** Dice that are the same for everyone, or that follow the caster. */
type Dice = string | ((casting: Casting) => string);

function diceFor(dice: Dice, casting: Casting): string {
  return typeof dice === 'string' ? dice : dice(casting);
}

/** In 3.5, and in 5e. */
export function either(third: Dice, fifth: Dice): Dice {
  return (casting) => diceFor(casting.fifth ? fifth : third, casting);
}

/** A die for each of the caster's levels, or for every so many, up to `most` dice. */
export function perLevel(sides: number, most: number, levels = 1): Dice {
  return ({ level }) => `${Math.max(1, Math.min(most, Math.floor(level / levels)))}d${sides}`;
}

/** The dice, and a point for each of the caster's levels up to `most`. */
export function plusLevel(dice: string, most: number): Dice {
  return ({ level }) => `${dice}+${Math.min(level, most)}`;
}

/** A cantrip grows at levels 5, 11 and 17. */
export function tierOf({ level }: Casting): number {
  return [1, 5, 11, 17].filter((from) => level >= from).length;
}

export function cantrip(sides: number): Dice {
  return (casting) => `${tierOf(casting)}d${sides}`;
}

export function burst(radius: number, range: number, dice: Dice, type: DamageType): Form {
  return (casting) => ({ kind: 'burst', radius, range, damage: diceFor(dice, casting), type, dc: casting.dc });
}

export function cone(range: number, dice: Dice, type: DamageType): Form {
  return (casting) => ({ kind: 'cone', range, damage: diceFor(dice, casting), type, dc: casting.dc });
}

export function line(range: number, dice: Dice, type: DamageType): Form {
  return (casting) => ({ kind: 'line', range, damage: diceFor(dice, casting), type, dc: casting.dc });
}

export function wall(length: number, range: number, dice: Dice, type: DamageType): Form {
  return (casting) => ({ kind: 'wall', length, range, damage: diceFor(dice, casting), type, dc: casting.dc });
}

export function bolt(range: number, dice: Dice, type: DamageType, shotsOf?: (casting: Casting) => number): Form {
  return (casting) => {
    const shots = shotsOf?.(casting) ?? 1;
    return {
      kind: 'bolt',
      range,
      bonus: casting.attack,
      damage: diceFor(dice, casting),
      type,
      ...(shots > 1 && { shots }),
    };
  };
}

export function heal(range: number, dice: Dice): Form {
  return (casting) => ({ kind: 'heal', range, heals: diceFor(dice, casting) });
}

export function boon(range: number, grants: Boon['grants']): Form {
  return () => ({ kind: 'boon', range, grants });
}

export function hex(radius: number, range: number, inflicts: Hex['inflicts']): Form {
  return ({ dc }) => ({ kind: 'hex', radius, range, dc, inflicts });
}

export function fog(radius: number, range: number): Form {
  return () => ({ kind: 'fog', radius, range });
}
