import { createHash, randomBytes } from 'node:crypto';

/** A game's id is also the key to watching it, so it has 96 random bits. Chat programs cut a final `_` off a link. */
export function newGameId(): string {
  return randomBytes(12).toString('hex');
}

export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

export function newInvitation(): string {
  return randomBytes(16).toString('base64url');
}

/** What is stored in place of an invitation or a token. They are random, so a fast hash will do. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/**
 * The token that an invitation is exchanged for. Only the joining client knows its `claim`, so if the answer is lost
 * it can ask again and get the same token, while nobody else who holds the invitation can.
 */
export function tokenFor(invitation: string, claim: string = newSecret()): string {
  return hashOf(JSON.stringify(['token', invitation, claim]));
}
