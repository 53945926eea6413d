import { boxGap, distance, facingToward, lengthOf } from '../geometry/point.ts';
import { gapToPoint } from '../geometry/space.ts';
import { turnBetween } from '../geometry/trigonometry.ts';
import { isEngaged } from '../rules/engaged.ts';
import { chargeReach } from '../rules/fight.ts';
import { isFriend, type Position, playerOf, type Unit } from '../rules/position.ts';
import { moveAllowance } from '../rules/steps.ts';
import { pointsOf } from '../rules/troops.ts';
import { inPoints, shotDamage } from '../tactics/expected.ts';
import { routeLength, routeOf } from '../tactics/routes.ts';
import { isDefender, isGeneral, markerFor } from './aims.ts';
import { commandPost } from './errands.ts';
import type { Outlook } from './outlook.ts';
import { roundOfMelee } from './prospects.ts';
import { roleOf } from './roles.ts';
import { hasPowers } from './spells.ts';
import { hasMeansAgainst } from './strikes.ts';

/** What a place is worth to a unit in the long run, beyond the next exchange of blows. */
export type Bearing = (position: Position, unit: Unit) => number;

/** An enemy this many rounds away is not worth marching on rather than another. */
const HORIZON = 4;
/** What has no way to it counts as this many inches further off. */
const NO_WAY = 200;
/** A marker is worth this share of the army, over the score that wins. */
const MARKER = 1.2;
/** What each inch out of its defences costs a defender, as a share of its points. */
const STRAYING = 0.02;

/** How far a formed unit must still go aside to pass the friends that stand between it and an enemy. */
function inchesAside({ space }: Unit, enemy: Unit, fixed: readonly Unit[]): number {
  const from = space.centre;
  const [dx, dy] = [enemy.space.centre.x - from.x, enemy.space.centre.y - from.y];
  const length = lengthOf(dx, dy);
  let most = 0;
  for (const friend of fixed) {
    const { centre, radius } = friend.space;
    const along = ((centre.x - from.x) * dx + (centre.y - from.y) * dy) / length;
    const off = Math.abs((centre.x - from.x) * dy - (centre.y - from.y) * dx) / length;
    if (along > 0 && along < length) most = Math.max(most, space.width / 2 + radius - off);
  }
  return most;
}

/** The rounds that it takes a unit to come within `reach` of an enemy, by a way of some length. */
function roundsOver(position: Position, unit: Unit, enemy: Unit, reach: number, length: number): number {
  const inches = length - unit.space.radius - enemy.space.radius - reach;
  // Within reach, nearer is still a little better: fewer things can come between.
  return (inches > 0 ? inches : inches / 4) / Math.max(1, moveAllowance(position, unit, true));
}

function roundsTo(position: Position, unit: Unit, enemy: Unit, reach: number): number {
  const { space } = unit;
  const route = routeOf(position, unit, enemy);
  const rounds = roundsOver(
    position,
    unit,
    enemy,
    reach,
    Math.min(route.length, NO_WAY + distance(space.centre, enemy.space.centre)),
  );
  if (unit.formation === 'unformed') return rounds;
  const way = facingToward(space.centre, route.via);
  return rounds + Math.max(0, Math.abs(turnBetween(space.facing, way)) - 25) / 100;
}

function towardEnemies(outlook: Outlook, unit: Unit, enemies: readonly Unit[]): Bearing {
  const { position, scales } = outlook;
  const { rules } = position;
  const shoots = roleOf(unit) === 'shooter';
  const reach = shoots ? (unit.creature.ranged?.increment ?? 0) : chargeReach(position, unit) * 0.7;
  const floor = pointsOf(unit) * 0.04;
  const draws = enemies.map((enemy) => {
    if (shoots) return inPoints(shotDamage(unit, enemy, 0, {}, rules), enemy) * (enemy.morale === 'routed' ? 0.1 : 0.4);
    const dealt = roundOfMelee(scales, unit, enemy);
    return enemy.morale === 'routed'
      ? dealt / 2
      : Math.max(floor, dealt / 2, dealt * 1.3 - 0.5 * roundOfMelee(scales, enemy, unit));
  });
  const weight = scales.weights.progress * outlook.haste;
  // A friend in melee will not get out of the way, and to queue behind it is to stand idle.
  const fixed =
    shoots || unit.formation === 'unformed'
      ? []
      : position.units.filter(
          (other) => isFriend(unit, other) && other.formation === 'formed' && isEngaged(position, other),
        );
  const pull = Math.max(...draws, 0);
  const worthOf = (draw: number, rounds: number): number =>
    draw * (HORIZON / 2) - pull * (shoots ? Math.max(0, rounds) : rounds);
  const crow = (from: Unit, enemy: Unit): number =>
    roundsOver(position, from, enemy, reach, distance(from.space.centre, enemy.space.centre));
  const prey = enemies
    .map((enemy, nth) => ({ enemy, draw: draws[nth] as number }))
    .sort((a, b) => worthOf(b.draw, crow(unit, b.enemy)) - worthOf(a.draw, crow(unit, a.enemy)));
  return (at, moved) => {
    let best = -Infinity;
    for (const { enemy, draw } of prey) {
      // No way is shorter than the crow's, and most enemies are out of the running even by that.
      if (worthOf(draw, crow(moved, enemy)) <= best) continue;
      const rounds = roundsTo(at, moved, enemy, reach) + inchesAside(moved, enemy, fixed) * scales.weights.queueing;
      best = Math.max(best, worthOf(draw, rounds));
    }
    return enemies.length > 0 ? best * weight : 0;
  };
}

/** How far a defender has come out of its zone or, if the scenario placed it, from that place. */
function inchesFromStation(position: Position, { setup, space, player }: Unit): number {
  if (setup.at) return Math.max(0, distance(space, setup.at) - 2);
  return boxGap(playerOf(position, player).zone, [space.x, space.y, space.x, space.y]);
}

/** Where a unit should be getting to: its marker, its post, its defences, or the enemy that it is best matched against. */
export function bearingOf(outlook: Outlook, unit: Unit, enemies: readonly Unit[]): Bearing {
  const { position, scales } = outlook;
  const { victory } = position.scenario;
  const pace = Math.max(1, moveAllowance(position, unit, true));
  const marker = markerFor(position, unit);
  if (marker && victory.kind === 'objectives') {
    const worth = (scales.army * MARKER * position.rules.objectiveScore) / victory.target;
    return (at, moved) =>
      gapToPoint(moved.space, marker) <= at.rules.objectiveRange
        ? worth
        : (-worth * Math.min(routeLength(at, moved, marker), NO_WAY + distance(moved.space.centre, marker))) / pace / 2;
  }
  const post = roleOf(unit) === 'leader' ? commandPost(position, unit) : undefined;
  if (post) {
    const worth = pointsOf(unit) * (hasPowers(unit) ? 0.05 : 0.1);
    return (_, moved) => (-worth * Math.max(0, distance(moved.space.centre, post) - 2)) / pace;
  }
  if (isDefender(position, unit)) return (at, moved) => -pointsOf(unit) * STRAYING * inchesFromStation(at, moved);
  const prey = enemies.filter((enemy) => hasMeansAgainst(position, unit, enemy));
  const toward = towardEnemies(outlook, unit, prey);
  return isGeneral(position, unit) ? (at, moved) => toward(at, moved) / 2 : toward;
}
