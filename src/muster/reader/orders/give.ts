import { type Problem, problem } from '../../../formats/problem.ts';
import type { Text } from '../../../language/language.ts';
import { type Entry, quoteOf } from '../entry.ts';
import type { Side } from '../side.ts';
import type { Span } from '../words.ts';
import { type AimedStep, chainOf } from './chain.ts';
import { groundIn, isAimed, isWaiting, type Order, type Step, spanOf, textOf } from './order.ts';
import type { Roll } from './roll.ts';
import { ORDERS } from './texts.ts';
import type { Addressed } from './troops.ts';
import { SOME, THEY } from './verbs.ts';

/** Gives a list's entries their orders, and says of every order that is not given as written why not. */
export class Adjutant {
  /** The sentences about troops that changed nothing. */
  readonly skipped: Span[] = [];
  readonly #notes = new Map<string, { at: number; note: Problem }>();

  /** The troops of the order or the sentence before, whom "them" means. */
  #spokenOf: readonly Entry[] = [];

  constructor(
    readonly roll: Roll,
    readonly source: string,
  ) {}

  get notes(): Problem[] {
    return [...this.#notes.values()].sort((a, b) => a.at - b.at).map(({ note }) => note);
  }

  #note(text: Text, order: Span, words: Span = order): void {
    const note = problem(text, { quote: quoteOf(this.source, order), words: quoteOf(this.source, words) });
    this.#notes.set(note.message.en, { at: order.from, note });
  }

  #aimsOf(step: Step, side: Side): Entry[] {
    const { roll } = this;
    const sides = roll.sides.filter((other) => (other === side) === (step.deed === 'guard'));
    const candidates = sides.flatMap(({ entries }) => entries);
    if (step.targets.length === 0) return step.deed === 'attack' && candidates.length === 1 ? candidates : [];
    return step.targets.flatMap((words) => {
      const found = THEY.test(textOf(words))
        ? candidates.filter((entry) => this.#spokenOf.includes(entry))
        : roll.named(words, sides);
      const wrongSide = step.deed === 'guard' ? ORDERS.notFriend : ORDERS.notEnemy;
      if (found.length === 0)
        this.#note(roll.named(words).length > 0 ? wrongSide : ORDERS.noSuchTarget, step, spanOf(words));
      return found;
    });
  }

  /** The step as it can be obeyed, if it can. */
  #stepOf(step: Step, side: Side, before: readonly Step[]): AimedStep | undefined {
    const { condition, isForbidden, rest } = step;
    // It is known as a verb of orders only so that it is not dropped in silence.
    if (/flan[kq]/.test(step.verb)) {
      this.#note(ORDERS.unread, step);
      return undefined;
    }
    if (condition || isForbidden) {
      this.#note(condition ? ORDERS.conditional : ORDERS.forbidden, step, condition);
      return undefined;
    }
    if (before.some((each) => each.condition) && step.start === undefined) {
      this.#note(ORDERS.notWhen, step);
      return undefined;
    }
    const ground = groundIn(step);
    const isPosted = step.deed === 'guard' && step.targets.length === 0;
    if (ground && (isWaiting(step) || isPosted || step.deed === 'skirmish')) {
      if (this.roll.sides.every(({ grounds }) => !grounds.includes(ground))) side.grounds.push(ground);
      if (step.deed !== 'skirmish' && step.deed !== 'reserve' && this.roll.sides.every(({ stance }) => !stance))
        side.stance = 'defends';
      this.#note(ORDERS.place, step, spanOf(rest));
      return { ...step, deed: isPosted ? 'hold' : step.deed, aims: [] };
    }
    if (isPosted) this.#note(ORDERS.noWard, step);
    else if (rest.length > 0) this.#note(ORDERS.partly, step, spanOf(rest));
    return { ...step, aims: isAimed(step) ? this.#aimsOf(step, side) : [] };
  }

  #checkAddress({ order, troops: [first], unknown = [], spare = [], isSideless, isGuessed }: Addressed): void {
    const whole = wholeOf(order);
    if (order.steps.length === 0) this.#note(ORDERS.unread, whole);
    else if (isSideless) this.#note(ORDERS.whichSide, whole);
    else if (!first && unknown.length === 0) this.#note(ORDERS.forWhom, whole);
    for (const words of unknown)
      this.#note(SOME.test(textOf(words)) ? ORDERS.some : ORDERS.nobody, whole, spanOf(words));
    for (const words of spare) this.#note(ORDERS.partly, whole, spanOf(words));
    if (isGuessed)
      first?.guesses.push({
        topic: 'order',
        text: order.subjects.length > 0 ? ORDERS.assumedSide : ORDERS.assumedAll,
        values: { words: quoteOf(this.source, whole) },
      });
  }

  /** Words about troops that changed nothing. `story`: the orders that were taken as story. */
  passOver(idle: Span, story: readonly Addressed[]): void {
    const told = story.filter(({ order, troops }) => order.subjects.length > 0 && troops.length > 0);
    const isOrder = told.some(({ order }) => wholeOf(order).from < idle.to && wholeOf(order).to > idle.from);
    if (isOrder) this.#note(ORDERS.story, idle);
    else this.skipped.push(idle);
  }

  give(all: readonly Addressed[]): void {
    const steps = new Map<Entry, AimedStep[]>();
    const particular = new Set(all.filter(({ isGeneral }) => !isGeneral).flatMap(({ troops }) => troops));
    for (const [index, each] of all.entries()) {
      const { order, troops, isGeneral } = each;
      this.#checkAddress(each);
      const { after } = order;
      const before = all[index - 1]?.order;
      if (after && !(before && wholeOf(before).to > spanOf(after).from))
        this.#spokenOf = this.roll.within(spanOf(after))[0] ? [] : this.roll.firstIn(after);
      const bidden = troops.filter((entry) => !isGeneral || !(particular.has(entry) || entry.isReserve));
      if (troops.length > 0 && bidden.length === 0) this.#note(ORDERS.nobodyLeft, wholeOf(order));
      for (const side of this.roll.sidesOf(bidden)) {
        const aimed = order.steps.flatMap((step, at) => this.#stepOf(step, side, order.steps.slice(0, at)) ?? []);
        for (const entry of bidden.filter((other) => this.roll.sideOf(other) === side)) {
          // Those whom "everyone" guards do not guard themselves.
          const own = aimed.filter(({ aims }) => !(isGeneral && aims.includes(entry)));
          steps.set(entry, [...(steps.get(entry) ?? []), ...own]);
          // After an entry, this word also means loose order.
          if (order.follows && own[0]?.verb === 'skirmishing')
            entry.figure = { ...entry.figure, formation: 'unformed' };
        }
      }
      this.#spokenOf = troops;
    }
    const told = new Map<Step, Text>();
    for (const [entry, own] of steps) {
      const { waits, duty, misfits } = chainOf(own, entry.waits);
      Object.assign(entry, { waits, duty });
      for (const [step, text] of misfits)
        if (told.get(step) !== text) {
          told.set(step, text);
          this.#note(text, step);
        }
    }
    for (const entry of this.roll.entries)
      if (entry.isReserve && entry.waits === undefined && !entry.arrives) this.#note(ORDERS.noRound, entry);
  }
}

function wholeOf({ subjects, steps, cuts }: Order): Span {
  return steps.length > 0 ? spanOf([...subjects.flat(), ...steps]) : (cuts[0] as Span);
}
