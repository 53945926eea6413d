import { expect, test } from 'vitest';
import { echoes } from './second-press.ts';

const button = (repeats = false) => ({ hasAttribute: () => repeats });
const [endTurn, undo] = [button(), button(true)];
const press = (control, time, more = {}) => ({ control, time, at: { x: 100, y: 100 }, ...more });

test.each([
  ['a double click on one button', press(endTurn, 0), press(endTurn, 200, { clicks: 2 }), true],
  ['a double click whose button was replaced', press(endTurn, 0), press(undo, 200, { clicks: 2 }), true],
  ['a double click on a stepper', press(undo, 0), press(undo, 200, { clicks: 2 }), false],
  ['a stepper that opened a dialog', press(undo, 0), press(endTurn, 200, { clicks: 2 }), true],
  ['two clicks that the system counts apart', press(endTurn, 0), press(endTurn, 200, { clicks: 1 }), false],
  ['steady clicking', press(endTurn, 0), press(endTurn, 1200, { clicks: 4 }), false],
  ['a double click in a text field', press(undefined, 0), press(undefined, 200, { clicks: 2 }), false],
  ['a double tap', press(endTurn, 0), press(button(), 250), true],
  ['two slow taps', press(endTurn, 0), press(endTurn, 600), false],
  ['two quick taps far apart', press(endTurn, 0), press(button(), 250, { at: { x: 200, y: 100 } }), false],
])('%s', (_, first, second, ignored) => {
  expect(echoes(first, second)).toBe(ignored);
});
