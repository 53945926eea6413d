import { cleavesOver } from '../rules/melee.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import { longestRange } from '../rules/shoot.ts';
import { placeSize } from '../rules/tray.ts';
import type { Profile } from './profile.ts';
import { chanceToSave, damageOf, damageTakenBy, FOE_LEVELS, MELEE_MODIFIER } from './usual-foes.ts';
import type { Weights } from './weights.ts';

/** What a spearman takes from the usual attack. */
const USUAL_HURT = 3.9;
const NEAR = 10;
const FAR = 30;
const LONGEST_SHOT = 60;
/** A shot that needs no sight always has a target. */
const LOBBED = 1.3;
/** However well it is defended, something finds it out this often. */
const LEAST_TAKEN = 0.01;

/** Any power of a positive number, to 1/4096 of the exponent, from square roots, which have the same bits everywhere. */
export function raised(base: number, exponent: number): number {
  if (exponent < 0) return 1 / raised(base, -exponent);
  let result = 1;
  let left = exponent;
  for (; left >= 1; left--) result *= base;
  for (let root = Math.sqrt(base), bit = 0.5; bit >= 1 / 4096; root = Math.sqrt(root), bit /= 2) {
    if (left >= bit) [result, left] = [result * root, left - bit];
  }
  return result;
}

/** The surcharge for going past what is usual. Up to that it is 1, so it changes no ordinary price. */
export function beyond(value: number, usual: number, exponent: number): number {
  return value > usual ? raised(value / usual, exponent) : 1;
}

/** What a creature deals to the usual foe and takes from it, which no weight changes. */
export interface Measures {
  readonly first: number;
  readonly later: number;
  readonly cleaving: number;
  readonly trampling: number;
  readonly nearShot: number;
  readonly farShot: number;
  /** How many times less than a spearman it is hurt, for its armour class. */
  readonly armour: number;
  /** And for its other defences. */
  readonly wards: number;
  /** The same against arrows. */
  readonly arrowproof: number;
  /** What its immunities and resistances alone give. */
  readonly immunity: number;
}

const measured = new WeakMap<Profile, Measures>();

function isWarded({ damageReduction, immune, resists, vulnerable, abilities }: Profile): boolean {
  return Boolean(damageReduction || immune || resists || vulnerable) || abilities.includes('incorporeal');
}

function measure(creature: Profile): Measures {
  const rules = STANDARD_NUMBERS;
  const { name, melee, ranged, level, abilities, size, ac, hp, speed } = creature;
  const [first, ...later] = melee;
  const felling = first ? damageOf(first, MELEE_MODIFIER, true) : 0;
  const cleaves = FOE_LEVELS.reduce((sum, foe) => sum + foe.share * cleavesOver(level, foe.level, rules), 0);
  const shotAt = (gap: number): number => {
    if (!ranged) return 0;
    const reach = Math.min(gap, longestRange(ranged, rules));
    return (damageOf(ranged, (rules.perIncrement * reach) / ranged.increment) * reach) / gap;
  };
  const bare: Profile = { name, level, size, ac, hp, speed, melee, abilities: [] };
  const hurt = damageTakenBy(bare, 'anywhere');
  const gain = (warded: Profile, from: 'anywhere' | 'afar'): number =>
    isWarded(warded)
      ? (from === 'afar' ? damageTakenBy(bare, from) : hurt) / Math.max(LEAST_TAKEN, damageTakenBy(warded, from))
      : 1;
  return {
    first: first ? damageOf(first) : 0,
    later: later.reduce((sum, attack) => sum + damageOf(attack), 0),
    cleaving: cleaves * felling,
    trampling: abilities.includes('trample') && size !== 'small' ? placeSize(size, rules) * felling : 0,
    nearShot: shotAt(NEAR),
    farShot: shotAt(FAR),
    armour: USUAL_HURT / hurt,
    wards: gain(creature, 'anywhere'),
    arrowproof: gain(creature, 'afar'),
    immunity: gain({ ...creature, damageReduction: 0, vulnerable: undefined }, 'anywhere'),
  };
}

export function measuresOf(creature: Profile): Measures {
  const measures = measured.get(creature) ?? measure(creature);
  measured.set(creature, measures);
  return measures;
}

export function isLarge({ size }: Profile): boolean {
  return size !== 'small' && size !== 'medium';
}

export function isFlyer({ abilities }: Profile): boolean {
  return abilities.includes('flight') || abilities.includes('incorporeal');
}

/** 1 at the speed of a man. */
export function swiftnessOf({ speed }: Profile): number {
  return (Math.min(speed, 60) + 2) / 8;
}

/** The chance that it passes a morale save with the usual help. */
export function nerveOf({ level, abilities }: Profile): number {
  return abilities.includes('fearless') ? 1 : chanceToSave(level + 2, STANDARD_NUMBERS.moraleDC);
}

/** What one of its hit points is worth in a spearman's. Its level tells against blasts, hexes and cleaving. */
export function guardOf(creature: Profile, weights: Weights): number {
  const { armour, wards } = measuresOf(creature);
  return (
    raised(armour, weights.armour) *
    raised(wards, weights.wards) *
    raised((Math.min(creature.level, 20) + 4) / 5, weights.level)
  );
}

/** A unit sheds its wounds once, however many figures it has, and it never holds a whole figure's. */
export function mendingOf({ hp, regeneration = 0, banes }: Profile, weights: Weights): number {
  return Math.min(hp, regeneration) / (banes ? 1 + weights.banes : 1);
}

/** The damage that one figure deals in a round of melee, in each place where it may stand. */
export function blowsOf(creature: Profile, weights: Weights): Record<'front' | 'behind' | 'alone', number> {
  const { first, later, cleaving, trampling } = measuresOf(creature);
  const opening = first * (creature.abilities.includes('lance') ? 1 + weights.lance : 1) + weights.trample * trampling;
  const front = opening + weights.laterAttacks * later;
  return { front, behind: first, alone: front + weights.cleave * cleaving };
}

/** The damage that one figure shoots in a round. */
export function volleyOf(creature: Profile, weights: Weights): number {
  const { ranged, abilities } = creature;
  if (!ranged) return 0;
  const { volleys = Infinity, shots = 1, least = 0, reloads = 0, lobbed } = ranged;
  const { nearShot, farShot } = measuresOf(creature);
  const longest = Math.min(longestRange(ranged, STANDARD_NUMBERS), LONGEST_SHOT);
  const shareOf = (most: number): number => (most === Infinity ? 1 : most / (most + weights.volleys));
  // The first volley never waits for loading.
  const first = shareOf(Math.min(1, volleys));
  const share = first + (shareOf(volleys) - first) / (1 + reloads);
  return (
    ((farShot + weights.nearShots * nearShot) *
      raised(longest / LONGEST_SHOT, weights.longestRange) *
      (1 + weights.shots * (shots - 1)) *
      (lobbed ? LOBBED : 1) *
      Math.max(0, 1 - least / (2 * longest)) *
      share) /
    (abilities.includes('reload') ? 1 + weights.reload : 1)
  );
}
