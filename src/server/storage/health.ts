import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Backend } from './tables.ts';

/** Anybody may ask, so a write that worked answers for this long. */
const FRESH_MS = 1_000;
const ANSWER_MS = 2_000;
const LEAST_PROBE_BYTES = 16;

/** Whether the database would keep an order now. Reading proves little: a full disk, or a held lock, still reads. */
export class Health {
  readonly #backend: Backend;
  #provedAt = -Infinity;
  /** The size of a write that failed. A full disk may have room for a smaller one. */
  #wanted = 0;
  #probing: Promise<boolean> | undefined;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  noteFailure(bytes: number): void {
    this.#provedAt = -Infinity;
    this.#wanted = Math.max(this.#wanted, bytes);
  }

  check(): Promise<boolean> {
    this.#probing ??= this.#probe().finally(() => {
      this.#probing = undefined;
    });
    return Promise.race([this.#probing, sleep(ANSWER_MS, false, { ref: false })]);
  }

  async #probe(): Promise<boolean> {
    try {
      if (performance.now() - this.#provedAt < FRESH_MS) await sql`select 1`.execute(this.#backend.db);
      else await this.#write();
      return true;
    } catch {
      this.noteFailure(0);
      return false;
    }
  }

  async #write(): Promise<void> {
    // Random, or the database would compress it, or find that nothing has changed.
    const probe = randomBytes(Math.max(LEAST_PROBE_BYTES, this.#wanted)).toString('base64');
    await this.#backend.write((within) =>
      within
        .insertInto('hueste_health')
        .values({ id: 1, probe })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ probe }))
        .execute(),
    );
    this.#provedAt = performance.now();
    this.#wanted = 0;
  }
}
