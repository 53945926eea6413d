import { hasBreath } from '../rules/aloft.ts';
import type { Profile } from './profile.ts';
import type { Weights } from './weights.ts';
import { beyond, isFlyer, isLarge, measuresOf, mendingOf, swiftnessOf } from './worth.ts';

// The formula is fitted to the bestiary. Past the bestiary's range it can only guess, so there it errs on the dear side.

/** Where the surcharges begin, which is about where the bestiary's troops end. */
const USUAL = { swiftness: 1.75, hardness: 2.5, proof: 5, reduction: 5, immunity: 1.06, mending: 4.5 };
const USUAL_FOR_SIZE = {
  small: { hp: 18, blows: 5, shots: 2 },
  medium: { hp: 56, blows: 15, shots: 5 },
  large: { hp: 110, blows: 40, shots: 10 },
};

/** The least that the bestiary has. */
const LEAST = { hp: 4, ac: 11, levelsToHp: 1 / 12 };

const mended = new WeakMap<Profile, Profile>();

/** A weakness past the bestiary's range earns no refund: whoever invents it has chosen one that hardly tells. */
export function withoutBargains(creature: Profile): Profile {
  const hp = Math.max(creature.hp, LEAST.hp);
  const ac = Math.max(creature.ac, LEAST.ac);
  const level = Math.max(creature.level, Math.floor(hp * LEAST.levelsToHp));
  if (hp === creature.hp && ac === creature.ac && level === creature.level) return creature;
  const priced = mended.get(creature) ?? { ...creature, hp, ac, level };
  mended.set(creature, priced);
  return priced;
}

/** Past a point, few enemies have any answer to each of these, and they feed each other. */
export function surchargeOf(creature: Profile, weights: Weights): number {
  const { size, hp, ranged, damageReduction = 0 } = creature;
  const { armour, wards, immunity, first, later, cleaving, farShot } = measuresOf(creature);
  const usual = USUAL_FOR_SIZE[size === 'small' || size === 'medium' ? size : 'large'];
  return (
    beyond(swiftnessOf(creature), USUAL.swiftness, weights.tooSwift) *
    beyond(armour * wards, USUAL.hardness, weights.tooHard) *
    beyond(Math.min(armour * wards, 2 * USUAL.proof), USUAL.proof, weights.tooProof) *
    beyond(Math.min(damageReduction, 30), USUAL.reduction, weights.tooThick) *
    beyond(Math.min(immunity, 4), USUAL.immunity, weights.tooImmune) *
    beyond(mendingOf(creature, weights) * armour * wards, USUAL.mending, weights.tooMending) *
    beyond(hp, usual.hp, weights.tooHale) *
    beyond(first + later + cleaving / 2, usual.blows, weights.tooFierce) *
    beyond(farShot * (ranged?.shots ?? 1), usual.shots, weights.tooDeadly) *
    (isFlyer(creature) && !isLarge(creature) ? 1 + weights.smallFlyer : 1)
  );
}

/** Whoever strikes from afar is the safer for being swift or on the wing, and has little but arrows to fear. */
export function elusivenessOf(creature: Profile, weights: Weights): number {
  const { armour, arrowproof } = measuresOf(creature);
  const aloft =
    isFlyer(creature) && hasBreath(creature)
      ? (1 + weights.aloft) * beyond(armour * arrowproof, 1, weights.hardAloft)
      : 1;
  return aloft * beyond(swiftnessOf(creature), 1, weights.elusive) * beyond(arrowproof, 1, weights.arrowproof);
}
