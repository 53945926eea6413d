import laurels from 'game-icons:laurels';
import pin from 'game-icons:position-marker';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { seatOf } from '../../protocol/match.ts';
import { BattleScreen, type Panel, type TableHandle } from '../battle/index.ts';
import { BATTLE } from '../battle/texts.ts';
import { exportRecord } from '../play/records.tsx';
import { PLAY } from '../play/texts.ts';
import { useShown } from '../play/use-shown.ts';
import { liveryOf, type Painter } from '../table/index.ts';
import { Button, classes, confirmAction, lazy, Notice, t, toast, useFullViewport, useTitle } from '../ui/index.ts';
import { gameAddress } from './addresses.ts';
import { Chat } from './chat.tsx';
import { Links } from './links.tsx';
import { OnlineGame } from './online-game.ts';
import { Absentee, DriverButton, Seats } from './seats.tsx';
import { SITTING } from './texts.ts';
import { NotifyButton, turnTitle, useTurnNotice } from './turn-notice.tsx';
import { useUnread } from './use-unread.ts';
import type { Here } from './visit.tsx';
import { denialText, personName } from './words.ts';

const Ending = lazy(() => import('./ending.tsx'));

function marksOf({ sitting, match }: Here): Painter {
  return (pen) => {
    for (const { player, at } of sitting.marks.value) {
      const { light, colour } = liveryOf(pen.position, player);
      const pixels = (count: number): number => count / pen.camera.scale;
      pen.circle(at, pixels(22), { stroke: '#fff', width: 6, fill: '#ffffff30' });
      pen.circle(at, pixels(22), { stroke: light, width: 3 });
      pen.circle(at, pixels(5), { fill: colour, stroke: '#fff' });
      pen.label(at, personName(match, player), { ground: colour, size: 14, lift: 40 });
    }
  };
}

function ChatPanel({ table, reading, ...here }: Here & { table: TableHandle; reading(): () => void }): JSX.Element {
  useEffect(reading, []);
  const point = async (): Promise<void> => {
    const at = await table.pickPoint(t(SITTING.pointing));
    if (at) here.sitting.point(at);
  };
  return (
    <Chat {...here}>
      <Button icon={pin} label={t(SITTING.point)} onClick={point} />
    </Chat>
  );
}

function GamePanel({ game, ...here }: Here & { game: OnlineGame }): JSX.Element {
  const { players, result } = game.position.value;
  const fighting = !result && players.find(({ id, out }) => id === here.sitting.player.value && !out);
  // The orders panel offers it too, but only with no unit selected, and in deployment one is.
  const concede = async (): Promise<void> => {
    const title = t(BATTLE.concedeOwn);
    if (await confirmAction({ title, action: t(BATTLE.concede), danger: true })) await game.give({ type: 'concede' });
  };
  return (
    <div class="stack">
      <Seats {...here} />
      <div class="row">
        {fighting && <NotifyButton />}
        <Button size="small" icon="download" onClick={() => exportRecord(game.record())}>
          {t(PLAY.export)}
        </Button>
        {fighting && (
          <Button size="small" onClick={concede}>
            {t(BATTLE.concede)}
          </Button>
        )}
      </div>
      <Links {...here} />
      <details>
        <summary>{t(SITTING.dice)}</summary>
        <small>{t(SITTING.sealed)}</small>
        <p class="code online-hash">{here.match.created.commitment}</p>
      </details>
    </div>
  );
}

function bannerOf(here: Here, game: OnlineGame): JSX.Element {
  const { sitting, match } = here;
  if (!sitting.link.live.value) {
    return <Notice tone="warning">{t(game.sending.value ? SITTING.holding : SITTING.reconnecting)}</Notice>;
  }
  const seat = seatOf(match, sitting.player.value);
  if (!seat?.bot || match.secret) return <Absentee {...here} />;
  return (
    <Notice>
      {t(SITTING.botForYou)} <DriverButton sitting={sitting} player={seat.player} bot={null} />
    </Notice>
  );
}

/** An online game that has started, at the same table as any other. */
export default function OnlineBattle(here: Here): JSX.Element {
  const { sitting, match, title } = here;
  const game = useMemo(
    () => new OnlineGame(sitting, (denial) => toast(denialText(denial), { tone: 'danger' })),
    [sitting],
  );
  const me = sitting.player.value;
  const toAct = seatOf(match, game.position.value.toAct);
  const isMine = toAct?.player === me && !toAct.bot;
  useFullViewport();
  useTitle(turnTitle(title, isMine));
  useTurnNotice(isMine ? { [gameAddress(sitting.id, me)]: title } : {});
  const { unread, reading } = useUnread(here);
  const over = useShown(game, match.secret !== null);
  const record = useMemo(() => game.record(), [game.entries.value]);
  const [dismissed, setDismissed] = useState(false);

  const panels: Panel[] = [
    {
      id: 'chat',
      title: t(SITTING.tab, { unread }),
      content: (table: TableHandle) => <ChatPanel {...here} {...{ table, reading }} />,
    },
    { id: 'game', title: t(PLAY.tab), content: <GamePanel {...here} game={game} /> },
  ];
  const result = (
    <Button variant="primary" icon={laurels} onClick={() => setDismissed(false)}>
      {t(PLAY.showResult)}
    </Button>
  );
  return (
    <div class={classes('online-battle', me === null && 'watching')}>
      <h1 class="sr-only">{title}</h1>
      <BattleScreen
        {...{ game, panels }}
        viewer={me ?? undefined}
        overlay={marksOf(here)}
        footer={over ? result : undefined}
      >
        {bannerOf(here, game)}
      </BattleScreen>
      {over && !dismissed && <Ending {...here} record={record} onClose={() => setDismissed(true)} />}
    </div>
  );
}
