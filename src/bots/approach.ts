import { distance } from '../geometry/point.ts';
import { aheadOf, cornersOf, gap, isNoFurtherThan, segmentCrossesSpace } from '../geometry/space.ts';
import { eyeOf } from '../rules/arcs.ts';
import { unitsNear } from '../rules/census.ts';
import { friendBlocks } from '../rules/clear-path.ts';
import { isEngaged } from '../rules/engaged.ts';
import { chargeReach } from '../rules/fight.ts';
import { isEnemy, type Position, type Unit } from '../rules/position.ts';
import { actionAllowance, moveAllowance } from '../rules/steps.ts';
import { speedOf } from '../rules/troops.ts';
import { contactOption } from '../tactics/options.ts';
import { planMove } from '../tactics/planner.ts';
import { routeOf } from '../tactics/routes.ts';
import { isGeneral } from './aims.ts';
import { outflank } from './errands.ts';
import { marching, struggling } from './follow.ts';
import { paceOfArmy } from './line.ts';
import { type Choice, choiceOf } from './march.ts';
import type { Situation } from './situation.ts';
import { canHurtInMelee, hasMeansAgainst, wouldBeImpaled } from './strikes.ts';

// Closing with the enemy.

/** Of a large army, only the ways to so many are compared. */
const MOST_QUARRIES = 8;
/** A hero who runs ahead of the army meets the enemy alone. */
const HERO_PACE = 10;
/** Set pikes count as this much further off, for a unit that they would stop. */
const PIKES = 10;
/** Before this round, a unit that cannot move is only waiting for its friends to get out of the way. */
const STUCK_FROM = 6;
/** Pikes that keep turning to face it would have horse ride round them for ever. */
const CIRCLES_UNTIL = 10;
/** An enemy to which there is no way counts as this much further off. */
const NO_WAY = 1000;

/** What it adds to an enemy's distance that it is held by friends, would only ride away, or is no good to attack. */
function drawbackOf({ position, unit, role }: Situation, enemy: Unit): number {
  const held = isEngaged(position, enemy);
  const pikes = !held && role === 'horse' && wouldBeImpaled(position, unit, enemy) ? PIKES : 0;
  return (held ? 2 : Math.max(0, speedOf(enemy) - speedOf(unit))) + pikes - (isGeneral(position, enemy) ? 8 : 0);
}

/** The enemy to march on across open ground: near and ahead. */
function nearestQuarry(situation: Situation): Unit {
  const { unit, enemies, foe } = situation;
  let quarry = foe;
  let least = Infinity;
  for (const enemy of enemies) {
    const { centre } = enemy.space;
    const apart = distance(unit.space.centre, centre);
    if (enemy.morale === 'routed' || apart >= least) continue;
    const astray = unit.formation === 'formed' ? Math.min(8, apart - aheadOf(unit.space, centre)) : 0;
    const cost = apart + astray + drawbackOf(situation, enemy);
    if (cost >= least) continue;
    least = cost;
    quarry = enemy;
  }
  return quarry;
}

/** The enemies that it can hurt, by the length of the way to each. */
function quarriesByRoute({ position, unit }: Situation): Unit[] {
  const apart = (enemy: Unit): number =>
    distance(unit.space.centre, enemy.space.centre) + (enemy.morale === 'routed' ? NO_WAY / 2 : 0);
  const rated: { enemy: Unit; cost: number }[] = [];
  const left = position.units.filter((enemy) => isEnemy(unit, enemy));
  const inches = left.map(apart);
  let least = Infinity;
  // Mostly the nearest two settle it, so the rest are neither sorted nor looked at.
  while (rated.length < 4 * MOST_QUARRIES) {
    const nearest = Math.min(...inches);
    if (nearest === Infinity) break;
    if (rated.length >= 2 && (nearest >= least || (rated.length >= MOST_QUARRIES && least < NO_WAY))) break;
    const nth = inches.indexOf(nearest);
    const enemy = left[nth] as Unit;
    inches[nth] = Infinity;
    if (!hasMeansAgainst(position, unit, enemy)) continue;
    const detour = routeOf(position, unit, enemy).length - distance(unit.space.centre, enemy.space.centre);
    const cost = nearest + Math.min(NO_WAY, detour);
    rated.push({ enemy, cost });
    least = Math.min(least, cost);
  }
  return rated.sort((a, b) => a.cost - b.cost).map(({ enemy }) => enemy);
}

/** Marches on an enemy. `most` is the furthest that it should go if the way is straight. */
export function marchOn(position: Position, unit: Unit, enemy: Unit, most: number, slack: number): Choice | undefined {
  const { centre } = enemy.space;
  const { straight, length } = routeOf(position, unit, enemy);
  const allowance = moveAllowance(position, unit);
  const furthest = straight || length === Infinity ? most : allowance;
  const march = { goal: centre, watch: centre, most: furthest, slack, allowance };
  return marching(position, unit, march, enemy);
}

/** An attack from wherever along the enemy's side the ground allows one. */
export function squeezingIn(position: Position, unit: Unit, enemy: Unit): Choice | undefined {
  if (!isNoFurtherThan(unit.space, enemy.space, actionAllowance(position, unit))) return undefined;
  if (!canHurtInMelee(position, unit, enemy)) return undefined;
  const attack = { type: 'attack', unit: unit.id, target: enemy.id } as const;
  const { order, plan, refusal } = contactOption(position, attack);
  if (plan) return { order, plan };
  if (refusal.reason !== 'not-in-sight' || position.round < STUCK_FROM || isEngaged(position, enemy)) return undefined;
  if (position.terrain.pieces[refusal.piece ?? -1]?.kind !== 'woods') return undefined;
  // In a wood, it has to come right up to a corner of the enemy to see it.
  const corners = cornersOf(enemy.space).sort((a, b) => distance(a, eyeOf(unit)) - distance(b, eyeOf(unit)));
  const friends = unitsNear(position, unit.space, actionAllowance(position, unit)).filter((other) =>
    friendBlocks(unit, other),
  );
  for (const corner of corners.slice(0, 2)) {
    if (friends.some(({ space }) => segmentCrossesSpace(eyeOf(unit), corner, space))) continue;
    const { steps } = planMove(position, unit, corner, actionAllowance(position, unit), { closing: true });
    const choice = choiceOf(position, { ...attack, steps });
    if (choice) return choice;
  }
  return undefined;
}

/** Comes to where it can strike at one enemy. */
export function closingOn({ position, unit, role }: Situation, quarry: Unit, pace = Infinity): Choice | undefined {
  const apart = gap(unit.space, quarry.space);
  const reach = chargeReach(position, unit);
  if (role === 'shooter') return marchOn(position, unit, quarry, Math.min(apart - 3, Math.max(3, apart - 14)), 20);
  if (apart < reach + 2 && quarry.formation === 'formed') {
    const mayCircle = role === 'horse' && position.round < CIRCLES_UNTIL;
    const around =
      (isEngaged(position, quarry) || (mayCircle && wouldBeImpaled(position, unit, quarry))) &&
      outflank(position, unit, quarry);
    if (around) return around;
  }
  // With the longer reach it halts where it can charge and not be charged; otherwise it presses on.
  const theirs = quarry.morale === 'routed' ? 0 : chargeReach(position, quarry);
  const halt = apart <= reach ? 1.2 : reach > theirs + 1 ? theirs + 0.7 : 2.5;
  return marchOn(position, unit, quarry, Math.min(pace, apart - halt), apart > reach ? 25 : 12);
}

/** Marches on the enemy, in step with its army. If that gets it nowhere it tries another way in, or another enemy. */
export function approach(situation: Situation): Choice | undefined {
  const { position, unit, role } = situation;
  const nearest = nearestQuarry(situation);
  const far = !isNoFurtherThan(unit.space, nearest.space, chargeReach(position, unit));
  const inLine = far && role !== 'shooter' ? paceOfArmy(position, unit) : Infinity;
  const pace = Math.min(inLine, unit.hero === null ? Infinity : Math.max(HERO_PACE, speedOf(unit)));
  const isPlain = hasMeansAgainst(position, unit, nearest) && routeOf(position, unit, nearest).straight;
  const plain = isPlain ? closingOn(situation, nearest, pace) : undefined;
  if (plain) return plain;
  const [first, second] = quarriesByRoute(situation);
  if (!first) return undefined;
  const squeezed = role === 'shooter' ? undefined : squeezingIn(position, unit, first);
  if (squeezed || !isPlain || first !== nearest) return squeezed ?? closingOn(situation, first, pace);
  const { centre } = first.space;
  const most = gap(unit.space, first.space) - 1.2;
  const march = { goal: centre, watch: centre, most, slack: 0, allowance: moveAllowance(position, unit) };
  const isStuck = position.round >= STUCK_FROM && role !== 'shooter' && most > 1;
  return (
    (isStuck ? struggling(position, unit, march, first) : undefined) ?? (second && closingOn(situation, second, pace))
  );
}
