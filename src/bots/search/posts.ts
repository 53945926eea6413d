import { distance, type Point, type Pose, shifted } from '../../geometry/point.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';
import { applyEvent } from '../../rules/apply.ts';
import { judgeDeploy } from '../../rules/deployment.ts';
import type { DeployOrder } from '../../rules/orders.ts';
import { copyPosition, findUnit, type Position, unitOf } from '../../rules/position.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { startingPosition } from '../../rules/start.ts';
import { TRAY } from '../../rules/tray.ts';
import { markersOf } from '../../rules/victory.ts';
import { INTERVAL } from '../battle-line.ts';
import { type Deployment, plansFor } from '../deploy.ts';

// The posts of a general's line, and who goes where when one unit takes another's.

export function isToPlace(position: Position, { unit }: DeployOrder): boolean {
  return findUnit(position, unit)?.status === 'reserve';
}

/** The rest of a line, after one order. A unit whose post is taken goes to one that another has left. */
export function completed(start: Position, line: Deployment, first?: DeployOrder): Deployment | undefined {
  const position = copyPosition(start);
  const orders: DeployOrder[] = [];
  const place = (order: DeployOrder): boolean => {
    const deployed = judgeDeploy(position, unitOf(position, order.unit), order);
    if (isRefusal(deployed)) return false;
    applyEvent(position, deployed);
    orders.push(order);
    return true;
  };
  if (first && !place(first)) return undefined;
  const ousted = line.filter((order) => isToPlace(position, order) && !place(order));
  const posts = (order: DeployOrder): Pose[] =>
    line.map(({ at }) => at).sort((a, b) => distance(a, order.at) - distance(b, order.at));
  return ousted.every((order) => posts(order).some((at) => place({ ...order, at }))) ? orders : undefined;
}

/** How far a point lies to the right, for units that face one way. */
function toTheRight({ x, y }: Point, facing: number): number {
  return x * cos(facing) - y * sin(facing);
}

/** A captain's line, moved toward the objectives by as much as there is room for. */
export function lineFor({ scenario }: Position, player: string): Deployment | undefined {
  const [line] = plansFor(scenario, player, 1);
  const markers = markersOf(scenario.victory).map(([x, y]) => ({ x, y }));
  const facing = line?.[0]?.at.facing;
  if (!line || facing === undefined || markers.length === 0) return line;
  const middleOf = (points: readonly Point[]): number =>
    points.reduce((sum, point) => sum + toTheRight(point, facing) / points.length, 0);
  const aside = middleOf(markers) - middleOf(line.map(({ at }) => at));
  const moved = [1, 0.75, 0.5, 0.25].map((share) =>
    line.map((order) => ({ ...order, at: shifted(order.at, aside * share, 0) })),
  );
  const empty = startingPosition(scenario);
  return (
    moved.find((each) => each.every((order) => !isRefusal(judgeDeploy(empty, unitOf(empty, order.unit), order)))) ??
    line
  );
}

/** The posts of a line, and one more beyond each wing. */
export function postsOf(line: Deployment): Pose[] {
  const posts = line.map(({ at }) => at).sort((a, b) => toTheRight(a, a.facing) - toTheRight(b, b.facing));
  const pitch = TRAY + INTERVAL;
  return [...posts, shifted(posts[0] as Pose, -pitch, 0), shifted(posts.at(-1) as Pose, pitch, 0)];
}
