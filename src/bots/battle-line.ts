import { boxCentre, type Pose, poseAt, shifted } from '../geometry/point.ts';
import { segmentCrossesPolygon } from '../geometry/polygon.ts';
import { isWithin, movedTo, poseOf, type Space, spaceAt } from '../geometry/space.ts';
import { applyEvent } from '../rules/apply.ts';
import { isClearAndAway, unitUnder } from '../rules/clear-space.ts';
import { judgeDeploy, unitsToPlace } from '../rules/deployment.ts';
import type { DeployOrder } from '../rules/orders.ts';
import { copyPosition, type Position, playerOf, type Unit } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import { isIn } from '../rules/terrain.ts';
import { flies, pointsOf } from '../rules/troops.ts';
import { facingInFrom } from '../rules/zones.ts';
import { isGeneral } from './aims.ts';
import { type Role, roleOf } from './roles.ts';
import { type WayOut, wayOutFor } from './ways-out.ts';

/** The ways of drawing up one army: either way round, with the horse on both wings or massed on one. */
export const BATTLE_LINES = 4;

/** Between neighbours, so that each has room to wheel. */
export const INTERVAL = 0.8;
const SECOND_LINE = 6;
/** Each inch of marching out of its way, beyond the first few, is worth this much of its place in the line. */
const DETOUR = 0.8;
const FAIR_DETOUR = 10;
const FROM_CENTRE: readonly Role[] = ['foot', 'shooter', 'horse'];

/** A zone as its player sees it. */
interface Ground {
  /** The middle of its forward edge. */
  readonly front: Pose;
  readonly length: number;
  readonly depth: number;
}

interface Post {
  readonly unit: Unit;
  readonly right: number;
  readonly back: number;
}

function groundOf(position: Position, player: string): Ground {
  const { zone, home } = playerOf(position, player);
  const facing = facingInFrom(home);
  const [across, along] = [zone[2] - zone[0], zone[3] - zone[1]];
  const [length, depth] = facing % 180 === 0 ? [across, along] : [along, across];
  return { front: shifted(poseAt(boxCentre(zone), facing), 0, depth / 2), length, depth };
}

/** The best foot in the centre, shooters beside them with a clear view, horse on the wings; the rest behind. */
function postsOf(position: Position, army: readonly Unit[], ground: Ground, variant: number): Post[] {
  const byWorth = army.toSorted((a, b) => pointsOf(b) - pointsOf(a));
  const fighters = byWorth.filter((unit) => roleOf(unit) !== 'leader' && !isGeneral(position, unit));
  const inLine = new Set<Unit>();
  let room = ground.length + INTERVAL;
  for (const unit of [...fighters.filter((each) => roleOf(each) === 'shooter'), ...fighters]) {
    if (inLine.has(unit) || room < unit.space.width + INTERVAL) continue;
    inLine.add(unit);
    room -= unit.space.width + INTERVAL;
  }
  const line: Unit[] = [];
  for (const kind of FROM_CENTRE) {
    for (const unit of fighters.filter((each) => inLine.has(each) && roleOf(each) === kind)) {
      if (line.length % 2 === 0 || (kind === 'horse' && variant >= 2)) line.push(unit);
      else line.unshift(unit);
    }
  }
  const hand = variant % 2 === 0 ? 1 : -1;
  let edge = (room - ground.length) / 2;
  const first = line.map((unit): Post => {
    edge += unit.space.width + INTERVAL;
    return { unit, right: hand * (edge - INTERVAL - unit.space.width / 2), back: 0 };
  });
  const second = byWorth
    .filter((unit) => !inLine.has(unit))
    .map((unit, index): Post => {
      const aside = roleOf(unit) === 'leader' ? 3 : roleOf(unit) === 'horse' ? ground.length / 2 : ground.length / 5;
      return { unit, right: hand * (index % 2 === 0 ? aside : -aside), back: SECOND_LINE };
    });
  return [...first.sort((a, b) => Math.abs(a.right) - Math.abs(b.right)), ...second];
}

/** What is wrong with the ground at a spot and before it, in inches that are worth moving to avoid it. */
function drawback(position: Position, unit: Unit, space: Space): number {
  if (flies(unit)) return 0;
  const { impassable, difficult, hills, woods, buildings } = position.terrain;
  const ahead = shifted(space, 0, 9);
  if (roleOf(unit) === 'shooter') {
    if (isIn(hills, space.centre)) return 0;
    return [...woods, ...buildings, ...hills].some((piece) => segmentCrossesPolygon(space, ahead, piece)) ? 12 : 7;
  }
  if (impassable.some((piece) => segmentCrossesPolygon(space, ahead, piece))) return 6;
  return difficult.some((piece) => segmentCrossesPolygon(space, ahead, piece)) ? 2 : 0;
}

function spotFor(position: Position, ground: Ground, { unit, right, back }: Post, way?: WayOut): Space | undefined {
  const { zone } = playerOf(position, unit.player);
  const { width, depth } = unit.space;
  let best: Space | undefined;
  let least = Infinity;
  for (let behind = 0; behind <= ground.depth - depth; behind++) {
    for (let nth = 0; nth <= 4 * ground.length; nth++) {
      const aside = (Math.ceil(nth / 2) / 2) * (nth % 2 === 0 ? 1 : -1);
      const away = Math.abs(aside) + 2 * Math.abs(behind - back);
      if (away >= least) break;
      const space = movedTo(unit.space, shifted(ground.front, right + aside, -behind));
      if (!isWithin(space, zone) || unitUnder(position, unit, spaceAt(space, width + INTERVAL, depth))) continue;
      const cost = away + drawback(position, unit, space);
      if (cost >= least || !isClearAndAway(position, unit, space)) continue;
      const whole = cost + Math.max(0, (way?.detourFrom(space) ?? 0) - FAIR_DETOUR) * DETOUR;
      if (whole < least) [best, least] = [space, whole];
    }
  }
  return best;
}

/** Orders that draw up all of a player's undeployed units; undefined if the zone is too crowded for a line. */
export function battleLine(start: Position, player: string, variant: number): DeployOrder[] | undefined {
  const position = copyPosition(start);
  const ground = groundOf(position, player);
  const orders: DeployOrder[] = [];
  for (const post of postsOf(position, unitsToPlace(position, player), ground, variant)) {
    const way = wayOutFor(position, post.unit);
    const routed = way && spotFor(position, ground, { ...post, unit: way.unit }, way);
    const spot = routed ?? spotFor(position, ground, post);
    if (!spot) return undefined;
    const order: DeployOrder = { type: 'deploy', unit: post.unit.id, at: poseOf(spot), ...(routed && way.shape) };
    const deployed = judgeDeploy(position, post.unit, order);
    if (isRefusal(deployed)) return undefined;
    applyEvent(position, deployed);
    orders.push(order);
  }
  return orders;
}
