import { isNoFurtherThan, SIDES, type Side, type Space, sidePose } from '../../geometry/space.ts';
import { turnBetween } from '../../geometry/trigonometry.ts';
import { isInFrontArc } from '../arcs.ts';
import type { MeleeFacts } from '../melee.ts';
import type { RuleNumbers } from '../numbers.ts';
import { copyPosition, isFriend, type Position, type Unit } from '../position.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { flies } from '../troops.ts';
import { hasLadders, isOnFoot, reachesWallTop } from './climbers.ts';
import { footingOf, heightOf, isInside } from './footing.ts';
import { isWall, type Work } from './fortification.ts';

function isDocked({ terrain, rules }: Position, { space }: Unit): boolean {
  return terrain.works.some(
    (work) => isWall(work) && !work.fallen && isNoFurtherThan(space, work.space, rules.wallFoot),
  );
}

/** The friendly siege tower that takes a unit to the top of a wall. */
export function siegeTowerFor(position: Position, unit: Unit, wall: Work): Unit | undefined {
  const { siegeTowerReach } = position.rules;
  if (!isOnFoot(position, unit)) return undefined;
  return position.units.find(
    (other) =>
      other.effects.liftsTroops &&
      isFriend(unit, other) &&
      isNoFurtherThan(other.space, unit.space, siegeTowerReach) &&
      isNoFurtherThan(other.space, wall.space, siegeTowerReach) &&
      isDocked(position, other),
  );
}

/** Why a unit outside a work cannot get to its top. */
export function ascentRefusal(position: Position, unit: Unit, work: Work): Refusal | undefined {
  const facts = { unit: unit.id, work: work.id };
  if (!isWall(work)) return refuse('too-high', facts);
  if (!isOnFoot(position, unit)) return refuse('cannot-climb', facts);
  return hasLadders(position, unit) || siegeTowerFor(position, unit, work) ? undefined : refuse('no-ladders', facts);
}

/** The position as if the walls about a space were not there, for placing a unit that is going over them. */
export function overTheWalls(position: Position, space: Space): Position {
  const over = copyPosition(position, position.units);
  const works = position.terrain.works.filter((work) => !isWall(work) || !isNoFurtherThan(work.space, space, 3));
  // With no works left, the terrain must not bar the way as a field's does.
  over.terrain = { ...position.terrain, impassable: position.terrain.unbuilt, works };
  return over;
}

/** The wall or tower that a target stands on, if a unit comes at it on the ground from outside. */
function workStormed(position: Position, unit: Unit, target: Unit): Work | undefined {
  if (heightOf(position, target) === 0 || flies(unit)) return undefined;
  const work = footingOf(position, target).on as Work;
  return isInside(work, footingOf(position, unit).standpoint) ? undefined : work;
}

function reachRefusal(position: Position, unit: Unit, work: Work): Refusal | undefined {
  return isWall(work) && reachesWallTop(unit) ? undefined : ascentRefusal(position, unit, work);
}

export interface Storm {
  readonly work: Work;
  /** The target's side that looks outward. */
  readonly side: Side;
  /** Where contact is made: ladders carry a unit as far over the wall as it takes. */
  readonly ground: Position;
}

/** How a unit makes contact with an enemy on a wall from outside it. Undefined for any other attack. */
export function stormOf(position: Position, unit: Unit, target: Unit): Storm | Refusal | undefined {
  const work = workStormed(position, unit, target);
  if (!work) return undefined;
  const turnOf = (side: Side): number => Math.abs(turnBetween(sidePose(target.space, side).facing, work.space.facing));
  const side = SIDES.reduce((best, each) => (turnOf(each) < turnOf(best) ? each : best));
  const ground = reachesWallTop(unit) ? position : overTheWalls(position, target.space);
  return reachRefusal(position, unit, work) ?? { work, side, ground };
}

/** Whether a unit on a wall can strike an enemy at its foot, which it need not touch. */
export function strikesDown(position: Position, unit: Unit, target: Unit): boolean {
  if (heightOf(position, unit) !== 1 || !workStormed(position, target, unit)) return false;
  return isNoFurtherThan(unit.space, target.space, position.rules.wallFoot) && isInFrontArc(unit, target.space);
}

/** A melee fought up ladders. */
export function upLadders(facts: MeleeFacts, rules: RuleNumbers): MeleeFacts {
  const touching = Math.min(facts.touching, rules.ladders);
  return { ...facts, touching, against: 'front', acrossWall: true, higherGround: false };
}

/** The facts of a melee, with what the works make of them. */
export function amongWorks(position: Position, unit: Unit, target: Unit, facts: MeleeFacts): MeleeFacts {
  const work = workStormed(position, unit, target);
  if (work && reachRefusal(position, unit, work)) return { ...facts, touching: 0, commanderTouches: false };
  if (work && !siegeTowerFor(position, unit, work)) return upLadders(facts, position.rules);
  const rise = heightOf(position, unit) - heightOf(position, target);
  return rise === 0 ? facts : { ...facts, higherGround: rise > 0 && !flies(target) };
}
