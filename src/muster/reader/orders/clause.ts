import { GROUNDS } from '../lexicon.ts';
import { takeAmount } from '../numbers.ts';
import { Cursor, type Word } from '../words.ts';
import { isAimed, type Mention, type Step, spanOf, textOf } from './order.ts';
import type { Stretch, Token } from './tokens.ts';
import { ARTICLE, BIDDING, IDLE, NOBODY, NOT, PARTED, SAFE, SAVING, SOME, THEY, type Verb } from './verbs.ts';

// One stretch of a sentence, read as who does what, to whom and when.

export interface Clause {
  readonly subject?: Mention;
  /** What stands before the verb is an entry, with its number: "6 knights in reserve". */
  readonly entry?: Mention;
  readonly step: Step;
  /** It goes on to count troops, which are left for the rest of the reader. */
  readonly isOpen: boolean;
}

const LONGEST_MENTION = 9;
const NOUN_BEFORE = /^(the|an?|their|its|my|our|of|el|la|los|las|del?|al|una?|sus?|\d+)$/;
const WITH = /^(with|using|con)$/;
const PREPOSITION =
  /^(with|using|in|on|at|from|by|for|as|so|to|against|across|behind|near|con|en|desde|por|para|como|contra)$/;
const WHERE_OR_HOW =
  /^(to|towards?|into|behind|from|across|with|in good|north|south|east|west|hacia|detras|del?|con|en (buen )?orden|\w+(ly|mente))\b/;
const AWAITED = /^(for|a que) /;
const ENEMY = /^(the |a |al |el |los |a los )?(nearest |closest )?(enem(y|ies)|foes?|them|enemigos?)( mas cercanos?)?$/;

export function wordsOf(tokens: readonly Token[]): Word[] {
  return tokens.flatMap(({ words }) => words);
}

/** It numbers troops, as an entry does. "The 6 knights" and "all 6 knights" have been numbered before. */
export function isCounting(tokens: readonly Token[]): boolean {
  const words = wordsOf(tokens.filter(({ time }) => !time));
  const cursor = new Cursor(words);
  return words.some(({ key }, at) => {
    cursor.index = at;
    const isKnown = /^(the|all|my|our|los|las|mis|level|nivel)$/.test(words[at - 1]?.key ?? '');
    return /^(an|una?|half|mitad)$/.test(key) || (!isKnown && takeAmount(cursor) !== undefined);
  });
}

/** It could name troops that the list has. */
export function isMention(tokens: readonly Token[]): boolean {
  const [first, second] = tokens;
  const isIndefinite = first?.key === 'a' && !/^(los|las|la|mis|sus|todos)$/.test(second?.key ?? '');
  return (
    (tokens.length > 0 &&
      tokens.length <= LONGEST_MENTION &&
      !(isIndefinite && !second?.words[0]?.text.match(/^\p{Lu}/u)) &&
      !isCounting(tokens)) ||
    SOME.test(textOf(tokens))
  );
}

/** In "the town guard advances" and "the guards guard the gate", a noun comes first. */
function isVerbAt(tokens: readonly Token[], at: number): boolean {
  const { verb, key } = tokens[at] as Token;
  const next = tokens.slice(at + 1).find((token) => !IDLE.has(token.key) && !NOT.test(token.key));
  const before = tokens[at - 1]?.key ?? '';
  if (!verb || (NOUN_BEFORE.test(before) && !(before === 'a' && /r(se)?\b/.test(key) && at > 1))) return false;
  return (
    !(next?.verb && !key.includes(' ') && !verb.isFirm) && !(verb.deed === 'guard' && !next && !key.startsWith('def'))
  );
}

interface Parts {
  readonly head: readonly Token[];
  readonly verb: Verb;
  readonly token: Token;
  readonly tail: readonly Token[];
}

function partsOf(tokens: readonly Token[], isTimed: boolean): Parts | undefined {
  const start = tokens.findIndex(({ key }) => BIDDING.test(key) || !IDLE.has(key));
  const opening = tokens[start]?.key ?? '';
  const parted = (from: number, at: number, verb: Verb | undefined): Parts | undefined =>
    verb && { head: tokens.slice(from, at), verb, token: tokens[at] as Token, tail: tokens.slice(at + 1) };
  const verbFrom = (from: number): number => tokens.findIndex((_, at) => at >= from && isVerbAt(tokens, at));
  const bidden = BIDDING.test(opening) ? verbFrom(start + 2) : -1;
  const verb = tokens[bidden]?.verb;
  if (verb) return parted(start + 1, bidden, { ...verb, isFirm: true });
  for (const [opens, closes, deed] of PARTED) {
    const at = opens.test(opening) ? tokens.findIndex(({ key }, nth) => nth > start + 1 && closes.test(key)) : -1;
    if (at >= 0) return parted(start + 1, at, { deed, isFirm: true });
  }
  const safe = tokens.findIndex(({ key }) => SAFE.test(key));
  const keep = tokens.findIndex(({ key }, at) => at < safe && /^keeps?$/.test(key));
  const guarding = parted(0, keep, keep < 0 ? undefined : { deed: 'guard', isFirm: true });
  if (guarding) return { ...guarding, tail: guarding.tail.filter(({ key }) => !SAFE.test(key)) };
  if (isTimed && SAVING.test(opening) && tokens.length > start + 1)
    return parted(0, start, { deed: 'reserve', isFirm: true });
  const at = verbFrom(0);
  return parted(0, at, tokens[at]?.verb);
}

function meaningful(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ key }) => !IDLE.has(key) && !NOT.test(key));
}

function isPlace(tokens: readonly Token[]): boolean {
  const words = wordsOf(tokens);
  const end = words.findIndex(({ key }) => /^(of|del?)$/.test(key));
  return !!GROUNDS.at(words, (end > 0 ? end : words.length) - 1);
}

function isWhereOrHow(tokens: readonly Token[]): boolean {
  return meaningful(tokens).length === 0 || isPlace(tokens) || WHERE_OR_HOW.test(textOf(tokens));
}

/** The troops that the words after a verb begin with, and what is left. */
function objectIn(tail: readonly Token[]): [object: Token[], rest: Token[]] {
  const end = tail.findIndex(({ key }) => PREPOSITION.test(key));
  const object = meaningful(tail.slice(0, end < 0 ? undefined : end));
  return isMention(object) && !isPlace(object) ? [object, tail.slice(end < 0 ? tail.length : end)] : [[], [...tail]];
}

/** `isSequel`: a clause with a subject has gone before it. */
export function clauseOf({ tokens, joint }: Stretch, isSequel: boolean): Clause | undefined {
  const isSent = tokens.some(({ key }) => key === 'send');
  const cut = tokens.findIndex(({ isCondition, key }) => isCondition && !(isSent && key === 'after'));
  const [main, condition] = cut < 0 ? [tokens, []] : [tokens.slice(0, cut), tokens.slice(cut)];
  const parts = partsOf(
    main.filter(({ time }) => !time),
    main.some(({ time }) => time),
  );
  if (!parts) return undefined;
  const { token, head, tail } = parts;
  // To "defend", and no more, is to hold.
  const verb: Verb = parts.verb.deed === 'guard' && tail.length === 0 ? { ...parts.verb, deed: 'hold' } : parts.verb;
  let named = meaningful(head).filter(({ key }, at, all) => !THEY.test(key) || at < all.length - 1);
  if (textOf(named) === 'a') named = [];
  else if (named.at(-1)?.key === 'a') named.pop();
  const entry = named.length > 0 && !isMention(named) ? named : undefined;
  let [object, rest] = objectIn(tail);
  // "Withdraw the archers", "se retiran los arqueros", "attack the ogres with the knights".
  const isInverted = isAimed(verb)
    ? verb.deed === 'attack' && /^\w+an l[oa]s\b/.test(textOf([token, ...tail]))
    : verb.deed !== 'skirmish' && (!isSequel || !/hold|reserve/.test(verb.deed));
  if (verb.deed !== 'guard' && ENEMY.test(textOf(object))) object = [];
  else if (named.length === 0 && isInverted && object.length > 0) [named, object] = [object, []];
  else if (!isAimed(verb)) [object, rest] = [[], [...tail]];
  if (named.length === 0 && !isSequel && WITH.test(rest[0]?.key ?? '') && ARTICLE.test(rest[1]?.key ?? ''))
    [named, rest] = objectIn(rest.slice(1));
  // The half of "withdraw at half strength" is no troops.
  const beyond = [...meaningful(rest), ...condition];
  const isOpen = isCounting(beyond.filter(({ key }) => verb.deed !== 'withdraw' || !/^(half|mitad)$/.test(key)));
  const from = entry ? (head[head.indexOf(entry.at(-1) as Token) + 1] ?? token).from : (tokens[0] as Token).from;
  const to = isOpen ? Math.max(token.to, object.at(-1)?.to ?? 0) : (tokens.at(-1) as Token).to;
  const times = main.filter((each) => each.from >= from && each.to <= to);
  const { start, until }: NonNullable<Token['time']> = Object.assign({}, ...times.map(({ time }) => time));
  const isNegated = head.some(({ key }) => NOT.test(key) || NOBODY.test(key));
  // "They do not attack until round 3".
  const isPutOff = isNegated && until !== undefined;
  const isSaved = SAVING.test(token.key) && until === undefined;
  const hasRest = !isOpen && meaningful(rest).length > 0;
  // Those who "withdraw at half strength" or "wait for the horn" depend on an event.
  const isHedged =
    verb.deed === 'withdraw' ? !isWhereOrHow(rest) : verb.deed === 'reserve' && !until && AWAITED.test(textOf(rest));
  const hedge = isHedged && condition.length === 0 ? rest.slice(Number(rest[0]?.key === 'for')) : condition;
  const isHalted = isNegated && !isPutOff && verb.deed === 'advance' && !hasRest && start === undefined;
  const step: Step = {
    ...verb,
    ...(isHalted && { deed: 'hold', isFirm: true }),
    verb: token.key,
    from,
    to,
    start: isPutOff ? until : isSaved ? undefined : start,
    until: isPutOff ? undefined : isSaved ? start : until,
    targets: object.length > 0 ? [wordsOf(object)] : [],
    isNext: joint === 'next',
    isForbidden: (isNegated && !isPutOff && !isHalted) || (verb.deed === 'hold' && tail.at(-1)?.key === 'fire'),
    condition: hedge.length > 0 ? spanOf(hedge) : undefined,
    rest: hasRest ? wordsOf(rest) : [],
  };
  const subject = !entry && named.length > 0 ? wordsOf(named) : undefined;
  return { subject, entry: entry && wordsOf(entry), step, isOpen };
}
