import { poseAt, shifted, TOLERANCE } from '../geometry/point.ts';
import { centredOn, isWithin, type Space } from '../geometry/space.ts';
import { strip } from '../geometry/sweep.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import { enemyCrossed, pieceCrossed } from './clear-path.ts';
import { searchingClear } from './clear-space.ts';
import { markIfDown } from './down.ts';
import { type Position, playerOf, type Unit } from './position.ts';
import { emit, emitMove, type Run } from './run.ts';
import { barriersOf } from './siege/footing.ts';
import { speedOf } from './troops.ts';
import { facingOutOf } from './zones.ts';

const SEARCH_STEP = 0.125;

/** Where a flight in one direction ends: at the first clear space from `inches` on, or off the table. */
function endOfFlight(position: Position, unit: Unit, facing: number, inches: number): Space | undefined {
  const { rules } = position;
  const start = poseAt(unit.space.centre, facing);
  const at = (run: number): Space => centredOn(unit.space, shifted(start, 0, run), facing);
  const isFree = searchingClear(position, unit);
  const canEnd = (run: number): boolean => {
    const space = at(run);
    return !isWithin(space, position.table) || isFree(space);
  };
  const isBlocked = (run: number): boolean => {
    const lane = strip(start, shifted(start, 0, run), rules.laneWidth);
    return !!(enemyCrossed(position, unit, lane) ?? pieceCrossed(unit, lane, barriersOf(position, unit)));
  };
  if (isBlocked(inches)) return undefined;
  if (canEnd(inches)) return at(inches);

  let far = inches + SEARCH_STEP;
  while (far <= inches + rules.flightOverrun && !canEnd(far)) far += SEARCH_STEP;
  if (far > inches + rules.flightOverrun) return undefined;
  for (let step = SEARCH_STEP / 2; step > 1e-4; step /= 2) if (canEnd(far - step)) far -= step;
  // The search stops as soon as the overlap is within the tolerance; this gives that back.
  if (canEnd(far + TOLERANCE)) far += TOLERANCE;
  return isBlocked(far) ? undefined : at(far);
}

/** Where a routed unit's flight would end; undefined if it has no way out. */
export function flightOf(position: Position, unit: Unit, first: boolean): Space | undefined {
  // Its crew runs, and leaves it.
  if (unit.effects.isMachine) return undefined;
  const { rules } = position;
  const inches = speedOf(unit) * (first ? rules.firstFlight : rules.laterFlight);
  const home = facingOutOf(playerOf(position, unit.player).home);
  for (let swerve = 0; swerve <= rules.mostFlightSwerve; swerve += rules.flightSwerve) {
    const right = endOfFlight(position, unit, normalFacing(home + swerve), inches);
    const end = right ?? (swerve > 0 ? endOfFlight(position, unit, normalFacing(home - swerve), inches) : undefined);
    if (end) return end;
  }
  return undefined;
}

/** Returns whether it found a way out. */
export function flee(run: Run, unit: Unit, first: boolean): boolean {
  const end = flightOf(run.position, unit, first);
  if (!end) {
    emit(run, {
      type: 'gone',
      unit: unit.id,
      status: 'destroyed',
      cause: 'trapped',
      ...markIfDown(unit, run.position.rules),
    });
    return false;
  }
  emitMove(run, unit.id, 'flight', end);
  if (!isWithin(end, run.position.table))
    emit(run, { type: 'gone', unit: unit.id, status: 'fled', cause: 'off-table' });
  return true;
}
