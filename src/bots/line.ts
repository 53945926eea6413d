import type { Point } from '../geometry/point.ts';
import { cos, sin } from '../geometry/trigonometry.ts';
import { waitingUnits } from '../rules/census.ts';
import { isEngaged } from '../rules/engaged.ts';
import { isFriend, type Position, playerOf, type Unit } from '../rules/position.ts';
import { moveAllowance } from '../rules/steps.ts';
import { isLoneCommander } from '../rules/tray.ts';
import { pointsOf } from '../rules/troops.ts';
import { facingInFrom } from '../rules/zones.ts';
import { freeRun } from '../tactics/free-run.ts';
import { roleOf } from './roles.ts';

// Keeping a line: who goes first, and how far a unit may go ahead without leaving the others behind.

/** After this round, a line that has not met the enemy is waiting for nobody. */
const LAST_ROUND_IN_LINE = 4;
/** How far an army's line may bulge. */
const BULGE = 2;
/** A unit that is further behind the foremost than this is a second line or a straggler, and holds nobody back. */
const STRAGGLING = 4;

/** How far a point lies along a heading. */
function forward(point: Point, heading: number): number {
  return point.x * sin(heading) + point.y * cos(heading);
}

function aheadAlong(heading: number): Point {
  return { x: sin(heading), y: cos(heading) };
}

function headingOf(position: Position, player: string): number {
  return facingInFrom(playerOf(position, player).home);
}

/**
 * The inches that a unit may advance and still be level with its army's foot when the round ends. Once any of them is in
 * melee there is reason to break the line, and no limit.
 */
export function paceOfArmy(position: Position, unit: Unit): number {
  if (position.round > LAST_ROUND_IN_LINE) return Infinity;
  const heading = headingOf(position, unit.player);
  let sum = 0;
  let weight = 0;
  for (const other of position.units) {
    if (!isFriend(unit, other) || other.morale !== 'steady' || other.figures === 1 || roleOf(other) !== 'foot')
      continue;
    if (other.setup.intent || other.player !== unit.player) continue;
    if (position.round > 1 && isEngaged(position, other)) return Infinity;
    const points = pointsOf(other);
    sum += points * (forward(other.space, heading) + (other.activated ? 0 : moveAllowance(position, other, true)));
    weight += points;
  }
  // Were it to stop altogether, one unit stuck in a wood could hold up the army.
  return weight === 0 ? Infinity : Math.max(BULGE, sum / weight + BULGE - forward(unit.space, heading));
}

/** The inches that one of a line may advance along a heading, to end the round level with its slowest. */
export function paceOfLine(position: Position, unit: Unit, line: readonly Unit[], heading: number): number {
  const foremost = Math.max(...line.map(({ space }) => forward(space, heading)));
  let mark = Infinity;
  for (const other of line) {
    const allowance = moveAllowance(position, other);
    const front = forward(other.space, heading);
    const run = other.formation === 'formed' ? freeRun(position, other, other.space, allowance) : allowance;
    if (other !== unit && run >= 1 && foremost - front <= STRAGGLING + (other.activated ? 0 : allowance))
      mark = Math.min(mark, front + (other.activated ? 0 : run));
  }
  return mark - forward(unit.space, heading);
}

/** Further than any table is long. */
const LAST = 1000;

/** The foremost goes first: it is the one in the fight, and in the way of the rest. Commanders follow, then the routed. */
function precedence(unit: Unit, ahead: Point): number {
  const { x, y } = unit.space.centre;
  return x * ahead.x + y * ahead.y - (unit.morale === 'routed' ? 2 * LAST : isLoneCommander(unit) ? LAST : 0);
}

/** The waiting units of the player to act. */
export function inOrderOfMarch(position: Position): Unit[] {
  const ahead = aheadAlong(headingOf(position, position.toAct ?? ''));
  return waitingUnits(position, position.toAct ?? '').toSorted((a, b) => precedence(b, ahead) - precedence(a, ahead));
}

/** The first of `inOrderOfMarch`. */
export function nextInLine(position: Position): Unit | undefined {
  const ahead = aheadAlong(headingOf(position, position.toAct ?? ''));
  let next: Unit | undefined;
  let most = -Infinity;
  for (const unit of waitingUnits(position, position.toAct ?? '')) {
    const own = precedence(unit, ahead);
    if (own <= most) continue;
    most = own;
    next = unit;
  }
  return next;
}
