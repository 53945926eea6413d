import type { Request, Wish } from '../../protocol/messages.ts';
import { collection } from '../storage/collections.ts';

/** What a player has asked for and the server has not answered. It outlasts the page, and is sent at the next visit. */
const OUTBOX = collection<Request>('online-outbox');

/** The others are answers to what the page shows now, and would surprise a player later. */
export function outlastsPage({ type }: Wish): boolean {
  return type === 'order' || type === 'takeBack' || type === 'chat';
}

const keyOf = (game: string, player: string, id: string): string => `${game} ${player} ${id}`;

export async function post(game: string, player: string, request: Request): Promise<void> {
  await OUTBOX.put(keyOf(game, player, request.id), request);
}

export function strike(game: string, player: string, { id }: Request): Promise<void> {
  return OUTBOX.remove(keyOf(game, player, id));
}

/** The oldest first. */
export async function unanswered(game: string, player: string): Promise<Request[]> {
  const stored = await OUTBOX.list();
  return stored
    .flatMap(({ id, value }) => (value?.id && id === keyOf(game, player, value.id) ? [value] : []))
    .reverse();
}
