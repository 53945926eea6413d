import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../language/language.ts';
import type { Creature } from '../../rules/creature.ts';
import { newId, useKept } from '../storage/index.ts';
import { Button, Checkbox, Dialog, language, t } from '../ui/index.ts';
import { SHELL } from '../ui/texts.ts';
import { CreatureEditor, type CreatureEditorProps } from './creature-editor.tsx';
import { CREATURE_SHELF } from './shelf.ts';
import { EDITING, UNIT } from './texts.ts';

/** Edits a copy, and hands it over only when the user is done. After a reload, the copy is there when it is opened again. */
export function CreatureDialog({
  creature,
  onChange,
  onClose: close,
}: CreatureEditorProps & { onClose(): void }): JSX.Element {
  const from = JSON.stringify(creature);
  const [draft, setDraft] = useKept<{ from?: string; edited?: Creature }>('creature', {});
  const edited = (draft.from === from && draft.edited) || creature;
  const setEdited = (changed: Creature): void => setDraft({ from, edited: changed });
  const onClose = (): void => {
    if (draft.from === from) setDraft({});
    close();
  };
  const [keep, setKeep] = useState(false);
  const done = (): void => {
    if (keep) void CREATURE_SHELF.items.put(newId(), CREATURE_SHELF.write(edited));
    if (edited !== creature) onChange(edited);
    onClose();
  };
  const actions = (
    <>
      <Checkbox class="grow" label={t(UNIT.alsoKeep)} checked={keep} onChange={setKeep} />
      <Button onClick={onClose}>{t(SHELL.cancel)}</Button>
      <Button variant="primary" onClick={done}>
        {t(EDITING.done)}
      </Button>
    </>
  );
  return (
    <Dialog title={nameOf(language.value, creature) ?? ''} wide class="builder-dialog" {...{ onClose, actions }}>
      <CreatureEditor creature={edited} onChange={setEdited} />
    </Dialog>
  );
}
