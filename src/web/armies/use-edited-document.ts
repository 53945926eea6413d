import { useEffect, useRef, useState } from 'preact/hooks';
import { newId } from '../storage/index.ts';
import { href } from '../ui/index.ts';
import type { Opened, Shelf } from './shelf.ts';

const MOST_UNDOS = 200;

export interface EditedDocument<T> {
  readonly value: T;
  readonly state: 'unsaved' | 'saved' | 'refused';
  change(value: T): void;
  /** Undefined when there is nothing to undo, or to redo. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  /** Its id, once it is where another page can find it. */
  keep(): Promise<string>;
}

interface History<T> {
  readonly past: readonly T[];
  readonly value: T;
  readonly future: readonly T[];
}

function typingIn(target: EventTarget | null): Element | undefined {
  return target instanceof Element && target.matches('textarea, input:not([type=radio], [type=checkbox])')
    ? target
    : undefined;
}

/** A document with undo and redo, saved at every change. */
export function useEditedDocument<T>(shelf: Shelf<T>, opened: Opened<T>): EditedDocument<T> {
  const [{ past, value, future }, setHistory] = useState<History<T>>({ past: [], value: opened.value, future: [] });
  const [state, setState] = useState<EditedDocument<T>['state']>(opened.own ? 'saved' : 'unsaved');
  const ownId = useRef(opened.own ? opened.id : undefined);
  const field = useRef<Element | undefined>(undefined);

  const save = async (saved: T): Promise<string> => {
    if (ownId.current === undefined) {
      ownId.current = newId();
      // Not a navigation, which would open the document afresh and take the focus away.
      history.replaceState(null, '', href(...shelf.route, ownId.current));
    }
    const id = ownId.current;
    setState((await shelf.items.put(id, shelf.write(saved))) ? 'saved' : 'refused');
    return id;
  };
  const go = (next: History<T>, typedIn?: Element): void => {
    field.current = typedIn;
    setHistory(next);
    void save(next.value);
  };
  const change = (changed: T): void => {
    // All that is typed in one field is one step.
    const typedIn = typingIn(globalThis.event?.type === 'input' ? document.activeElement : null);
    const sameStep = typedIn !== undefined && typedIn === field.current;
    go({ past: sameStep ? past : [...past, value].slice(-MOST_UNDOS), value: changed, future: [] }, typedIn);
  };
  const [before, after] = [past.at(-1), future[0]];
  const undo = before && (() => go({ past: past.slice(0, -1), value: before, future: [value, ...future] }));
  const redo = after && (() => go({ past: [...past, value], value: after, future: future.slice(1) }));

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || typingIn(event.target)) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const keep = async (): Promise<string> =>
    ownId.current === undefined && opened.id !== undefined ? opened.id : save(value);
  return { value, state, change, undo: undo || undefined, redo: redo || undefined, keep };
}
