import { between, distance } from '../../geometry/point.ts';
import type { Pixel } from './camera.ts';

/** Something held under a pointer. */
export interface Drag<At> {
  move(to: At): void;
  drop(at: At): void;
  cancel(): void;
}

export interface Input {
  readonly type: 'down' | 'move' | 'up' | 'cancel';
  readonly id: number;
  readonly at: Pixel;
  readonly touch: boolean;
  /** The middle or right button, which drags nothing but the table. */
  readonly secondary?: boolean;
}

/** What gestures do. */
export interface Hands {
  hover(at: Pixel): void;
  tap(at: Pixel, touch: boolean): void;
  /** Without a drag, the pointer pans. */
  grab(at: Pixel, touch: boolean): Drag<Pixel> | undefined;
  pull(from: Pixel, to: Pixel, factor: number): void;
}

type Gesture =
  | { readonly kind: 'idle' }
  | { readonly kind: 'pressed' | 'panning'; readonly pointer: Input }
  | { readonly kind: 'dragging'; readonly pointer: Input; readonly drag: Drag<Pixel> }
  | { readonly kind: 'pinching'; readonly pointer: Input; readonly other: Input };

export const IDLE: Gesture = { kind: 'idle' };

/** Pixels that a press may wander and still be a tap. */
const SLOP = { mouse: 4, touch: 9 };

function idle(input: Input, hands: Hands): Gesture {
  if (input.type === 'down') return { kind: 'pressed', pointer: input };
  if (input.type === 'move' && !input.touch) hands.hover(input.at);
  return IDLE;
}

function pinching(pointer: Input, other: Input, input: Input, hands: Hands): Gesture {
  const [moved, still] = input.id === pointer.id ? [pointer, other] : [other, pointer];
  if (input.id !== moved.id || input.type === 'down') return { kind: 'pinching', pointer, other };
  if (input.type !== 'move') return { kind: 'panning', pointer: still };
  const factor = Math.max(1, distance(input.at, still.at)) / Math.max(1, distance(moved.at, still.at));
  hands.pull(between(moved.at, still.at, 0.5), between(input.at, still.at, 0.5), factor);
  return { kind: 'pinching', pointer: input, other: still };
}

function pressed(pointer: Input, input: Input, hands: Hands): Gesture {
  if (distance(pointer.at, input.at) <= SLOP[pointer.touch ? 'touch' : 'mouse']) {
    if (input.type === 'move') return { kind: 'pressed', pointer };
    hands.tap(pointer.at, pointer.touch);
    return IDLE;
  }
  const drag = pointer.secondary ? undefined : hands.grab(pointer.at, pointer.touch);
  return nextGesture(drag ? { kind: 'dragging', pointer, drag } : { kind: 'panning', pointer }, input, hands);
}

/** Gives up whatever is held. */
export function abandon(gesture: Gesture): Gesture {
  if (gesture.kind === 'dragging') gesture.drag.cancel();
  return IDLE;
}

/** One machine for mouse, pen and touch. */
export function nextGesture(gesture: Gesture, input: Input, hands: Hands): Gesture {
  if (gesture.kind === 'idle') return idle(input, hands);
  if (gesture.kind === 'pinching') return pinching(gesture.pointer, gesture.other, input, hands);
  const { pointer } = gesture;
  if (input.id !== pointer.id) {
    if (input.type !== 'down') return gesture;
    abandon(gesture);
    return { kind: 'pinching', pointer, other: input };
  }
  if (input.type === 'cancel') return abandon(gesture);
  // The same pointer pressed again, so its release was lost.
  if (input.type === 'down') return nextGesture(abandon(gesture), input, hands);
  if (gesture.kind === 'pressed') return pressed(pointer, input, hands);
  if (gesture.kind !== 'dragging') hands.pull(pointer.at, input.at, 1);
  else if (input.type === 'move') gesture.drag.move(input.at);
  else gesture.drag.drop(input.at);
  return input.type === 'up' ? IDLE : { ...gesture, pointer: input };
}
