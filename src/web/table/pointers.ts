import type { Point } from '../../geometry/point.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { type Pixel, toTable } from './camera.ts';
import { abandon, type Drag, type Hands, IDLE, type Input, nextGesture } from './gestures.ts';
import type { Stage } from './stage.ts';
import { unitAt } from './unit-at.ts';

/** Where a pointer is, in inches. */
export interface Touch {
  readonly point: Point;
  readonly unit: Unit | undefined;
  /** Inches by which this pointer may miss a thing: more for a finger, and when zoomed out. */
  readonly slack: number;
}

export interface TableHandlers {
  readonly onTap?: (touch: Touch) => void;
  /** Undefined when the pointer leaves. */
  readonly onHover?: (touch: Touch | undefined) => void;
  /** A drag begins where the pointer went down. Return nothing, and it pans the table. */
  readonly onGrab?: (touch: Touch) => Drag<Point> | undefined;
}

const INPUTS = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'cancel' } as const;

type Current = () => TableHandlers & { readonly position: Position };

function handsOn(stage: Stage, current: Current): Hands {
  const inches = (pixel: Pixel): Point => toTable(stage.camera.peek(), pixel);
  const touchAt = (pixel: Pixel, finger: boolean): Touch => {
    const slack = (finger ? 14 : 5) / stage.camera.peek().scale;
    return { point: inches(pixel), unit: unitAt(current().position, inches(pixel), slack), slack };
  };
  return {
    hover: (at) => current().onHover?.(touchAt(at, false)),
    tap: (at, finger) => current().onTap?.(touchAt(at, finger)),
    pull: (from, to, factor) => stage.pull(from, to, factor),
    grab: (at, finger) => {
      const drag = current().onGrab?.(touchAt(at, finger));
      if (!drag) return undefined;
      return { move: (to) => drag.move(inches(to)), drop: (to) => drag.drop(inches(to)), cancel: () => drag.cancel() };
    },
  };
}

/** Feeds an element's pointer events to the gestures. Returns how to stop. */
export function listen(element: HTMLElement, stage: Stage, current: Current): () => void {
  const hands = handsOn(stage, current);
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  let gesture = IDLE;
  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const feed = (event: PointerEvent, type: Input['type']): void => {
    if (type === 'down') element.setPointerCapture(event.pointerId);
    const touch = event.pointerType === 'touch';
    const input = { type, id: event.pointerId, at: pixelOf(event), touch, secondary: event.button > 0 };
    gesture = nextGesture(gesture, input, hands);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    const rate = event.deltaMode > 0 ? 0.05 : event.ctrlKey ? 0.01 : 0.0018;
    stage.pull(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY * rate));
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') gesture = abandon(gesture);
  };
  for (const name of Object.keys(INPUTS) as (keyof typeof INPUTS)[]) {
    element.addEventListener(name, (event) => feed(event, INPUTS[name]), options);
  }
  element.addEventListener('pointerleave', () => current().onHover?.(undefined), options);
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  element.addEventListener('wheel', onWheel, options);
  window.addEventListener('keydown', onKey, { signal: stop.signal, capture: true });
  return () => stop.abort();
}
