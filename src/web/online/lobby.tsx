import type { JSX } from 'preact';
import { Card, Notice, Page, t } from '../ui/index.ts';
import { Chat } from './chat.tsx';
import { FieldCard } from './field-card.tsx';
import { Links } from './links.tsx';
import { Seats } from './seats.tsx';
import { SITTING } from './texts.ts';
import { NotifyButton } from './turn-notice.tsx';
import type { Here } from './visit.tsx';

/** A game that waits for its players. */
export function Lobby(here: Here): JSX.Element {
  const { sitting, match, title, ticket, invitations } = here;
  const invites = Object.keys(invitations).length > 0;
  const links = (
    <Card title={t(SITTING.share)}>
      <Links {...here} />
    </Card>
  );
  return (
    <Page
      title={title}
      lead={t(match.created.isRematch ? SITTING.rematchLead : SITTING.lobbyLead)}
      actions={ticket && <NotifyButton />}
    >
      {!sitting.link.live.value && <Notice tone="warning">{t(SITTING.reconnecting)}</Notice>}
      <div class="online-columns">
        <div class="stack">
          {invites && links}
          <Card title={t(SITTING.players)}>
            <Seats {...here} />
            <Chat {...here} />
          </Card>
          {!invites && links}
        </div>
        <FieldCard scenario={match.scenario} viewer={sitting.player.value} />
      </div>
    </Page>
  );
}
