import { type Collection, putItem, type Stored } from './collections.ts';

/** One item as one tab edits it. It never overwrites a version that it has not seen. */
export class OpenItem<T> {
  readonly id: string;
  readonly #items: Collection<T>;
  /** The times of the versions that this tab has read or written. */
  readonly #seen = new Set<number>();
  #latest = 0;
  #saving = 0;

  /** `updated` is the time of the version that was opened, if it was stored. */
  constructor(items: Collection<T>, id: string, updated?: number) {
    this.#items = items;
    this.id = id;
    if (updated !== undefined) this.#see(updated);
  }

  /** A `conflict` writes nothing: another tab has saved since. */
  async save(value: T): Promise<'saved' | 'held' | 'conflict'> {
    // The fraction tells apart two tabs that save within a millisecond.
    const updated = Math.max(Date.now(), this.#latest) + Math.random();
    this.#see(updated);
    this.#saving++;
    const item = { collection: this.#items.name, id: this.id, value, updated };
    const outcome = await putItem(item, (stored) => this.#seen.has(stored.updated));
    this.#saving--;
    return outcome;
  }

  /** Offers what another tab has saved, if anything. Once `take` accepts it, it may be overwritten. */
  async follow(take: (value: T) => boolean): Promise<void> {
    const stored: Stored<T> | undefined = await this.#items.stored(this.id);
    // A change made here meanwhile will meet the conflict itself.
    if (stored && this.#saving === 0 && !this.#seen.has(stored.updated) && take(stored.value))
      this.#see(stored.updated);
  }

  #see(updated: number): void {
    this.#seen.add(updated);
    this.#latest = Math.max(this.#latest, updated);
  }
}
