import type { Kysely } from 'kysely';

/** One fact of one game. The key (game, seq) settles every race. */
export interface LogRow {
  readonly game: string;
  readonly seq: number;
  /** The fact as JSON, exactly as clients receive it. */
  readonly fact: string;
  /** JSON that no client receives: the dice's secret, hashes of invitations and tokens, armies not yet shown. */
  readonly sealed: string | null;
}

/** An index to the log, rewritten with each fact. Times are in seconds since 1970. */
export interface GameRow {
  readonly id: string;
  readonly client: string;
  readonly created: number;
  readonly summary: string;
  /** Set while a bot is to act or the battle is ready to start: the time from which any server takes that on. */
  readonly due: number | null;
}

export interface Tables {
  hueste_games: GameRow;
  hueste_log: LogRow;
  hueste_migration: { name: string };
  /** One row, which `/health` writes. */
  hueste_health: { id: number; probe: string };
}

export interface Listener {
  hear(message: string): void;
  /** Messages may have been lost. */
  resumed(): void;
}

/** Another server has the SQLite file. */
export class DatabaseInUse extends Error {}

type Transact = <T>(work: (within: Kysely<Tables>) => Promise<T>) => Promise<T>;

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly db: Kysely<Tables>;
  /** Whether writes that arrive together should share a transaction, and so one wait for the disk. */
  readonly groupsWrites: boolean;
  /** The schema that holds the tables, where there are schemas. */
  readonly schema?: string;
  /** Keeps other servers out, where they could not hear of each other's orders. Throws `DatabaseInUse`. */
  claim?(): void;
  /** Runs once the database is known not to be from a newer release. */
  prepare?(): void;
  migrated?(): void;
  /** A transaction. Every write after the migrations goes through here. */
  readonly write: Transact;
  /** Reads that all see the database as it stood at one moment, and hold up no write. */
  readonly snapshot: Transact;
  /** Tells every server. Within a transaction, it is sent if and when that commits. */
  notify?(message: string, within?: Kysely<Tables>): Promise<void>;
  listen?(listener: Listener): Promise<void>;
  close(): Promise<void>;
}
