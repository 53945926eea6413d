import { batch, effect, signal } from '@preact/signals';
import type { Hindered } from '../../bots/intents/obey.ts';
import { seededStream } from '../../dice/seeded.ts';
import { hindranceText } from '../../language/intents.ts';
import type { Intents } from '../../rules/intent.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { standingPlays } from '../../rules/record.ts';
import { refusalOf } from '../../rules/referee.ts';
import { type Alert, alertsOf } from '../../tactics/alerts.ts';
import { nextMarch } from '../../tactics/line.ts';
import { contactOption } from '../../tactics/options.ts';
import { language, t } from '../ui/settings.ts';
import type { Desk } from './desk.ts';
import { nameIn, namesIn } from './names.ts';
import { PLANS } from './plan-texts.ts';

/** Send what is laid out; that, and let the computer place the rest; move a line; that, and then obey standing orders. */
export type Errand = 'placings' | 'deployment' | 'line' | 'intents';

const keyOf = ({ kind, unit }: Alert): string => `${kind} ${unit.id}`;

/** Gives a player's planned orders for them, turn after turn, until they run out or the player is needed. */
export class Staff {
  /** By player, since several may share a screen. */
  readonly errands = signal<ReadonlyMap<string, Errand>>(new Map());
  readonly #giving = signal(false);
  /** Alerts that the player has seen and chosen to ride past. */
  #heeded = new Set<string>();
  /** Units that the player has chosen to leave standing, each with what it lacked: an order, or a way to obey it. */
  readonly #left = new Map<string, string>();
  /** What pressing on from where the staff last stopped would mean. */
  #stopped: { readonly at: Position; pressOn(): void } | undefined;
  /** The standing orders that were crossed off after each number of plays, for an undo. */
  readonly #earlier = new Map<number, Intents>();

  constructor(readonly desk: Desk) {}

  begin(errand: Errand): void {
    const { book, position } = this.desk;
    const player = errand === 'line' || errand === 'intents' ? book.own.peek()[0]?.player : position.toAct;
    if (!player) return;
    if (errand === 'intents' && this.#stopped?.at === position) this.#stopped.pressOn();
    batch(() => {
      if (errand !== 'line') this.desk.select(null);
      this.desk.remark.value = undefined;
      this.errands.value = new Map(this.errands.peek()).set(player, errand);
    });
  }

  /** One player's errand, or everybody's. */
  stop(player?: string): void {
    const left = [...this.errands.peek()].filter(([each]) => player !== undefined && each !== player);
    if (left.length < this.errands.peek().size) this.errands.value = new Map(left);
  }

  /** After an undo, a standing order that had been fulfilled stands again. */
  rewind(): void {
    const plays = this.#plays();
    const undone = [...this.#earlier].filter(([count]) => count > plays);
    for (const [count] of undone) this.#earlier.delete(count);
    if (undone.length > 0) this.desk.book.setIntents(Object.assign({}, ...undone.reverse().map(([, was]) => was)));
  }

  /** Works whenever it is the turn of a player with an errand, until the returned function is called. */
  start(): () => void {
    const { game, director } = this.desk;
    return effect(() => {
      const { toAct } = game.position.value;
      if (this.errands.value.size === 0 || this.#giving.value || director.busy.value) return;
      if (director.position.value !== game.position.value) return;
      const due = toAct === null || (game.myTurn.value && this.errands.value.has(toAct));
      this.#giving.value = due;
      // Out of this effect, which must not follow all that choosing an order reads.
      queueMicrotask(() => (due ? void this.#work(toAct) : this.#dropFinished()));
    });
  }

  async #work(player: string | null): Promise<void> {
    let goesOn = false;
    try {
      const errand = this.errands.peek().get(player ?? '');
      goesOn = errand !== undefined && (await this.#step(errand));
    } finally {
      batch(() => {
        if (!goesOn) this.stop(player ?? undefined);
        this.#giving.value = false;
      });
    }
  }

  /** So that the table does not claim to be at work while it only waits for the opponent. */
  #dropFinished(): void {
    const { book, position } = this.desk;
    const [own] = book.own.peek();
    for (const [player, errand] of this.errands.peek()) {
      const deploys = errand === 'placings' || errand === 'deployment';
      const marched = errand === 'line' && own?.player === player && book.marches.peek().length === 0;
      if (marched || (deploys && position.stage !== 'deployment')) this.stop(player);
    }
  }

  #plays(): number {
    return standingPlays(this.desk.game.entries.peek()).length;
  }

  /** False once there is no more to do. */
  async #step(errand: Errand): Promise<boolean> {
    const { stage } = this.desk.position;
    if (errand === 'placings' || errand === 'deployment') return stage !== 'activation' && this.#deploy(errand);
    if (stage !== 'activation') return false;
    if (this.desk.book.marches.peek().length > 0) return this.#march();
    return errand === 'intents' && this.#obey();
  }

  async #deploy(errand: Errand): Promise<boolean> {
    const { desk } = this;
    const [placing] = desk.book.placings.peek();
    if (placing) {
      const given = await desk.give(placing);
      desk.book.unplace(placing.unit);
      return given && (errand === 'deployment' || desk.book.placings.peek().length > 0 || this.#endDeploying(placing));
    }
    if (errand === 'placings') return false;
    const { deployOrder } = await import('../../bots/deploy.ts');
    const position = desk.game.position.peek();
    return this.#isStillWanted(position) && desk.give(deployOrder(position, seededStream(position.scenario.name)));
  }

  /** With fewer laid out than a turn allows, the turn has to be ended. */
  async #endDeploying({ unit }: { unit: string }): Promise<false> {
    const position = this.desk.game.position.peek();
    const isSameTurn = position.units.some(({ id, player }) => id === unit && player === position.toAct);
    if (position.stage === 'deployment' && isSameTurn && !refusalOf(position, { type: 'endTurn' }))
      await this.desk.give({ type: 'endTurn' });
    return false;
  }

  /** Whether nothing happened while code was being fetched. */
  #isStillWanted(position: Position): boolean {
    return position === this.desk.game.position.peek() && this.errands.peek().has(position.toAct ?? '');
  }

  async #march(): Promise<boolean> {
    const { desk } = this;
    const marches = desk.book.marches.peek();
    const order = nextMarch(desk.position, marches);
    if (order) return desk.give(order);
    const stuck = marches.map(({ unit }) => unit);
    desk.book.dropGoals(stuck.map(({ id }) => id));
    return this.#halt(() => t(PLANS.stuck, { names: this.#some(stuck) }));
  }

  #waiting(): Unit[] {
    return this.desk.book.own.peek().filter(({ activated }) => !activated);
  }

  /** A charge is no news to a unit that was told to attack or to keep out of it, nor to one that came to shoot. */
  #alerts(): Alert[] {
    const { book, position } = this.desk;
    return this.#waiting().flatMap((unit) => {
      const shoots = unit.creature.ranged !== undefined && !unit.creature.ranged.thrown && unit.startingFigures > 1;
      const decided = shoots || ['attack', 'skirmish', 'withdraw'].includes(book.intentOf(unit)?.kind ?? '');
      return alertsOf(position, unit).filter(({ kind }) => kind !== 'charge' || !decided);
    });
  }

  async #obey(): Promise<boolean> {
    const { desk } = this;
    const { book, position } = desk;
    const { nextStandingOrder } = await import('../../bots/intents/standing.ts');
    if (!this.#isStillWanted(position)) return true;
    const alerts = this.#alerts();
    this.#heeded = new Set(alerts.map(keyOf).filter((key) => this.#heeded.has(key)));
    const alert = alerts.find((each) => !this.#heeded.has(keyOf(each)));
    if (alert) return this.#raise(alert);

    const before = Object.fromEntries(book.standing.peek().map(({ unit, intent }) => [unit.id, intent]));
    const { order, intents, hindered } = nextStandingOrder(position, before);
    const changed = Object.entries(before).filter(([id, was]) => JSON.stringify(was) !== JSON.stringify(intents[id]));
    if (changed.length > 0) {
      this.#earlier.set(this.#plays(), Object.fromEntries(changed));
      book.setIntents(Object.fromEntries(changed.map(([id]) => [id, intents[id]])));
    }
    if (!order) return this.#finishTurn(hindered);
    this.#left.delete(order.unit);
    return desk.give(order);
  }

  /** Nothing more can be carried out. The turn ends, unless a unit is left whose plight is news to the player. */
  #finishTurn(hindered: readonly Hindered[]): Promise<boolean> | false {
    const { book, position } = this.desk;
    // The player has been told of it already, and all that it can do is try to rally.
    const routed = this.#waiting().find((unit) => unit.morale === 'routed' && book.intentOf(unit));
    if (routed) return this.desk.give({ type: 'regroup', unit: routed.id });
    const idle = this.#waiting().filter((unit) => !book.intentOf(unit) && this.#left.get(unit.id) !== 'idle');
    const stuck = hindered.filter(({ unit, why }) => this.#left.get(unit) !== why);
    const [first] = stuck;
    if (!first && idle.length === 0) return this.desk.give({ type: 'endTurn' });
    const pressOn = (): void => {
      for (const { unit, why } of stuck) this.#left.set(unit, why);
      for (const { id } of first ? [] : idle) this.#left.set(id, 'idle');
    };
    this.#stopped = { at: position, pressOn };
    const why = (): string =>
      first ? hindranceText(language.value, position, first) : t(PLANS.idle, { names: this.#some(idle) });
    return this.#halt(() => `${why()} ${t(PLANS.leaveStanding)}`, first?.unit);
  }

  #raise({ kind, unit, enemy }: Alert): false {
    const { desk } = this;
    const { position } = desk;
    const words = (): string =>
      t(PLANS[kind], { unit: nameIn(position, unit.id), enemy: enemy && nameIn(position, enemy.id) });
    const pressOn = (): void => {
      this.#heeded = new Set(this.#alerts().map(keyOf));
    };
    this.#stopped = { at: position, pressOn };
    this.#halt(words, unit.id);
    const charge = kind === 'charge' && enemy && ({ type: 'charge', unit: unit.id, target: enemy.id } as const);
    if (charge) desk.propose(contactOption(position, charge).order, words);
    return false;
  }

  #halt(why: () => string, unit?: string): false {
    batch(() => {
      if (unit) this.desk.select(unit);
      this.desk.remark.value = why;
    });
    return false;
  }

  #some(units: readonly Unit[]): string {
    const { position } = this.desk;
    if (units.length <= 3) return namesIn(position, units);
    return t(PLANS.andMore, { name: namesIn(position, units.slice(0, 1)), more: units.length - 1 });
  }
}
