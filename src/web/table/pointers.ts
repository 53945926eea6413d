import type { Point } from '../../geometry/point.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { isSecondPress } from '../ui/second-press.ts';
import { type Pixel, toTable } from './camera.ts';
import { abandon, type Drag, type Hands, IDLE, type Input, nextGesture } from './gestures.ts';
import type { Stage } from './stage.ts';
import { platesOf } from './standards.ts';
import { touchedUnit } from './unit-at.ts';

/** Where a pointer is, in inches. */
export interface Touch {
  readonly point: Point;
  readonly unit: Unit | undefined;
  /** Inches by which this pointer may miss a thing: more for a finger, and when zoomed out. */
  readonly slack: number;
  /** It is on the unit or its plate, and not just near. */
  readonly squarely: boolean;
  readonly finger: boolean;
  /** Shift is held. */
  readonly adds: boolean;
}

export interface TableHandlers {
  readonly onTap?: (touch: Touch) => void;
  /** A tap with the right button. */
  readonly onPoint?: (touch: Touch) => void;
  /** Undefined when the pointer leaves. */
  readonly onHover?: (touch: Touch | undefined) => void;
  /** A drag begins where the pointer went down. Return nothing, and it pans the table. */
  readonly onGrab?: (touch: Touch) => Drag<Point> | undefined;
}

const INPUTS = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'cancel' } as const;

type Current = () => TableHandlers & { readonly position: Position };

function handsOn(stage: Stage, current: Current, press: () => PointerEvent | undefined): Hands {
  const inches = (pixel: Pixel): Point => toTable(stage.camera.peek(), pixel);
  const touchAt = (pixel: Pixel, finger: boolean): Touch => {
    const [camera, { position }, point] = [stage.camera.peek(), current(), inches(pixel)];
    const slack = (finger ? 14 : 5) / camera.scale;
    const { unit, gap } = touchedUnit(position, point, slack, platesOf(position, camera)) ?? {};
    return { point, unit, slack, squarely: gap === 0, finger, adds: press()?.shiftKey ?? false };
  };
  return {
    hover: (at) => current().onHover?.(touchAt(at, false)),
    tap: (at, finger) => {
      const handler = [current().onTap, undefined, current().onPoint][press()?.button ?? 0];
      if (!isSecondPress()) handler?.(touchAt(at, finger));
    },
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
  let press: PointerEvent | undefined;
  const hands = handsOn(stage, current, () => press);
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  let gesture = IDLE;
  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const feed = (event: PointerEvent, type: Input['type']): void => {
    if (type === 'down') {
      element.setPointerCapture(event.pointerId);
      press = event;
    }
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
