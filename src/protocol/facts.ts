import type { BotName } from '../bots/bot.ts';
import type { Entry } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';

// A game is a log of facts, numbered from 0. Everyone at the table, watchers too, receives all of them.

interface Payloads {
  created: {
    rulesVersion: number;
    scenario: Scenario;
    /** The hash of the server's secret, given before any nonce is sent. */
    commitment: string;
    /** In seat order. A seat without a bot has an invitation. In a rematch, its army may be one that its player brought. */
    seats: readonly { readonly player: string; readonly bot: BotName | null; readonly ownArmy?: true }[];
    /** The points that a joining player's own army may cost; null if the scenario's armies are played. */
    budget: number | null;
    /** The seconds that the game waits for a player before the others may give the seat to a bot. */
    patience: number;
    /** Its invitations are the tokens to the game before. */
    isRematch?: true;
  };
  joined: { player: string; name: string; nonce: string; ownArmy: boolean };
  /** A bot takes a seat or, with null, hands it back. */
  driver: { player: string; bot: BotName | null; by: string };
  /** `scenario` is given if players brought armies, which nobody sees before now. */
  started: { nonces: readonly string[]; scenario?: Scenario; entry: Entry; secret?: string };
  /** The entry that ends the battle brings the secret. */
  entry: { entry: Entry; secret?: string };
  chat: { player: string; text: string };
  rematch: { by: string; game: string };
}

export type FactType = keyof Payloads;

/** A fact before the server stamps it. */
export type NewFact = { [T in FactType]: Readonly<{ type: T } & Payloads[T]> }[FactType];

export type Fact = NewFact & {
  /** Milliseconds since 1970, by the server's clock. */
  readonly at: number;
  /** The request that caused it: the player's id, a colon, and the `id` that they sent. */
  readonly request?: string;
};

export type FactOf<T extends FactType> = Extract<Fact, { type: T }>;

export function requestKey(player: string, id: string): string {
  return `${player}:${id}`;
}
