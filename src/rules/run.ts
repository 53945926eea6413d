import type { Dice } from '../dice/dice.ts';
import type { Pose } from '../geometry/point.ts';
import { poseOf } from '../geometry/space.ts';
import { applyEvent } from './apply.ts';
import type { BattleEvent, Gait } from './events.ts';
import { copyPosition, type Position } from './position.ts';

/** One order being resolved, on its own copy of the position. */
export interface Run {
  readonly position: Position;
  readonly dice: Dice;
  readonly events: BattleEvent[];
  /** The units that have saved in this activation; none saves twice. */
  saved: string[];
}

export function runFrom(position: Position, dice: Dice): Run {
  return { position: copyPosition(position), dice, events: [], saved: [] };
}

/** For steps of the rules that roll nothing. */
export const NO_DICE: Dice = {
  roll(): never {
    throw new Error('This step of the rules rolls no die');
  },
};

export function emit(run: Run, event: BattleEvent): void {
  run.events.push(event);
  applyEvent(run.position, event);
}

export function emitMove(run: Run, unit: string, gait: Gait, to: Pose, cost = 0): void {
  emit(run, { type: 'moved', unit, gait, path: [poseOf(to)], cost });
}
