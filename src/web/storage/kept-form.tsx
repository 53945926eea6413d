import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { useKept } from './kept.ts';

type Fields = Readonly<Record<string, unknown>>;

interface Form {
  readonly fields: Fields;
  readonly path: readonly string[];
  change(more: (now: Fields) => Fields): void;
}

const FORM = createContext<Form | undefined>(undefined);

/** Keeps every `useField` within it across a reload. It starts empty when what it is `about` changes. */
export function KeptForm(props: { name: string; about: string; children: ComponentChildren }): JSX.Element {
  const { about } = props;
  const [kept, setKept] = useKept<{ about?: string; fields?: Fields }>(props.name, {});
  const fieldsOf = (form: typeof kept): Fields => (form.about === about && form.fields) || {};
  const change: Form['change'] = (more) => setKept((now) => ({ about, fields: more(fieldsOf(now)) }));
  return <FORM.Provider value={{ fields: fieldsOf(kept), path: [], change }}>{props.children}</FORM.Provider>;
}

/** Gives the fields within it their own values for each unit, action or other thing that they are `about`. */
export function FormPart({ about, children }: { about: string; children: ComponentChildren }): JSX.Element {
  const form = useContext(FORM);
  return (
    <FORM.Provider key={about} value={form && { ...form, path: [...form.path, about] }}>
      {children}
    </FORM.Provider>
  );
}

/** `useState` for plain JSON, which outlasts a reload if it is in a `KeptForm`. */
export function useField<T>(name: string, initial: T): [T, (value: T) => void] {
  const form = useContext(FORM);
  const unkept = useState(initial);
  if (!form) return unkept;
  const key = JSON.stringify([...form.path, name]);
  return [(form.fields[key] ?? initial) as T, (value) => form.change((now) => ({ ...now, [key]: value }))];
}

/** Empties the whole form. */
export function useEmptying(): () => void {
  const form = useContext(FORM);
  return () => form?.change(() => ({}));
}
