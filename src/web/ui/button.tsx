import type { ButtonHTMLAttributes, ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { Icon, type IconSource } from './icon.tsx';

export function classes(...names: readonly unknown[]): string {
  return names.filter(Boolean).join(' ');
}

interface Look {
  readonly variant?: 'primary' | 'quiet' | 'danger';
  readonly size?: 'small' | 'large';
  readonly icon?: IconSource;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export type ButtonProps = Look &
  Omit<ButtonHTMLAttributes, keyof Look | 'onClick'> & {
    /** If it gives a promise, the button takes no other press until that is settled. */
    readonly onClick?: (event: TargetedMouseEvent<HTMLButtonElement>) => unknown;
    /** Every press counts, however quick. By default, only for a stepper. */
    readonly repeats?: boolean;
  };

/** A button that shows only one of these is a stepper. */
const STEPS: readonly unknown[] = ['plus', 'minus', 'left', 'right', 'up', 'down', 'undo', 'redo'];

export function Button(props: ButtonProps): JSX.Element {
  const { variant, size, icon, label, class: extra, children, onClick, repeats: asked, ...rest } = props;
  const names = classes('button', variant, size, !children && 'icon-only', extra);
  const repeats = asked ?? (!children && STEPS.includes(icon));
  const press = (event: TargetedMouseEvent<HTMLButtonElement>): void => {
    const button = event.currentTarget;
    if (button.hasAttribute('aria-disabled')) return;
    const mistyped =
      variant === 'primary' && button.closest('dialog, main')?.querySelector<HTMLElement>('[data-mistyped]');
    if (mistyped) {
      event.preventDefault();
      mistyped.focus();
      return;
    }
    const work = onClick?.(event);
    if (repeats || !(work instanceof Promise)) return;
    // Not `disabled`, which would take the focus away.
    button.setAttribute('aria-disabled', 'true');
    void work.finally(() => button.removeAttribute('aria-disabled'));
  };
  return (
    <button
      type="button"
      class={names}
      aria-label={label}
      title={label}
      data-repeats={repeats || undefined}
      onClick={press}
      {...rest}
    >
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Look & { readonly href: string }): JSX.Element {
  const { variant, size, icon, label, children } = props;
  const names = classes('button', variant, size, !children && 'icon-only', props.class);
  return (
    <a href={props.href} class={names} aria-label={label} title={label}>
      {icon && <Icon icon={icon} />}
      {children}
    </a>
  );
}
