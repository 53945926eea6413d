import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button, classes } from './button.tsx';
import { t } from './settings.ts';
import { SHELL } from './texts.ts';

interface DialogProps {
  readonly title: string;
  onClose(): void;
  readonly actions?: ComponentChildren;
  readonly wide?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. Keys pressed in it do not reach the page behind. */
export function Dialog({ title, onClose, actions, wide, class: extra, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const cancel = (event: Event): void => {
    // A file input's own `cancel` bubbles here too.
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={element}
      class={classes('dialog', wide && 'wide', extra)}
      aria-labelledby={id}
      onCancel={cancel}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header class="card-head">
        <h2 id={id}>{title}</h2>
        <Button variant="quiet" icon="close" label={t(SHELL.close)} onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
      {actions && <footer class="row">{actions}</footer>}
    </dialog>
  );
}

interface Question {
  readonly title: string;
  readonly message?: string;
  /** The words on the button that agrees. */
  readonly action?: string;
  readonly danger?: boolean;
}

const asked = signal<Question & { answer(yes: boolean): void }>();

/** Asks before something that is hard to take back. */
export function confirmAction(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asked.value = undefined;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

export function Questions(): JSX.Element | null {
  if (!asked.value) return null;
  const { title, message, action, danger, answer } = asked.value;
  const actions = (
    <>
      <Button onClick={() => answer(false)}>{t(SHELL.cancel)}</Button>
      <Button variant={danger ? 'danger' : 'primary'} autofocus onClick={() => answer(true)}>
        {action ?? t(SHELL.confirm)}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => answer(false)} actions={actions}>
      {message && <p>{message}</p>}
    </Dialog>
  );
}
