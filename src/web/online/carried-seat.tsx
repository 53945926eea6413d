import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Loading, navigate, t } from '../ui/index.ts';
import { gameAddress } from './addresses.ts';
import type { Witness } from './proof.ts';
import { ONLINE, SITTING } from './texts.ts';
import { keepTicket, listTickets } from './tickets.ts';
import { DeadEnd } from './trouble.tsx';
import { useSitting } from './use-sitting.ts';

interface CarriedSeatProps {
  readonly game: string;
  readonly token: string;
  readonly witness: Witness | undefined;
}

/** Keeps a seat brought from another device, once the server has said whose it is, and takes its token out of the address. */
export default function CarriedSeat({ game, token, witness }: CarriedSeatProps): JSX.Element {
  const sitting = useSitting(game, token);
  const player = sitting.player.value;
  const error = sitting.link.ended.value;
  useEffect(() => {
    if (player === null) return;
    void listTickets().then(async (tickets) => {
      if (!tickets.some((each) => each.token === token)) await keepTicket({ game, player, token, witness });
      navigate(gameAddress(game, player), { replace: true });
    });
  }, [player]);
  return error ? (
    <DeadEnd title={t(ONLINE.cannotOpen)} denial={{ error }} />
  ) : (
    <Loading label={t(SITTING.connecting)} />
  );
}
