import { distance, type Point } from '../../geometry/point.ts';

// A press changes the page, so the second half of a double click or tap would land on something that nobody chose:
// a button that has taken the first one's place, the same button in the opponent's turn, or the table behind a dialog.

/** What a press works at once. The table counts, since a tap on it gives orders. */
const CONTROLS = 'button, a[href], canvas';

/** A mouse's double click is timed by the system; this only stops steady clicking from being ignored for ever. */
const MOUSE_MS = 1000;
/** Not every browser counts a finger's taps. */
const FINGER_MS = 400;
const FINGER_PIXELS = 30;

export interface Press {
  readonly time: number;
  readonly at: Point;
  /** A mouse's count of clicks in a row. A finger has none. */
  readonly clicks?: number;
  readonly control: Pick<Element, 'hasAttribute'> | undefined;
}

/** Whether a press only echoes the last one that was heeded. A control marked `data-repeats` heeds every press. */
export function echoes(first: Press | undefined, { time, at, clicks, control }: Press): boolean {
  if (!first?.control || (control === first.control && control.hasAttribute('data-repeats'))) return false;
  if (clicks !== undefined) return clicks > 1 && time - first.time < MOUSE_MS;
  return time - first.time < FINGER_MS && distance(at, first.at) < FINGER_PIXELS;
}

let heeded: Press | undefined;
let second = false;

/** Whether the press now under way is to be ignored. For what listens to pointers; clicks are stopped here. */
export function isSecondPress(): boolean {
  return second;
}

function controlOf({ target }: Event): Element | undefined {
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

function notePress(event: MouseEvent, clicks?: number): void {
  const at = { x: event.clientX, y: event.clientY };
  const press = { time: event.timeStamp, at, clicks, control: controlOf(event) };
  second = echoes(heeded, press);
  if (!second) heeded = press;
}

/** Makes a double click, a double tap or a held Enter one press, on every page. */
export function ignoreSecondPresses(): void {
  let byMouse = true;
  const onPointer = (event: PointerEvent): void => {
    byMouse = event.pointerType === 'mouse';
    if (!byMouse) notePress(event);
  };
  const onClick = (event: MouseEvent): void => {
    // A click from the keyboard has no count.
    if (!second || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter' && controlOf(event)?.hasAttribute('data-repeats') === false)
      event.preventDefault();
  };
  addEventListener('pointerdown', onPointer, true);
  addEventListener('mousedown', (event) => byMouse && notePress(event, event.detail), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
}
