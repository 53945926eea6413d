import { batch, signal } from '@preact/signals';
import type { Point } from '../../geometry/point.ts';
import { type Fact, requestKey } from '../../protocol/facts.ts';
import { entriesOf, type Match, matchAfter } from '../../protocol/match.ts';
import type { Denial, Presence, Request, Wish } from '../../protocol/messages.ts';
import type { Entry } from '../../rules/record.ts';
import { keep, kept } from '../storage/kept.ts';
import { type Answer, Link } from './link.ts';
import { outlastsPage, post, strike, unanswered } from './outbox.ts';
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
  /** The line of chat being typed, which outlasts a change of tab, the battle's start and a reload. */
  readonly typed = signal('');
  /** Orders and lines of chat that the server has not answered yet. */
  readonly waiting = signal<readonly Request[]>([]);
  /** Why something that was left waiting at an earlier visit has been turned down. */
  readonly turnedDown = signal<Denial | undefined>(undefined);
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
    if (token === undefined) return;
    this.typed.value = kept(`chat.${game}`, '');
    this.typed.subscribe((text) => keep(`chat.${game}`, text || undefined));
    const stop = this.link.live.subscribe((live) => {
      if (!live) return;
      stop();
      void this.#sendLeftOver();
    });
  }

  /** By the server's clock. */
  now(): number {
    return Date.now() + this.#clockError;
  }

  ask(wish: Wish): Promise<Answer> {
    const request = { ...wish, id: randomKey() };
    const player = this.player.peek();
    if (player === null || !outlastsPage(wish)) return this.link.ask(request);
    void post(this.id, player, request);
    return this.#deliver(player, request);
  }

  point({ x, y }: Point): void {
    this.link.tell({ type: 'point', at: { x, y } });
  }

  async #deliver(player: string, request: Request): Promise<Answer> {
    this.waiting.value = [...this.waiting.peek(), request];
    const answer = await this.link.ask(request);
    // The link says this only when the page has closed it. The request stays in the outbox, and nobody is left to tell.
    if (typeof answer !== 'number' && answer.error === 'unavailable') return new Promise(() => undefined);
    this.waiting.value = this.waiting.peek().filter((each) => each !== request);
    if (typeof answer === 'number' || answer.error !== 'outdated') await strike(this.id, player, request);
    return answer;
  }

  async #sendLeftOver(): Promise<void> {
    const player = this.player.peek() ?? '';
    const requests = await unanswered(this.id, player);
    // The server remembers only its latest requests, and the log has them all.
    const done = new Set(this.facts.peek().map(({ request }) => request));
    const send = async (request: Request): Promise<void> => {
      if (done.has(requestKey(player, request.id))) return strike(this.id, player, request);
      if (this.waiting.peek().some(({ id }) => id === request.id)) return;
      const answer = await this.#deliver(player, request);
      if (typeof answer === 'number') return;
      this.turnedDown.value = answer;
      if (request.type === 'chat') this.typed.value ||= request.text;
    };
    await Promise.all(requests.map(send));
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
