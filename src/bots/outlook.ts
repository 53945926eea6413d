import { clamp } from '../geometry/point.ts';
import { isEngaged } from '../rules/engaged.ts';
import { findUnit, type Position, type Unit } from '../rules/position.ts';
import { roundLimitOf } from '../rules/scenario.ts';
import { strengthOf } from '../rules/strength.ts';
import { isDefender, NEIGHBOURS, nearestEnemies } from './aims.ts';
import type { Memory } from './memory.ts';
import { prospect } from './prospects.ts';
import type { Weights } from './weights.ts';
import { type Scales, scalesOf } from './worth.ts';

/** A unit's two best prospects as things stand. */
export interface Design {
  readonly engaged: boolean;
  readonly target: Unit | undefined;
  readonly best: number;
  readonly second: number;
}

/** One position as one side sees it. What each unit means to do is worked out when first asked for. */
export interface Outlook {
  readonly position: Position;
  readonly scales: Scales;
  readonly designs: Map<Unit, Design>;
  /** In a search, the designs of its other positions. */
  readonly memory: Memory<Design> | undefined;
  /** From 1 upward: how much more getting at the enemy matters as the rounds run out. */
  readonly haste: number;
  /** From 1 downward: how much a threat still deters, in a stand-off that has gone on. */
  readonly caution: number;
  /** The battle, or a stand-off, has gone on too long: units go forward as a sergeant would send them, whatever the risk. */
  readonly goaded: boolean;
}

/** The rounds of manoeuvre after which a table with no melee on it is a stand-off. */
const OPENING = 2;
const LONGEST_BATTLE = 12;
const LAST_CAUTIOUS_ROUND = 10;

export function outlookOf(position: Position, weights: Weights, memory?: Memory<Design>): Outlook {
  const scales = scalesOf(position, weights);
  const { sides, round, scenario, units, lull } = position;
  const strength = (own: boolean): number =>
    Math.max(...sides.filter(({ id }) => (id === scales.side) === own).map((side) => strengthOf(position, side)));
  // The side that would not win at the round limit is the one that has to force the fight.
  const need = strength(true) <= strength(false) ? 2 : 1;
  const rounds = Math.min(roundLimitOf(scenario) ?? Infinity, LONGEST_BATTLE);
  const late = Math.min(1, round / rounds);
  const own = units.filter((unit) => unit.side === scales.side && unit.status === 'active');
  const standOff = !own.some((unit) => isDefender(position, unit) || isEngaged(position, unit));
  const caution = standOff ? clamp(1 - (1.5 * need * (round - OPENING)) / rounds, 0.1, 1) : 1;
  const goaded = round > LAST_CAUTIOUS_ROUND || (standOff && !!lull && (lull.still >= 1 || lull.fruitless >= 2));
  return { position, scales, designs: new Map(), memory, haste: 1 + 4 * need * late * late, caution, goaded };
}

/** Among so many of its nearest enemies. */
export function workOutDesign(scales: Scales, unit: Unit, enemies: number): Design {
  const { position } = scales;
  const engaged = isEngaged(position, unit);
  let target: Unit | undefined;
  let best = 0;
  let second = 0;
  for (const enemy of nearestEnemies(position, unit, enemies)) {
    const worth = prospect(scales, position, unit, engaged, enemy, second);
    second = Math.max(second, Math.min(best, worth));
    if (worth <= best) continue;
    best = worth;
    target = enemy;
  }
  return { engaged, target, best, second };
}

function recalledDesign({ position, scales }: Outlook, memory: Memory<Design>, unit: Unit): Design {
  const { engaged, target, best, second } = memory.recall(position, unit, () =>
    workOutDesign(scales, unit, NEIGHBOURS),
  );
  return { engaged, target: target && findUnit(position, target.id), best, second };
}

export function designOf(outlook: Outlook, unit: Unit): Design {
  const { scales, designs, memory } = outlook;
  const known = designs.get(unit);
  if (known) return known;
  const design = memory ? recalledDesign(outlook, memory, unit) : workOutDesign(scales, unit, NEIGHBOURS);
  designs.set(unit, design);
  return design;
}
