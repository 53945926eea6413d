import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Position } from '../../rules/position.ts';
import { type BattleRecord, type Play, positionsOf, standingPlays } from '../../rules/record.ts';
import type { Outcome } from '../../rules/referee.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Game, Seat, Undo } from './game.ts';

/** The least time that an order stays in view while a replay plays itself, in milliseconds. */
const DWELL = 350;

/** A record, shown as far as one of its plays. Nobody may give an order in it. */
export class ReplayGame implements Game {
  /** The orders and rulings shown, from 0 to `steps`. */
  readonly step = signal(0);
  readonly steps: number;
  readonly playing = signal(false);
  readonly entries: ReadonlySignal<readonly Play[]>;
  readonly position: ReadonlySignal<Position>;
  readonly seats: ReadonlySignal<readonly Seat[]>;
  readonly myTurn = signal(false);
  readonly undoable = signal<Undo>('none');
  readonly redoable = signal(false);
  readonly #record: BattleRecord;
  #ready: () => Promise<void> = async () => undefined;
  #run = 0;

  constructor(record: BattleRecord, seats: readonly Seat[]) {
    const plays = standingPlays(record.entries);
    const positions = positionsOf(record);
    this.#record = record;
    this.steps = plays.length - 1;
    this.seats = signal(seats);
    this.entries = computed(() => plays.slice(0, this.step.value + 1));
    this.position = computed(() => positions[this.step.value] as Position);
  }

  goTo(step: number): void {
    this.pause();
    this.step.value = Math.max(0, Math.min(this.steps, step));
  }

  async play(): Promise<void> {
    if (this.step.peek() === this.steps) this.step.value = 0;
    const run = ++this.#run;
    this.playing.value = true;
    while (run === this.#run && this.step.peek() < this.steps) {
      this.step.value += 1;
      await Promise.all([this.#ready(), new Promise((done) => setTimeout(done, DWELL))]);
    }
    if (run === this.#run) this.pause();
  }

  pause(): void {
    this.#run += 1;
    this.playing.value = false;
  }

  async give(): Promise<Outcome> {
    return { kind: 'refused', refusal: refuse('battle-over') };
  }

  async undo(): Promise<void> {
    this.goTo(this.step.peek() - 1);
  }

  async redo(): Promise<void> {
    this.goTo(this.step.peek() + 1);
  }

  record(): BattleRecord {
    return { ...this.#record, entries: this.entries.peek() };
  }

  pace(ready: () => Promise<void>): void {
    this.#ready = ready;
  }

  close(): void {
    this.pause();
  }
}
