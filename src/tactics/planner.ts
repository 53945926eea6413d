import { between, distance, facingToward, type Point, type Pose, poseAt, shifted } from '../geometry/point.ts';
import { aheadOf, centredOn, movedTo, poseOf, rightOf, type Space, sidePose } from '../geometry/space.ts';
import { turnBetween } from '../geometry/trigonometry.ts';
import { eyeOf } from '../rules/arcs.ts';
import { keepAwayRefusal } from '../rules/clear-space.ts';
import type { Step } from '../rules/orders.ts';
import type { Position, Unit } from '../rules/position.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import { type Walk, walk, wheeled } from '../rules/steps.ts';

/** Where the unit's eye should go: the middle of its front if formed, its centre if not. */
export type Goal = Point & { readonly facing?: number };

export interface PlannerOptions {
  /** Legal steps that the unit takes first. The result includes them. */
  readonly after?: readonly Step[];
  /** It will go on to make contact, so it need not keep away. */
  readonly closing?: boolean;
}

export interface PlannedMove {
  readonly steps: readonly Step[];
  /** `walk.unit` stands where the steps end. */
  readonly walk: Walk;
  /** What stopped it short of the goal, if anything did. */
  readonly stoppedBy: Refusal | null;
}

const hundredths = (inches: number): number => Math.trunc(inches * 100 + Math.sign(inches) * 1e-6) / 100;

function sizeOf(step: Step): number {
  if ('to' in step || 'aboutFace' in step) return 1;
  return 'advance' in step ? step.advance : 'back' in step ? step.back : 'wheel' in step ? step.wheel : step.sidestep;
}

/** The wheel, advance and (for a goal with a facing) second wheel that bring a front nearest to a goal. */
function wheelAndAdvance(from: Space, goal: Goal): Step[] {
  let best: Step[] = [];
  let leastMiss = Infinity;
  for (let first = -135; first <= 135; first++) {
    const turned = movedTo(from, wheeled(from, first));
    const last = goal.facing === undefined ? 0 : turnBetween(turned.facing, goal.facing);
    const end = wheeled(turned, last);
    const aim = { x: goal.x - end.x + turned.x, y: goal.y - end.y + turned.y };
    const ahead = aheadOf(turned, aim) - turned.depth / 2;
    const miss = Math.abs(rightOf(turned, aim)) + Math.max(0, -ahead) + (Math.abs(first) + Math.abs(last)) / 2000;
    if (miss >= leastMiss) continue;
    leastMiss = miss;
    best = [{ wheel: first }, { advance: hundredths(Math.max(0, ahead)) }, { wheel: last }];
  }
  return best;
}

function afterSteps(from: Space, steps: readonly Step[]): Space {
  return steps.reduce(
    (space, step) => movedTo(space, 'wheel' in step ? wheeled(space, step.wheel) : shifted(space, 0, sizeOf(step))),
    from,
  );
}

/** Points to either side of the straight way, for going around what blocks it. */
function waypoints(from: Point, goal: Point): Pose[] {
  const middle = poseAt(between(from, goal, 0.5), facingToward(from, goal));
  return [1, -1, 2, -2, 3.5, -3.5, 5, -5].map((aside) => shifted(middle, aside, 0));
}

function formedRoutes(from: Space, goal: Goal, detour: boolean): Step[][] {
  const through = (first: Step[]): Step[] => [...first, ...wheelAndAdvance(afterSteps(from, first), goal)];
  if (detour) {
    const straightFirst = [1, 2, 4].map((advance) => through([{ advance }]));
    return [...straightFirst, ...waypoints(from, goal).map(({ x, y }) => through(wheelAndAdvance(from, { x, y })))];
  }
  const ahead = hundredths(aheadOf(from, goal) - from.depth / 2);
  const along: Step = ahead >= 0 ? { advance: ahead } : { back: -ahead };
  const aside: Step = { sidestep: hundredths(rightOf(from, goal)) };
  const routes = [through([]), [along, aside], [aside, along]];
  if (ahead < -from.depth / 2 || Math.abs(turnBetween(from.facing, goal.facing ?? from.facing)) > 90) {
    routes.push([{ aboutFace: true }, ...wheelAndAdvance(movedTo(from, sidePose(from, 'rear')), goal)]);
  }
  return routes;
}

function unformedRoutes(from: Space, goal: Goal, detour: boolean): Step[][] {
  const to = (point: Point, facing = goal.facing ?? from.facing): Step => ({
    to: poseOf(centredOn(from, point, facing)),
  });
  return detour ? waypoints(from.centre, goal).map((point) => [to(point), to(goal)]) : [[to(goal)]];
}

/** The first steps of a route. `progress` counts whole steps, and a share of the next. */
function partOf(from: Space, route: readonly Step[], progress: number): Step[] {
  const whole = route.slice(0, Math.floor(progress));
  const next = route[whole.length];
  const share = progress - whole.length;
  if (!next || share === 0 || 'aboutFace' in next) return whole;
  if ('to' in next) {
    const previous = whole.at(-1);
    const start = previous && 'to' in previous ? movedTo(from, previous.to) : from;
    const centre = between(start.centre, movedTo(from, next.to).centre, share);
    return [...whole, { to: poseOf(centredOn(from, centre, next.to.facing)) }];
  }
  const size = 'wheel' in next ? Math.trunc(next.wheel * share) : hundredths(sizeOf(next) * share);
  return size === 0 ? whole : [...whole, { [Object.keys(next)[0] as string]: size } as Step];
}

const SAMPLES_A_STEP = 16;
const REFINEMENTS = 10;

/** How badly a planned move misses its goal. Of two that arrive, the cheaper is better. */
function missOf({ walk: { unit, cost } }: PlannedMove, goal: Goal): number {
  const turn = goal.facing === undefined ? 0 : Math.abs(turnBetween(unit.space.facing, goal.facing));
  return distance(eyeOf(unit), goal) + turn / 20 + cost / 10;
}

/** Finds legal steps toward a goal. If it is too far or blocked, they stop at the last legal pose on the way. */
export function planMove(
  position: Position,
  unit: Unit,
  goal: Goal,
  allowance: number,
  options: PlannerOptions = {},
): PlannedMove {
  const { after = [], closing = false } = options;
  const judge = (more: readonly Step[]): PlannedMove | Refusal => {
    const steps = [...after, ...more];
    const walked = walk(position, unit, steps, allowance);
    if (isRefusal(walked)) return walked;
    const tooNear = !closing && more.length > 0 && keepAwayRefusal(position, unit, walked.unit.space);
    return tooNear || { steps, walk: walked, stoppedBy: null };
  };
  const start = judge([]);
  if (isRefusal(start)) return { steps: [], walk: { unit, path: [], cost: 0 }, stoppedBy: start };
  const from = start.walk.unit.space;

  // Searched from the far end, since a unit may pass through a friend on whom it may not stop.
  const follow = (whole: readonly Step[]): PlannedMove => {
    const route = whole.filter((step) => sizeOf(step) !== 0);
    let judged = judge(route);
    let stoppedBy: Refusal | null = null;
    let progress = route.length;
    while (isRefusal(judged)) {
      stoppedBy = judged;
      progress -= 1 / SAMPLES_A_STEP;
      judged = judge(partOf(from, route, progress));
    }
    let legal = judged;
    for (let i = 0, gain = 0.5 / SAMPLES_A_STEP; stoppedBy && i < REFINEMENTS; i++, gain /= 2) {
      const further = judge(partOf(from, route, progress + gain));
      if (isRefusal(further)) stoppedBy = further;
      else [legal, progress] = [further, progress + gain];
    }
    return { ...legal, stoppedBy };
  };
  const routes = unit.formation === 'formed' ? formedRoutes : unformedRoutes;
  const bestOf = (moves: PlannedMove[]): PlannedMove =>
    moves.reduce((a, b) => (missOf(b, goal) < missOf(a, goal) - 1e-6 ? b : a));
  const direct = routes(from, goal, false).map(follow);
  const obstacle = direct[0]?.stoppedBy;
  const blocked = obstacle?.rule === 'clear-path' || obstacle?.piece !== undefined;
  const best = bestOf(direct);
  return blocked && best.stoppedBy ? bestOf([best, ...routes(from, goal, true).map(follow)]) : best;
}
