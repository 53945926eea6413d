import type { JSX, TargetedClipboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { writeCreatures } from '../../import/creature-file.ts';
import { slugOf } from '../../import/finish.ts';
import { MOST_IMPORT_MB } from '../../import/limits.ts';
import { nameOf } from '../../language/language.ts';
import type { Creature } from '../../rules/creature.ts';
import { PickerDialog } from '../armies/creature-picker.tsx';
import { Button, Field, FileDrop, language, t } from '../ui/index.ts';
import { EXAMPLE_BLOCKS, IMPORT_PAGE } from './texts.ts';
import type { Importing } from './use-import.ts';

const ACCEPTED = '.txt,.md,.html,.htm,.csv,.tsv,.xlsx,.json,.yaml,.yml,.xml';

export function PasteBox({ importing }: { importing: Importing }): JSX.Element {
  const { text, sources, setText } = importing;
  // A second block, pasted straight after the first, must not run on from its last word.
  const partFromLast = ({ currentTarget: box, clipboardData }: TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const isBlock = (clipboardData?.getData('text').length ?? 0) > 60;
    if (isBlock && box.value.trim() && box.selectionStart === box.value.length && !box.value.endsWith('\n'))
      box.value += '\n\n';
  };
  const dropFiles = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    for (const file of files) {
      // One byte past the limit is enough to be refused.
      const start = file.slice(0, MOST_IMPORT_MB * 1_000_000 + 1).arrayBuffer();
      void start.then((buffer) => importing.addFile({ name: file.name, bytes: new Uint8Array(buffer) }));
    }
  };
  const [picking, setPicking] = useState(false);
  const pick = (creature: Creature): void => {
    const name = `${nameOf(language.value, creature)} (${creature.scale ?? '3.5'})`;
    importing.addFile({ name, bytes: new TextEncoder().encode(writeCreatures({ [slugOf(creature.name)]: creature })) });
  };
  const files = sources.filter(({ name }) => name !== undefined);
  return (
    <div class="stack">
      <Field label={t(IMPORT_PAGE.paste)}>
        {(wiring) => (
          <textarea
            {...wiring}
            class="code import-text"
            spellcheck={false}
            placeholder={t(IMPORT_PAGE.placeholder)}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onPaste={partFromLast}
            onDrop={dropFiles}
          />
        )}
      </Field>
      <div class="row">
        {text || files.length > 0 ? (
          <Button size="small" icon="trash" onClick={importing.clear}>
            {t(IMPORT_PAGE.clear)}
          </Button>
        ) : (
          <Button size="small" icon="play" onClick={() => setText(t(EXAMPLE_BLOCKS))}>
            {t(IMPORT_PAGE.example)}
          </Button>
        )}
        <Button size="small" icon="plus" onClick={() => setPicking(true)}>
          {t(IMPORT_PAGE.compendium)}
        </Button>
        {files.map((source) => (
          <Button
            key={source.name}
            class="import-file"
            size="small"
            variant="quiet"
            icon="close"
            label={t(IMPORT_PAGE.dropFile, { name: source.name })}
            onClick={() => importing.removeFile(source)}
          >
            {source.name}
          </Button>
        ))}
      </div>
      <FileDrop multiple accept={ACCEPTED} onFile={importing.addFile}>
        <small class="muted import-kinds">{t(IMPORT_PAGE.kinds, { limit: MOST_IMPORT_MB })}</small>
      </FileDrop>
      {picking && (
        <PickerDialog
          title={t(IMPORT_PAGE.compendium)}
          faction="compendium"
          onPick={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
