import { signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { idOfName } from '../../muster/character.ts';
import { type Mustering, muster, type Shelf } from '../../muster/muster.ts';
import { ARMY_SHELF, CREATURE_SHELF } from '../armies/shelf.ts';
import { collection, useCollection } from '../storage/index.ts';
import { t, toast } from '../ui/index.ts';
import { MUSTER_PAGE } from './texts.ts';

const TYPING_MS = 300;
const kept = collection<unknown>('campaign');

/** The game master's list, which outlives the page; undefined until the kept one is loaded. */
export const listText = signal<string | undefined>(undefined);

export function writeList(text: string): void {
  listText.value = text;
  void kept.put('list', text);
}

async function loadList(): Promise<string> {
  const text = await kept.get('list');
  listText.value ??= typeof text === 'string' ? text : '';
  return listText.value;
}

/** Puts another list in its place, with a way back to what was typed. */
export async function replaceList(text: string): Promise<void> {
  const before = await loadList();
  writeList(text);
  const action = { label: t(MUSTER_PAGE.undo), run: (): void => writeList(before) };
  if (before.trim() !== '' && before !== text) toast(t(MUSTER_PAGE.replaced), { action });
}

/** A name as a list must give it: in quotation marks, unless it is plain words. */
export function listed(name: string): string {
  return /^[\p{L}\d '’-]+$/u.test(name) ? name : `"${name.replace(/["“”«»\n]/g, ' ')}"`;
}

/** The creatures and armies saved in this browser, the latest first. */
export function useOwn(): Required<Shelf> | undefined {
  const [creatures, armies] = [useCollection(CREATURE_SHELF.items), useCollection(ARMY_SHELF.items)];
  // Saving anything reloads every collection; only a real change may start the odds again.
  const version = JSON.stringify([creatures, armies].map((items) => items?.map(({ id, updated }) => [id, updated])));
  return useMemo(() => {
    if (!creatures || !armies) return undefined;
    const own = creatures.flatMap(({ value }) => {
      const read = CREATURE_SHELF.read(value);
      return read.ok ? [[idOfName(read.value.name), read.value] as const] : [];
    });
    const lists = armies.map(({ value }) => ARMY_SHELF.read(value)).flatMap((read) => (read.ok ? [read.value] : []));
    return { creatures: Object.fromEntries(own.reverse()), armies: lists };
  }, [version]);
}

/** The list as a battle, a moment after the typing stops; undefined while it is blank. */
export function useMustering(own: Shelf | undefined): Mustering | undefined {
  const text = listText.value;
  const [settled, settle] = useState(text);
  useEffect(() => {
    if (text === undefined) void loadList();
    const timer = setTimeout(() => settle(text), settled ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return useMemo(() => (own && settled?.trim() ? muster(settled, own) : undefined), [settled, own]);
}
