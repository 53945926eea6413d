import type { Stream } from '../dice/seeded.ts';
import { boxCentre, type Point, poseAt, shifted } from '../geometry/point.ts';
import { movedTo, poseOf, type Space } from '../geometry/space.ts';
import { isClearAndAway } from '../rules/clear-space.ts';
import { firstSpot, judgeDeploy, packArmy, unitsToPlace } from '../rules/deployment.ts';
import type { DeployOrder, Order } from '../rules/orders.ts';
import { findUnit, type Position, type Unit, unitAt, unitOf } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import type { Edge, Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { facingInFrom } from '../rules/zones.ts';
import { nearestEnemy } from './aims.ts';
import { BATTLE_LINES, battleLine } from './battle-line.ts';

/** The orders that draw up a whole army. */
export type Deployment = readonly DeployOrder[];

/** By player, and by way of drawing up. */
type Plans = Map<string, Deployment[]>;

const plans = new WeakMap<Scenario, Plans>();
/** A worker is sent a new copy of the scenario with each order, so the last one is known by its text too. */
let last: { text: string; plans: Plans } | undefined;

function plansOf(scenario: Scenario): Plans {
  const known = plans.get(scenario);
  if (known) return known;
  const text = JSON.stringify(scenario);
  if (last?.text !== text) last = { text, plans: new Map() };
  plans.set(scenario, last.plans);
  return last.plans;
}

/** A larger army has one way of deploying, which is quicker to work out and looks no different. */
export const VARIED_ARMY = 24;

/** A player's ways of deploying on an empty table. They depend on the scenario alone, so each is worked out once. */
export function plansFor(scenario: Scenario, player: string, lines = BATTLE_LINES): Deployment[] {
  const byPlayer = plansOf(scenario);
  const known = byPlayer.get(player) ?? [];
  byPlayer.set(player, known);
  const army = scenario.players.find(({ id }) => id === player)?.units.length ?? 0;
  const wanted = army > VARIED_ARMY ? 1 : lines;
  while (known.length < wanted) {
    const empty = startingPosition(scenario);
    const line = battleLine(empty, player, known.length);
    known.push(line ?? (known.length === 0 ? packArmy(empty, player) : undefined) ?? []);
  }
  return known.filter((plan, nth) => nth < wanted && plan.length > 0);
}

/** The plan's next order, if all that has been placed so far was placed by it. */
function nextOf(position: Position, plan: Deployment, leaveAlone: readonly string[]): DeployOrder | undefined {
  let next: DeployOrder | undefined;
  for (const order of plan) {
    const unit = findUnit(position, order.unit);
    if (unit?.status === 'reserve') {
      if (!next && !leaveAlone.includes(unit.id)) next = order;
    } else if (unit?.space.x !== order.at.x || unit.space.y !== order.at.y) return undefined;
  }
  return next;
}

function openPlans(position: Position, player: string, leaveAlone: readonly string[]): Deployment[] {
  return plansFor(position.scenario, player).filter((plan) => nextOf(position, plan, leaveAlone));
}

function planned(position: Position, player: string, leaveAlone: readonly string[], chance: Stream): Order | undefined {
  const open = openPlans(position, player, leaveAlone);
  const [first] = open;
  const order = first && nextOf(position, open.length === 1 ? first : chance.pick(open), leaveAlone);
  return order && !isRefusal(judgeDeploy(position, unitOf(position, order.unit), order)) ? order : undefined;
}

/** Off every plan, as when a person has placed some units, it makes the best of the room that is left. */
function improvised(position: Position, player: string): Deployment | undefined {
  return battleLine(position, player, 0) ?? packArmy(position, player);
}

/** The ways in which a captain might go on drawing up this player's army. */
export function likelyDeployments(position: Position, player: string): Deployment[] {
  const open = openPlans(position, player, []);
  return open.length > 0 ? open : [improvised(position, player) ?? []];
}

/** Against its edge, as near as it can be to the fighting. */
function arrivalSpot(position: Position, unit: Unit, edge: Edge): Space | undefined {
  const facing = facingInFrom(edge);
  const middle = poseAt(boxCentre(position.table), facing);
  const [length, across] = facing % 180 === 0 ? [middle.x, middle.y] : [middle.y, middle.x];
  const onEdge = movedTo(unit.space, shifted(middle, 0, unit.space.depth - across));
  const toward: Point = nearestEnemy(position, unitAt(unit, onEdge))?.space.centre ?? middle;
  const wanted = (toward.x - middle.x) * onEdge.aheadY - (toward.y - middle.y) * onEdge.aheadX;
  for (let nth = 0; nth <= 4 * length; nth++) {
    const space = movedTo(onEdge, shifted(onEdge, wanted + Math.ceil(nth / 2) * (nth % 2 === 0 ? 1 : -1), 0));
    if (isClearAndAway(position, unit, space)) return space;
  }
  return undefined;
}

/** The next order of the player who is placing units, in deployment or as reinforcements arrive. */
export function deployOrder(position: Position, chance: Stream, leaveAlone: readonly string[] = []): Order {
  const player = position.toAct ?? '';
  const known = position.stage === 'deployment' && planned(position, player, leaveAlone, chance);
  if (known) return known;
  const [unit] = unitsToPlace(position, player).filter(({ id }) => !leaveAlone.includes(id));
  if (!unit) return { type: 'endTurn' };
  const edge = unit.setup.arrives?.edge;
  const rest = edge ? undefined : improvised(position, player);
  const next = rest?.find((order) => !leaveAlone.includes(order.unit));
  if (next) return next;
  const spot = (edge && arrivalSpot(position, unit, edge)) ?? firstSpot(position, unit);
  return spot ? { type: 'deploy', unit: unit.id, at: poseOf(spot) } : { type: 'takeUp' };
}
