import type { Point } from '../geometry/point.ts';
import type { Position, Unit } from '../rules/position.ts';
import { isDefender, markerFor, nearestEnemies, nearestEnemy } from './aims.ts';
import { type Role, roleOf } from './roles.ts';

/** The enemies that a unit gives any thought to. */
const ENEMIES = 5;

/** What the rules of thumb need to know of a unit that is not in melee. */
export interface Situation {
  readonly position: Position;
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

/** Nothing, if no enemy is on the table. */
export function situationOf(position: Position, unit: Unit): Situation | undefined {
  const enemies = nearestEnemies(position, unit, ENEMIES);
  const foe = enemies.find((enemy) => enemy.morale !== 'routed') ?? nearestEnemy(position, unit);
  if (!foe) return undefined;
  const marker = markerFor(position, unit);
  const role = roleOf(unit);
  const defends = isDefender(position, unit);
  return { position, unit, role, enemies, foe, marker, defends };
}
