import type { JSX } from 'preact';
import { seatOf } from '../../protocol/match.ts';
import { Loading, navigate, t, useAsync } from '../ui/index.ts';
import { gameAddress } from './addresses.ts';
import { denialOf, readSummaries } from './api.ts';
import Join, { type JoinProps } from './join.tsx';
import { ONLINE } from './texts.ts';
import { listTickets } from './tickets.ts';
import { DeadEnd } from './trouble.tsx';

interface RematchProps {
  /** The game that is over. */
  readonly game: string;
  readonly player: string;
}

async function invitationOf({ game, player }: RematchProps): Promise<JoinProps | undefined> {
  const token = (await listTickets()).find((each) => each.game === game && each.player === player)?.token;
  const summary = (await readSummaries([game]))[game];
  if (token && summary?.rematch) {
    return { game: summary.rematch, invitation: token, rematchAs: seatOf(summary, player)?.name ?? '' };
  }
  navigate(gameAddress(game, player), { replace: true });
  return undefined;
}

/** The token to one game is the invitation to the next. It stays out of the address, which a player might pass on. */
export default function Rematch(props: RematchProps): JSX.Element {
  const found = useAsync(() => invitationOf(props).catch(denialOf), []);
  if (!found) return <Loading />;
  return 'error' in found ? <DeadEnd title={t(ONLINE.cannotOpen)} denial={found} /> : <Join {...found} />;
}
