import { takeWhole } from '../numbers.ts';
import { ROUND, takeTime } from '../numerals.ts';
import { Cursor, phrases, type Span, type Word } from '../words.ts';
import { textOf } from './order.ts';
import { LINKS, NEITHER, VERBS, type Verb } from './verbs.ts';

// A sentence's words as an order sees them, in the stretches between its commas, brackets and conjunctions.

export interface Token extends Span {
  readonly key: string;
  readonly words: readonly Word[];
  readonly verb?: Verb;
  readonly time?: { readonly start?: number; readonly until?: number };
  readonly isCondition?: boolean;
}

/** The strongest last. An `aside` is a bracket, a dash, a colon or the next cell of a table. */
const JOINTS = ['and', 'comma', 'aside', 'next'] as const;
export type Joint = (typeof JOINTS)[number];

export interface Stretch {
  /** The first of a sentence has none, unless it opens with "then". */
  readonly joint?: Joint;
  /** Where its joint starts. Brackets and the bars of a table are no part of that. */
  readonly from: number;
  readonly tokens: readonly Token[];
}

const OPENINGS = phrases({
  from: '(starting,beginning)(, from)|from|by|come|not (until,till,before)|a partir|desde|para|no antes',
  before: 'before|antes',
  through: 'through|up to',
});
const FIRST = phrases({
  first: '(,for ,during )the first|(,durante )(los primeros,las primeras,el primer,la primera)',
});
const ONWARD = phrases({ on: 'onward(,s)|en adelante' });

/** "For the first two rounds", "los dos primeros asaltos". */
function takeFirstRounds(cursor: Cursor): number | false | undefined {
  if (cursor.take(FIRST)) {
    const rounds = takeWhole(cursor) ?? 1;
    return cursor.skip(ROUND) && rounds;
  }
  cursor.skip(/^durante$/);
  const rounds = cursor.skip(/^l[oa]s$/) && takeWhole(cursor);
  return cursor.skip(/^primer[oa]s$/) && cursor.skip(ROUND) && rounds;
}

function takeRound(cursor: Cursor): Token['time'] {
  const rounds = cursor.attempt(() => takeFirstRounds(cursor));
  if (rounds !== undefined) return { until: rounds + 1 };
  const opening = cursor.take(OPENINGS);
  const { tag, value } = takeTime(cursor) ?? {};
  if (value === undefined) return undefined;
  if (cursor.take(ONWARD) || opening === 'from') return { start: value };
  if (tag === 'lasting' || opening === 'through') return { until: value + 1 };
  return tag === 'until' || opening === 'before' ? { until: value } : { start: value };
}

/** The second round of "charge on round 2 and withdraw on 5". */
function takeBareRound(cursor: Cursor): Token['time'] | false {
  const start = (cursor.skip(/^on$/) || (cursor.skip(/^en$/) && cursor.skip(/^(el|la)$/))) && takeWhole(cursor);
  return !!start && /^(,|and|y|\))$/.test(cursor.word?.key ?? ',') && { start };
}

/** The "on" of "advance on round 3" is the round's. */
function takeVerb(cursor: Cursor): Verb | undefined {
  const { words, index } = cursor;
  const longest = VERBS.at(words, index);
  const last = index + (longest?.length ?? 0) - 1;
  const found =
    last > index && takeRound(new Cursor(words, last)) && /^(on|at|for|en|al?)$/.test(words[last]?.key ?? '')
      ? VERBS.at(words.slice(0, last), index)
      : longest;
  cursor.index += found?.length ?? 0;
  return found?.meaning;
}

export function stretchesOf(words: readonly Word[]): Stretch[] {
  const hasRound = words.some(({ key }) => ROUND.test(key) || key === 'r' || key === 't');
  const cursor = new Cursor(words);
  const stretches: Stretch[] = [];
  let open: { joint?: Joint; from?: number; tokens: Token[] } = { tokens: [] };
  const close = (): void => {
    const [first] = open.tokens;
    if (!first) return;
    stretches.push({ ...open, from: open.from ?? first.from });
    open = { tokens: [] };
  };
  for (let word = cursor.word; word; word = cursor.word) {
    const start = cursor.index;
    const time = hasRound
      ? (cursor.attempt(() => takeRound(cursor)) ?? cursor.attempt(() => takeBareRound(cursor)))
      : undefined;
    const verb = time || word.quoted ? undefined : takeVerb(cursor);
    const isPaired = word.key === 'como' && open.tokens[0]?.key === 'tanto';
    const link = time || verb || word.quoted ? undefined : isPaired ? 'and' : cursor.take(LINKS);
    if (cursor.index === start) cursor.index++;
    const isFrame = !word.quoted && /^[()[\]|\t]$/.test(word.key);
    const joint = isFrame || link === 'dash' ? 'aside' : JOINTS.find((each) => each === link);
    if (NEITHER.test(word.key) && open.tokens.length > 0) {
      close();
      open.joint = 'and';
    }
    if (joint) {
      close();
      open.joint = JOINTS[Math.max(JOINTS.indexOf(joint), JOINTS.indexOf(open.joint ?? 'and'))];
      open.from = isFrame ? undefined : (open.from ?? word.from);
    } else if (!word.key.startsWith('{')) {
      const own = words.slice(start, cursor.index);
      const key = textOf(own);
      const to = own.at(-1)?.to ?? word.to;
      open.tokens.push({ key, words: own, from: word.from, to, verb, time, isCondition: link === 'condition' });
    }
  }
  close();
  return stretches;
}
