import { loadBattle, loadSummary, type SavedBattle, saveBattle } from '../storage/battles.ts';
import { storageChanges } from '../storage/changes.ts';
import { beginsWith } from '../storage/entries.ts';
import { keepRecord } from './start.ts';

export interface Kept {
  /** The battle as this tab has it. */
  snapshot(): SavedBattle;
  /** Takes up the battle as another tab has left it. */
  adopt(stored: SavedBattle): void;
  /** Two tabs went different ways, and this one's way was saved as a battle of its own. */
  forked(id: string): void;
}

/** Saves a battle after each change, and follows what other tabs do to it. One thing is done at a time. */
export class Keeper {
  readonly #id: string;
  readonly #game: Kept;
  /** The entries that storage has been given. */
  #known: number;
  #unsaved = 0;
  #queue: Promise<void> = Promise.resolve();
  readonly close: () => void;

  constructor({ summary }: SavedBattle, game: Kept) {
    this.#id = summary.id;
    this.#known = summary.length;
    this.#game = game;
    this.close = storageChanges.subscribe(() => void this.#then(() => this.#follow()));
  }

  save(): Promise<void> {
    this.#unsaved += 1;
    return this.#then(async () => {
      this.#unsaved -= 1;
      await this.#write();
    });
  }

  #then(job: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(job).catch((error: unknown) => console.error(error));
    return this.#queue;
  }

  async #write(): Promise<void> {
    const ours = this.#game.snapshot();
    if ((await saveBattle(ours, this.#known)) === 'conflict') await this.#reconcile();
    else this.#known = ours.summary.length;
  }

  async #reconcile(): Promise<void> {
    const stored = await loadBattle(this.#id);
    const { record, summary } = this.#game.snapshot();
    // Another tab deleted it, or has only got part of the way that this one has.
    if (!stored || beginsWith(record.entries, stored.record.entries)) {
      const ahead = record.entries.length > (stored?.summary.length ?? 0);
      this.#known = stored?.summary.length ?? 0;
      if (ahead) await this.#write();
      return;
    }
    this.#adopt(stored);
    if (!beginsWith(stored.record.entries, record.entries)) this.#game.forked(await keepRecord(record, summary.setup));
  }

  async #follow(): Promise<void> {
    const summary = await loadSummary(this.#id);
    const sameSetup = JSON.stringify(summary?.setup) === JSON.stringify(this.#game.snapshot().summary.setup);
    if (!summary || (summary.length === this.#known && sameSetup)) return;
    const stored = await loadBattle(this.#id);
    // A change made here meanwhile is about to be saved, and will meet the conflict itself.
    if (stored && this.#unsaved === 0) this.#adopt(stored);
  }

  #adopt(stored: SavedBattle): void {
    this.#known = stored.summary.length;
    this.#game.adopt(stored);
  }
}
