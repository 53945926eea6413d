import { distance, type Point } from '../../geometry/point.ts';
import { gap, gapToPoint, isNoFurtherThan, mayBeWithin } from '../../geometry/space.ts';
import { isInFrontArc } from '../../rules/arcs.ts';
import { isEnemy, type Position, type Unit } from '../../rules/position.ts';
import { hasLadders, reachesWallTop, walksWalls } from '../../rules/siege/climbers.ts';
import { footingOf, isInside } from '../../rules/siege/footing.ts';
import { hasWalk, isWall, type Work } from '../../rules/siege/fortification.ts';
import { hitPointsLeftIn } from '../../rules/siege/ground.ts';
import { strikesDown } from '../../rules/siege/storm.ts';
import { isAssailed, sallies } from '../aims.ts';
import { goTo } from '../errands.ts';
import { type Choice, choiceOf, moving, standing, turning } from '../march.ts';
import { canShoot, roleOf } from '../roles.ts';
import { bestAssault, bestShot, orPower } from './blows.ts';
import { cheapest, isFighting, isGap, isWithin, outFrom } from './walls.ts';

/** A threat halves at this distance. */
const NEAR = 6;
/** How much more a gap matters than a wall with the same enemies before it. */
const GAP = 3;
/** With this share of its hit points left, a wall is no place to stand. */
const FAILING = 0.35;
/** A unit quits its post only for one that is this many times as threatened. */
const WORTH_MOVING = 2.5;
const LEAST_THREAT = 0.05;
/** Reserves come this near to a gap that is already held. */
const SECOND_LINE = 9;
const MOST_RESERVES = 3;

interface Garrison {
  readonly position: Position;
  readonly unit: Unit;
  /** The others of its side that still fight. */
  readonly friends: readonly Unit[];
  /** The enemies outside that could come through a gap, and those that could come over a wall. */
  readonly troops: readonly Unit[];
  readonly climbers: readonly Unit[];
}

function isFailing(position: Position, work: Work): boolean {
  return hitPointsLeftIn(position, work) <= FAILING * work.hp;
}

/** A gate is as good as broken once the battering begins. */
function isOpening(position: Position, work: Work): boolean {
  return isGap(work) || (work.kind === 'gate' && hitPointsLeftIn(position, work) < work.hp);
}

function isInGap({ terrain }: Position, { space }: Unit): boolean {
  return terrain.works.some((work) => isGap(work) && gapToPoint(work.space, space.centre) === 0);
}

/** By the nearest enemy that could come in there. */
function threatTo({ position, troops, climbers }: Garrison, work: Work): number {
  const isOpen = isOpening(position, work);
  if (!isOpen && !isWall(work)) return 0;
  let least = Infinity;
  for (const { space } of isOpen ? troops : climbers) {
    const apart = Math.max(0, distance(space.centre, work.space) - space.depth / 2);
    if (apart < least) least = Math.min(least, apart + (isInside(work, space.centre) ? 2 * NEAR : 0));
  }
  return (isOpen ? GAP : 1) / (1 + (least / NEAR) * (least / NEAR));
}

/** How much of a threat the others leave unmet: none if one holds the section, and little if one guards it from beside. */
function unmet({ position, friends }: Garrison, work: Work): number {
  const isOpen = isOpening(position, work);
  const post = isOpen ? outFrom(work, -work.space.depth - 0.5) : outFrom(work, -0.5);
  let share = 1;
  for (const friend of friends) {
    if (!mayBeWithin(friend.space, work.space, 1.5)) continue;
    if (gapToPoint(friend.space, post) < 1 && friend.figures > 1) return 0;
    if (!isOpen && isNoFurtherThan(friend.space, work.space, 1.5) && footingOf(position, friend).height === 1)
      share = 0.3;
  }
  return share;
}

/** Whether a reserve that is nearer will go there. */
function isAnswered({ position, unit, friends }: Garrison, work: Work): boolean {
  const own = gap(unit.space, work.space);
  return friends.some(
    (friend) =>
      gap(friend.space, work.space) < own &&
      roleOf(friend) === 'foot' &&
      friend.figures > 1 &&
      walksWalls(position, friend) &&
      position.terrain.works.every(({ space, height }) => height === 0 || !isNoFurtherThan(friend.space, space, 0.5)),
  );
}

function takingPost(position: Position, unit: Unit, work: Work, curtain: readonly Work[]): Choice | undefined {
  const at = (each: Work): Choice | undefined => choiceOf(position, { type: 'climb', unit: unit.id, target: each.id });
  const direct = at(work);
  if (direct) return direct;
  // Along the walls a formed unit needs no wheel.
  const left = gap(unit.space, work.space) - 3;
  const onTheWay = curtain.filter((each) => gap(each.space, work.space) < left && !isFailing(position, each));
  for (const each of onTheWay.sort((a, b) => distance(a.space, work.space) - distance(b.space, work.space))) {
    const hop = isNoFurtherThan(unit.space, each.space, 2 * NEAR) && at(each);
    if (hop) return hop;
  }
  return goTo(position, unit, outFrom(work, -work.space.depth - 1 - unit.space.depth / 2), outFrom(work, 2 * NEAR));
}

/** To the most threatened wall or gap that nobody holds, if that needs it much more than where it is. */
function manning(garrison: Garrison, curtain: readonly Work[]): Choice | undefined {
  const { position, unit } = garrison;
  const all = [...curtain, ...position.terrain.works.filter((work) => work.kind === 'tower' && work.fallen)];
  const needs = all.map((work) => {
    const isUnsafe = isWall(work) && !work.fallen && isFailing(position, work);
    const threat = threatTo(garrison, work) * (isUnsafe ? 0.2 : 1);
    return { work, need: threat < LEAST_THREAT ? 0 : threat * unmet(garrison, work) };
  });
  const isHeld = ({ work }: { work: Work }): boolean => unmet({ ...garrison, friends: [unit] }, work) === 0;
  const held = Math.max(0, ...needs.filter(isHeld).map(({ need }) => need));
  const best = cheapest(needs, (each) => {
    const worth = each.need / (1 + gap(unit.space, each.work.space) / (2 * NEAR));
    return worth > Math.max(held * WORTH_MOVING, LEAST_THREAT) && !isHeld(each) && !isAnswered(garrison, each.work)
      ? -worth
      : Infinity;
  });
  if (best) return takingPost(position, unit, best.work, curtain);
  return held > 0 ? standing(position, unit) : undefined;
}

/** Shooters on the ground see nothing, and go up to any wall or tower with room. */
function goingAloft({ position, unit }: Garrison, foe: Unit): Choice | undefined {
  const tops = position.terrain.works
    .filter((work) => hasWalk(work) && isNoFurtherThan(unit.space, work.space, 2 * NEAR) && !isFailing(position, work))
    .sort((a, b) => gap(a.space, foe.space) / a.height - gap(b.space, foe.space) / b.height);
  for (const { id } of tops) {
    const choice = choiceOf(position, { type: 'climb', unit: unit.id, target: id });
    if (choice) return choice;
  }
  return undefined;
}

/** Whether enough reserves are nearer to a point already, so that more would only crowd them. */
function isCrowded({ position, unit, friends }: Garrison, point: Point): boolean {
  const own = distance(unit.space.centre, point);
  const nearer = friends.filter(
    (friend) =>
      distance(friend.space.centre, point) < own &&
      roleOf(friend) !== 'shooter' &&
      footingOf(position, friend).height === 0,
  );
  return nearer.length >= MOST_RESERVES;
}

function reserving(garrison: Garrison, intruder: Unit | undefined, foe: Unit): Choice | undefined {
  const { position, unit } = garrison;
  if (intruder && !isCrowded(garrison, intruder.space.centre))
    return goTo(position, unit, intruder.space.centre, intruder.space.centre, gap(unit.space, intruder.space) - 2);
  if (footingOf(position, unit).height > 0) return undefined;
  const breach = cheapest(position.terrain.works, (work) =>
    isOpening(position, work) ? gap(work.space, foe.space) : Infinity,
  );
  const post = breach && outFrom(breach, -breach.space.depth - SECOND_LINE);
  return breach && post && gapToPoint(unit.space, post) > NEAR && !isCrowded(garrison, post)
    ? goTo(position, unit, post, breach.space.centre)
    : undefined;
}

/** Those who cannot shoot back keep off the walls while there are only arrows to meet. */
function sheltering({ position, unit, climbers }: Garrison): Choice | undefined {
  if (canShoot(unit) || isAssailed(position, unit)) return undefined;
  if (climbers.some(({ space }) => isNoFurtherThan(space, unit.space, 2 * NEAR))) return undefined;
  const { on } = footingOf(position, unit);
  if (!on) return standing(position, unit);
  const yard = outFrom(on, -on.space.depth - unit.space.depth);
  return moving(position, unit, [{ back: on.space.depth }]) ?? goTo(position, unit, yard, on.space.centre);
}

/** What a unit does within its own walls. Undefined when it should fight as it would in the field. */
export function defend(position: Position, unit: Unit, curtain: readonly Work[]): Choice | undefined {
  if (!isWithin(position, unit, curtain) || sallies(position, unit)) return undefined;
  const enemies = position.units.filter((other) => isEnemy(unit, other) && isFighting(other));
  const intruders = enemies.filter((enemy) => footingOf(position, enemy).on || isWithin(position, enemy, curtain));
  const friends = position.units.filter((other) => other !== unit && other.side === unit.side && isFighting(other));
  const besiegers = enemies.filter((enemy) => !intruders.includes(enemy));
  const troops = besiegers.filter(({ effects }) => !effects.isMachine);
  const climbers = besiegers.filter(
    (enemy) => hasLadders(position, enemy) || reachesWallTop(enemy) || enemy.effects.liftsTroops,
  );
  const garrison = { position, unit, friends, troops, climbers };
  const nearest = (units: readonly Unit[]): Unit | undefined =>
    cheapest(units, ({ space }) => distance(space.centre, unit.space.centre));
  const [foe, intruder] = [nearest(enemies), nearest(intruders)];
  const role = roleOf(unit);
  if (!foe) return standing(position, unit);
  if (role === 'leader')
    return intruder ? undefined : (orPower(position, unit, bestShot(position, unit)) ?? behindTheLine(garrison, foe));
  const { height } = footingOf(position, unit);
  const below = besiegers.filter((enemy) => strikesDown(position, unit, enemy));
  const stones = role === 'shooter' ? undefined : bestAssault(position, unit, below);
  if (stones) return orPower(position, unit, stones);
  const shot = orPower(position, unit, bestShot(position, unit));
  const walks = walksWalls(position, unit);
  if (role === 'shooter' || unit.effects.isMachine) {
    const turn = height > 0 && !isInFrontArc(unit, foe.space) && canShoot(unit);
    const aside = turn
      ? turning(position, unit, foe.space.centre)
      : height === 0 && walks
        ? goingAloft(garrison, foe)
        : undefined;
    return shot ?? aside ?? standing(position, unit);
  }
  const shelter = intruder || shot ? undefined : sheltering(garrison);
  if (shelter) return shelter;
  const post = walks && unit.figures > 1 ? manning(garrison, curtain) : undefined;
  const isPressed =
    post?.plan.type === 'regroup' && besiegers.some(({ space }) => isNoFurtherThan(space, unit.space, NEAR));
  // Whoever holds a gap lets the enemy come to it, through the rubble.
  const blow = isPressed
    ? undefined
    : bestAssault(
        position,
        unit,
        intruders.filter((enemy) => !isInGap(position, enemy)),
      );
  if (blow) return orPower(position, unit, blow);
  if (post && (post.plan.type !== 'regroup' || isPressed || !intruder))
    return (post.plan.type === 'regroup' ? shot : undefined) ?? post;
  return shot ?? reserving(garrison, intruder, foe) ?? standing(position, unit);
}

/** A lone commander keeps near the troops that are most pressed, since walls cut its sight of them. */
function behindTheLine({ position, unit, friends }: Garrison, foe: Unit): Choice {
  const pressed = cheapest(friends, (friend) => (friend.figures > 1 ? gap(friend.space, foe.space) : Infinity));
  const apart = pressed ? gap(unit.space, pressed.space) - position.rules.commandNear + 2 : 0;
  return (
    (pressed && apart > 1 && goTo(position, unit, pressed.space.centre, foe.space.centre, apart)) ||
    standing(position, unit)
  );
}
