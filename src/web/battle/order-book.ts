import { computed, type ReadonlySignal } from '@preact/signals';
import type { Pose } from '../../geometry/point.ts';
import type { Intent, Intents } from '../../rules/intent.ts';
import type { DeployOrder } from '../../rules/orders.ts';
import { findUnit, type Position, type Unit } from '../../rules/position.ts';
import { isFreeToMarch, type March } from '../../tactics/line.ts';
import type { Game } from '../game/game.ts';
import type { Plans } from '../game/plans.ts';

/** Reads and changes a game's plans. What has been overtaken by events is left out as it is read. */
export class OrderBook {
  constructor(
    readonly game: Game,
    readonly position: ReadonlySignal<Position>,
  ) {}

  /** The units on the table that this screen commands. Where people share it, those of the player to act. */
  readonly own = computed((): Unit[] => {
    const { units, stage } = this.position.value;
    return stage === 'over' ? [] : units.filter((unit) => unit.status === 'active' && this.#isOwn(unit));
  });

  readonly intents = computed((): Intents => this.#plans.intents ?? scenarioIntents(this.position.value));

  /** Those of `own` that have a standing order. */
  readonly standing = computed(() =>
    this.own.value.flatMap((unit) => {
      const intent = this.intentOf(unit);
      return intent ? [{ unit, intent }] : [];
    }),
  );

  /** The moves of a line that have yet to be made. An undo brings one back. */
  readonly marches = computed((): March[] => {
    const [position, { line }] = [this.position.value, this.#plans];
    if (line?.round !== position.round) return [];
    const goals = new Map(Object.entries(line.goals));
    return this.own.value.flatMap((unit) => {
      const goal = goals.get(unit.id);
      return goal && isFreeToMarch(position, unit) ? [{ unit, goal }] : [];
    });
  });

  readonly placings = computed((): DeployOrder[] => {
    const position = this.position.value;
    if (position.stage !== 'deployment') return [];
    return (this.#plans.placings ?? []).filter((placing) => {
      const unit = findUnit(position, placing.unit);
      return unit?.status === 'reserve' && this.#isOwn(unit);
    });
  });

  get #plans(): Plans {
    return this.game.plans?.value ?? {};
  }

  #isOwn({ id, player }: Unit): boolean {
    const isHere = (seat: string | null): boolean =>
      this.game.seats.value.some((each) => each.player === seat && each.driver === 'here');
    const { toAct } = this.position.value;
    return isHere(toAct) ? player === toAct : (this.game.commands?.(id) ?? isHere(player));
  }

  #keep(change: Plans): void {
    this.game.keepPlans?.({ ...this.#plans, ...change });
  }

  intentOf({ id }: Unit): Intent | undefined {
    const intents = this.intents.value;
    return Object.hasOwn(intents, id) ? intents[id] : undefined;
  }

  /** Gives units their standing orders or, with undefined, takes them away. Either ends their part in a line. */
  setIntents(changes: Readonly<Record<string, Intent | undefined>>): void {
    const { line } = this.#plans;
    const all = Object.entries({ ...this.intents.peek(), ...changes });
    const intents = Object.fromEntries(all.flatMap(([id, intent]) => (intent ? [[id, intent]] : [])));
    this.#keep({ intents, line: line && { ...line, goals: without(line.goals, Object.keys(changes)) } });
  }

  setGoals(marches: readonly March[]): void {
    const [{ round }, { line }] = [this.position.peek(), this.#plans];
    const goals = Object.fromEntries(marches.map(({ unit, goal }) => [unit.id, goal]));
    this.#keep({ line: { round, goals: { ...(line?.round === round && line.goals), ...goals } } });
  }

  dropGoals(units: readonly string[]): void {
    const { line } = this.#plans;
    if (line) this.#keep({ line: { ...line, goals: without(line.goals, units) } });
  }

  place(placing: DeployOrder): void {
    this.#keep({ placings: [...this.#placingsBut(placing.unit), placing] });
  }

  unplace(unit: string): void {
    this.#keep({ placings: this.#placingsBut(unit) });
  }

  #placingsBut(unit: string): DeployOrder[] {
    return (this.#plans.placings ?? []).filter((each) => each.unit !== unit);
  }
}

function scenarioIntents({ units }: Position): Intents {
  return Object.fromEntries(units.flatMap(({ id, setup }) => (setup.intent ? [[id, setup.intent]] : [])));
}

function without(goals: Readonly<Record<string, Pose>>, units: readonly string[]): Record<string, Pose> {
  return Object.fromEntries(Object.entries(goals).filter(([id]) => !units.includes(id)));
}
