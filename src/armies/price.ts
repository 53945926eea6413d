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

/** One figure's worth, unrounded. */
export function worthOfFigure(creature: Profile, weights: Weights): number {
  const arms = [meleeOf(creature, weights), shootingOf(creature, weights)];
  const offence = weights.presence + Math.max(...arms) + weights.bothArms * Math.min(...arms);
  const { size } = creature;
  const body =
    weights.scale *
    raised(offence, weights.offence) *
    raised(toughnessOf(creature, weights), weights.toughness) *
    raised((Math.min(creature.speed, 30) + 2) / 8, weights.speed) *
    raised(2 * nerveOf(creature), weights.nerve) *
    (size === 'medium' ? 1 : size === 'small' || size === 'large' ? weights[size] : weights.huge) *
    PRICED_ABILITIES.reduce((all, name) => (creature.abilities.includes(name) ? all * weights[name] : all), 1);
  const command = creature.commander === undefined ? 0 : weights.command + weights.rating * creature.commander;
  return (creature.powers ?? []).reduce((sum, power) => sum + powerOf(power, weights), body + command);
}

/** How many figures' price a unit of this many costs: the first row in full, and each row behind it less. */
function figuresPaidFor(creature: Profile, count: number, weights: Weights): number {
  if (count === 1) return weights.alone;
  const rank = rankLength(creature.size, STANDARD_NUMBERS);
  const [melee, shooting] = [meleeOf(creature, weights), shootingOf(creature, weights)];
  const shooter = shooting > 0 ? shooting / (melee + shooting) : 0;
  const fearless = creature.abilities.includes('fearless') ? weights.rearFearless : 1;
  let share = weights.rear * fearless * raised(weights.rearShooting, shooter);
  let paid = Math.min(count, rank);
  for (let row = 1; row * rank < count; row++, share *= weights.rearDecay) {
    const strikes = row === 1 && creature.abilities.includes('reach') ? weights.rearReach : 0;
    paid += Math.min(rank, count - row * rank) * Math.min(0.95, share + strikes);
  }
  return paid;
}

/** A unit's troops at so many points a figure, unrounded. */
export function worthOfUnit(troops: Profile, points: number, count: number, weights: Weights): number {
  return weights.unit + points * figuresPaidFor(troops, count, weights);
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
  const leader = commander ? creatureIn(creatures, commander.creature).points : 0;
  return Math.round(worthOfUnit(troops, troops.points, count, WEIGHTS) + leader);
}

export function priceOfArmy(army: { readonly units: readonly PricedUnit[]; readonly creatures: Creatures }): number {
  return army.units.reduce((sum, unit) => sum + priceOfUnit(unit, army.creatures), 0);
}
