import envelope from 'game-icons:envelope';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listOf, nameOf } from '../../language/language.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { seatOf } from '../../protocol/match.ts';
import type { Denial, SeatState, Summary } from '../../protocol/messages.ts';
import { END } from '../end/texts.ts';
import { DRIVERS } from '../game/texts.ts';
import {
  Badge,
  Button,
  Card,
  confirmAction,
  Empty,
  href,
  LinkButton,
  Loading,
  language,
  Page,
  t,
  useTitle,
} from '../ui/index.ts';
import { gameAddress } from './addresses.ts';
import { denialOf, readSummaries } from './api.ts';
import { useTicks } from './hooks.ts';
import { ONLINE, SITTING } from './texts.ts';
import { dropTicket, type Ticket, useTickets } from './tickets.ts';
import { DenialNotice } from './trouble.tsx';
import { NotifyButton, turnTitle, useTurnNotice } from './turn-notice.tsx';
import { whenText } from './words.ts';

const POLL_MS = 10_000;

interface Listed {
  readonly ticket: Ticket;
  readonly summary: Summary | undefined;
  readonly rematch: Summary | undefined;
}

function isMyTurn({ ticket, summary }: Listed): boolean {
  return (
    summary?.seats.some(({ player, bot }) => player === ticket.player && player === summary.toAct && !bot) ?? false
  );
}

function awaitsRematch({ ticket, rematch }: Listed): boolean {
  return rematch?.stage === 'waiting' && seatOf(rematch, ticket.player)?.name === null;
}

/** My turns, then what goes on, then what is over. */
function rank(listed: Listed): number {
  const stage = awaitsRematch(listed) ? 'waiting' : (listed.summary?.stage ?? 'over');
  return isMyTurn(listed) ? 0 : { playing: 1, waiting: 2, over: 3 }[stage];
}

function titleOf({ summary }: Listed): string {
  return nameOf(language.value, summary?.scenario ?? {}) ?? t(ONLINE.unknownGame);
}

function occupant({ name, bot }: SeatState): string {
  return name ?? t(bot ? DRIVERS[bot] : SITTING.open);
}

function stateOf(listed: Listed): string {
  const { ticket, summary } = listed;
  if (!summary) return t(ONLINE.gone);
  const { stage, seats, toAct, winners } = summary;
  const named = (players: readonly (string | null)[]): string =>
    listOf(language.value, seats.filter(({ player }) => players.includes(player)).map(occupant));
  if (awaitsRematch(listed)) return t(ONLINE.rematchOffered);
  if (stage === 'waiting') return t(ONLINE.waiting);
  if (stage === 'playing') return isMyTurn(listed) ? t(ONLINE.yourTurn) : t(ONLINE.turnOf, { name: named([toAct]) });
  if (winners.length === 0) return t(END.draw);
  return winners.includes(ticket.player ?? '') ? t(END.won) : t(END.victory, { side: named(winners) });
}

function GameRow({ listed }: { listed: Listed }): JSX.Element {
  const { ticket, summary } = listed;
  const name = titleOf(listed);
  const remove = async (): Promise<void> => {
    const question = { title: t(ONLINE.forgetAsk), message: t(ONLINE.forgetWhy), action: t(ONLINE.remove) };
    if (await confirmAction({ ...question, danger: true })) await dropTicket(ticket);
  };
  const people = summary?.seats.map((seat) =>
    seat.player === ticket.player ? t(SITTING.you, { name: occupant(seat) }) : occupant(seat),
  );
  return (
    <li>
      <a href={gameAddress(ticket.game, ticket.player)}>
        <strong>{name}</strong>
        <Badge tone={isMyTurn(listed) ? 'good' : awaitsRematch(listed) ? 'info' : undefined}>{stateOf(listed)}</Badge>
        {summary && (
          <small class="muted">
            {people?.join(' – ')} · {whenText(Math.min(-1000, summary.since - Date.now()))}
          </small>
        )}
      </a>
      <Button variant="quiet" icon="trash" label={t(ONLINE.forget, { name })} onClick={remove} />
    </li>
  );
}

async function allSummaries(games: readonly string[]): Promise<Record<string, Summary>> {
  const found: Record<string, Summary> = {};
  for (let from = 0; from < games.length; from += LIMITS.summariesAtOnce) {
    Object.assign(found, await readSummaries(games.slice(from, from + LIMITS.summariesAtOnce)));
  }
  return found;
}

async function withRematches(games: readonly string[]): Promise<Record<string, Summary>> {
  const found = await allSummaries(games);
  const others = Object.values(found).flatMap(({ rematch }) => (rematch && !found[rematch] ? [rematch] : []));
  return { ...found, ...(await allSummaries(others)) };
}

export function MyGames(): JSX.Element {
  const all = useTickets();
  const seated = new Set(all?.filter(({ token }) => token).map(({ game }) => game));
  const tickets = all?.filter(({ game, token, player }) => token || (player === null && !seated.has(game)));
  const games = [...new Set(tickets?.map(({ game }) => game))];
  const [summaries, setSummaries] = useState<Record<string, Summary>>();
  const [denial, setDenial] = useState<Denial>();
  useEffect(() => {
    if (games.length === 0) return;
    withRematches(games)
      .then((found) => setSummaries(found))
      .then(() => undefined, denialOf)
      .then(setDenial);
  }, [games.join(), useTicks(POLL_MS)]);

  const list = (tickets ?? [])
    .map((ticket): Listed => {
      const summary = summaries?.[ticket.game];
      return { ticket, summary, rematch: summaries?.[summary?.rematch ?? ''] };
    })
    .sort((a, b) => rank(a) - rank(b) || (b.summary?.since ?? 0) - (a.summary?.since ?? 0));
  const turns = list.filter(isMyTurn);
  useTurnNotice(Object.fromEntries(turns.map((each) => [each.ticket.game, titleOf(each)])));
  useTitle(turnTitle(t(ONLINE.title), turns.length > 0));
  const create = (
    <LinkButton variant="primary" icon="plus" href={href('online', 'new')}>
      {t(ONLINE.newGame)}
    </LinkButton>
  );
  return (
    <Page title={t(ONLINE.title)} lead={t(ONLINE.lead)} actions={create} width="narrow">
      <DenialNotice denial={denial} />
      <Card title={t(ONLINE.myGames)} actions={list.length > 0 && <NotifyButton />}>
        {tickets?.length === 0 ? (
          <Empty icon={envelope}>{t(ONLINE.noGames)}</Empty>
        ) : summaries ? (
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
