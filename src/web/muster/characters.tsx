import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../formats/schemas.ts';
import { nameOf } from '../../language/language.ts';
import type { Entry } from '../../muster/reader/entry.ts';
import type { Character } from '../../muster/split.ts';
import type { Understanding } from '../../muster/understand.ts';
import { PronounSelect } from '../campaign/pronoun-select.tsx';
import { language, TextField, t } from '../ui/index.ts';
import type { KeptList } from './list.ts';
import { PlayedBy } from './played-by.tsx';
import { MUSTER_PAGE } from './texts.ts';

/** What a character is known by while the list is edited and its name is typed: its side, its kind, and which of those it is. */
export function keyOf(character: Character, cast: readonly Character[]): string {
  const { side, creature, from, id } = character;
  const alike = cast.filter((other) => other.from && other.side === side && other.creature.name === creature.name);
  return from ? `${side} ${creature.name} ${alike.indexOf(character)}` : id;
}

export interface CharactersProps {
  readonly list: KeptList;
  /** Of the text as it is now, which may be newer than the cast. */
  readonly understanding: Understanding;
  readonly cast: readonly Character[];
  /** The keys of those given to people. */
  readonly given: readonly string[];
  give(keys: string[]): void;
}

function withNth<T>(items: readonly T[], nth: number, item: T, blank: T): T[] {
  return Array.from({ length: Math.max(items.length, nth + 1) }, (_, index) =>
    index === nth ? item : (items[index] ?? blank),
  );
}

/** A name is written into the list, after its hero's entry, and so stays with that hero. */
function Name({
  list,
  understanding,
  character,
}: Pick<CharactersProps, 'list' | 'understanding'> & { readonly character: Character }): JSX.Element {
  // The list drops a space at the end, which is only half a name.
  const [typed, setTyped] = useState('');
  const { creature, from, side, pronouns = 'they' } = character;
  const kind = nameOf(language.value, creature) ?? '';
  const entry: Entry | undefined = from && understanding.hosts[side]?.rows[from.row]?.entry;
  const nth = from?.nth ?? 0;
  const name = entry?.names[nth] ?? character.name ?? '';
  const { source } = understanding.list;
  const rename = (text: string): void => {
    setTyped(text);
    if (entry) list.correct(source, entry, { names: withNth(entry.names, nth, text, '') });
  };
  return (
    <div class="muster-name">
      <TextField
        label={kind}
        placeholder={t(MUSTER_PAGE.unnamed)}
        maxLength={LIMITS.name}
        disabled={!entry}
        value={
          typed.trim() === (entry?.names[nth] ?? '') && typed
            ? typed
            : entry?.correction
              ? (entry.names[nth] ?? '')
              : name
        }
        onChange={rename}
      />
      {entry && name && (
        <PronounSelect
          hideLabel
          label={t(MUSTER_PAGE.pronounsOf, { name })}
          value={entry.pronouns?.[nth] ?? pronouns}
          onChange={(chosen) =>
            list.correct(source, entry, { pronouns: withNth(entry.pronouns ?? [], nth, chosen, undefined) })
          }
        />
      )}
    </div>
  );
}

/** The heroes' names, and who plays each. */
export function Characters({ cast, given, give, ...naming }: CharactersProps): JSX.Element {
  return (
    <>
      <div>
        <h3>{t(MUSTER_PAGE.characters)}</h3>
        <small class="muted">{t(MUSTER_PAGE.charactersHint)}</small>
      </div>
      <ul class="plain-list muster-characters">
        {cast.map((character) => {
          const key = keyOf(character, cast);
          return (
            <li key={key} class="stack">
              <Name {...naming} character={character} />
              <PlayedBy
                label={t(MUSTER_PAGE.playedBy, { name: character.name ?? nameOf(language.value, character.creature) })}
                hideLabel
                person={given.includes(key)}
                onChange={(isGiven) => give([...given.filter((each) => each !== key), ...(isGiven ? [key] : [])])}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
