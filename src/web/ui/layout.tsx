import type { ComponentChildren, JSX } from 'preact';
import { classes } from './button.tsx';
import { Icon, type IconSource } from './icon.tsx';
import { useTitle } from './route.ts';
import { t } from './settings.ts';
import { SHELL } from './texts.ts';

interface Box {
  readonly class?: string;
  readonly children?: ComponentChildren;
}

interface PageLayout extends Box {
  readonly title: string;
  readonly lead?: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly width?: 'narrow' | 'wide';
}

/** An ordinary page: its `h1`, the tab's title, and a centred column. */
export function Page({ title, lead, actions, width, class: extra, children }: PageLayout): JSX.Element {
  useTitle(title);
  return (
    <div class={classes('page', width, extra)}>
      <header class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="page-lead">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Card(props: Box & { title?: string; icon?: IconSource; actions?: ComponentChildren }): JSX.Element {
  return (
    <section class={classes('card', props.class)}>
      {(props.title || props.actions) && (
        <header class="card-head">
          {props.title && (
            <h2>
              {props.icon && <Icon icon={props.icon} />}
              {props.title}
            </h2>
          )}
          {props.actions && <div class="row">{props.actions}</div>}
        </header>
      )}
      {props.children}
    </section>
  );
}

export type Tone = 'info' | 'good' | 'warning' | 'danger';

export function Notice({ tone = 'info', class: extra, children }: Box & { tone?: Tone }): JSX.Element {
  return (
    <div class={classes('notice', `tone-${tone}`, extra)} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon icon={{ info: 'info', good: 'check', warning: 'warning', danger: 'warning' }[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Badge({ tone, children }: Box & { tone?: Tone }): JSX.Element {
  return <span class={classes('badge', tone && `tone-${tone}`)}>{children}</span>;
}

/** What stands where a list has nothing yet. */
export function Empty({ icon, children }: Box & { icon?: IconSource }): JSX.Element {
  return (
    <div class="empty">
      {icon && <Icon icon={icon} size={48} />}
      {children}
    </div>
  );
}

export function Loading({ label }: { label?: string }): JSX.Element {
  return (
    <p class="loading" role="status">
      {label ?? t(SHELL.loading)}
    </p>
  );
}
