import { distance, type Point } from '../geometry/point.ts';
import { gapToPolygon } from '../geometry/polygon.ts';
import { enemiesOf } from '../rules/census.ts';
import type { Position, Unit } from '../rules/position.ts';
import type { Scenario } from '../rules/scenario.ts';
import { isOnHill } from '../rules/sight.ts';
import { isInBattle, pointsLeft } from '../rules/strength.ts';
import { speedOf } from '../rules/troops.ts';
import { generalNamed } from '../rules/victory.ts';
import { roleOf } from './roles.ts';

// What the scenario's victory condition asks of each unit.

const generals = new WeakMap<Scenario, (string | undefined)[]>();

/** Whether it is, or is led by, someone whose loss puts their side out. */
export function isGeneral({ scenario }: Position, unit: Unit): boolean {
  if (scenario.victory.kind !== 'slay') return false;
  const heroes = generals.get(scenario) ?? scenario.victory.generals.map((name) => generalNamed(scenario, name)?.hero);
  generals.set(scenario, heroes);
  return heroes.includes(unit.commander?.id ?? unit.hero ?? '');
}

/** Whether anybody is left who would come to its defences, rather than stand off and shoot or cast. */
export function isAssailed({ units, scenario }: Position, { side }: Unit): boolean {
  return units.some(
    (enemy) =>
      enemy.side !== side &&
      (enemy.status === 'active' || enemy.status === 'reserve') &&
      enemy.morale !== 'routed' &&
      roleOf(enemy) !== 'shooter' &&
      roleOf(enemy) !== 'leader' &&
      !isToDefend(scenario, enemy.player),
  );
}

function isToDefend({ players }: Scenario, player: string): boolean {
  return players.some(({ id, defends }) => defends === true && id === player);
}

/** Machines count for nothing, since they cannot fight whoever comes out to them. */
function isStronger(position: Position, { side }: Unit): boolean {
  let lead = 0;
  for (const each of position.units)
    if (isInBattle(each) && each.morale !== 'routed' && !each.effects.isMachine)
      lead += (each.side === side ? 1 : -1) * pointsLeft(each, position.rules);
  return lead > 0;
}

/** A garrison goes out against a weaker enemy that would only stand off and shoot it down. */
export function sallies(position: Position, unit: Unit): boolean {
  return (
    position.scenario.victory.kind === 'take' &&
    roleOf(unit) !== 'shooter' &&
    !unit.effects.isMachine &&
    !isAssailed(position, unit) &&
    isStronger(position, unit)
  );
}

/** Whether it keeps its ground: its side wins by lasting, or is there to defend and has somebody to defend against. */
export function isDefender(position: Position, unit: Unit): boolean {
  const { victory } = position.scenario;
  if ('defender' in victory && (victory.defender === unit.player || victory.defender === unit.side))
    return !sallies(position, unit);
  return isToDefend(position.scenario, unit.player) && isAssailed(position, unit);
}

const BEHIND_A_WALL = 2;

/** Whether it has a wall before it or a hill beneath it, which a defender should not give up lightly. */
export function isEntrenched(position: Position, unit: Unit): boolean {
  return (
    isOnHill(position, unit) || position.terrain.walls.some((wall) => gapToPolygon(unit.space, wall) <= BEHIND_A_WALL)
  );
}

/** The marker that is this unit's to take and keep: each in turn goes to the free unit that can be there soonest. */
export function markerFor(position: Position, unit: Unit): Point | undefined {
  const { victory } = position.scenario;
  if (victory.kind !== 'objectives') return undefined;
  const markers = victory.markers.map(([x, y]) => ({ x, y }));
  const free = position.units.filter(
    (each) => each.side === unit.side && each.status === 'active' && each.morale !== 'routed',
  );
  while (markers.length > 0 && free.length > 0) {
    let [soonest, taker, taken] = [Infinity, 0, 0];
    for (const [m, marker] of markers.entries()) {
      for (const [u, each] of free.entries()) {
        const rounds = distance(each.space.centre, marker) / (speedOf(each) + 4);
        if (rounds < soonest) [soonest, taker, taken] = [rounds, u, m];
      }
    }
    if (free[taker]?.id === unit.id) return markers[taken];
    markers.splice(taken, 1);
    free.splice(taker, 1);
  }
  return undefined;
}

/** A routed enemy counts as this many times further off, squared. */
const ROUTED_FURTHER = 9;

/** By centres, and preferring one that still fights. */
export function nearestEnemy(position: Position, unit: Unit): Unit | undefined {
  const { x, y } = unit.space.centre;
  let nearest: Unit | undefined;
  let least = Infinity;
  for (const other of enemiesOf(position, unit.player)) {
    const { centre } = other.space;
    let square = (centre.x - x) * (centre.x - x) + (centre.y - y) * (centre.y - y);
    if (other.morale === 'routed') square = square * ROUTED_FURTHER + 400;
    if (square >= least) continue;
    least = square;
    nearest = other;
  }
  return nearest;
}

/** How many of its nearest enemies a unit is taken to threaten, and to be threatened by. */
export const NEIGHBOURS = 7;

/** Reused, since every order of every bot asks. */
const squares: number[] = [];

/** Up to `most` enemies whose centres are nearest, nearest first. */
export function nearestEnemies(position: Position, unit: Unit, most: number): Unit[] {
  const { x, y } = unit.space.centre;
  const enemies = enemiesOf(position, unit.player);
  const count = Math.min(most, enemies.length);
  const found = new Array<Unit>(count);
  for (let nth = 0; nth < enemies.length; nth++) {
    const other = enemies[nth] as Unit;
    const { centre } = other.space;
    const square = (centre.x - x) * (centre.x - x) + (centre.y - y) * (centre.y - y);
    if (nth >= count && square >= (squares[count - 1] as number)) continue;
    let at = Math.min(nth, count - 1);
    for (; at > 0 && (squares[at - 1] as number) > square; at--) {
      found[at] = found[at - 1] as Unit;
      squares[at] = squares[at - 1] as number;
    }
    found[at] = other;
    squares[at] = square;
  }
  return found;
}
