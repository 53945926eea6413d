import { boxHolds, distance, type Point } from '../../geometry/point.ts';
import { aheadOf, gap, gapToPoint, isNoFurtherThan, rightOf } from '../../geometry/space.ts';
import { isEnemy, type Position, type Unit } from '../../rules/position.ts';
import { hasLadders, isOnFoot, reachesWallTop } from '../../rules/siege/climbers.ts';
import { footingOf, isInside } from '../../rules/siege/footing.ts';
import { isWall, type Work } from '../../rules/siege/fortification.ts';
import { enclosureAt } from '../../rules/siege/way-in.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { TRAY } from '../../rules/tray.ts';
import { speedOf } from '../../rules/troops.ts';
import { routeLength } from '../../tactics/routes.ts';
import { nearestEnemies, nearestEnemy } from '../aims.ts';
import { goTo } from '../errands.ts';
import { type Choice, choiceOf, headlong, moving, standing } from '../march.ts';
import { roleOf } from '../roles.ts';
import { toTheFoot, upTo } from './approach.ts';
import { bestAssault, bestShot, orPower } from './blows.ts';
import { blasting, breaching, markOf } from './breaching.ts';
import { cheapest, isFighting, isGap, isWideEnough, isWithin, outFrom } from './walls.ts';

/** What each way in costs, in inches of marching. */
const COST = { queue: 9, ladders: 8, manned: 6, tower: -8 };
/** Foot wait out of the worst of the arrows for a breach that is this many rounds off, and no longer. */
const WORTH_WAITING = 4;
/** Those who could climb batter instead if it takes no longer than this. */
const WORTH_BATTERING = 6;
const LAST_ROUND_OF_WAITING = 8;
const SHOOTING_LINE = 12;
const WALK_ROUND = 24;

interface Siege {
  readonly position: Position;
  readonly unit: Unit;
  readonly curtain: readonly Work[];
  readonly friends: readonly Unit[];
  readonly gaps: readonly Work[];
}

function climbs({ position, unit, friends }: Siege): boolean {
  const lifted = isOnFoot(position, unit) && friends.some(({ effects }) => effects.liftsTroops);
  return lifted || hasLadders(position, unit) || reachesWallTop(unit);
}

/** The friends that stand before a section, nearer to it than the unit is. */
function queueAt({ unit, friends }: Siege, { space }: Work): number {
  const own = distance(unit.space.centre, space);
  let queue = 0;
  for (const friend of friends) {
    const { centre } = friend.space;
    if (friend.figures === 1 || Math.abs(rightOf(space, centre)) > 4 || aheadOf(space, centre) < 0) continue;
    if (distance(centre, space) < own) queue++;
  }
  return queue;
}

/** The gap or the stretch of wall by which the unit should get in soonest. */
function wayInFor(siege: Siege): Work | undefined {
  const { position, unit, curtain, friends, gaps } = siege;
  const defenders = position.units.filter((other) => isEnemy(unit, other) && footingOf(position, other).height === 1);
  const towers = friends.filter(({ effects }) => effects.liftsTroops);
  const outside = enclosureAt(position, unit.space.centre);
  const walls = climbs(siege) ? curtain.filter((work) => isWall(work) && !work.fallen) : [];
  return cheapest([...gaps, ...walls], (work) => {
    const foot = outFrom(work, 2);
    const isBehind = isInside(work, unit.space.centre);
    if (foot.x < 2 || foot.y < 2 || foot.x > position.table[2] - 2 || foot.y > position.table[3] - 2) return Infinity;
    const march =
      distance(unit.space.centre, foot) + (isBehind ? WALK_ROUND / 2 : 0) + queueAt(siege, work) * COST.queue;
    if (isGap(work)) return march;
    if (outside !== 0 && enclosureAt(position, foot) !== outside) return Infinity;
    const lifted = towers.some(
      ({ space }) =>
        isNoFurtherThan(space, work.space, position.rules.siegeTowerReach) && !isInside(work, space.centre),
    );
    if (!lifted && !hasLadders(position, unit) && !reachesWallTop(unit)) return Infinity;
    const isBlocked = towers.some(({ space }) => gapToPoint(space, foot) < 1);
    const manned = defenders.some(({ space }) => gapToPoint(space, work.space.centre) < 1.5);
    if (manned && isBlocked) return Infinity;
    const guarded = !manned && defenders.some(({ space }) => isNoFurtherThan(space, work.space, 2));
    return march + COST.ladders + (lifted ? COST.tower : manned ? COST.manned : guarded ? 2 * COST.manned : 0);
  });
}

function climbing({ position, unit, curtain }: Siege): Choice | undefined {
  const { wallFoot, siegeTowerReach } = position.rules;
  for (const work of curtain) {
    if (!isWall(work) || work.fallen || !isNoFurtherThan(unit.space, work.space, wallFoot + 2 * siegeTowerReach))
      continue;
    const choice =
      !isInside(work, unit.space.centre) && choiceOf(position, { type: 'climb', unit: unit.id, target: work.id });
    if (choice) return choice;
  }
  return undefined;
}

/** Whether the engines will have a way open about as soon as the foot could use it. */
function isBreachComing({ position, curtain, friends, gaps }: Siege): boolean {
  if (gaps.length > 0 || position.round > LAST_ROUND_OF_WAITING) return false;
  return friends.some((friend) => {
    const rounds = friend.effects.breaksWalls ? (markOf(position, friend, curtain)?.rounds ?? Infinity) : Infinity;
    return rounds > 2.5 && rounds <= WORTH_WAITING + 2.5;
  });
}

/** Into a gap, or to the foot of a wall; but it waits its turn far enough back to leave those ahead room. */
function makingFor(siege: Siege, way: Work): Choice | undefined {
  const { position, unit } = siege;
  const queue = queueAt(siege, way);
  if (queue > 0) {
    const back = queue * (TRAY + 1) + (isGap(way) ? 0 : 1);
    const apart = gap(unit.space, way.space);
    if (apart > back + 1) return upTo(position, unit, way, back);
    // Two abreast would stop up the mouth of a gap.
    const isInTheWay = isGap(way) && apart < TRAY && unit.formation === 'formed';
    return isInTheWay
      ? moving(position, unit, [{ back: Math.min(TRAY, speedOf(unit) / position.rules.backCost) }])
      : undefined;
  }
  if (!isGap(way)) return toTheFoot(position, unit, way);
  const isInLine = Math.abs(rightOf(way.space, unit.space.centre)) < way.space.width / 2;
  return upTo(position, unit, way, isInLine ? -way.space.depth - unit.space.depth - 1 : 1);
}

function storming(siege: Siege): Choice | undefined {
  const { position, unit, curtain } = siege;
  const blow = climbing(siege) ?? bestAssault(position, unit, nearestEnemies(position, unit, 4));
  if (blow) return orPower(position, unit, blow);
  const isFarOff = curtain.every(({ space }) => !isNoFurtherThan(unit.space, space, SHOOTING_LINE));
  const way = isFarOff && isBreachComing(siege) ? undefined : wayInFor(siege);
  const shot = way && queueAt(siege, way) > 0 && !unit.creature.ranged?.thrown ? bestShot(position, unit) : undefined;
  const move = shot ?? (way && makingFor(siege, way));
  return orPower(position, unit, move ?? bestShot(position, unit));
}

/** Shooters sweep the battlements from a line short of the walls, which leaves the foot room to form. */
function covering({ position, unit, curtain }: Siege): Choice | undefined {
  const nearest = cheapest(curtain, ({ space }) => gap(unit.space, space)) as Work;
  const line = Math.max(SHOOTING_LINE, unit.creature.ranged?.increment ?? 0);
  const apart = gap(unit.space, nearest.space);
  const shot = orPower(position, unit, bestShot(position, unit));
  if (shot && (apart < 2 * line || unit.effects.isMachine)) return shot;
  return apart > line ? (goTo(position, unit, outFrom(nearest, line), nearest.space.centre) ?? shot) : shot;
}

/** A siege tower goes to the nearest roomy stretch of wall that has none, and stays. */
function docking({ position, unit, curtain, friends }: Siege): Choice | undefined {
  const others = friends.filter((friend) => friend !== unit && friend.effects.liftsTroops);
  const wall = cheapest(curtain, (work) => {
    const apart = gap(unit.space, work.space);
    const isTaken = others.some(({ space }) => gap(space, work.space) < apart);
    const foot = outFrom(work, unit.space.depth);
    if (!isWall(work) || work.fallen || enclosureAt(position, foot) === 0 || !boxHolds(position.table, foot))
      return Infinity;
    // In a bay of one section, the tower would leave the foot no room beside it.
    const isBay = !curtain.some(
      (each) => each !== work && isWall(each) && isNoFurtherThan(each.space, work.space, 0.1),
    );
    return (
      apart +
      (isTaken ? WALK_ROUND / 3 : 0) +
      (isBay ? 2 * WALK_ROUND : 0) +
      (isInside(work, unit.space.centre) ? WALK_ROUND / 2 : 0)
    );
  });
  return wall && gap(unit.space, wall.space) > position.rules.wallFoot ? toTheFoot(position, unit, wall) : undefined;
}

function placeOf({ scenario: { victory } }: Position): Point | undefined {
  return victory.kind === 'take' ? { x: victory.place[0], y: victory.place[1] } : undefined;
}

/** Inside, it opens the gate for the rest, or holds the place if nobody else does. Otherwise it fights as in the field. */
function within({ position, unit, curtain, friends, gaps }: Siege): Choice | undefined {
  const blow = bestAssault(position, unit, nearestEnemies(position, unit, 4));
  const place = placeOf(position);
  const isNearest = (goal: Point): boolean =>
    cheapest(
      friends.filter((each) => isWithin(position, each, curtain)),
      ({ space }) => gapToPoint(space, goal),
    ) === unit;
  if (place && isNearest(place)) {
    if (gapToPoint(unit.space, place) > position.rules.objectiveRange)
      return blow ?? goTo(position, unit, place, place);
    const rival = position.units.some((other) => isEnemy(unit, other) && gapToPoint(other.space, place) <= 6);
    if (!rival) return standing(position, unit);
  }
  if (blow) return orPower(position, unit, blow);
  const gate =
    gaps.length > 0 ? undefined : curtain.find((work) => work.kind === 'gate' && isInside(work, unit.space.centre));
  const bar = gate && outFrom(gate, -gate.space.depth - unit.space.depth / 2 - 0.5);
  if (!gate || !bar || !isOnFoot(position, unit) || !isNearest(bar)) return undefined;
  return (
    choiceOf(position, { type: 'batter', unit: unit.id, target: gate.id }) ??
    goTo(position, unit, bar, gate.space.centre)
  );
}

/** From the top of a wall it strikes whoever is in reach, or else goes straight down the other side. */
function offTheWall({ position, unit }: Siege, wall: Work): Choice | undefined {
  const goal = outFrom(wall, -WALK_ROUND);
  const most = wall.space.depth + unit.space.depth + 1;
  const march = { goal, watch: goal, most, slack: 45, allowance: moveAllowance(position, unit) };
  const blow = bestAssault(position, unit, nearestEnemies(position, unit, 4));
  return blow ?? (isWall(wall) && roleOf(unit) !== 'shooter' ? headlong(position, unit, goal, march) : undefined);
}

/** Whether the walls leave a short way round to the enemy. */
function canWalkRound({ position, unit, curtain, gaps }: Siege, foe: Unit): boolean {
  if (!isWithin(position, foe, curtain)) return true;
  const { on } = footingOf(position, foe);
  const goal = on ? outFrom(on, -on.space.depth - 3) : foe.space.centre;
  if (gaps.length > 0 || enclosureAt(position, goal) !== enclosureAt(position, unit.space.centre)) return false;
  return routeLength(position, unit, goal) < distance(unit.space.centre, goal) + 2 * WALK_ROUND;
}

function outside(siege: Siege): Choice | undefined {
  const { position, unit, curtain, gaps } = siege;
  const { isMachine, liftsTroops } = unit.effects;
  if (liftsTroops) return docking(siege);
  const isUnableToClimb = !climbs(siege) || reachesWallTop(unit);
  const mark = gaps.length < (isMachine ? 2 : 1) ? markOf(position, unit, curtain) : undefined;
  const isWorthIt = mark && (mark.rounds <= WORTH_BATTERING || (isUnableToClimb && gaps.length === 0));
  const blow = isWorthIt ? breaching(position, unit, mark.work) : undefined;
  if (blow) return blow;
  if (isMachine) return unit.creature.ranged ? covering(siege) : outOfTheWay(siege);
  const hasOtherWay =
    gaps.length > 0 || siege.friends.some((friend) => hasLadders(position, friend) && friend.figures > 1);
  const blast = hasOtherWay ? undefined : blasting(position, unit, curtain);
  const isLastHope = siege.friends.every((friend) => roleOf(friend) !== 'foot');
  return blast ?? (roleOf(unit) === 'shooter' && !isLastHope ? covering(siege) : undefined) ?? storming(siege);
}

/** A ram whose work is done draws off, or it would stop the gap that it made. */
function outOfTheWay({ position, unit, gaps }: Siege): Choice | undefined {
  const near = gaps.find(({ space }) => isNoFurtherThan(unit.space, space, SHOOTING_LINE / 2));
  if (!near) return undefined;
  const side = rightOf(near.space, unit.space.centre) < 0 ? -1 : 1;
  const [from, to] = [outFrom(near, 0), outFrom(near, 1)];
  const goal = {
    x: from.x + (to.x - from.x) * 11 + (to.y - from.y) * side * 7,
    y: from.y + (to.y - from.y) * 11 - (to.x - from.x) * side * 7,
  };
  return goTo(position, unit, goal, near.space.centre);
}

/** What a unit does before an enemy's walls. Undefined when it should fight as it would in the field. */
export function besiege(position: Position, unit: Unit, curtain: readonly Work[]): Choice | undefined {
  const foe = nearestEnemy(position, unit);
  const friends = position.units.filter((each) => each.side === unit.side && isFighting(each));
  const fits = (work: Work): boolean => unit.space.width < work.space.width / 2 || isWideEnough(position, work);
  const gaps = position.terrain.works.filter((work) => isGap(work) && work.side !== unit.side && fits(work));
  const siege = { position, unit, curtain, friends, gaps };
  const { on } = footingOf(position, unit);
  const over = on && offTheWall(siege, on);
  if (over) return over;
  if (!foe) return undefined;
  const isOutside = (work: Work): boolean => !isInside(work, unit.space.centre);
  if (isWithin(position, unit, curtain)) {
    // An inner ring of walls is a siege of its own.
    const inner = curtain.filter((work) => isOutside(work) && isInside(work, foe.space.centre));
    if (inner.length === 0 || !isWithin(position, foe, inner) || routeLength(position, unit, foe) < Infinity)
      return within(siege);
    return (
      outside({ ...siege, curtain: inner, gaps: gaps.filter((work) => inner.includes(work)) }) ??
      standing(position, unit)
    );
  }
  if (!unit.effects.isMachine && canWalkRound(siege, foe)) return undefined;
  if (roleOf(unit) === 'leader' && friends.some((friend) => roleOf(friend) !== 'leader')) {
    return gaps.length > 0 || friends.some((friend) => climbs({ ...siege, unit: friend }) && friend.figures > 1)
      ? undefined
      : blasting(position, unit, curtain);
  }
  return outside(siege) ?? standing(position, unit);
}
