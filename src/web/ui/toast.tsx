import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './button.tsx';
import type { Tone } from './layout.tsx';
import { t } from './settings.ts';
import { SHELL } from './texts.ts';

interface ToastOptions {
  readonly tone?: Tone;
  readonly action?: { readonly label: string; run(): void };
  /** It stays until it is closed. */
  readonly sticky?: boolean;
}

const shown = signal<readonly (ToastOptions & { readonly message: string })[]>([]);

function dismiss(gone: ToastOptions): void {
  shown.value = shown.peek().filter((each) => each !== gone);
}

export function toast(message: string, options: ToastOptions = {}): void {
  const added = { ...options, message };
  shown.value = [...shown.peek().filter((each) => each.message !== message), added].slice(-4);
  if (!options.sticky) setTimeout(() => dismiss(added), options.action || options.tone === 'danger' ? 10_000 : 4500);
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" aria-live="polite">
      {shown.value.map((each) => (
        <div key={each.message} class={`toast tone-${each.tone ?? 'info'}`}>
          <span>{each.message}</span>
          {each.action && (
            <Button
              size="small"
              onClick={() => {
                dismiss(each);
                each.action?.run();
              }}
            >
              {each.action.label}
            </Button>
          )}
          <Button variant="quiet" size="small" icon="close" label={t(SHELL.close)} onClick={() => dismiss(each)} />
        </div>
      ))}
    </div>
  );
}
