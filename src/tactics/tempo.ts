import { countWaiting } from '../rules/census.ts';
import { ACTIVATIONS_A_TURN } from '../rules/initiative.ts';
import type { Position } from '../rules/position.ts';

/** How many more units the player to act can activate in this turn. */
export function activationsLeft(position: Position): number {
  if (position.stage !== 'activation' || position.toAct === null) return 0;
  return Math.min(ACTIVATIONS_A_TURN - position.used, countWaiting(position, position.toAct));
}

/** How many activations ending the turn now would lose, because the round's later phases cannot make them up. */
export function activationsLostByEnding(position: Position): number {
  if (position.toAct === null) return 0;
  const later = (position.phases - position.phase) * ACTIVATIONS_A_TURN;
  return Math.max(0, Math.min(activationsLeft(position), countWaiting(position, position.toAct) - later));
}
