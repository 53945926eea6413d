import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { Button, LinkButton } from '../ui/button.tsx';
import { Loading, Page } from '../ui/layout.tsx';
import { href, type PageProps, route } from '../ui/route.ts';
import { t } from '../ui/settings.ts';
import { SHELL } from '../ui/texts.ts';
import { useAsync } from '../ui/use-async.ts';

interface PageModule {
  readonly default: ComponentType<PageProps>;
}

const PAGES = import.meta.glob<PageModule>('../*/page.tsx');

function NotFound(): JSX.Element {
  return (
    <Page title={t(SHELL.notFound)} lead={t(SHELL.notFoundWhy)} width="narrow">
      <p>
        <LinkButton href={href()}>{t(SHELL.home)}</LinkButton>
      </p>
    </Page>
  );
}

function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((caught) => console.error(caught));
  useEffect(() => {
    addEventListener('hashchange', reset);
    return () => removeEventListener('hashchange', reset);
  }, [reset]);
  if (!error) return children;
  return (
    <Page title={t(SHELL.crashed)} lead={t(SHELL.crashedWhy)} width="narrow">
      <p class="code muted">{String(error)}</p>
      <div class="row">
        <Button variant="primary" onClick={() => location.reload()}>
          {t(SHELL.reload)}
        </Button>
        <LinkButton href={href()}>{t(SHELL.home)}</LinkButton>
      </div>
    </Page>
  );
}

function Feature({ feature, path }: PageProps & { feature: string }): JSX.Element {
  const load = PAGES[`../${feature || 'home'}/page.tsx`] ?? (async () => ({ default: NotFound }));
  const page = useAsync<PageModule>(load, [feature]);
  return page ? <page.default path={path} /> : <Loading />;
}

let arrived = false;

/** Shows `src/web/FEATURE/page.tsx` at `#/FEATURE/…`, and loads it only then. */
export function Router(): JSX.Element {
  const { feature, path } = route.value;
  useEffect(() => {
    // As after a real navigation, a screen reader and the Tab key start from the new content.
    if (arrived) document.querySelector('main')?.focus({ preventScroll: true });
    arrived = true;
  }, [feature]);
  // Before the page's own effects, which may scroll to a part of it.
  useLayoutEffect(() => scrollTo(0, 0), [feature, path.join('/')]);
  return (
    <Boundary key={feature}>
      <Feature feature={feature} path={path} />
    </Boundary>
  );
}
