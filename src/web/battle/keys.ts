import { t } from '../ui/settings.ts';
import {
  approach,
  carryOut,
  endTurn,
  hint,
  nextManner,
  nextPower,
  nextTarget,
  nextUnit,
  reform,
  regroup,
  undo,
} from './commands.ts';
import type { Desk } from './desk.ts';
import { fightOf, hurry, slideOf, slideTo } from './hands.ts';
import type { Nudge } from './nudges.ts';
import { BATTLE, LEGENDS } from './texts.ts';
import { LENSES, type Lens, type View } from './view.ts';

export const ZOOM = 1.4;

function nudgeFor(key: string, fine: boolean): Nudge | undefined {
  const [inches, degrees] = fine ? [0.25, 1] : [1, 15];
  const nudges: Record<string, Nudge> = {
    arrowup: { right: 0, up: inches },
    arrowdown: { right: 0, up: -inches },
    arrowleft: { right: -inches, up: 0 },
    arrowright: { right: inches, up: 0 },
    q: { turn: -degrees },
    e: { turn: degrees },
    f: { aboutFace: true },
  };
  return nudges[key];
}

function slide(desk: Desk, inches: number): void {
  const fight = fightOf(desk);
  if (fight) slideTo(desk, slideOf(desk.position, fight).offset + inches);
}

export function cancel(desk: Desk, view: View): void {
  if (view.picking.peek()) view.picking.peek()?.answer(undefined);
  else if (view.measuring.peek()) view.toggleTape();
  else if (desk.working.peek()) desk.staff.stop();
  else if (view.boxing.peek()) view.toggleBoxing();
  else desk.cancel();
}

/** The prompt says how to read it. */
export function toggleLens(desk: Desk, view: View, lens: Lens): void {
  view.toggle(lens);
  const idle = !desk.ghost.peek() && lens !== 'command' && lens !== 'threats';
  const legend = (): string => `${t(LEGENDS[lens])} ${idle ? t(BATTLE.lensNeedsUnit) : ''}`;
  desk.remark.value = view.lenses.peek().includes(lens) ? legend : undefined;
}

function lookingKey(desk: Desk, view: View, key: string): (() => void) | undefined {
  const lens = LENSES[Number(key) - 1];
  if (lens) return () => toggleLens(desk, view, lens);
  const zoom = (factor: number) => (): void => view.stage.peek()?.zoom(factor, desk.ghost.peek()?.space.centre);
  const keys: Record<string, () => void> = {
    '+': zoom(ZOOM),
    '=': zoom(ZOOM),
    '-': zoom(1 / ZOOM),
    '0': () => view.frame(desk.position.table),
    m: () => view.toggleTape(),
    escape: () => cancel(desk, view),
    '?': () => {
      view.helping.value = true;
    },
  };
  return keys[key];
}

function orderingKey(desk: Desk, view: View, key: string, shift: boolean): (() => unknown) | undefined {
  const draft = desk.draft.peek();
  const nudge = (draft || desk.group.space.peek()) && nudgeFor(key, shift);
  if (draft?.type === 'deploy' && key === 'f') {
    return () => reform(desk, { formation: draft.formation === 'formed' ? 'unformed' : 'formed' });
  }
  if (nudge) return () => desk.nudge(nudge, view.up);
  const keys: Record<string, () => unknown> = {
    n: () => nextUnit(desk, shift ? -1 : 1),
    t: () => nextTarget(desk, shift ? -1 : 1),
    a: () => nextManner(desk),
    g: () => approach(desk),
    r: () => regroup(desk),
    p: () => nextPower(desk),
    h: () => hint(desk),
    x: () => endTurn(desk),
    c: () => carryOut(desk),
    ',': () => slide(desk, -0.5),
    '.': () => slide(desk, 0.5),
    enter: () => (desk.advice.peek()?.order.type === 'endTurn' ? endTurn(desk) : desk.confirm()),
    backspace: () => desk.removeLastStep(),
  };
  return keys[key];
}

/** Whether the focused control has its own use for a key. */
function isTaken(target: EventTarget | null, key: string): boolean {
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (within('dialog, textarea, select, input:not([type=radio], [type=checkbox], [type=range]), header.app-header'))
    return true;
  if (key === 'enter') return within('button, a, summary');
  return key.startsWith('arrow') && within('input, [role=tablist], .battle-log');
}

/** A button pressed with a pointer gives the keys back to the table, so that Enter confirms and does not press it again. */
export function onClick(view: View, { detail, target }: MouseEvent): void {
  const button =
    target instanceof Element && target.closest(':is(.battle-orders, .battle-units, .battle-tools) button');
  if (detail > 0 && button && !button.closest('dialog')) view.focus();
}

export function onKey(desk: Desk, view: View, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || event.altKey || isTaken(event.target, key)) return;
  let act: (() => unknown) | undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) act = () => desk.game.redoable.peek() && desk.game.redo();
    else if (key === 'z') act = () => undo(desk);
    else if (key === 'a' && !desk.readOnly.peek()) act = () => desk.selectAll(desk.book.own.peek());
  } else {
    act = lookingKey(desk, view, key);
    if (!act && key.length === 1) hurry(desk);
    if (!act && desk.myTurn.peek()) {
      act = orderingKey(desk, view, key, event.shiftKey);
      // So that Enter confirms, rather than presses whatever button was last used.
      if (act) view.focus();
      if (act) desk.hovered.value = undefined;
    }
  }
  if (!act) return;
  event.preventDefault();
  // A key that is held down must not go on to give the next order, or end the next turn.
  if (!event.repeat || !['enter', 'x', 'c'].includes(key)) void act();
}
