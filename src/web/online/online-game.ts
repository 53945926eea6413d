import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Match, mayTakeBack, recordOf, seatOf } from '../../protocol/match.ts';
import type { Denial, Wish } from '../../protocol/messages.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import type { BattleRecord, Entry } from '../../rules/record.ts';
import { type Outcome, refusalOf } from '../../rules/referee.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Game, Seat, Undo } from '../game/game.ts';
import type { Plans } from '../game/plans.ts';
import { plansSchema } from '../game/plans-schema.ts';
import { keep, kept } from '../storage/kept.ts';
import type { Answer } from './link.ts';
import type { Sitting } from './sitting.ts';

/** A battle that has started on a server, as the table sees it. */
export class OnlineGame implements Game {
  readonly entries: ReadonlySignal<readonly Entry[]>;
  readonly position = computed(() => this.#match.position as Position);
  readonly seats = computed(() =>
    this.#seatStates.value.map(
      ({ player, bot }): Seat => ({
        player,
        driver: bot ?? (player === this.#sitting.player.value ? 'here' : 'remote'),
      }),
    ),
  );
  readonly myTurn = computed(() => {
    const player = this.#free.value;
    return player !== undefined && player === this.position.value.toAct;
  });
  readonly undoable = computed((): Undo => {
    const player = this.#free.value;
    return player !== undefined && mayTakeBack(this.#match, player) ? 'free' : 'none';
  });
  readonly redoable = signal(false);
  /** They stay in this browser: the server, and so the opponent, hears only of orders. */
  readonly plans: Signal<Plans>;
  /** An order is on its way to the server. */
  readonly sending = signal(false);

  readonly #sitting: Sitting;
  readonly #onDenied: (denial: Denial) => void;
  readonly #seatStates = computed(() => this.#match.seats);
  /** The player here, unless a bot has their seat or their last order is unanswered. */
  readonly #free = computed(() => {
    const seat = seatOf(this.#match, this.#sitting.player.value);
    return seat && !seat.bot && !this.sending.value ? seat.player : undefined;
  });
  #ready: () => Promise<void> = async () => undefined;

  /** `onDenied` hears of the denials that are no refusal by the rules, and so that the table cannot explain. */
  constructor(sitting: Sitting, onDenied: (denial: Denial) => void) {
    this.#sitting = sitting;
    this.#onDenied = onDenied;
    this.entries = sitting.entries;
    if (this.position.peek().stage === 'over') keep(this.#plansKey, undefined);
    this.plans = signal(kept<Plans>(this.#plansKey, {}, plansSchema));
  }

  get #plansKey(): string {
    return `online.plans.${this.#sitting.id}.${this.#sitting.player.peek()}`;
  }

  keepPlans(plans: Plans): void {
    this.plans.value = plans;
    keep(this.#plansKey, plans);
  }

  get #match(): Match {
    return this.#sitting.match.value as Match;
  }

  async give(order: Order): Promise<Outcome> {
    const { position, entries } = this.#match;
    const notNow = refuse('not-your-turn', { player: position?.toAct ?? '' });
    if (order.type !== 'concede') {
      const refusal = this.myTurn.peek() ? refusalOf(this.position.peek(), order) : notNow;
      if (refusal) return { kind: 'refused', refusal };
    }
    const answer = await this.#send({ type: 'order', after: entries, order });
    if (typeof answer !== 'number') return { kind: 'refused', refusal: answer.refusal ?? notNow };
    const fact = this.#sitting.facts.peek()[answer];
    const events = fact?.type === 'entry' && fact.entry.type === 'order' ? fact.entry.events : [];
    return { kind: 'done', position: this.position.peek(), events };
  }

  async undo(): Promise<void> {
    if (this.undoable.peek() === 'free') await this.#send({ type: 'takeBack', after: this.#match.entries });
  }

  /** Nothing is ever redoable: an order that was taken back is given again. */
  async redo(): Promise<void> {}

  record(): BattleRecord {
    return recordOf(this.#match, this.entries.peek());
  }

  pace(ready: () => Promise<void>): void {
    this.#ready = ready;
  }

  /** Resolves when the table has shown all that has happened. */
  shown(): Promise<void> {
    return this.#ready();
  }

  close(): void {
    this.#sitting.link.close();
  }

  async #send(wish: Wish): Promise<Answer> {
    this.sending.value = true;
    const answer = await this.#sitting.ask(wish);
    this.sending.value = false;
    if (typeof answer !== 'number' && !answer.refusal) this.#onDenied(answer);
    return answer;
  }
}
