import { signal } from '@preact/signals';
import { href } from '../ui/route.ts';
import { apiUrl } from './api.ts';
import type { Ticket } from './tickets.ts';

// Invitations and tokens travel only in the fragment, which no browser sends to a server.

/** Where other people reach the server, if not at this page's own address. */
export const publicUrl = signal<string | undefined>(undefined);

export function socketUrl(): string {
  return apiUrl('socket').href.replace(/^http/, 'ws');
}

export function gameAddress(game: string, player: string | null): string {
  return player === null ? href('online', 'watch', game) : href('online', 'game', game, player);
}

export function joinAddress(game: string, invitation: string): string {
  return href('online', 'join', game, invitation);
}

export function rematchAddress(game: string, player: string): string {
  return href('online', 'rematch', game, player);
}

/** The witness goes along, so that the other device can check the dice as well as this one. */
export function seatAddress({ game, token = '', witness }: Ticket): string {
  return href('online', 'seat', game, token, ...(witness ? [witness.commitment, witness.nonce] : []));
}

/** An address as someone else can open it. */
export function linkTo(address: string): string {
  return new URL(address, publicUrl.value ?? location.origin + location.pathname).href;
}
