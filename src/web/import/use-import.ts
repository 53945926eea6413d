import { strFromU8, strToU8 } from 'fflate';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as z from 'zod';
import { BESTIARY } from '../../armies/bestiary.ts';
import { fullCreatureSchema } from '../../formats/schemas.ts';
import { merged } from '../../import/army.ts';
import { type Imported, type ImportedCreature, refused } from '../../import/imported.ts';
import { readImport } from '../../import/read.ts';
import type { Creature } from '../../rules/creature.ts';
import { useKept } from '../storage/index.ts';
import { type OpenedFile, useAsync } from '../ui/index.ts';

/** The paste, or one dropped file. */
export interface Source {
  readonly name?: string;
  readonly imported: Imported;
}

export interface ReadCreature extends ImportedCreature {
  /** As it was read, before any correction. */
  readonly original: Creature;
  /** It outlives changes to the rest of the paste, but not to its own block. */
  readonly key: string;
}

export interface Importing {
  readonly text: string;
  readonly sources: readonly Source[];
  /** With their corrections, and without those that the user has left out. */
  readonly entries: readonly ReadCreature[];
  readonly leftOut: number;
  setText(text: string): void;
  addFile(file: Pick<OpenedFile, 'name' | 'bytes'>): void;
  removeFile(source: Source): void;
  correct(entry: ReadCreature, creature: Creature): void;
  leaveOut(entry: ReadCreature): void;
  restore(): void;
  clear(): void;
}

interface KeptFile {
  readonly name: string;
  /** A character for each byte. */
  readonly bytes: string;
}

const FILES = z.array(z.object({ name: z.string(), bytes: z.string() }));
const CHANGES = z.record(z.string(), z.union([z.literal('out'), fullCreatureSchema]));
const NOTHING = refused();
const TYPING_PAUSE_MS = 150;

const readFiles = new WeakMap<KeptFile, Promise<Source>>();

function sourceOf(file: KeptFile): Promise<Source> {
  const source =
    readFiles.get(file) ??
    readImport(strToU8(file.bytes, true), BESTIARY).then((imported) => ({ name: file.name, imported }));
  readFiles.set(file, source);
  return source;
}

function usePasted(text: string): Imported {
  const [pasted, setPasted] = useState(NOTHING);
  useEffect(() => {
    let wanted = true;
    const read = async (): Promise<void> => {
      const imported = text.trim() ? await readImport(text, BESTIARY) : NOTHING;
      if (wanted) setPasted(imported);
    };
    const timer = setTimeout(read, text ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return pasted;
}

/** All that the user has brought and corrected, kept under `place` so that it outlasts a reload. */
export function useImport(place: string): Importing {
  const [text, setText] = useKept(`${place}.text`, '');
  const [files, setFiles] = useKept<readonly KeptFile[]>(`${place}.files`, [], FILES);
  const [changes, setChanges] = useKept<Readonly<Record<string, Creature | 'out'>>>(`${place}.changes`, {}, CHANGES);
  const pasted = usePasted(text);
  const dropped = useAsync(() => Promise.all(files.map(sourceOf)), [files]);
  const sources = useMemo(() => [{ imported: pasted }, ...(dropped ?? [])], [pasted, dropped]);
  const all = useMemo(
    () =>
      merged(sources.map(({ imported }) => imported)).creatures.map((each) => {
        const { points: _, ...profile } = each.creature;
        return { ...each, original: each.creature, key: `${each.id} ${JSON.stringify(profile)}` };
      }),
    [sources],
  );
  const entries = useMemo(
    () =>
      all.flatMap((each) => {
        const creature = changes[each.key] ?? each.creature;
        return creature === 'out' ? [] : [{ ...each, creature }];
      }),
    [all, changes],
  );
  const change = ({ key }: ReadCreature, to: Creature | 'out'): void => setChanges((old) => ({ ...old, [key]: to }));
  return {
    text,
    sources,
    entries,
    leftOut: all.length - entries.length,
    setText,
    // A file that is dropped again has been mended.
    addFile: ({ name, bytes }) =>
      setFiles((old) => [...old.filter((file) => file.name !== name), { name, bytes: strFromU8(bytes, true) }]),
    removeFile: ({ name }) => setFiles((old) => old.filter((file) => file.name !== name)),
    correct: change,
    leaveOut: (entry) => change(entry, 'out'),
    restore: () =>
      setChanges((old) => Object.fromEntries(Object.entries(old).filter(([, creature]) => creature !== 'out'))),
    clear: () => {
      setText('');
      setFiles([]);
      setChanges({});
    },
  };
}
