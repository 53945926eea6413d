import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { nameOf } from '../../language/language.ts';
import type { Match } from '../../protocol/match.ts';
import { LinkButton, Loading, language, lazy, navigate, Page, t, toast } from '../ui/index.ts';
import { gameAddress } from './addresses.ts';
import { Lobby } from './lobby.tsx';
import type { Sitting } from './sitting.ts';
import { ONLINE, SITTING } from './texts.ts';
import { type Ticket, useTickets } from './tickets.ts';
import { DeadEnd } from './trouble.tsx';
import { useSitting } from './use-sitting.ts';
import { denialText } from './words.ts';

const loadBattle = (): Promise<typeof import('./battle.tsx')> => import('./battle.tsx');
const Battle = lazy(loadBattle);

const FAILURES_TO_EXPLAIN = 4;

/** What every part of a game's page is given. */
export interface Here {
  readonly sitting: Sitting;
  readonly match: Match;
  readonly title: string;
  /** None for a watcher. */
  readonly ticket: Ticket | undefined;
  /** By player; only in the browser that made the game. */
  readonly invitations: Readonly<Record<string, string>>;
}

function Connected({
  game,
  ticket,
  invitations,
  ownSeat,
}: { game: string } & Pick<Here, 'ticket' | 'invitations'> & { ownSeat: string | undefined }): JSX.Element {
  const sitting = useSitting(game, ticket?.token);
  const match = sitting.match.value;
  const error = sitting.link.ended.value;
  // The table's code is fetched while the game is.
  useEffect(() => void loadBattle().catch(() => undefined), []);
  useEffect(() => {
    if (ticket || !match) return;
    const back = ownSeat ? { label: t(ONLINE.backToSeat), run: () => navigate(gameAddress(game, ownSeat)) } : undefined;
    toast(t(SITTING.youWatch), { action: back });
  }, [match === undefined]);
  const turnedDown = sitting.turnedDown.value;
  useEffect(() => {
    if (turnedDown) toast(t(SITTING.turnedDown, { why: denialText(turnedDown) }), { tone: 'danger' });
  }, [turnedDown]);
  if (error) return <DeadEnd title={t(ONLINE.cannotOpen)} denial={{ error }} />;
  const putOff = sitting.link.putOff.value;
  if (!match && !putOff && sitting.link.failures.value >= FAILURES_TO_EXPLAIN) {
    return <Page title={t(ONLINE.noSocket)} lead={t(ONLINE.noSocketWhy)} width="narrow" />;
  }
  if (!match) return <Loading label={putOff ? denialText({ error: putOff }) : t(SITTING.connecting)} />;
  const here = { sitting, match, ticket, invitations, title: nameOf(language.value, match.scenario) ?? '' };
  return match.position ? <Battle {...here} /> : <Lobby {...here} />;
}

/** A game, from a seat that this browser holds: the one named, or else any. With null, as a watcher. */
export default function Visit({ game, player }: { game: string; player: string | null | undefined }): JSX.Element {
  const tickets = useTickets()?.filter((each) => each.game === game);
  if (!tickets) return <Loading />;
  const ticket = tickets.find((each) => each.token && (player === undefined || each.player === player));
  if (player && !ticket) {
    return (
      <Page title={t(ONLINE.noSeatHere)} lead={t(ONLINE.noSeatWhy)} width="narrow">
        <p>
          <LinkButton variant="primary" href={gameAddress(game, null)}>
            {t(ONLINE.watchInstead)}
          </LinkButton>
        </p>
      </Page>
    );
  }
  const invitations = tickets.find((each) => each.invitations)?.invitations ?? {};
  const ownSeat = tickets.find((each) => each.token)?.player ?? undefined;
  return <Connected key={ticket?.token} {...{ game, ticket, invitations, ownSeat }} />;
}
