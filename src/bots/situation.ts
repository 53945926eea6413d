import { distance, type Point } from '../geometry/point.ts';
import { isNoFurtherThan } from '../geometry/space.ts';
import { neighbourhood } from '../rules/neighbourhood.ts';
import type { Position, Unit } from '../rules/position.ts';
import { isLoneCommander, TRAY } from '../rules/tray.ts';
import { isDefender, isGeneral, markerFor, nearestEnemies, nearestEnemy } from './aims.ts';
import { type Role, roleOf } from './roles.ts';

/** The enemies that a unit gives any thought to. */
const ENEMIES = 5;
/** A champion sallies against an enemy within so many inches, and so many levels below it. */
const SALLY = 15;
const OUTCLASSED = 3;

/** What the rules of thumb need to know of a unit that is not in melee. */
export interface Situation {
  readonly position: Position;
  /** The position with only the units as near as `enemies`, and their neighbours: quicker to ask about those. */
  readonly near: Position;
  readonly unit: Unit;
  readonly role: Role;
  /** Nearest first. */
  readonly enemies: readonly Unit[];
  /** The nearest that still fights, if any does. */
  readonly foe: Unit;
  readonly marker: Point | undefined;
  /** It has ground to keep. */
  readonly defends: boolean;
}

/** A champion does not watch from the wall: it goes out to meet lesser troops that have come near. */
function sallies(position: Position, unit: Unit, role: Role, foe: Unit): boolean {
  if (!isLoneCommander(unit) || role === 'leader' || role === 'shooter' || isGeneral(position, unit)) return false;
  const outclasses = unit.creature.level >= foe.creature.level + OUTCLASSED;
  return outclasses && unit.unbloodied && isNoFurtherThan(unit.space, foe.space, SALLY);
}

/** Nothing, if no enemy is on the table. */
export function situationOf(position: Position, unit: Unit): Situation | undefined {
  const enemies = nearestEnemies(position, unit, ENEMIES);
  const foe = enemies.find((enemy) => enemy.morale !== 'routed') ?? nearestEnemy(position, unit);
  if (!foe) return undefined;
  const near = neighbourhood(position, unit, distance(unit.space.centre, (enemies.at(-1) ?? foe).space.centre) + TRAY);
  const marker = markerFor(position, unit);
  const role = roleOf(unit);
  const defends = isDefender(position, unit) && !sallies(position, unit, role, foe);
  return { position, near, unit, role, enemies, foe, marker, defends };
}
