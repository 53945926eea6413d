import type { Intent } from '../../../rules/intent.ts';
import type { Entry } from '../entry.ts';
import { GROUNDS, type Ground } from '../lexicon.ts';
import type { Span, Word } from '../words.ts';

/** Every standing order that needs no place on the table. */
export type Deed = Exclude<Intent['kind'], 'go'>;

/** The words that name some troops: "the knights", "everyone else". */
export type Mention = readonly Word[];

/** One thing that troops are told to do, as it is written. */
export interface Step extends Span {
  readonly deed: Deed;
  /** Its verb can only be an order. "Attack" and "hold" may just tell who fights whom. */
  readonly isFirm: boolean;
  readonly needsRound?: boolean;
  readonly verb: string;
  readonly start?: number;
  readonly until?: number;
  readonly targets: readonly Mention[];
  /** It comes after the step before, and not along with it. */
  readonly isNext: boolean;
  readonly isForbidden: boolean;
  /** "When the orcs charge". */
  readonly condition?: Span;
  /** The words that say more than an order can. */
  readonly rest: readonly Word[];
}

/** What the same troops are told in one sentence. */
export interface Order {
  /** Without any, it is for the entry that it follows, or for those last spoken of. */
  readonly subjects: readonly Mention[];
  readonly steps: readonly Step[];
  /** The words that the rest of the reader is not to see. */
  readonly cuts: readonly Span[];
  /** The words of its own sentence that it follows, which should end in an entry. */
  readonly follows?: Span;
  /** A bracket, a dash or a comma sets it off from those words. */
  readonly isAside?: boolean;
  /** The sentence before its own. */
  readonly after?: Mention;
  /** The side that a label gives it to: "Defenders' plan:". */
  readonly scope?: Mention;
  /** It stands under "Plan:" or "Orders:". */
  readonly isPlanned?: boolean;
}

/** What an entry does once any waiting is over. */
export interface Duty {
  readonly kind: Exclude<Deed, 'reserve'>;
  /** Whom it attacks or guards. */
  readonly targets: readonly Entry[];
}

export function spanOf(spans: readonly Span[]): Span {
  return { from: Math.min(...spans.map(({ from }) => from)), to: Math.max(...spans.map(({ to }) => to)) };
}

export function isWaiting({ deed }: Pick<Step, 'deed'>): boolean {
  return deed === 'reserve' || deed === 'hold';
}

export function isAimed({ deed }: Pick<Step, 'deed'>): boolean {
  return deed === 'attack' || deed === 'guard';
}

export function groundIn({ rest }: Step): Ground | undefined {
  return rest.map((_, at) => GROUNDS.at(rest, at)?.meaning).find((ground) => ground && ground !== 'open');
}

export function textOf(words: readonly Pick<Word, 'key'>[]): string {
  return words.map(({ key }) => key).join(' ');
}
