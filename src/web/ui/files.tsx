import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MEGABYTE, MOST_RECORD_MB } from '../../formats/sizes.ts';
import { Button, type ButtonProps, classes } from './button.tsx';
import { t } from './settings.ts';
import { SHELL } from './texts.ts';
import { toast } from './toast.tsx';

export interface OpenedFile {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

interface Opening {
  /** As for `<input type="file">`: `.json,.yaml`. */
  readonly accept?: string;
  readonly multiple?: boolean;
  /** Called for each file in turn. */
  onFile(file: OpenedFile): unknown;
}

async function openEach(files: FileList | null | undefined, { multiple, onFile }: Opening): Promise<void> {
  for (const file of [...(files ?? [])].slice(0, multiple ? undefined : 1)) {
    const { name, type } = file;
    const tooLarge = file.size > MOST_RECORD_MB * MEGABYTE;
    const buffer = tooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    const why = tooLarge ? SHELL.fileTooLarge : SHELL.fileUnreadable;
    if (buffer) await onFile({ name, type, bytes: new Uint8Array(buffer) });
    else toast(t(why, { name, limit: MOST_RECORD_MB }), { tone: 'danger' });
  }
}

export function FileButton({ accept, multiple, onFile, ...button }: Opening & ButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chosen = (element: HTMLInputElement): void => {
    void openEach(element.files, { multiple, onFile });
    // So that the same file, once mended, can be chosen again.
    element.value = '';
  };
  return (
    <>
      <Button icon="upload" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        {...{ accept, multiple }}
        onChange={(event) => chosen(event.currentTarget)}
      />
    </>
  );
}

/** A place to drop a file, with a button for those who would rather choose one. */
export function FileDrop(props: Opening & { label?: string; children?: ComponentChildren }): JSX.Element {
  const { label, children, ...opening } = props;
  const [over, setOver] = useState(false);
  const drag = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') void openEach(event.dataTransfer?.files, opening);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same without a pointer
    <div class={classes('file-drop', over && 'over')} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <FileButton {...opening}>{label ?? t(SHELL.openFile)}</FileButton>
      <span class="muted">{t(SHELL.dropFile)}</span>
      {children}
    </div>
  );
}
