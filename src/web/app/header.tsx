import type { JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { href, route } from '../ui/route.ts';
import { language, t } from '../ui/settings.ts';
import { SHELL } from '../ui/texts.ts';

type Section = keyof typeof SHELL;

const MAIN: readonly Section[] = ['play', 'online', 'armies', 'campaign', 'referee', 'simulate', 'rules'];
const MORE: readonly Section[] = ['tutorial', 'tray', 'editor', 'import', 'print'];
const ABOUT: readonly Section[] = ['settings', 'credits'];
const MENU = 'app-menu';

function links(sections: readonly Section[]): JSX.Element[] {
  return sections.map((section) => {
    const feature = section === 'play' ? 'new' : section;
    return (
      <a
        key={section}
        href={href(feature)}
        aria-current={route.value.feature === feature ? 'page' : undefined}
        onClick={() => document.getElementById(MENU)?.hidePopover()}
      >
        {t(SHELL[section])}
      </a>
    );
  });
}

export function Header(): JSX.Element {
  const other = language.value === 'en' ? 'es' : 'en';
  const switchLanguage = (): void => {
    language.value = other;
  };
  return (
    <header class="app-header">
      <Button class="app-skip" size="small" onClick={() => document.querySelector('main')?.focus()}>
        {t(SHELL.skip)}
      </Button>
      <a class="app-brand" href={href()}>
        <img src="./icon.svg" alt="" width="36" height="36" />
        Hueste
      </a>
      <nav class="app-links" aria-label={t(SHELL.navigation)}>
        {links(MAIN)}
      </nav>
      <Button variant="quiet" size="small" lang={other} onClick={switchLanguage}>
        {t(SHELL.otherLanguage)}
      </Button>
      <Button variant="quiet" icon="menu" label={t(SHELL.menu)} popovertarget={MENU} />
      <nav id={MENU} class="app-menu" popover="auto" aria-label={t(SHELL.more)}>
        <div class="app-menu-main">
          {links(MAIN)}
          <hr />
        </div>
        {links(MORE)}
        <hr />
        {links(ABOUT)}
      </nav>
    </header>
  );
}
