import { boxCentre, distance, type Point } from '../geometry/point.ts';
import { centredOn, type Space } from '../geometry/space.ts';
import { isClear } from '../rules/clear-space.ts';
import type { DeployOrder } from '../rules/orders.ts';
import { isEnemy, type Position, playerOf, type Unit, unitAt } from '../rules/position.ts';
import { trayRefusal } from '../rules/tray.ts';
import { facingInFrom } from '../rules/zones.ts';
import { asDeployed } from '../tactics/placing.ts';
import { type Goal, routeLength } from '../tactics/routes.ts';
import { isDefender } from './aims.ts';

// Where, and in what formation, a unit can be deployed and still get at the enemy.

/** The inches between the spots of a zone that are tried for a way out. */
const SAMPLE = 3;
const MOST_GOALS = 4;

/** The enemies on the table that are nearest to its zone, and the middle of the zones of those still to be deployed. */
function goalsOf(position: Position, unit: Unit): Goal[] {
  const home = boxCentre(playerOf(position, unit.player).zone);
  const placed = position.units
    .filter((other) => isEnemy(unit, other))
    .sort((a, b) => distance(a.space, home) - distance(b.space, home));
  const zones = position.players
    .filter(
      ({ id, side }) =>
        side !== unit.side && position.units.some((each) => each.player === id && each.status === 'reserve'),
    )
    .flatMap(({ zone }): Point[] =>
      [0.5, 0.15, 0.85].map((share) => ({
        x: zone[0] + (zone[2] - zone[0]) * share,
        y: zone[1] + (zone[3] - zone[1]) * share,
      })),
    );
  return [...placed.slice(0, MOST_GOALS), ...zones.slice(0, MOST_GOALS)];
}

/** A unit in the formation that it should take, and how far out of its way it would have to march from a spot. */
export interface WayOut {
  readonly unit: Unit;
  readonly shape: Pick<DeployOrder, 'formation' | 'files'>;
  /** Infinity if there is no way from there. */
  readonly detourFrom: (space: Space) => number;
}

/** As it is, then loose, then loose in ever fewer files. */
function shapesOf(unit: Unit): WayOut['shape'][] {
  const narrower = Array.from({ length: unit.files }, (_, fewer) => ({
    formation: 'unformed' as const,
    files: unit.files - fewer,
  }));
  return [{}, ...narrower.slice(unit.formation === 'formed' ? 0 : 1)];
}

function hasWayFromZone(position: Position, { unit, detourFrom }: WayOut): boolean {
  const { zone, home } = playerOf(position, unit.player);
  const margin = unit.space.radius;
  for (let y = Math.min(zone[1] + margin, boxCentre(zone).y); y < zone[3]; y += SAMPLE) {
    for (let x = Math.min(zone[0] + margin, boxCentre(zone).x); x < zone[2]; x += SAMPLE) {
      const space = centredOn(unit.space, { x, y }, facingInFrom(home));
      if (isClear(position, unit, space) && detourFrom(space) < Infinity) return true;
    }
  }
  return false;
}

/** The best formation in which it has a way to the enemy. Nothing, if it needs none or has none. */
export function wayOutFor(position: Position, unit: Unit): WayOut | undefined {
  if (position.terrain.impassable.length === 0 || isDefender(position, unit)) return undefined;
  const goals = goalsOf(position, unit);
  for (const shape of goals.length > 0 ? shapesOf(unit) : []) {
    const shaped = asDeployed(position, unit, { type: 'deploy', unit: unit.id, at: unit.space, ...shape });
    if (trayRefusal(shaped, position.rules)) continue;
    const detourFrom = (space: Space): number => {
      let least = Infinity;
      for (const goal of goals) {
        if (least < SAMPLE) break;
        const straight = distance(space.centre, 'space' in goal ? goal.space.centre : goal);
        least = Math.min(least, routeLength(position, unitAt(shaped, space), goal) - straight);
      }
      return least;
    };
    const way = { unit: shaped, shape, detourFrom };
    if (hasWayFromZone(position, way)) return way;
  }
  return undefined;
}
