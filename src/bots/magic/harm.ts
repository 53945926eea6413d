import { between, distance, type Point } from '../../geometry/point.ts';
import { gap } from '../../geometry/space.ts';
import type { Plan } from '../../rules/actions.ts';
import { isAloft } from '../../rules/aloft.ts';
import { eyeOf } from '../../rules/arcs.ts';
import { hasCondition, isAffectedBy } from '../../rules/conditions.ts';
import type { AreaPower, Bolt } from '../../rules/creature.ts';
import { isEngaged } from '../../rules/engaged.ts';
import type { PowerOrder, Step } from '../../rules/orders.ts';
import type { Position, Unit } from '../../rules/position.ts';
import type { BlastPlan, HeldPower, HexPlan } from '../../rules/power.ts';
import { actionAllowance } from '../../rules/steps.ts';
import { isIn } from '../../rules/terrain.ts';
import { chanceOfHold } from '../../tactics/damage-odds.ts';
import { inPoints, meanHarm } from '../../tactics/expected.ts';
import { FOG_SWAY, SWAY } from '../../tactics/sway.ts';
import { isDefender } from '../aims.ts';
import { choiceOf, edgingToward, stepsOf } from '../march.ts';
import { roleOf } from '../roles.ts';
import { pointsBurnt } from './burn.ts';
import { better, type Spell } from './spell.ts';
import { stakeOf } from './stake.ts';

/** A blast that would catch fewer figures is kept for a better moment, unless they are worth this share of its user. */
const CROWD = 3;
const WORTHY = 0.15;

/** A hex that is less likely to take hold is kept for a better moment. */
const LIKELY = 0.25;
/** Troops that shoot bolts as they march stop this far from the enemy. */
const STAND_OFF = 3;

/** Nothing, if it would touch a friend or be wasted on too few. */
function blastPoints(position: Position, { caught, template, unit, held }: BlastPlan): number {
  let points = 0;
  let figures = 0;
  for (const { unit: victim, troops, commander } of caught) {
    if (victim.side === unit.side) return 0;
    const worth = victim.morale === 'routed' ? 0.2 : 1;
    points += worth * troops * pointsBurnt(template.power, victim, position.rules, held.casters);
    if (commander && victim.commander)
      points += worth * pointsBurnt(template.power, victim.commander, position.rules, held.casters);
    figures += worth * troops;
  }
  return figures >= CROWD || held.usesLeft > 2 || points >= held.user.creature.points * WORTHY ? points : 0;
}

function hexPoints(position: Position, { caught, template: { power } }: HexPlan): number {
  let points = 0;
  for (const each of caught) {
    const chance = hasCondition(each.unit, power.inflicts) ? 0 : chanceOfHold(power, each, position.rules);
    if (chance >= LIKELY) points += chance * SWAY[power.inflicts] * stakeOf(position, each.unit);
  }
  return points;
}

function pointsOfPlan(position: Position, plan: Plan, target: Unit): number {
  if (plan.type === 'blast') return blastPoints(position, plan);
  if (plan.type === 'hex') return hexPoints(position, plan);
  if (plan.type === 'fog') return FOG_SWAY * stakeOf(position, target);
  if (plan.type !== 'volley') return 0;
  return inPoints(meanHarm(plan.attackers, 'troops', position.rules), target) * (target.morale === 'routed' ? 0.2 : 1);
}

function isWorthTrying(position: Position, power: AreaPower | Bolt, target: Unit): boolean {
  if (power.kind === 'hex') return isAffectedBy(target, power.inflicts) && !hasCondition(target, power.inflicts);
  if (power.kind !== 'fog') return true;
  return roleOf(target) === 'shooter' && !isEngaged(position, target) && !isIn(position.terrain.fogs, eyeOf(target));
}

/** Points to aim at in place of the target itself: beyond it, to spare friends who are fighting it, and short of it. */
function aimsAround(from: Point, target: Unit, power: AreaPower | Bolt): Point[] {
  const { centre } = target.space;
  // A breath needs only a direction, and so reaches into a wood that hides the target.
  if (power.kind === 'cone' || power.kind === 'line')
    return [between(from, centre, 1 / Math.max(1, distance(from, centre)))];
  if (power.kind !== 'burst' && power.kind !== 'fog') return [];
  const radius = (power.radius ?? 0) / Math.max(1, distance(from, centre));
  // Fog must lie before the shooters' eyes.
  if (power.kind === 'fog') return [between(from, centre, Math.max(0.1, 1 - radius))];
  return [between(from, centre, 1 + radius / 2), between(from, centre, 1 - radius / 2)];
}

/** How far it would step toward a target before casting. */
function stepsWanted(
  position: Position,
  unit: Unit,
  { who }: HeldPower,
  power: AreaPower | Bolt,
  apart: number,
): number {
  // The enemy is coming, and no spell is worth leaving the defences for.
  if (isDefender(position, unit) && !isAloft(position, unit)) return 0;
  if (power.kind === 'cone' || power.kind === 'line') return apart - Math.max(1.5, power.range - 5);
  if (power.kind !== 'bolt') return apart - (power.range - 1);
  const role = roleOf(unit);
  // A bolt is not worth a caster's leaving the shelter of the line, nor its troops' halting their advance.
  if (role === 'leader') return 0;
  return apart - (who === 'commander' && role !== 'shooter' ? STAND_OFF : power.range - 1);
}

/** What is the same for each of a caster's powers. */
export interface Surroundings {
  readonly enemies: readonly Unit[];
  readonly engaged: boolean;
  /** Steps away from an enemy that threatens it. */
  readonly retreat: readonly Step[] | undefined;
}

/** A blast, a bolt, a hex or fog where it does most. */
export function bestHarm(
  position: Position,
  unit: Unit,
  held: HeldPower,
  power: AreaPower | Bolt,
  { enemies, engaged, retreat }: Surroundings,
): Spell | undefined {
  const allowance = engaged ? 0 : actionAllowance(position, unit);
  let best: Spell | undefined;
  for (const target of enemies) {
    const apart = gap(unit.space, target.space);
    if (apart > power.range + allowance || !isWorthTrying(position, power, target)) continue;
    const cast = (aim: Pick<PowerOrder, 'at' | 'target' | 'steps'>): void => {
      const choice = choiceOf(position, { type: 'power', unit: unit.id, power: held.index, ...aim });
      if (choice) best = better(best, choice, pointsOfPlan(position, choice.plan, target));
    };
    const most = engaged || power.kind === 'fog' ? 0 : stepsWanted(position, unit, held, power, apart);
    const steps = most > 0 ? stepsOf(edgingToward(position, unit, target, most)) : undefined;
    // Of equals the first stands, so a caster in danger gives ground as it casts, and troops keep marching as they shoot.
    if (retreat && power.kind !== 'fog') cast({ target: target.id, steps: retreat });
    if (steps && power.kind === 'bolt') cast({ target: target.id, steps });
    if (apart <= power.range) {
      if (power.kind !== 'fog') cast({ target: target.id });
      if (!best) for (const at of aimsAround(eyeOf(unit), target, power)) cast({ at });
    }
    if (steps && power.kind !== 'bolt') cast({ target: target.id, steps });
  }
  return best;
}
