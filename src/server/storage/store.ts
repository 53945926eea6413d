import type { Kysely } from 'kysely';
import { Health } from './health.ts';
import type { Backend, GameRow, Listener, LogRow, Tables } from './tables.ts';

/** A fact to append, with the game's index as it stands afterwards. */
export interface Write extends LogRow, Pick<GameRow, 'summary' | 'due'> {}

/** Servers send each other JSON; the store itself sends this one. */
export interface Appended {
  readonly type: 'appended';
  readonly game: string;
  readonly seq: number;
}

interface Waiting {
  readonly write: Write;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** A row also rewrites a page of each table and index that it touches. */
const ROW_ROOM = 32_000;

/** Every game, as a log in a database. */
export class Store {
  readonly #backend: Backend;
  readonly #health: Health;
  #waiting: Waiting[] = [];

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#health = new Health(backend);
  }

  async create(game: GameRow, first: Pick<LogRow, 'fact' | 'sealed'>): Promise<void> {
    await this.#write([first], async (within) => {
      await within.insertInto('hueste_games').values(game).execute();
      await within
        .insertInto('hueste_log')
        .values({ game: game.id, seq: 0, ...first })
        .execute();
    });
  }

  /** True once the fact is committed; false if another took its number first. */
  append(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const count = this.#waiting.push({ write, resolve, reject });
      if (!this.#backend.groupsWrites) void this.#commit();
      else if (count === 1) setImmediate(() => void this.#commit());
    });
  }

  read(game: string, from: number, limit: number): Promise<LogRow[]> {
    return this.#backend.db
      .selectFrom('hueste_log')
      .selectAll()
      .where('game', '=', game)
      .where('seq', '>=', from)
      .orderBy('seq')
      .limit(limit)
      .execute();
  }

  async summaries(ids: readonly string[]): Promise<Pick<GameRow, 'id' | 'summary'>[]> {
    if (ids.length === 0) return [];
    return this.#backend.db.selectFrom('hueste_games').select(['id', 'summary']).where('id', 'in', ids).execute();
  }

  async creatorOf(id: string): Promise<string> {
    const game = this.#backend.db.selectFrom('hueste_games').select('client').where('id', '=', id);
    return (await game.executeTakeFirstOrThrow()).client;
  }

  async gamesCreatedBy(client: string, since: number): Promise<number> {
    const { games } = await this.#backend.db
      .selectFrom('hueste_games')
      .select((table) => table.fn.countAll().as('games'))
      .where('client', '=', client)
      .where('created', '>=', since)
      .executeTakeFirstOrThrow();
    return Number(games);
  }

  /** Takes on games whose work is due by `now`, longest overdue first, and keeps others off them until `until`. */
  async claimDue(now: number, until: number, limit: number): Promise<string[]> {
    const { db } = this.#backend;
    const overdue = db.selectFrom('hueste_games').select('id').where('due', '<=', now).orderBy('due').limit(limit);
    // An idle server takes no lock.
    if ((await overdue.execute()).length === 0) return [];
    const claimed = await this.#write([], (within) =>
      within
        .updateTable('hueste_games')
        .set({ due: until })
        .where('id', 'in', overdue)
        .where('due', '<=', now)
        .returning('id')
        .execute(),
    );
    return claimed.map(({ id }) => id);
  }

  isHealthy(): Promise<boolean> {
    return this.#health.check();
  }

  async notify(message: string): Promise<void> {
    await this.#backend.notify?.(message);
  }

  async listen(listener: Listener): Promise<void> {
    await this.#backend.listen?.(listener);
  }

  close(): Promise<void> {
    return this.#backend.close();
  }

  async #write<T>(rows: readonly Pick<LogRow, 'fact'>[], work: (within: Kysely<Tables>) => Promise<T>): Promise<T> {
    try {
      return await this.#backend.write(work);
    } catch (error) {
      this.#health.noteFailure(rows.reduce((size, { fact }) => size + fact.length, ROW_ROOM));
      throw error;
    }
  }

  async #commit(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    try {
      const rows = batch.map(({ write }) => write);
      const won = await this.#write(rows, async (within) => {
        const results: boolean[] = [];
        for (const row of rows) results.push(await this.#insert(within, row));
        return results;
      });
      for (const [index, { resolve }] of batch.entries()) resolve(won[index] === true);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  async #insert(within: Kysely<Tables>, { summary, due, ...row }: Write): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await within
      .insertInto('hueste_log')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) return false;
    await within.updateTable('hueste_games').set({ summary, due }).where('id', '=', row.game).execute();
    const appended: Appended = { type: 'appended', game: row.game, seq: row.seq };
    await this.#backend.notify?.(JSON.stringify(appended), within);
    return true;
  }
}
