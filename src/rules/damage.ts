import type { Effects } from './abilities.ts';
import type { Creature } from './creature.ts';
import type { RuleNumbers } from './numbers.ts';

interface DamageRule {
  /** Weapons deal it, so it is mundane unless they are magical, and damage reduction counts against it. */
  readonly weapon: boolean;
  /** The incorporeal take it in full. */
  readonly ghostly: boolean;
}

const WEAPON = { weapon: true, ghostly: false };
const ENERGY = { weapon: false, ghostly: false };
const GHOSTLY = { weapon: false, ghostly: true };

const DAMAGE_RULES = {
  bludgeoning: WEAPON,
  piercing: WEAPON,
  slashing: WEAPON,
  acid: ENERGY,
  cold: ENERGY,
  fire: ENERGY,
  lightning: ENERGY,
  necrotic: ENERGY,
  poison: ENERGY,
  psychic: ENERGY,
  thunder: ENERGY,
  force: GHOSTLY,
  radiant: GHOSTLY,
} satisfies Record<string, DamageRule>;

export type DamageType = keyof typeof DAMAGE_RULES;

export const DAMAGE_TYPES = Object.keys(DAMAGE_RULES) as DamageType[];

/** What a creature may be immune to, resist or be vulnerable to. `mundane` is any weapon that is not magical. */
export type Defence = DamageType | 'mundane';

export const DEFENCES: readonly Defence[] = [...DAMAGE_TYPES, 'mundane'];

/** What gets past a creature's damage reduction, its regeneration and its defences against the mundane. */
export type Bane = DamageType | 'magic' | 'silver';

export const BANES: readonly Bane[] = [...DAMAGE_TYPES, 'magic', 'silver'];

/** Where damage comes from. With no type, it is a plain weapon's. */
export interface DamageSource {
  readonly type?: DamageType;
  readonly magical?: boolean;
  readonly silvered?: boolean;
}

/** Whoever is hit. */
export interface Victim {
  readonly creature: Creature;
  readonly effects: Effects;
}

function isWeapon({ type }: DamageSource): boolean {
  return type === undefined || DAMAGE_RULES[type].weapon;
}

export function isBane({ type, magical, silvered }: DamageSource, { creature }: Victim, rules: RuleNumbers): boolean {
  if (!creature.banes || rules.banes === 0) return false;
  return creature.banes.some(
    (bane) => bane === type || (bane === 'magic' && magical) || (bane === 'silver' && silvered),
  );
}

/** What is taken off each hit. */
export function reductionAgainst(source: DamageSource, victim: Victim, rules: RuleNumbers): number {
  const reduction = victim.creature.damageReduction ?? 0;
  return reduction > 0 && isWeapon(source) && !isBane(source, victim, rules) ? reduction : 0;
}

/** What a creature's defences multiply damage by. It resists only once, however many reasons it has. */
export function shareTaken(source: DamageSource, victim: Victim, rules: RuleNumbers): number {
  const { immune, resists, vulnerable } = victim.creature;
  const { incorporeal } = victim.effects;
  if (!immune && !resists && !vulnerable && !incorporeal) return 1;
  const { type } = source;
  const mundane = isWeapon(source) && !source.magical && !isBane(source, victim, rules);
  const isIn = (list?: readonly Defence[]): boolean =>
    list?.some((defence) => (defence === 'mundane' ? mundane : defence === type)) === true;
  if (isIn(immune) || (incorporeal && mundane)) return rules.immuneShare;
  const resisted = isIn(resists) || (incorporeal && !(type && DAMAGE_RULES[type].ghostly));
  return (resisted ? rules.resistedShare : 1) * (isIn(vulnerable) ? rules.vulnerableMultiplier : 1);
}

/** In binary, 29% of 100 falls just short of 29. */
const ROUNDING = 1e-9;

/** A share of some damage, rounded down. */
export function shareOf(damage: number, share: number): number {
  return share === 1 ? damage : Math.floor(damage * share + ROUNDING);
}
