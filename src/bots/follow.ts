import { between, clamp, distance, facingToward, type Point } from '../geometry/point.ts';
import { aheadOf, centredOn, gapToPoint, isNearerThan, movedTo, poseOf, rightOf } from '../geometry/space.ts';
import { normalFacing, RADIANS_PER_DEGREE, turnBetween } from '../geometry/trigonometry.ts';
import { isClear } from '../rules/clear-space.ts';
import { isEngaged } from '../rules/engaged.ts';
import type { Step } from '../rules/orders.ts';
import { isFriend, type Position, type Unit } from '../rules/position.ts';
import { wheeled } from '../rules/steps.ts';
import { freeRun } from '../tactics/free-run.ts';
import { STANCES } from '../tactics/roadmap.ts';
import { type Goal, isNearObstacle, type Route, routeOf } from '../tactics/routes.ts';
import { affordable, type Choice, choiceOf, headlong, type March, moving, unitAfter } from './march.ts';

// Marching among obstacles. A move counts only if it shortens the unit's route, so it cannot go round in circles; and
// when the easy steps do not, the unit takes the route's own legs exactly, which the rules are sure to allow.

/** A corner of the way around gives a direction; it is no reason to stop there. */
const STRIDE = 8;
const LEAST_GAIN = 0.05;
/** A way that is this much longer is still better than waiting behind a melee. */
const LONGEST_WAY_ROUND = 30;
/** The room that is left to the friend ahead, beyond what it needs to turn. */
const LEEWAY = 1.5;
const SHARES = [1, 0.7, 0.45, 0.25];

interface Journey {
  readonly position: Position;
  readonly unit: Unit;
  readonly goal: Goal;
  readonly march: March;
  readonly route: Route;
  /** Friends whose melee stops up a way. */
  readonly avoid: readonly Unit[];
  /** Friends who are ahead of it in a tight place, and need room to turn. */
  readonly ahead: readonly Unit[];
}

function crowds(unit: Unit, { space }: Unit): boolean {
  return gapToPoint(unit.space, space.centre) < space.radius + LEEWAY;
}

/** How much shorter a move leaves its route. Treading on the heels of the friend ahead gains nothing. */
function gainOf({ position, goal, route, avoid, ahead }: Journey, choice: Choice | undefined): number {
  if (choice?.plan.type !== 'move') return -Infinity;
  const after = unitAfter(choice.plan);
  if (ahead.some((friend) => crowds(after, friend))) return -Infinity;
  return route.length - routeOf(position, after, goal, avoid).length;
}

/** Steps that take a formed unit's centre to a point with no turn, or as far toward it as it can pay for. */
function shuffles({ position: { rules }, unit: { space }, march }: Journey, to: Point): Step[][] {
  const [right, ahead] = [rightOf(space, to), aheadOf(space, to)];
  const rate = ahead > 0 ? rules.advanceCost : rules.backCost;
  const cost = Math.abs(right) * rules.sidestepCost + Math.abs(ahead) * rate;
  const along = (inches: number): Step => (inches > 0 ? { advance: inches } : { back: -inches });
  return [1, 1 / rules.difficultCost].flatMap((ground) => {
    const share = Math.min(1, (march.allowance * ground) / cost, march.most / distance(space.centre, to));
    const aside = { sidestep: right * share };
    return [
      [aside, along(ahead * share)],
      [along(ahead * share), aside],
    ];
  });
}

function formedLegs(journey: Journey): Step[][] {
  const { position, unit, march, route } = journey;
  const { rules } = position;
  const { space } = unit;
  const turn = turnBetween(space.facing, facingToward(space.centre, route.via));
  const runs = [...new Set([0, turn])].flatMap((wheel): Step[][] => {
    const budget = march.allowance - Math.abs(wheel) * RADIANS_PER_DEGREE * space.width * rules.wheelCost;
    if (budget < 0) return [];
    const from = wheel === 0 ? space : movedTo(space, wheeled(space, wheel));
    const most = affordable(position, unit, from, from.facing, march.most, budget / rules.advanceCost);
    const ends = [freeRun(position, unit, from, most), most, most / 2, clamp(aheadOf(from, route.via), 0, most)];
    return ends.map((advance) => (wheel === 0 ? [{ advance }] : [{ wheel }, { advance }]));
  });
  return [...runs, ...shuffles(journey, route.via), ...(route.shuffle ? shuffles(journey, route.shuffle) : [])];
}

/** An unformed unit goes along its leg, and stands there at any facing for which there is room. */
function looseLegs({ position, unit, march, route }: Journey): Step[][] {
  const { centre } = unit.space;
  const to = route.shuffle ?? route.via;
  const facing = facingToward(centre, to);
  const whole = distance(centre, to);
  const most = affordable(position, unit, centre, facing, march.most, march.allowance);
  const lengths = [Math.min(whole, most), ...SHARES.map((share) => most * share)];
  return lengths.flatMap((inches) => {
    const end = between(centre, to, inches / (whole || 1));
    const facings = [facingToward(end, march.watch), unit.space.facing, ...STANCES.map((turn) => facing + turn)];
    const space = facings
      .map((each) => centredOn(unit.space, end, normalFacing(each)))
      .find((each) => isClear(position, unit, each));
    return space ? [[{ to: poseOf(space) }]] : [];
  });
}

function turnTo(position: Position, unit: Unit, toward: Point): Choice | undefined {
  const facing = facingToward(unit.space.centre, toward);
  if (unit.formation !== 'formed' || facing === unit.space.facing) return undefined;
  return choiceOf(position, { type: 'regroup', unit: unit.id, facing });
}

const ELBOW_ROOM: readonly Step[] = [0.5, 1, 2, 3].flatMap((inches) => [
  { advance: inches },
  { back: inches },
  { sidestep: inches },
  { sidestep: -inches },
]);

/** The least step after which something is true of the unit. */
function makingRoom({ position, unit }: Journey, enough: (after: Unit) => boolean): Choice | undefined {
  if (unit.formation !== 'formed') return undefined;
  for (const step of ELBOW_ROOM) {
    const choice = moving(position, unit, [step]);
    if (choice && enough(unitAfter(choice.plan))) return choice;
  }
  return undefined;
}

/** With no step forward to be had, it gives way to the friend ahead, or finds room for its own turn. */
function unjamming(journey: Journey): Choice | undefined {
  const { position, unit, route, ahead } = journey;
  const elbowRoom = ({ space }: Unit): number =>
    Math.min(...ahead.map((friend) => gapToPoint(space, friend.space.centre)));
  if (ahead.some((friend) => crowds(unit, friend)))
    return (
      makingRoom(journey, (after) => !ahead.some((friend) => crowds(after, friend))) ??
      makingRoom(journey, (after) => elbowRoom(after) > elbowRoom(unit) + 0.3)
    );
  if (ahead.length > 0 || facingToward(unit.space.centre, route.via) === unit.space.facing) return undefined;
  return makingRoom(journey, ({ space }) =>
    isClear(position, unit, centredOn(space, space.centre, facingToward(space.centre, route.via))),
  );
}

function following(journey: Journey): Choice | undefined {
  const { position, unit, march, route } = journey;
  const { centre } = unit.space;
  const leg = distance(centre, route.via);
  const toward = route.straight ? march.goal : between(centre, route.via, Math.max(1, STRIDE / Math.max(1, leg)));
  const easy = headlong(position, unit, toward, march);
  const hoped = Math.min(march.allowance, march.most, route.length);
  let [best, most] = [easy, gainOf(journey, easy)];
  if (most >= hoped / 2) return best;
  for (const steps of (unit.formation === 'formed' ? formedLegs : looseLegs)(journey)) {
    const choice = moving(position, unit, steps);
    const gain = gainOf(journey, choice);
    if (gain > most + 1e-6) [best, most] = [choice, gain];
  }
  if (most >= Math.min(hoped / 3, leg * 0.9) && most > LEAST_GAIN) return best;
  const yields = journey.ahead.some((friend) => crowds(unit, friend));
  const turned = yields || (route.shuffle && most > 0) ? undefined : turnTo(position, unit, route.via);
  const sidling = journey.ahead.length === 0 && easy?.plan.type === 'move' && isHemmedIn(journey) ? easy : undefined;
  return (
    turned ?? (most > (route.shuffle ? 0 : Math.min(LEAST_GAIN, leg / 2)) ? best : (unjamming(journey) ?? sidling))
  );
}

/** Whether another unit, and not the ground, is what stops it. */
function isHemmedIn({ position, unit }: Journey): boolean {
  return position.units.some(
    (other) => other.status === 'active' && other.id !== unit.id && isNearerThan(unit.space, other.space, 2),
  );
}

function journeyOf(position: Position, unit: Unit, goal: Goal, march: March, plain: Route): Journey {
  if (!plain.via.defile) return { position, unit, goal, march, route: plain, avoid: [], ahead: [] };
  const blocks = position.units.filter((other) => isFriend(unit, other) && other.formation === 'formed');
  const plugs = blocks.filter((each) => isNearObstacle(position, each, each.space, 1) && isEngaged(position, each));
  const round = plugs.length > 0 ? routeOf(position, unit, goal, plugs) : undefined;
  const [route, avoid] = round && round.length < plain.length + LONGEST_WAY_ROUND ? [round, plugs] : [plain, []];
  const isAhead = (friend: Unit): boolean => {
    if (!isNearerThan(unit.space, friend.space, march.allowance + 2) || isEngaged(position, friend)) return false;
    const theirs = routeOf(position, friend, goal, avoid);
    const isLiningUp = theirs.via.defile === true || isNearObstacle(position, friend, friend.space, 3);
    return isLiningUp && theirs.length < route.length;
  };
  return { position, unit, goal, march, route, avoid, ahead: blocks.filter(isAhead) };
}

/** A move, or a turn on the spot, that takes a unit toward a goal, around terrain and friends. */
export function marching(position: Position, unit: Unit, march: March, goal: Goal = march.goal): Choice | undefined {
  const route = routeOf(position, unit, goal);
  if (route.straight && !isNearObstacle(position, unit, unit.space, Math.min(march.most, march.allowance)))
    return headlong(position, unit, march.goal, march);
  if (route.length < Infinity) return following(journeyOf(position, unit, goal, march, route));
  // With no way there, it comes as near as the shore allows.
  const choice = headlong(position, unit, march.goal, march);
  const nearer = choice && distance(unitAfter(choice.plan).space.centre, march.goal);
  return nearer && nearer < distance(unit.space.centre, march.goal) - 0.5 ? choice : undefined;
}

/** For a unit that `marching` cannot move: every small step is tried, and then one that gives it room to turn. */
export function struggling(position: Position, unit: Unit, march: March, goal: Goal): Choice | undefined {
  const route = routeOf(position, unit, goal);
  return route.straight ? following(journeyOf(position, unit, goal, march, route)) : undefined;
}
