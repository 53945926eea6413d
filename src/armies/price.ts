import { clamp } from '../geometry/point.ts';
import type { Ability } from '../rules/abilities.ts';
import type { Creature } from '../rules/creature.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import { rankLength } from '../rules/tray.ts';
import type { Profile } from './profile.ts';
import { WEIGHTS, type Weights } from './weights.ts';
import { meleeOf, nerveOf, powerOf, raised, shootingOf, toughnessOf } from './worth.ts';

type Creatures = Readonly<Record<string, Creature>>;

/** All of a unit that its price depends on. Its formation is not part of it, being chosen at deployment. */
export interface PricedUnit {
  readonly creature: string;
  readonly count?: number;
  readonly commander?: { readonly creature: string };
}

const MOST_POINTS = 10_000_000;
const PRICED_ABILITIES = ['fearless', 'fear', 'flight', 'brace', 'independent'] as const satisfies Ability[];

/** What it is worth for fighting, apart from its rating and powers. */
function bodyOf(creature: Profile, weights: Weights): number {
  const { size, abilities } = creature;
  const arms = [meleeOf(creature, weights), shootingOf(creature, weights)];
  return (
    (Math.max(...arms) + weights.bothArms * Math.min(...arms)) *
    raised(2 * nerveOf(creature), weights.nerve) *
    (size === 'medium' ? 1 : size === 'small' || size === 'large' ? weights[size] : weights.huge) *
    PRICED_ABILITIES.reduce((all, name) => (abilities.includes(name) ? all * (1 + weights[name]) : all), 1)
  );
}

/** One figure's worth, unrounded. */
export function worthOfFigure(creature: Profile, weights: Weights): number {
  const { commander, powers = [] } = creature;
  const command = commander === undefined ? 0 : weights.command + weights.rating * commander;
  const magic = powers.reduce((sum, power) => sum + powerOf(power, weights), 0);
  const lasting = raised(toughnessOf(creature, weights) / 5, weights.casterToughness);
  return bodyOf(creature, weights) + command + magic * lasting;
}

/** The share of its points that a commander costs when attached, since it then fights less. */
export function attachedShare(commander: Profile, weights: Weights): number {
  return 1 - ((1 - weights.attached) * bodyOf(commander, weights)) / worthOfFigure(commander, weights);
}

/** What a unit costs, in figures: the first in full, those beside it less, and each row behind less again. */
export function figuresPaidFor(creature: Profile, count: number, weights: Weights): number {
  const rank = rankLength(creature.size, STANDARD_NUMBERS);
  const isLarge = creature.size !== 'small' && creature.size !== 'medium';
  const [melee, shooting] = [meleeOf(creature, weights), shootingOf(creature, weights)];
  // Short of a rank they are unformed, and run more easily.
  const shaky = count < rank ? weights.shaky * (1 - nerveOf(creature)) : 0;
  let paid = 1 + (raised(Math.min(count, rank), isLarge ? weights.firstRowLarge : weights.firstRow) - 1) / (1 + shaky);
  let share =
    (isLarge ? weights.rearLarge : weights.rear) *
    (creature.abilities.includes('fearless') ? weights.rearFearless : 1) *
    raised(weights.rearShooting, shooting / (melee + shooting));
  for (let row = 1; row * rank < count; row++, share *= weights.rearDecay) {
    const strikes = row === 1 && creature.abilities.includes('reach') ? weights.rearReach : 0;
    paid += Math.min(rank, count - row * rank) * (share + strikes);
  }
  return paid;
}

/** The points of one figure. */
export function priceOf(creature: Profile): number {
  return clamp(Math.round(worthOfFigure(creature, WEIGHTS)), 1, MOST_POINTS);
}

export function priced(creature: Profile): Creature {
  return { ...creature, points: priceOf(creature) };
}

function creatureIn(creatures: Creatures, id: string): Creature {
  const creature = Object.hasOwn(creatures, id) ? creatures[id] : undefined;
  if (!creature) throw new RangeError(`No such creature: ${id}`);
  return creature;
}

/** What a unit costs in an army list, with its commander. */
export function priceOfUnit({ creature, count = 1, commander }: PricedUnit, creatures: Creatures): number {
  const troops = creatureIn(creatures, creature);
  const leader = commander && creatureIn(creatures, commander.creature);
  const led = leader ? Math.round(leader.points * attachedShare(leader, WEIGHTS)) : 0;
  return Math.round(troops.points * figuresPaidFor(troops, count, WEIGHTS)) + led;
}

export function priceOfArmy(army: { readonly units: readonly PricedUnit[]; readonly creatures: Creatures }): number {
  return army.units.reduce((sum, unit) => sum + priceOfUnit(unit, army.creatures), 0);
}
