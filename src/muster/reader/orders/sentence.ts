import { PARTICLES, SKIES } from '../lexicon.ts';
import type { Span, Word } from '../words.ts';
import { type Clause, clauseOf, isCounting, isMention, wordsOf } from './clause.ts';
import { isAimed, isWaiting, type Mention, type Order, type Step, spanOf } from './order.ts';
import { type Stretch, stretchesOf, type Token } from './tokens.ts';
import { ARTICLE, IDLE, NEITHER } from './verbs.ts';

// The orders in one sentence. Whether they are orders at all is judged later, against the troops that the list has.

export type Draft = Pick<Order, 'follows' | 'isAside' | 'scope'> & { subjects: Mention[]; steps: Step[]; cuts: Span[] };

function extentOf({ from, tokens }: Stretch): Span {
  return { from, to: tokens.at(-1)?.to ?? from };
}

function isOnlyTime({ tokens }: Stretch): boolean {
  return tokens.some(({ time }) => time) && tokens.every(({ time, key }) => time || IDLE.has(key));
}

function isOnlyCondition({ tokens }: Stretch): boolean {
  return !!tokens.find(({ key }) => !IDLE.has(key))?.isCondition && !isCounting(tokens);
}

function isOnlyMention({ tokens }: Stretch): boolean {
  return isMention(tokens) && !tokens.some(({ time, isCondition }) => time || isCondition);
}

/** The step with the round or the condition that stands apart from it: "on round 3, …", "… (if they can)". */
function qualified(step: Step, stretch: Stretch): Step {
  const { tokens, joint } = stretch;
  const said = isOnlyTime(stretch) ? tokens.find(({ time }) => time)?.time : { condition: spanOf(tokens) };
  return { ...step, ...said, ...spanOf([step, ...tokens]), isNext: step.isNext || joint === 'next' };
}

/** "40 spearmen hold the bridge" and "the orcs attack at night" set the scene. */
function isScene({ entry, step, isOpen }: Clause): boolean {
  const { isFirm, rest, until, verb, deed, condition } = step;
  const isTimed = isWaiting(step) && until !== undefined;
  if (step.needsRound && !isTimed) return true;
  if (!isFirm && rest.some((_, at) => SKIES.at(rest, at))) return true;
  if (!entry) return !isFirm && (isOpen || /^(with|con|against|contra)$/.test(rest[0]?.key ?? ''));
  if (isOpen || (rest.length > 0 && !(isTimed && deed === 'reserve'))) return true;
  const isPosted = deed === 'guard' && /ing$|ndo$/.test(verb) && !condition;
  return !(isFirm && deed !== 'attack') && !isTimed && !isPosted;
}

/** The tokens before the verb of "the knights arrive on round 3", if it is one of arriving. */
function arrivingIn({ tokens }: Stretch): Token[] | undefined {
  const at = tokens.findIndex(({ words }) => PARTICLES.at(words, 0)?.meaning === 'arrive');
  return at < 0 ? undefined : tokens.slice(0, at).filter(({ time, key }) => !time && !IDLE.has(key));
}

/** Gathers a sentence's stretches, in turn, into orders. */
class Drafter {
  readonly drafts: Draft[] = [];
  /** The names, rounds and conditions since the last clause, which may be its own or the next one's. */
  #loose: Stretch[] = [];
  /** The order that is being told. */
  #open: Draft | undefined;
  /** The words so far that are no orders. */
  #told: Span | undefined;
  /** Those that the last stretch brought onto the table. */
  #arriving: Token[] | undefined;

  /** The round or the condition that opens the sentence, which holds for its other troops too. */
  #opening: Pick<Step, 'start' | 'condition'> = {};

  /** These words, and the loose ones before them, are left to the rest of the reader. */
  #tell(spans: readonly Span[]): void {
    const all = [this.#told ?? [], ...this.#loose.map(({ tokens }) => tokens), spans].flat();
    this.#told = all.length > 0 ? spanOf(all) : undefined;
    this.#open = undefined;
    this.#loose = [];
  }

  /** Gives the open order the loose stretches that go on with it. `isEnd`: no clause follows that could want them. */
  extend(isEnd: boolean): void {
    const [open, loose] = [this.#open, this.#loose];
    for (let [next] = loose; open && next; [next] = loose) {
      const step = open.steps.at(-1) as Step;
      const isOwn = isEnd || next.joint === 'aside' || loose[1]?.joint === 'next';
      const words = wordsOf(next.tokens);
      const isLabelled =
        !open.follows && (open.subjects[0] ? spanOf(open.subjects.flat()).from >= step.to : next.joint === 'aside');
      if (next.joint === 'next') {
        // "…attack the ogres, then the orcs".
        if (!isEnd || !isAimed(step) || !isOnlyMention(next)) return;
        open.steps.push({ ...step, ...spanOf(next.tokens), start: undefined, targets: [words], isNext: true });
      } else if (!isOnlyMention(next)) {
        if (!isOwn) return;
        open.steps.splice(-1, 1, qualified(step, next));
      } else if (isLabelled && isEnd) open.subjects.push(words);
      else if (isAimed(step) && step.targets.length > 0 && (isEnd || next.joint === 'and'))
        open.steps.splice(-1, 1, { ...step, to: extentOf(next).to, targets: [...step.targets, words] });
      else return;
      open.cuts.push(extentOf(next));
      loose.shift();
    }
  }

  /** A clause, with the loose stretches before it that are its subjects, its label, its round or its condition. */
  #gathered({ subject, entry, step: own }: Clause, stretch: Stretch): Draft {
    let [step, { joint }] = [own, stretch];
    const cuts: Span[] = [{ from: entry ? step.from : stretch.from, to: step.to }];
    const subjects = subject ? [subject] : [];
    let scope: Mention | undefined;
    for (let before = this.#loose.at(-1); before && !entry; before = this.#loose.at(-1)) {
      // After an entry, only "the …" is somebody else: not the "veteran" of "6 knights (veteran, hold)".
      const isNamed = !this.#told || (subjects.length > 0 && ARTICLE.test(before.tokens[0]?.key ?? ''));
      if (!isOnlyMention(before)) {
        if (this.#told && !subject && !this.#open) break;
        step = qualified(step, before);
      } else if (!isNamed || scope || (joint === 'next' && subjects.length > 0)) break;
      else if (joint === 'aside' && subjects.length > 0) scope = wordsOf(before.tokens);
      else subjects.unshift(wordsOf(before.tokens.filter(({ key }) => !NEITHER.test(key))));
      cuts.push(extentOf(before));
      joint = before.joint;
      this.#loose.pop();
    }
    return { subjects, steps: [step], cuts, scope: scope ?? this.#open?.scope, isAside: !entry };
  }

  #opened({ steps: [step], ...draft }: Draft, { tokens: [first] }: Stretch): Draft {
    const own = step as Step;
    const isOpening = !!first?.time || own.from < (first?.from ?? 0);
    if (isOpening && (own.start || own.condition)) this.#opening = { start: own.start, condition: own.condition };
    else if (own.isNext) this.#opening = {};
    const isOwnTime = own.start ?? own.until ?? own.condition;
    return { ...draft, steps: [isOwnTime || draft.subjects.length === 0 ? own : { ...own, ...this.#opening }] };
  }

  #enter(clause: Clause, stretch: Stretch, arriving: readonly Token[] | undefined): void {
    this.extend(stretch.joint === 'next' && this.#loose.every(({ joint }) => joint !== 'next'));
    const draft = this.#opened(this.#gathered(clause, stretch), stretch);
    if (clause.entry || (this.#loose.length > 0 && !this.#open)) this.#tell(clause.entry ?? []);
    if (draft.subjects.length === 0 && arriving && isMention(arriving)) draft.subjects.push(wordsOf(arriving));
    if (this.#open && draft.subjects.length === 0) {
      this.#open.steps.push(...draft.steps);
      this.#open.cuts.push(...draft.cuts);
    } else {
      this.#open = { ...draft, follows: draft.subjects.length === 0 ? this.#told : undefined };
      this.drafts.push(this.#open);
    }
    this.#loose = [];
    if (clause.isOpen) this.#tell(stretch.tokens);
  }

  read(stretch: Stretch): void {
    const arriving = this.#arriving;
    const clause = clauseOf(stretch, !!this.#open || !!this.#told);
    // "60 orcs cross the river and attack the guards".
    const isTale =
      clause &&
      !clause.subject &&
      !clause.step.isFirm &&
      stretch.joint === 'and' &&
      this.#told &&
      !this.#open &&
      !arriving;
    this.#arriving = clause ? undefined : arrivingIn(stretch);
    if (clause && !isTale && !isScene(clause)) this.#enter(clause, stretch, arriving);
    else if (!clause && !this.#arriving && (isOnlyMention(stretch) || isOnlyTime(stretch) || isOnlyCondition(stretch)))
      this.#loose.push(stretch);
    else {
      this.extend(false);
      this.#tell(stretch.tokens);
    }
  }
}

export function ordersIn(words: readonly Word[]): Draft[] {
  const drafter = new Drafter();
  for (const stretch of stretchesOf(words)) drafter.read(stretch);
  drafter.extend(true);
  return drafter.drafts;
}
