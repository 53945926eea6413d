import { batch, type Signal, signal } from '@preact/signals';
import type { BattleEvent } from '../../rules/events.ts';
import type { Position } from '../../rules/position.ts';
import { type Entry, positionAfter } from '../../rules/record.ts';
import type { Game } from '../game/game.ts';

/** An event being shown. Times are milliseconds. */
export interface Beat {
  readonly event: BattleEvent;
  readonly before: Position;
  readonly start: number;
  readonly life: number;
}

/** How long the next event waits for one, and how long it stays in view. */
const TIMING: Partial<Record<BattleEvent['type'], readonly [number, number]>> = {
  moved: [480, 480],
  deployed: [90, 400],
  melee: [420, 1400],
  shot: [750, 1700],
  battered: [650, 1600],
  workHurt: [500, 1600],
  blast: [650, 900],
  heal: [500, 700],
  hex: [650, 900],
  boon: [500, 700],
  affected: [380, 1500],
  casualties: [380, 1500],
  commanderHurt: [380, 1500],
  mended: [250, 1300],
  save: [650, 1800],
  morale: [250, 1200],
  gone: [300, 1200],
  initiative: [800, 2000],
};

/** More plays than this at once are a jump, not a story. */
const MOST_PLAYS = 12;

/** Plays that may wait to be shown. Someone stepping quickly through a replay must not leave the table far behind. */
const MOST_BEHIND = 2;

interface Cue {
  readonly event: BattleEvent;
  /** How many entries have been told once it begins. */
  readonly told: number;
}

type Followed = Pick<Game, 'entries' | 'position' | 'pace'>;

/** Shows a game's events one after another, so what is on the table may lag behind the game. */
export class Director {
  readonly position: Signal<Position>;
  /** How many of the game's entries the table has shown. */
  readonly told: Signal<number>;
  readonly busy = signal(false);
  readonly beats = signal<readonly Beat[]>([]);
  /** The unit in motion, which its beat draws. */
  readonly lifted = signal<string | undefined>(undefined);
  /** Ticks each frame while there are beats. */
  readonly clock = signal(0);
  readonly #game: Followed;
  readonly #pace: () => number;
  readonly #waiting: (() => void)[] = [];
  #seen: readonly [number, Entry | undefined];
  #cues: Cue[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #frame = 0;

  /** `pace` multiplies every duration; at 0 nothing is animated. */
  constructor(game: Followed, pace: () => number) {
    const entries = game.entries.peek();
    this.#game = game;
    this.#pace = pace;
    this.#seen = [entries.length, entries.at(-1)];
    this.position = signal(game.position.peek());
    this.told = signal(entries.length);
  }

  /** Follows the game until the returned function is called. */
  start(): () => void {
    this.#game.pace(() => this.idle());
    const stops = [
      this.#game.entries.subscribe((entries) => this.#hear(entries)),
      this.#game.position.subscribe(() => queueMicrotask(() => this.busy.peek() || this.skip())),
    ];
    return () => {
      for (const stop of stops) stop();
      this.skip();
      cancelAnimationFrame(this.#frame);
    };
  }

  idle(): Promise<void> {
    return this.busy.peek() ? new Promise((done) => this.#waiting.push(done)) : Promise.resolve();
  }

  /** Catches up with the game at once. */
  skip(): void {
    clearTimeout(this.#timer);
    this.#cues = [];
    batch(() => {
      this.position.value = this.#game.position.peek();
      this.told.value = this.#game.entries.peek().length;
      this.beats.value = this.beats.peek().filter(({ event }) => event.type !== 'moved');
      this.lifted.value = undefined;
      this.busy.value = false;
    });
    for (const done of this.#waiting.splice(0)) done();
  }

  #hear(entries: readonly Entry[]): void {
    const [count, last] = this.#seen;
    const fresh = entries.slice(count);
    this.#seen = [entries.length, entries.at(-1)];
    const follows = entries[count - 1] === last && fresh.every(({ type }) => type !== 'takeBack');
    if (follows && fresh.length === 0) return;
    if (!follows || fresh.length > MOST_PLAYS || this.#pace() === 0) {
      this.beats.value = [];
      this.skip();
      return;
    }
    if (count - this.told.peek() >= MOST_BEHIND) this.#passOver(count);
    fresh.forEach((entry, index) => {
      const events = 'events' in entry ? entry.events : [];
      const toldAt = (i: number): number => count + index + (i === events.length - 1 ? 1 : 0);
      this.#cues.push(...events.map((event, i) => ({ event, told: toldAt(i) })));
    });
    if (this.busy.peek()) return;
    this.busy.value = true;
    this.#next();
  }

  /** Applies what was still to be shown, without showing it. */
  #passOver(told: number): void {
    const events = this.#cues.splice(0).map(({ event }) => event);
    batch(() => {
      this.position.value = positionAfter(this.position.peek(), events);
      this.told.value = told;
    });
  }

  #next(): void {
    const cue = this.#cues.shift();
    if (!cue) {
      this.skip();
      return;
    }
    const { event } = cue;
    const before = this.position.peek();
    const [wait, life] = TIMING[event.type] ?? [0, 0];
    const pace = this.#pace();
    batch(() => {
      this.position.value = positionAfter(before, [event]);
      this.told.value = cue.told;
      this.lifted.value = event.type === 'moved' ? event.unit : undefined;
      this.clock.value = performance.now();
      const lasting = this.beats.peek().filter((beat) => beat.event.type !== 'moved');
      this.beats.value =
        life > 0 ? [...lasting, { event, before, start: this.clock.peek(), life: life * pace }] : lasting;
      this.#frame ||= requestAnimationFrame(() => this.#tick());
    });
    // A timer, since a hidden tab has no frames and the computer must still get its turn.
    if (wait > 0) this.#timer = setTimeout(() => this.#next(), wait * pace);
    else this.#next();
  }

  #tick(): void {
    const now = performance.now();
    const beats = this.beats.peek();
    const alive = beats.filter(({ event, start, life }) => event.type === 'moved' || now < start + life);
    batch(() => {
      if (alive.length < beats.length) this.beats.value = alive;
      this.clock.value = now;
    });
    this.#frame = alive.length > 0 ? requestAnimationFrame(() => this.#tick()) : 0;
  }
}
