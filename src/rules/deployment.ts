import { type Box, poseAt, TOLERANCE } from '../geometry/point.ts';
import { boundsOf, centredOn, cornersOf, isWithin, poseOf, type Space, spaceAt } from '../geometry/space.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import { applyEvent } from './apply.ts';
import { isClearAndAway, setDownRefusal, unitUnder } from './clear-space.ts';
import type { EventOf } from './events.ts';
import type { DeployOrder } from './orders.ts';
import { copyPosition, copyUnit, type Position, playerOf, type Unit } from './position.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import type { Edge } from './scenario.ts';
import { footprintOf, rankLength, trayRefusal } from './tray.ts';
import { facingInFrom, gapToEdge } from './zones.ts';

function isToDeploy(unit: Unit): boolean {
  return unit.status === 'reserve' && !unit.setup.arrives;
}

function isDue(position: Position, unit: Unit): boolean {
  return unit.status === 'reserve' && (unit.setup.arrives?.round ?? Infinity) <= position.round;
}

/** What a player has to place now: their army during deployment; later, reinforcements that are due and have room. */
export function unitsToPlace(position: Position, player: string): Unit[] {
  return position.units.filter(
    (unit) =>
      unit.player === player &&
      (position.round === 0 ? isToDeploy(unit) : isDue(position, unit) && firstSpot(position, unit) !== undefined),
  );
}

export function zoneRefusal(position: Position, unit: Unit, space: Space): Refusal | undefined {
  if (isWithin(space, playerOf(position, unit.player).zone)) return undefined;
  return refuse('outside-zone', { unit: unit.id, shape: cornersOf(space) });
}

function edgeRefusal(position: Position, unit: Unit, space: Space, edge: Edge): Refusal | undefined {
  const actual = gapToEdge(boundsOf(space), position.scenario.table, edge);
  return actual > TOLERANCE ? refuse('off-edge', { unit: unit.id, actual, shape: cornersOf(space) }) : undefined;
}

/** Judges a unit's placing, whoever's turn it is. */
export function judgeDeploy(position: Position, unit: Unit, order: DeployOrder): EventOf<'deployed'> | Refusal {
  const { rules } = position;
  const { arrives } = unit.setup;
  if (unit.status !== 'reserve') return refuse('already-deployed', { unit: unit.id });
  if (arrives && !(position.stage === 'arrival' && isDue(position, unit))) {
    return refuse('not-due', { unit: unit.id, limit: Math.max(arrives.round, position.round + 1) });
  }
  if (
    !Number.isInteger(order.at.facing) ||
    !Number.isFinite(order.at.x + order.at.y) ||
    !Number.isInteger(order.files ?? 1)
  ) {
    return refuse('bad-step', { unit: unit.id });
  }
  const rank = rankLength(unit.creature.size, rules);
  const formation = order.formation ?? ((order.files ?? rank) < rank ? 'unformed' : unit.formation);
  const files = Math.max(1, order.files ?? (formation === 'formed' ? rank : unit.files));
  const troops = copyUnit(unit);
  troops.formation = formation;
  troops.files = files;
  const { width, depth } = footprintOf(troops, rules);
  const at = poseAt(order.at, normalFacing(order.at.facing));
  const space = spaceAt(at, width, depth);
  return (
    trayRefusal(troops, rules) ??
    (arrives ? edgeRefusal(position, unit, space, arrives.edge) : zoneRefusal(position, unit, space)) ??
    setDownRefusal(position, unit, space) ?? { type: 'deployed', unit: unit.id, at, formation, files, width, depth }
  );
}

const GRID = 0.5;

/** Scans a box in rows, for the first clear place for a space at one of the four square facings. */
function scan(position: Position, unit: Unit, box: Box, facing: number): Space | undefined {
  const { width, depth } = unit.space;
  const [halfX, halfY] = facing % 180 === 0 ? [width / 2, depth / 2] : [depth / 2, width / 2];
  for (let y = box[1] + halfY; y <= box[3] - halfY + TOLERANCE / 2; y += GRID) {
    for (let x = box[0] + halfX; x <= box[2] - halfX + TOLERANCE / 2; ) {
      const space = centredOn(unit.space, { x, y }, facing);
      const other = unitUnder(position, unit, space);
      if (!other && isClearAndAway(position, unit, space)) return space;
      x = other && other.space.facing % 90 === 0 ? boundsOf(other.space)[2] + halfX : x + GRID;
    }
  }
  return undefined;
}

/** The strip along an edge that a unit of some depth stands in. */
function edgeStrip([, , width, depth]: Box, edge: Edge, deep: number): Box {
  const strips: Record<Edge, Box> = {
    south: [0, 0, width, deep],
    east: [width - deep, 0, width, depth],
    north: [0, depth - deep, width, depth],
    west: [0, 0, deep, depth],
  };
  return strips[edge];
}

/** Some legal place for a unit in reserve, packed tightly against the others. */
export function firstSpot(position: Position, unit: Unit): Space | undefined {
  const { zone, home } = playerOf(position, unit.player);
  const edge = unit.setup.arrives?.edge;
  const facing = facingInFrom(edge ?? home);
  const ground = (deep: number): Box => (edge ? edgeStrip(position.table, edge, deep) : zone);
  return (
    scan(position, unit, ground(unit.space.depth), facing) ??
    scan(position, unit, ground(unit.space.width), normalFacing(facing + 90))
  );
}

/** Orders that pack all of a player's undeployed units into their zone, largest first; undefined if they do not fit. */
export function packArmy(start: Position, player: string): DeployOrder[] | undefined {
  const position = copyPosition(start);
  const waiting = position.units.filter((unit) => unit.player === player && isToDeploy(unit));
  const orders: DeployOrder[] = [];
  for (const unit of waiting.sort((a, b) => b.space.depth - a.space.depth || b.space.width - a.space.width)) {
    const spot = firstSpot(position, unit);
    if (!spot) return undefined;
    const order: DeployOrder = { type: 'deploy', unit: unit.id, at: poseOf(spot) };
    const deployed = judgeDeploy(position, unit, order);
    if (isRefusal(deployed)) return undefined;
    applyEvent(position, deployed);
    orders.push(order);
  }
  return orders;
}

/** A player may start again only when a unit of theirs no longer fits. */
export function judgeTakeUp(position: Position, player: string): EventOf<'takenUp'> | Refusal {
  const stuck =
    position.stage === 'deployment' && unitsToPlace(position, player).some((unit) => !firstSpot(position, unit));
  if (!stuck) return refuse('still-fits', { player });
  const placed = position.units.filter((unit) => unit.player === player && unit.status === 'active' && !unit.setup.at);
  return { type: 'takenUp', player, units: placed.map((unit) => unit.id) };
}
