import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Point } from '../../geometry/point.ts';
import { waitingUnits } from '../../rules/census.ts';
import { unitsToPlace } from '../../rules/deployment.ts';
import type { DeployOrder, Order } from '../../rules/orders.ts';
import { findUnit, type Position, type Unit, unitOf, withUnit } from '../../rules/position.ts';
import { isRefusal, type Refusal } from '../../rules/refusal.ts';
import { type Odds, oddsOfPlan } from '../../tactics/odds.ts';
import { asDeployed } from '../../tactics/placing.ts';
import type { Game } from '../game/game.ts';
import { t } from '../ui/settings.ts';
import type { Director } from './director.ts';
import { type Draft, firstDraft, ghostOf, isBlank, judge, moveOf, rollsDice, stepsOf, targetOf } from './drafts.ts';
import { Group } from './group.ts';
import { marchedTo } from './marching.ts';
import { nameIn } from './names.ts';
import { type Nudge, nudged } from './nudges.ts';
import { OrderBook } from './order-book.ts';
import { Staff } from './staff.ts';
import { aimedAt, targetsOf } from './targets.ts';
import { BATTLE } from './texts.ts';

/** A hint. Its words are functions, so that they follow the language. */
interface Advice {
  readonly order: Order;
  what(): string;
  why(): readonly string[];
}

/** What a person at the screen has picked and drawn up. It asks the rules everything, and touches no DOM. */
export class Desk {
  /** Any unit, of any side. */
  readonly selected = signal<string | null>(null);
  readonly hovered = signal<string | undefined>(undefined);
  /** Where a mouse is over the table. */
  readonly pointer = signal<Point | undefined>(undefined);
  readonly dragging = signal(false);
  readonly readOnly = signal(false);
  /** Why the last step or order did not happen, or why a hint is good. */
  readonly remark = signal<Refusal | (() => string) | undefined>(undefined);
  readonly #advised = signal<Advice | undefined>(undefined);
  /** A draft holds only in the position for which it was drawn up. */
  readonly #kept = signal<{ readonly position: Position; readonly draft: Draft } | undefined>(undefined);
  /** The position in which an order is on its way, so that a second press does not give it twice. */
  #giving: Position | undefined;

  readonly book: OrderBook;
  readonly group: Group;
  readonly staff: Staff = new Staff(this);

  constructor(
    readonly game: Game,
    readonly director: Director,
  ) {
    this.book = new OrderBook(game, director.position);
    this.group = new Group(this.book);
  }

  /** As the table shows it: with the units that are laid out, but for one that is in the hand. */
  get position(): Position {
    return this.#laidOut.value;
  }

  readonly #laidOut = computed((): Position => {
    const placings = this.book.placings.value;
    const held = placings.length > 0 && this.myTurn.value && this.selected.value;
    const lay = (position: Position, placing: DeployOrder): Position =>
      withUnit(position, asDeployed(position, unitOf(position, placing.unit), placing));
    return placings.filter(({ unit }) => unit !== held).reduce(lay, this.director.position.value);
  });

  /** The player's hands are wanted: nothing is being shown, and their staff is not giving orders for them. */
  readonly myTurn: ReadonlySignal<boolean> = computed(
    () =>
      this.game.myTurn.value &&
      !this.readOnly.value &&
      !this.director.busy.value &&
      !this.staff.errands.value.has(this.director.position.value.toAct ?? ''),
  );

  /** The staff is giving this screen's orders, or waiting for the turn to do so. */
  readonly working = computed(() => this.staff.errands.value.size > 0 && !this.myTurn.value);

  /** The units that may be given an order now. */
  readonly ready = computed((): Unit[] => {
    const position = this.director.position.value;
    if (!this.myTurn.value || position.toAct === null) return [];
    const units = (position.stage === 'activation' ? waitingUnits : unitsToPlace)(position, position.toAct);
    return units.filter(({ id }) => this.game.commands?.(id) ?? true);
  });

  /** The selected unit. While there are units to place, the next of them is selected without asking. */
  readonly unit = computed((): Unit | undefined => {
    const unit = findUnit(this.position, this.selected.value ?? '');
    if (unit?.status === 'active' || unit?.status === 'reserve') return unit;
    return this.ready.value.find(({ id, status }) => status === 'reserve' && !this.placingOf(id));
  });

  readonly draft = computed((): Draft | undefined => {
    const unit = this.unit.value;
    const kept = this.#kept.value;
    if (!unit || !this.ready.value.includes(unit)) return undefined;
    return kept?.position === this.position && kept.draft.unit === unit.id
      ? kept.draft
      : (this.placingOf(unit.id) ?? firstDraft(this.position, unit));
  });

  placingOf(id: string): DeployOrder | undefined {
    return this.book.placings.value.find(({ unit }) => unit === id);
  }

  /** The draft as it would be if what the mouse points at were picked. */
  readonly preview = computed((): Draft | undefined => {
    const draft = this.draft.value;
    if (!draft || this.dragging.value) return draft;
    const other = findUnit(this.position, this.hovered.value ?? '');
    if (draft.type === 'power' && !draft.at && !draft.target && !other) return { ...draft, at: this.pointer.value };
    return (other && other.id !== targetOf(draft) && aimedAt(this.position, draft, other)) || draft;
  });

  readonly verdict = computed(() => this.preview.value && judge(this.position, this.preview.value));

  /** Only for an order that rolls dice. */
  readonly odds = computed((): Odds | undefined => {
    const plan = this.verdict.value;
    if (!plan || isRefusal(plan) || !rollsDice(plan)) return undefined;
    return oddsOfPlan(this.position, plan);
  });

  /** The selected unit, where its draft puts it. */
  readonly ghost = computed((): Unit | undefined => {
    const unit = this.unit.value;
    return this.draft.value ? ghostOf(this.position, this.draft.value) : unit?.status === 'active' ? unit : undefined;
  });

  readonly targets = computed(() => (this.draft.value ? targetsOf(this.position, this.draft.value) : []));

  readonly drafting = computed(() => this.draft.value !== undefined && !isBlank(this.draft.value));

  readonly confirmable: ReadonlySignal<boolean> = computed(() => {
    const draft = this.draft.value;
    if (this.group.marches.value.length > 0) return true;
    return draft !== undefined && !isBlank(draft) && !isRefusal(judge(this.position, draft));
  });

  /** The hint, for as long as it is what the prompt says. */
  readonly advice = computed(() => {
    const advice = this.#advised.value;
    return this.myTurn.value && advice?.what === this.remark.value ? advice : undefined;
  });

  advise(advice: Advice): void {
    batch(() => {
      this.#advised.value = advice;
      if ('unit' in advice.order) this.propose(advice.order);
      else this.select(null);
      this.remark.value = advice.what;
    });
  }

  select(id: string | null): void {
    batch(() => {
      if (id !== this.unit.peek()?.id) this.#kept.value = undefined;
      this.group.select([]);
      this.selected.value = id;
      this.remark.value = undefined;
    });
  }

  /** Two or more become the group. */
  selectAll(units: readonly Unit[]): void {
    const ids = [...new Set(units.map(({ id }) => id))];
    batch(() => {
      this.select(ids.length === 1 ? (ids[0] ?? null) : null);
      if (ids.length > 1) this.group.select(ids);
    });
  }

  propose(draft: Draft, remark?: Refusal | (() => string)): void {
    batch(() => {
      this.group.select([]);
      this.selected.value = draft.unit;
      // A unit that is laid out already stays as it is changed, with no more to confirm.
      const isLaidOut = draft.type === 'deploy' && this.placingOf(draft.unit) && !this.dragging.peek();
      if (isLaidOut && !isRefusal(judge(this.position, draft))) this.book.place(draft);
      this.#kept.value = { position: this.position, draft };
      this.remark.value = remark;
    });
  }

  /** Aims the draft at a unit if it can be. Otherwise it selects that unit, unless that would only lose an order. */
  pick(other: Unit): void {
    const draft = this.draft.peek();
    if (draft && targetOf(draft) === other.id) return;
    const aimed = draft && aimedAt(this.position, draft, other);
    const losesSteps = aimed?.type === 'charge' && draft && stepsOf(draft).length > 0;
    if (aimed) this.propose(aimed, losesSteps ? () => t(BATTLE.chargesFromStart) : undefined);
    else if (this.isDrawnUp && draft?.type !== 'deploy' && !this.ready.peek().includes(other)) {
      const words = other.player === this.position.toAct && other.activated ? BATTLE.hasActed : BATTLE.noUseFor;
      this.remark.value = () => `${t(words, { unit: nameIn(this.position, other.id) })} ${t(BATTLE.stillStands)}`;
    } else this.select(other.id);
  }

  nudge(nudge: Nudge, up: number, from = this.draft.peek()): void {
    if (!from) {
      this.group.nudge(nudge);
      return;
    }
    const { draft, refusal } = nudged(this.position, from, nudge, up);
    this.propose(draft, refusal);
  }

  /** Moves the ghost's eye as near to a goal as it can go. */
  march(goal: Point, from: Draft): void {
    const { draft, refusal } = marchedTo(this.position, from, goal);
    this.propose(draft, refusal);
  }

  removeLastStep(): void {
    const draft = this.draft.peek();
    if (draft && stepsOf(draft).length > 0) this.propose(moveOf(draft, stepsOf(draft).slice(0, -1)));
  }

  /** The draft is the player's own work, and not just what a unit is offered as it is picked. */
  get isDrawnUp(): boolean {
    const draft = this.draft.peek();
    return draft !== undefined && draft === this.#kept.peek()?.draft && !isBlank(draft);
  }

  /** Goes back one stage: from an attack to its steps, from steps to none, and from there to no unit. */
  cancel(): void {
    const draft = this.draft.peek();
    if (this.group.shift.peek()) this.group.want(undefined);
    else if (!draft || !this.isDrawnUp) this.select(null);
    else if (draft.type !== 'move' && stepsOf(draft).length > 0) this.propose(moveOf(draft));
    else this.#kept.value = undefined;
    this.remark.value = undefined;
  }

  /** False if it was refused, in which case the draft stays. */
  async give(order: Order): Promise<boolean> {
    const position = this.game.position.peek();
    if (this.#giving === position) return false;
    this.#giving = position;
    try {
      const outcome = await this.game.give(order);
      if (outcome.kind === 'refused') this.remark.value = outcome.refusal;
      if (outcome.kind !== 'done') return false;
      // Whatever has been selected meanwhile stays so, and a group stays for its next move.
      const selected = this.selected.peek();
      if ('unit' in order ? selected === order.unit : selected !== null) this.select(null);
      else if (selected === null) this.remark.value = undefined;
      return true;
    } finally {
      if (this.#giving === position) this.#giving = undefined;
    }
  }

  async confirm(): Promise<void> {
    const [draft, marches] = [this.draft.peek(), this.group.marches.peek()];
    if (marches.length > 0) {
      batch(() => {
        this.book.setGoals(marches);
        this.group.want(undefined);
        this.staff.begin('line');
      });
    } else if (!draft || !this.confirmable.peek()) return;
    else if (draft.type === 'deploy' && this.position.stage === 'deployment') {
      batch(() => {
        this.book.place(draft);
        this.select(null);
      });
    } else await this.give(draft);
  }
}
