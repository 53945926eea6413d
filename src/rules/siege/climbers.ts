import { SIZES } from '../creature.ts';
import type { Position, Troops } from '../position.ts';
import { flies } from '../troops.ts';

function isAtLeast({ creature }: Troops, size: 'large' | 'huge'): boolean {
  return SIZES.indexOf(creature.size) >= SIZES.indexOf(size);
}

/** Small or Medium, and too slow to be a mount or a beast. */
export function isOnFoot({ rules }: Pick<Position, 'rules'>, troops: Troops): boolean {
  return !troops.effects.isMachine && !isAtLeast(troops, 'large') && troops.creature.speed <= rules.footSpeed;
}

/** Whether it can stand on a wall or a tower. */
export function walksWalls(position: Pick<Position, 'rules'>, troops: Troops): boolean {
  return flies(troops) || isOnFoot(position, troops) || (troops.effects.isMachine && !isAtLeast(troops, 'huge'));
}

export function hasLadders(position: Position, troops: Troops): boolean {
  const player = position.scenario.players.find(({ id }) => id === troops.player);
  return isOnFoot(position, troops) && player?.ladders !== false;
}

/** Tall enough to strike the top of a wall from its foot. */
export function reachesWallTop(troops: Troops): boolean {
  return isAtLeast(troops, 'huge') && !troops.effects.isMachine;
}
