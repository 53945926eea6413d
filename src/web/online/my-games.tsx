import envelope from 'game-icons:envelope';
import type { JSX } from 'preact';
import { Card, Empty, href, LinkButton, Loading, Page, t, useTitle } from '../ui/index.ts';
import { gameAddress } from './addresses.ts';
import { GameRow, isMyTurn, titleOf, useMyGames } from './game-list.tsx';
import { ONLINE } from './texts.ts';
import { DenialNotice } from './trouble.tsx';
import { NotifyButton, turnTitle, useTurnNotice } from './turn-notice.tsx';

export function MyGames(): JSX.Element {
  const { list, denial } = useMyGames();
  const turns = list?.filter(isMyTurn) ?? [];
  useTurnNotice(
    Object.fromEntries(turns.map((each) => [gameAddress(each.ticket.game, each.ticket.player), titleOf(each)])),
  );
  useTitle(turnTitle(t(ONLINE.title), turns.length > 0));
  const create = (
    <LinkButton variant="primary" icon="plus" href={href('online', 'new')}>
      {t(ONLINE.newGame)}
    </LinkButton>
  );
  return (
    <Page title={t(ONLINE.title)} lead={t(ONLINE.lead)} actions={create} width="narrow">
      <DenialNotice denial={denial} />
      <Card title={t(ONLINE.myGames)} actions={!!list?.length && <NotifyButton />}>
        {list?.length === 0 ? (
          <Empty icon={envelope}>{t(ONLINE.noGames)}</Empty>
        ) : list ? (
          <ul class="plain-list online-games">
            {list.map((listed) => (
              <GameRow key={`${listed.ticket.game} ${listed.ticket.player}`} listed={listed} />
            ))}
          </ul>
        ) : (
          <Loading />
        )}
      </Card>
    </Page>
  );
}
