import {
  type Created,
  type Denial,
  Denied,
  type Invited,
  isCurrent,
  type Joined,
  PROTOCOL_VERSION,
  type ServerInfo,
  type Summary,
} from '../../protocol/messages.ts';
import type { CreateRequest, JoinRequest } from '../../protocol/schemas.ts';

const TIMEOUT_MS = 60_000;

/** Relative to the page, so that a proxy may serve it under any path. */
export function apiUrl(path: string): URL {
  return new URL(`api/${path}`, location.href);
}

export function denialOf(error: unknown): Denial {
  return error instanceof Denied ? error.denial : { error: 'unavailable' };
}

async function post<T>(path: string, body: unknown): Promise<T> {
  const response = await fetch(apiUrl(path), {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'hueste-protocol': String(PROTOCOL_VERSION) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // A proxy answers for itself, and not in JSON.
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  throw new Denied(answer?.error ?? (response.status === 413 ? 'too-large' : 'unavailable'), answer);
}

/** `static` is a host that serves the page and nothing else. */
export type Reach = ServerInfo | 'static' | 'unreachable' | 'outdated';

export async function reachServer(): Promise<Reach> {
  const signal = AbortSignal.timeout(TIMEOUT_MS / 4);
  const response = await fetch(apiUrl('info'), { cache: 'no-store', signal }).catch(() => undefined);
  if (!response || response.status >= 500 || response.status === 429) return 'unreachable';
  const info: ServerInfo | undefined = await response.json().catch(() => undefined);
  if (!info?.hueste) return 'static';
  return isCurrent(info) ? info : 'outdated';
}

export function createGame(request: CreateRequest): Promise<Created> {
  return post('games', request);
}

export function readInvitation(game: string, invitation: string): Promise<Invited> {
  return post(`games/${encodeURIComponent(game)}/invitation`, { invitation });
}

export function joinGame(game: string, request: JoinRequest): Promise<Joined> {
  return post(`games/${encodeURIComponent(game)}/join`, request);
}

export function readSummaries(games: readonly string[]): Promise<Record<string, Summary>> {
  return post('summaries', { games });
}
