import { clamp } from '../geometry/point.ts';
import { hasBreath } from '../rules/aloft.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { Leads } from '../rules/scenario.ts';
import { rankLength } from '../rules/tray.ts';
import type { Profile } from './profile.ts';
import { worthOfUnit } from './unit-worth.ts';
import type { Weights } from './weights.ts';
import { beyond, isFlyer, isLarge, measuresOf, raised, swiftnessOf } from './worth.ts';

// What the formula alone makes of a figure, a unit and its commander.

/** With this, a save fails only on a natural 1. */
const MOST_RATING = 12;
/** The best in the bestiary. */
const BEST_RATING = 4;
/** However much a commander hinders its troops, this share of its worth is left. */
const LEAST_LEFT = 0.4;
/** About the wards of a skeleton. */
const MOST_SHELTER = 3;
/** About that of AC 18. Better armour than this is as good as a ward. */
const USUAL_ARMOUR = 1.1;

export function commandOf({ commander }: Profile, weights: Weights): number {
  if (commander === undefined) return 0;
  // Only the best rating in reach counts, and a high one is likelier to be the best.
  const rating = Math.min(commander, MOST_RATING);
  return weights.command + weights.rating * rating * raised(Math.min(rating, BEST_RATING), weights.bestRating);
}

function wholeWorth(creature: Profile, count: number, weights: Weights): number {
  const { arms, magic, activation } = worthOfUnit(creature, count, weights);
  const rank = rankLength(creature.size, STANDARD_NUMBERS);
  // Soldiers in ones and twos leave an enemy's blows and blasts little to fall on.
  const scattered = isLarge(creature) ? 0 : (weights.scattered * Math.max(0, rank - count)) / (rank - 1);
  return (arms + activation) * (1 + scattered) + magic + commandOf(creature, weights);
}

/** A unit never costs less than a smaller one, though a lone figure or a handful fights in another way. */
export function worthOfTroops(creature: Profile, count: number, weights: Weights): number {
  const handful = clamp(rankLength(creature.size, STANDARD_NUMBERS) - 1, 1, count);
  return Math.max(...[1, handful, count].map((figures) => wholeWorth(creature, figures, weights)));
}

/** One figure's worth, unrounded: a soldier's share of one rank, or what any other is worth in company. */
export function worthOfFigure(creature: Profile, weights: Weights): number {
  const rank = rankLength(creature.size, STANDARD_NUMBERS);
  if (rank === 1) return worthOfTroops(creature, 1, weights);
  if (creature.commander !== undefined || isLarge(creature)) {
    const { arms, magic } = worthOfUnit(creature, 1, weights);
    return arms / weights.alone + magic + commandOf(creature, weights);
  }
  const { arms, activation } = worthOfUnit(creature, rank, weights);
  return (arms + activation) / rank + (creature.powers ? worthOfUnit(creature, 1, weights).magic : 0);
}

/** The troops that a commander is attached to. */
export interface Escort {
  readonly troops: Profile;
  readonly count: number;
  readonly leads: Leads;
}

const hindered = (worth: number, loss: number): number => Math.max(LEAST_LEFT * worth, worth - loss);

/** Among troops that shrug off arrows, a commander is sure to reach the enemy. */
function shelterOf(troops: Profile, weights: Weights): number {
  const { armour, wards } = measuresOf(troops);
  return beyond(Math.min(beyond(armour, USUAL_ARMOUR, 2) * wards, MOST_SHELTER), 1, weights.sheltered);
}

/** Attached, a commander does only part of what it could alone, and its rating does little for those that never run. */
export function worthAttached(commander: Profile, { troops, count, leads }: Escort, weights: Weights): number {
  const escort = worthOfTroops(troops, count, weights);
  const { arms, magic, toughness } = worthOfUnit(commander, 1, weights);
  const needed = troops.abilities.includes('fearless') ? 1 / (1 + weights.ledFearless) : 1;
  const command = needed * commandOf(commander, weights);
  const fights = isLarge(commander) ? arms / (1 + weights.largeCommander) : arms;
  // Fast troops carry a caster into melee, where only a breath can be used.
  const carried = hasBreath(commander)
    ? 1 + weights.carriedBreath
    : 1 / raised(Math.max(1, swiftnessOf(troops)), weights.rushed) / (leads === 'front' ? 1 + weights.castsInFront : 1);
  // While it casts, its troops do nothing.
  const casts = hindered(magic * weights.attachedMagic * carried, weights.waiting * escort);
  // At the rear it strikes no blow. In front it commands only its own unit, and the troops take most blows for it.
  const worth =
    leads === 'rear'
      ? (needed * fights) / (1 + weights.idle) + command + casts
      : (weights.inFront * fights) / raised(toughness, weights.shielded) + casts + command / (1 + weights.exposed);
  const slowed = weights.slowing * Math.max(0, 1 - swiftnessOf(commander) / swiftnessOf(troops));
  const grounded = isFlyer(troops) && !isFlyer(commander) ? weights.grounding : 0;
  // A commander who falls in front may take its troops' nerve with it. A tough one seldom falls.
  const mayFall = leads === 'front' && !troops.abilities.includes('fearless');
  const shaken = mayFall ? weights.shaken / beyond(toughness, 1, 2) : 0;
  return shelterOf(troops, weights) * hindered(worth, escort * (slowed + grounded + shaken));
}

/** A commander can leave its escort at once, or outlive it in front, so its whole unit is worth at least this. */
export function worthEscorted(commander: Profile, { troops, leads }: Escort, weights: Weights): number {
  const alone = worthOfTroops(commander, 1, weights);
  if (leads === 'rear') return alone;
  const { arms, magic } = worthOfUnit(commander, 1, weights);
  return Math.max(alone, shelterOf(troops, weights) * (weights.escortedInFront * arms + weights.escortedMagic * magic));
}
