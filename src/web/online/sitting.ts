import { batch, signal } from '@preact/signals';
import type { Point } from '../../geometry/point.ts';
import type { Fact } from '../../protocol/facts.ts';
import { entriesOf, type Match, matchAfter } from '../../protocol/match.ts';
import type { Presence, Wish } from '../../protocol/messages.ts';
import type { Entry } from '../../rules/record.ts';
import { type Answer, Link } from './link.ts';
import { randomKey } from './random-key.ts';

export interface Mark {
  readonly player: string;
  readonly at: Point;
}

const MARK_MS = 6_000;

/** One visit to an online game, as a player or a watcher: all that the server has told this page. */
export class Sitting {
  readonly id: string;
  readonly link: Link;
  /** Null for a watcher. */
  readonly player = signal<string | null>(null);
  readonly match = signal<Match | undefined>(undefined);
  readonly facts = signal<readonly Fact[]>([]);
  readonly entries = signal<readonly Entry[]>([]);
  readonly presence = signal<Presence>({ players: [], watchers: 0 });
  /** Where each player has lately pointed. */
  readonly marks = signal<readonly Mark[]>([]);
  /** The line of chat being typed, which outlasts a change of tab and the battle's start. */
  readonly typed = signal('');
  #clockError = 0;

  constructor(url: string, game: string, token?: string) {
    this.id = game;
    this.link = new Link(
      url,
      { game, token },
      {
        welcome: (player, now) => {
          this.player.value = player;
          this.#clockError = now - Date.now();
        },
        facts: (facts) => this.#add(facts),
        other: (message) => {
          if (message.type === 'point') this.#mark(message);
          else this.presence.value = message;
        },
      },
    );
  }

  /** By the server's clock. */
  now(): number {
    return Date.now() + this.#clockError;
  }

  ask(wish: Wish): Promise<Answer> {
    return this.link.ask(wish, randomKey());
  }

  point({ x, y }: Point): void {
    this.link.tell({ type: 'point', at: { x, y } });
  }

  #add(facts: readonly Fact[]): void {
    const entries = entriesOf(facts);
    batch(() => {
      this.match.value = facts.reduce(matchAfter, this.match.peek());
      this.facts.value = this.facts.peek().concat(facts);
      if (entries.length > 0) this.entries.value = this.entries.peek().concat(entries);
    });
  }

  #mark(mark: Mark): void {
    this.marks.value = [...this.marks.peek().filter(({ player }) => player !== mark.player), mark];
    setTimeout(() => {
      this.marks.value = this.marks.peek().filter((each) => each !== mark);
    }, MARK_MS);
  }
}
