import { useEffect, useRef, useState } from 'preact/hooks';
import { storageChanges } from '../storage/changes.ts';
import { newId, OpenItem } from '../storage/index.ts';
import { href, t, toast } from '../ui/index.ts';
import type { Opened, Shelf } from './shelf.ts';
import { EDITING } from './texts.ts';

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

/** A document with undo and redo, saved at every change. It follows what other tabs do to it. */
export function useEditedDocument<T>(shelf: Shelf<T>, opened: Opened<T>): EditedDocument<T> {
  const [{ past, value, future }, setHistory] = useState<History<T>>({ past: [], value: opened.value, future: [] });
  const [state, setState] = useState<EditedDocument<T>['state']>(opened.updated === undefined ? 'unsaved' : 'saved');
  const item = useRef(
    opened.id !== undefined && opened.updated !== undefined
      ? new OpenItem(shelf.items, opened.id, opened.updated)
      : undefined,
  );
  const latest = useRef(value);
  const field = useRef<Element | undefined>(undefined);

  const save = async (saved: T): Promise<string> => {
    latest.current = saved;
    if (!item.current) {
      item.current = new OpenItem(shelf.items, newId());
      // Not a navigation, which would open the document afresh and take the focus away.
      history.replaceState(null, '', href(...shelf.route, item.current.id));
    }
    const open = item.current;
    const outcome = await open.save(shelf.write(saved));
    if (outcome !== 'conflict') setState(outcome === 'saved' ? 'saved' : 'refused');
    else if (item.current === open) {
      // Two tabs changed it at once. Both versions are kept, and this tab goes on with its own.
      item.current = undefined;
      toast(t(EDITING.forked), { sticky: true });
      return save(latest.current);
    }
    return item.current?.id ?? open.id;
  };
  const adopt = (data: unknown): boolean => {
    const reading = shelf.read(data);
    if (!reading.ok) return false;
    field.current = undefined;
    setHistory({ past: [], value: reading.value, future: [] });
    return true;
  };
  useEffect(() => storageChanges.subscribe(() => void item.current?.follow(adopt)), []);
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

  const keep = async (): Promise<string> => (!item.current && opened.id !== undefined ? opened.id : save(value));
  return { value, state, change, undo: undo || undefined, redo: redo || undefined, keep };
}
