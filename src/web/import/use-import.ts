import { useEffect, useMemo, useState } from 'preact/hooks';
import { BESTIARY } from '../../armies/bestiary.ts';
import { merged } from '../../formats/import/army.ts';
import { type Imported, type ImportedCreature, refused } from '../../formats/import/imported.ts';
import { readImport } from '../../formats/import/read.ts';
import type { Creature } from '../../rules/creature.ts';
import type { OpenedFile } from '../ui/index.ts';

/** The paste, or one dropped file. */
export interface Source {
  readonly name?: string;
  readonly imported: Imported;
}

export interface Entry extends ImportedCreature {
  /** As it was read, before any correction. */
  readonly original: Creature;
}

export interface Importing {
  readonly text: string;
  readonly sources: readonly Source[];
  /** With their corrections, and without those that the user has left out. */
  readonly entries: readonly Entry[];
  readonly leftOut: number;
  setText(text: string): void;
  addFile(file: OpenedFile): Promise<void>;
  removeFile(source: Source): void;
  correct(entry: Entry, creature: Creature): void;
  leaveOut(entry: Entry): void;
  restore(): void;
  clear(): void;
}

const NOTHING = refused();
const TYPING_PAUSE_MS = 150;

/** A correction outlives changes to the rest of the paste, but not to its own block. */
function keyOf(id: string, original: Creature): string {
  return `${id} ${JSON.stringify(original)}`;
}

export function useImport(): Importing {
  const [text, setText] = useState('');
  const [pasted, setPasted] = useState(NOTHING);
  const [files, setFiles] = useState<readonly Source[]>([]);
  const [changes, setChanges] = useState<ReadonlyMap<string, Creature | 'out'>>(new Map());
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
  const change = ({ id, original }: Entry, to: Creature | 'out'): void =>
    setChanges((old) => new Map(old).set(keyOf(id, original), to));
  return {
    text,
    sources,
    entries,
    leftOut: all.length - entries.length,
    setText,
    addFile: async ({ name, bytes }) => {
      const imported = await readImport(bytes, BESTIARY);
      // A file that is dropped again has been mended.
      setFiles((old) => [...old.filter((source) => source.name !== name), { name, imported }]);
    },
    removeFile: (source) => setFiles((old) => old.filter((other) => other !== source)),
    correct: change,
    leaveOut: (entry) => change(entry, 'out'),
    restore: () => setChanges((old) => new Map([...old].filter(([, creature]) => creature !== 'out'))),
    clear: () => {
      setText('');
      setFiles([]);
      setChanges(new Map());
    },
  };
}
