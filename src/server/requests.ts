import { requestKey } from '../protocol/facts.ts';
import { Denied, type Request } from '../protocol/messages.ts';
import type { Ledger } from './ledger.ts';
import { createRematch } from './lobby.ts';
import type { Decision, Room } from './room.ts';
import type { Services } from './services.ts';
import { changeDriver, playerOrder, takeBack } from './umpire.ts';

interface Asker {
  readonly room: Room;
  readonly player: string;
  readonly client: string;
}

async function rematch(services: Services, { player, client }: Asker, ledger: Ledger): Promise<Decision | undefined> {
  if (!ledger.match.position?.result) throw new Denied('not-over');
  if (ledger.match.rematch) return undefined;
  return { draft: { type: 'rematch', by: player, game: await createRematch(services, client, ledger) } };
}

function decide(services: Services, asker: Asker, request: Exclude<Request, { type: 'rematch' }>): Decision {
  const { room, player } = asker;
  const { ledger } = room;
  const concedes = request.type === 'order' && request.order.type === 'concede';
  if (ledger.isFull(services.limits) && !concedes) throw new Denied('game-full');
  switch (request.type) {
    case 'order':
      return playerOrder(ledger, player, request.after, request.order);
    case 'takeBack':
      return takeBack(ledger, player, request.after);
    case 'driver':
      return changeDriver(ledger, player, request, room.audience.presence);
    case 'chat':
      if (ledger.match.chatLines >= services.limits.chatLines) throw new Denied('chat-full');
      return { draft: { type: 'chat', player, text: request.text } };
  }
}

/** Carries out a player's request once, however often it is sent. Resolves to the number of its fact. */
export async function carryOut(services: Services, asker: Asker, request: Request): Promise<number> {
  const key = requestKey(asker.player, request.id);
  let seq = 0;
  await asker.room.change(async (ledger) => {
    const repeated = ledger.requests.get(key);
    seq = repeated ?? ledger.length;
    if (repeated !== undefined) return undefined;
    const decision =
      request.type === 'rematch'
        ? await rematch(services, asker, ledger)
        : services.workloads.charge(asker.client, () => decide(services, asker, request));
    // Two players who ask for a rematch get the same one, which the log already names.
    if (!decision) seq = ledger.rematchSeq ?? seq;
    return decision && { ...decision, request: key };
  });
  return seq;
}
