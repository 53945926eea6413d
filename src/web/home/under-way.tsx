import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useCampaigns } from '../campaign/shelf.ts';
import { GameRow, rank, useMyGames } from '../online/game-list.tsx';
import { OpenRecord } from '../play/records.tsx';
import { useBattles } from '../storage/index.ts';
import { Button, Card, t } from '../ui/index.ts';
import { BattleRow, CampaignRow, SheetRow, useScoreSheets } from './rows.tsx';
import { HOME } from './texts.ts';

/** Finished ones fill the list up to this many. */
const FIRST_SHOWN = 4;
const MOST_UNDER_WAY = 12;

const [MY_TURN, UNDER_WAY, OVER] = [0, 1, 2];

interface Row {
  readonly standing: number;
  readonly updated: number;
  readonly element: JSX.Element;
}

/** All that this browser has a part in: online turns first, then whatever goes on, then what is over. */
export function UnderWay(): JSX.Element {
  const [all, setAll] = useState(false);
  const [battles, sheets, online] = [useBattles(), useScoreSheets(), useMyGames()];
  const campaigns = useCampaigns();
  const rows: Row[] = [
    ...(online.list ?? []).map((listed) => ({
      standing: [MY_TURN, UNDER_WAY, UNDER_WAY][rank(listed)] ?? OVER,
      updated: listed.summary?.since ?? 0,
      element: (
        <GameRow key={`${listed.ticket.game} ${listed.ticket.player}`} listed={listed} kind={t(HOME.onlineGame)} />
      ),
    })),
    ...(battles ?? []).map((battle) => ({
      standing: battle.result ? OVER : UNDER_WAY,
      updated: battle.updated,
      element: <BattleRow key={battle.id} battle={battle} />,
    })),
    ...(campaigns ?? []).map((campaign) => ({
      standing: UNDER_WAY,
      updated: campaign.updated,
      element: <CampaignRow key={`campaign ${campaign.id}`} campaign={campaign} />,
    })),
    ...(sheets ?? []).map((sheet) => ({
      standing: sheet.position.result ? OVER : UNDER_WAY,
      updated: sheet.updated,
      element: <SheetRow key={`sheet ${sheet.id}`} sheet={sheet} />,
    })),
  ].sort((a, b) => a.standing - b.standing || b.updated - a.updated);
  const going = rows.filter(({ standing }) => standing !== OVER).length;
  const shown = all ? rows : rows.slice(0, Math.max(FIRST_SHOWN, Math.min(going, MOST_UNDER_WAY)));
  return (
    <Card title={t(HOME.battles)} actions={<OpenRecord />}>
      {battles && rows.length === 0 && !online.denial && <p class="muted">{t(HOME.noBattles)}</p>}
      <ul class="plain-list home-battles">{shown.map(({ element }) => element)}</ul>
      {online.denial && !online.list && <p class="muted">{t(HOME.onlineUnknown)}</p>}
      {shown.length < rows.length && (
        <Button variant="quiet" size="small" onClick={() => setAll(true)}>
          {t(HOME.showAll, { count: rows.length })}
        </Button>
      )}
    </Card>
  );
}
