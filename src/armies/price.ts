import { clamp } from '../geometry/point.ts';
import type { Creature } from '../rules/creature.ts';
import type { Leads, Quality } from '../rules/scenario.ts';
import { corrected } from './correction.ts';
import { type Escort, worthAttached, worthEscorted, worthOfFigure, worthOfTroops } from './formula.ts';
import type { Profile } from './profile.ts';
import { WEIGHTS } from './weights.ts';

type Creatures = Readonly<Record<string, Creature>>;

/** All of a unit that its price depends on. Its formation is not part of it, being chosen at deployment. */
export interface PricedUnit {
  readonly creature: string;
  readonly count?: number;
  readonly quality?: Quality;
  readonly commander?: { readonly creature: string; readonly leads?: Leads };
}

const QUALITY_WORTH: Record<Quality, number> = { green: 0.9, veteran: 1.1, elite: 1.2 };
const MOST_POINTS = 10_000_000;

const figures = new WeakMap<Profile, number>();

/** The points of one figure. */
export function priceOf(creature: Profile): number {
  const points =
    figures.get(creature) ??
    clamp(Math.round(corrected(creature, (each) => worthOfFigure(each, WEIGHTS))), 1, MOST_POINTS);
  figures.set(creature, points);
  return points;
}

export function priced(creature: Profile): Creature {
  return { ...creature, points: priceOf(creature) };
}

function creatureIn(creatures: Creatures, id: string): Creature {
  const creature = Object.hasOwn(creatures, id) ? creatures[id] : undefined;
  if (!creature) throw new RangeError(`No such creature: ${id}`);
  return creature;
}

/** Points that were set by hand scale whatever the creature costs. */
function markupOf(creature: Creature): number {
  return creature.points / priceOf(creature);
}

function priceOfCommander(commander: Creature, escort: Escort, priceOfEscort: number): number {
  const attached = corrected(commander, (each) => worthAttached(each, escort, WEIGHTS));
  const least = corrected(commander, (each) => worthEscorted(each, escort, WEIGHTS));
  return markupOf(commander) * Math.max(attached, least - Math.round(priceOfEscort));
}

/** What a unit costs in an army list, with its commander. */
export function priceOfUnit({ creature, count = 1, commander, quality }: PricedUnit, creatures: Creatures): number {
  const troops = creatureIn(creatures, creature);
  const worth =
    corrected(troops, (each) => worthOfTroops(each, count, WEIGHTS)) * (quality ? QUALITY_WORTH[quality] : 1);
  const leads = commander?.leads ?? 'rear';
  const led = commander
    ? priceOfCommander(creatureIn(creatures, commander.creature), { troops, count, leads }, worth)
    : 0;
  return Math.round(markupOf(troops) * worth) + Math.round(led);
}

export function priceOfArmy(army: { readonly units: readonly PricedUnit[]; readonly creatures: Creatures }): number {
  return army.units.reduce((sum, unit) => sum + priceOfUnit(unit, army.creatures), 0);
}
