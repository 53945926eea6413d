import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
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

export type ButtonProps = Look & Omit<ButtonHTMLAttributes, keyof Look>;

export function Button({ variant, size, icon, label, class: extra, children, ...rest }: ButtonProps): JSX.Element {
  const names = classes('button', variant, size, !children && 'icon-only', extra);
  return (
    <button type="button" class={names} aria-label={label} title={label} {...rest}>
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
