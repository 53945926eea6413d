import { type Signal, signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { BESTIARY } from '../../armies/bestiary.ts';
import { merged } from '../../import/army.ts';
import { type Imported, type ImportedCreature, refused } from '../../import/imported.ts';
import { readImport } from '../../import/read.ts';
import type { Creature } from '../../rules/creature.ts';
import type { OpenedFile } from '../ui/index.ts';

/** The paste, or one dropped file. */
export interface Source {
  readonly name?: string;
  readonly imported: Imported;
}

export interface ReadCreature extends ImportedCreature {
  /** As it was read, before any correction. */
  readonly original: Creature;
}

export interface Importing {
  readonly text: string;
  readonly sources: readonly Source[];
  /** With their corrections, and without those that the user has left out. */
  readonly entries: readonly ReadCreature[];
  readonly leftOut: number;
  setText(text: string): void;
  addFile(file: OpenedFile): Promise<void>;
  removeFile(source: Source): void;
  correct(entry: ReadCreature, creature: Creature): void;
  leaveOut(entry: ReadCreature): void;
  restore(): void;
  clear(): void;
}

/** All that the user has brought and corrected. */
interface Paste {
  readonly text: string;
  /** The text, as last read. */
  readonly pasted: Imported;
  readonly files: readonly Source[];
  readonly changes: ReadonlyMap<string, Creature | 'out'>;
}

const NOTHING = refused();
const BLANK: Paste = { text: '', pasted: NOTHING, files: [], changes: new Map() };
const TYPING_PAUSE_MS = 150;

/** A correction outlives changes to the rest of the paste, but not to its own block. */
function keyOf(id: string, original: Creature): string {
  return `${id} ${JSON.stringify(original)}`;
}

export function blankPaste(): Signal<Paste> {
  return signal(BLANK);
}

export function useImport(paste: Signal<Paste>): Importing {
  const { text, pasted, files, changes } = paste.value;
  const update = (part: (old: Paste) => Partial<Paste>): void => {
    paste.value = { ...paste.peek(), ...part(paste.peek()) };
  };
  useEffect(() => {
    let wanted = true;
    const read = async (): Promise<void> => {
      const imported = text.trim() ? await readImport(text, BESTIARY) : NOTHING;
      if (wanted) update(() => ({ pasted: imported }));
    };
    const timer = setTimeout(read, text ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  const sources = useMemo(() => [{ imported: pasted }, ...files], [pasted, files]);
  const all = useMemo(
    () =>
      merged(sources.map(({ imported }) => imported)).creatures.map((each) => ({
        each,
        key: keyOf(each.id, each.creature),
      })),
    [sources],
  );
  const entries = useMemo(
    () =>
      all.flatMap(({ each, key }) => {
        const creature = changes.get(key) ?? each.creature;
        return creature === 'out' ? [] : [{ ...each, creature, original: each.creature }];
      }),
    [all, changes],
  );
  const change = ({ id, original }: ReadCreature, to: Creature | 'out'): void =>
    update((old) => ({ changes: new Map(old.changes).set(keyOf(id, original), to) }));
  return {
    text,
    sources,
    entries,
    leftOut: all.length - entries.length,
    setText: (typed) => update(() => ({ text: typed })),
    addFile: async ({ name, bytes }) => {
      const imported = await readImport(bytes, BESTIARY);
      // A file that is dropped again has been mended.
      update((old) => ({ files: [...old.files.filter((source) => source.name !== name), { name, imported }] }));
    },
    removeFile: (source) => update((old) => ({ files: old.files.filter((other) => other !== source) })),
    correct: change,
    leaveOut: (entry) => change(entry, 'out'),
    restore: () =>
      update((old) => ({ changes: new Map([...old.changes].filter(([, creature]) => creature !== 'out')) })),
    clear: () => update(() => BLANK),
  };
}
