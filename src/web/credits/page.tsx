import type { JSX } from 'preact';
import { Card, href, Page, t } from '../ui/index.ts';
import { SHELL } from '../ui/texts.ts';
import { CREDITS, SRD_5_1 } from './texts.ts';

export default function CreditsPage(): JSX.Element {
  return (
    <Page title={t(SHELL.credits)} lead={t(CREDITS.lead)} width="narrow">
      <Card title={t(CREDITS.art)}>
        <p>{t(CREDITS.icons)}</p>
        <p class="row">
          <a href="https://game-icons.net">game-icons.net</a> ·
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>
        </p>
        <p>{t(CREDITS.type)}</p>
      </Card>
      <Card title={t(CREDITS.rules)}>
        <p>{t(CREDITS.origins)}</p>
        <p lang="en" style={{ overflowWrap: 'anywhere' }}>
          {SRD_5_1}
        </p>
        <p class="row">
          <a href={href('rules')}>{t(SHELL.rules)}</a> ·<a href="./notice.txt">{t(CREDITS.notices)}</a>
        </p>
      </Card>
      <Card title={t(CREDITS.software)}>
        <p>
          <a href="./libraries.txt">{t(CREDITS.libraries)}</a>
        </p>
      </Card>
    </Page>
  );
}
