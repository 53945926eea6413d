import { distance } from '../geometry/point.ts';
import { aheadOf, mayBeWithin, rightOf, segmentCrossesSpace } from '../geometry/space.ts';
import { turnBetween } from '../geometry/trigonometry.ts';
import { eyeOf } from '../rules/arcs.ts';
import { setUnit, unitsNear } from '../rules/census.ts';
import { commands, isInCommand, ownRating } from '../rules/command.ts';
import { areEngaged, isEngaged } from '../rules/engaged.ts';
import { copyPosition, isFriend, type Position, type Unit } from '../rules/position.ts';
import { isOnHill } from '../rules/sight.ts';
import { isLoneCommander } from '../rules/tray.ts';
import { pointsOf } from '../rules/troops.ts';
import { type Bearing, bearingOf } from './bearings.ts';
import { designOf, type Outlook } from './outlook.ts';
import { prospect } from './prospects.ts';
import { canShoot } from './roles.ts';

// What it means for a unit to end its activation in one place, whatever it does there.

/** What an enemy's best attack would be worth: on some other unit, and on this one. */
interface Reply {
  readonly enemy: Unit;
  readonly elsewhere: number;
  readonly here: number;
}

export interface Place {
  /** The unit, standing there. */
  readonly unit: Unit;
  readonly engaged: boolean;
  readonly replies: readonly Reply[];
  /** The enemy that it could best attack next. */
  readonly quarry: Unit | undefined;
  /** The friend that it shields. */
  readonly screened: Unit | undefined;
  /** All that the place is worth but for its danger, in army points. */
  readonly worth: number;
}

/** All that is the same for each of one unit's candidate orders, and the places that have been looked at. */
export interface Survey {
  readonly outlook: Outlook;
  readonly unit: Unit;
  readonly enemies: readonly Unit[];
  /** Friends with a shot or a charge that the unit might get in the way of. */
  readonly friends: readonly Unit[];
  readonly bearing: Bearing;
  /** A copy in which the unit is tried in each place. */
  readonly trial: Position;
  readonly places: Place[];
}

/** What is left of an attack whose line another unit has stepped into. */
const SCREENED = 0.4;
const MOST_COMMANDED = 12;
/** A friend whose centre is this near, and no nearer to the enemy or further from it than half this, covers a flank. */
const SHOULDER = 8;
/** Places that differ by fewer inches and degrees than these are looked at once. */
const SAME_SPOT = 0.25;
const SAME_FACING = 4;

function standsBetween(position: Position, unit: Unit, from: Unit, to: Unit): boolean {
  return segmentCrossesSpace(eyeOf(from), to.space.centre, unit.space) && !(canShoot(from) && isOnHill(position, from));
}

/** What the unit's friends would lose by having it in their way. */
function hindrance({ outlook, friends, trial }: Survey, after: Unit): number {
  let lost = 0;
  for (const friend of friends) {
    const { target, best, second } = designOf(outlook, friend);
    if (!target || !standsBetween(trial, after, friend, target)) continue;
    lost += (best - second * 0.5) * (1 - SCREENED) * (friend.activated ? outlook.scales.weights.promise : 0.8);
  }
  return lost;
}

/** What it is worth that the unit is in command there or, for a lone commander, that the units around it are. */
function commandWorth(position: Position, unit: Unit): number {
  if (!isLoneCommander(unit)) return isInCommand(position, unit) ? pointsOf(unit) : 0;
  const inReach = position.units.filter(
    (other) =>
      other.player === unit.player &&
      other.status === 'active' &&
      mayBeWithin(unit.space, other.space, position.rules.commandInSight),
  );
  const commanded = inReach
    .slice(0, MOST_COMMANDED)
    .filter((other) => ownRating(other) === undefined && commands(position, unit, other));
  return commanded.reduce((sum, other) => sum + pointsOf(other) * (other.morale === 'routed' ? 5 : 1), 0);
}

/** Its points, if it stands in a line with a friend on each hand; half of them with one. */
function supportWorth(position: Position, unit: Unit): number {
  let left = 0;
  let right = 0;
  for (const other of unitsNear(position, unit.space, 1.5 * SHOULDER)) {
    if (!isFriend(unit, other) || other.morale === 'routed' || other.figures === 1) continue;
    const aside = rightOf(unit.space, other.space.centre);
    if (Math.abs(aside) > SHOULDER || Math.abs(aheadOf(unit.space, other.space.centre)) > SHOULDER / 2) continue;
    if (aside > 0) right = 0.5;
    else left = 0.5;
  }
  return (left + right) * pointsOf(unit);
}

/** With no choice to make, nothing need be known of the enemy or of where the unit should be getting to. */
export function surveyFor(outlook: Outlook, unit: Unit, enemies: readonly Unit[], hasChoice: boolean): Survey {
  const friends = [...outlook.designs].flatMap(([each, { engaged, target }]) =>
    each.side === unit.side && each !== unit && target && !engaged ? [each] : [],
  );
  const bearing = hasChoice ? bearingOf(outlook, unit, enemies) : (): number => 0;
  return {
    outlook,
    unit,
    enemies: hasChoice ? enemies : [],
    friends,
    bearing,
    trial: copyPosition(outlook.position),
    places: [],
  };
}

function lookAt(survey: Survey, after: Unit, engaged: boolean): Place {
  const { outlook, unit, trial, enemies } = survey;
  const { scales } = outlook;
  const { weights } = scales;
  const replies: Reply[] = [];
  let promise = 0;
  let quarry: Unit | undefined;
  let screened: Unit | undefined;
  for (const enemy of enemies) {
    const design = designOf(outlook, enemy);
    const held = engaged && areEngaged(trial, after, enemy);
    const busy = held || (design.engaged && isEngaged(trial, enemy));
    let elsewhere = held && !design.engaged ? 0 : design.target === unit ? design.second : design.best;
    if (!busy && design.target && design.target !== unit && standsBetween(trial, after, enemy, design.target)) {
      elsewhere *= SCREENED;
      screened = design.target;
    }
    replies.push({ enemy, elsewhere, here: prospect(scales, trial, enemy, busy, after, elsewhere) });
    const worth = prospect(scales, trial, after, engaged, enemy, promise);
    if (worth > promise) [promise, quarry] = [worth, enemy];
  }
  const worth =
    promise * weights.promise * (engaged ? 1.5 : 1) +
    commandWorth(trial, after) * weights.command +
    supportWorth(trial, after) * weights.support +
    survey.bearing(trial, after) -
    hindrance(survey, after) * weights.hindrance;
  return { unit: after, engaged, replies, quarry, screened, worth };
}

export function placeOf(survey: Survey, after: Unit): Place {
  const { outlook, unit, trial, places } = survey;
  setUnit(trial, outlook.position.units.indexOf(unit), after);
  const engaged = isEngaged(trial, after);
  const isMuchTheSame = ({ unit: { space, morale }, engaged: fights }: Place): boolean =>
    fights === engaged &&
    morale === after.morale &&
    distance(space, after.space) < SAME_SPOT &&
    Math.abs(turnBetween(space.facing, after.space.facing)) < SAME_FACING;
  const known = places.find(isMuchTheSame);
  if (known) return known;
  const place = lookAt(survey, after, engaged);
  places.push(place);
  return place;
}
