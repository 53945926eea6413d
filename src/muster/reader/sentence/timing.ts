import { type Entry, isUncounted, quoteOf } from '../entry.ts';
import { campOf } from '../figure.ts';
import { isOneOf, type Mark } from '../mark.ts';
import { has, isCounted, isPhrase, isTroops, type Phrase, type Piece } from '../phrase.ts';
import { READING } from '../texts.ts';
import type { Sentence } from './sentence.ts';

// A round may be that of an arrival, of an order to wait, or of the battle's end.

/** "In 10 rounds", "after round 10" and "the end of round 10" were read as the start of the eleventh. */
const PAST_ITS_END = /s$|\b(after|tras|despues|end|final)\b/;

const DENIAL = /\b(nobody|no.one|none|not|nadie|no(?! (more|longer|m[aá]s|dura)))\b|n['’]t\b/i;

/** The troops that an arrival, told now, is said of. */
function arriving(sentence: Sentence, mark: Mark): Entry[] {
  const { last, group, groups, depth, run, setting } = sentence;
  const { entries } = group;
  // "30 knights attack the orcs on round 3".
  if (entries.length === 0 && groups.length > 1) return groups.at(-2)?.entries ?? [];
  // "…but not until round 5".
  const isAfterthought = sentence.linked('not') && !setting.pieces.some(isPhrase);
  if (!last) return (group.pronoun || isAfterthought) && groups.length === 1 ? sentence.sheet.spokenOf : [];
  const isSubject = groups.length === 1 && !setting.isFirstOfSide && entries.includes(last);
  const isOneList =
    !sentence.says('comma') || (mark.tag === 'arrive' && !mark.key.endsWith('ing') && sentence.says('and'));
  const all = depth > 0 ? [last] : isSubject && isOneList ? entries.filter(({ arrives }) => !arrives) : (run ?? [last]);
  const covered = all.includes(last)
    ? all.filter((each) => each === last || each.arrives?.round === undefined)
    : [last];
  const isTied = (each: Entry): boolean => covered.some((other) => other.leads === each || each.leads === other);
  return [...new Set([...covered, ...entries.filter(isTied)])];
}

/** The "regroup" of "the archers regroup on round 3", said of troops that the list has. */
function unknownVerbOf({ last, group }: Sentence): Mark | undefined {
  return last && group.entries.length === 0
    ? group.mentions.at(-1)?.unknown.find(({ isCapital }) => !isCapital)
    : undefined;
}

/** "The archers regroup for 3 rounds" and "nobody moves until round 3" do not say how long the battle lasts. */
function isUnreadOrder(sentence: Sentence, { from }: Mark): boolean {
  const { groups, setting, sheet } = sentence;
  const phrases = setting.pieces.filter(isPhrase);
  if (groups.some(({ entries }) => entries.length > 0) || sentence.says('defend', 'wait')) return false;
  if (DENIAL.test(sheet.source.slice(setting.pieces[0]?.from, from))) return true;
  return (
    !sentence.says('must') &&
    phrases.some(({ hasKind }) => hasKind) &&
    phrases.some(({ unknown }) => unknown.length > 0)
  );
}

/** Nobody arrives in "the spearmen pin the orcs for the knights to encircle on round 3". */
function isManoeuvre(sentence: Sentence): boolean {
  const deeds = sentence.setting.pieces
    .filter(isPhrase)
    .filter(({ unknown }) => unknown.some((word) => !word.isCapital));
  return (
    !!unknownVerbOf(sentence) &&
    deeds.length > 1 &&
    sentence.group.mentions.filter(({ hasKind }) => hasKind).length > 1 &&
    !sentence.says('arrive', 'must')
  );
}

/** It may be an order, and no arrival. */
function showUnknownVerb(sentence: Sentence, { value }: Mark, rest: readonly Piece[]): void {
  const verb = unknownVerbOf(sentence);
  if (verb && !rest.some(({ tag }) => tag === 'arrive'))
    sentence.last?.guesses.push({
      topic: 'round',
      text: READING.takenAsArrival,
      values: { words: quoteOf(sentence.sheet.source, verb), round: value },
    });
}

export function noteTime(sentence: Sentence, mark: Mark, rest: readonly Piece[]): void {
  const { last, group, arrivals, sheet, setting } = sentence;
  const { tag, value, key } = mark;
  const isSpan =
    !arrivals.open &&
    !(tag === 'lasting' && sentence.says('arrive') && !sentence.says('must', 'defend', 'wait')) &&
    isOneOf(mark, 'until', 'lasting');
  const isOrder =
    sentence.says('wait') || (tag === 'until' && !sentence.says('must') && !!last && !group.entries.includes(last));
  // "100 guards and, from round 3, 20 knights".
  // "400 orcs (on round 3, 10 trolls arrive)".
  const opensAside =
    sentence.depth > 0 &&
    sentence.links.length === 0 &&
    rest.slice(0, 2).some(isTroops) &&
    !rest.some((piece) => piece.tag === 'round');
  const isAhead =
    (tag === 'round' && opensAside) ||
    (tag === 'round' && sentence.linked('and') && isCounted(rest.find((piece) => piece.tag !== 'comma')));
  // "Fog for 3 rounds" does not end the battle.
  const isOfWeather =
    tag === 'lasting' &&
    !last &&
    sentence.says('sky') &&
    !sentence.says('must', 'defend', 'arrive') &&
    !/limit|max/.test(key);
  const isOfUnknown = isSpan
    ? isUnreadOrder(sentence, mark) && !/limit|max/.test(key)
    : tag === 'round' && !arrivals.open && isManoeuvre(sentence);
  if (sentence.says('turncoat') || isOfWeather || isOfUnknown) sheet.skip([mark]);
  else if (last && isSpan && isOrder) last.waits = (value ?? 0) + Number(tag === 'lasting');
  else if (value !== undefined && (isSpan || (!arrivals.open && sentence.says('must'))))
    sheet.rounds = value - Number(tag !== 'lasting' && PAST_ITS_END.test(key));
  else if (value !== undefined && sentence.linked('unless')) sheet.doubt([mark], setting.line, group);
  else {
    if (tag === 'round' && !arrivals.open && !isAhead) showUnknownVerb(sentence, mark, rest);
    arrivals.tell(
      mark,
      isAhead ? [] : arriving(sentence, mark),
      sentence.linked('and', 'comma', 'next', 'with') && sentence.depth === 0,
      rest,
    );
  }
}

/** "with reinforcements of 40 spearmen", "30 knights as reinforcements". */
export function noteRelief(sentence: Sentence, phrase: Phrase, rest: readonly Piece[]): void {
  const relief = phrase.marks.find(({ tag }) => tag === 'relief');
  const isSetOff = !sentence.linked('as', 'of', 'is') && (sentence.links.length > 0 || sentence.depth > 0);
  if (relief && !sentence.linked('not'))
    sentence.arrivals.tell(relief, arriving(sentence, relief), isSetOff, [phrase, ...rest]);
}

/** Asks about what the sentence left open: troops of another day, waves without end, or an arrival of nobody. */
export function closeTimes(sentence: Sentence): void {
  const { sheet, group, arrivals, setting } = sentence;
  // Those who were hired last week are still here.
  if (sentence.says('past') && !sentence.says('has') && !setting.isOwned)
    for (const entry of sentence.groups.flatMap(({ entries }) => entries))
      if (!isUncounted(entry))
        entry.past = sentence.groups.length > 1 || campOf(entry.figure) !== 'free' ? 'fought' : 'named';
      else entry.isHistory = entry.figure.hero === undefined;
  const waves = sentence.says('recurring')
    ? group.entries.filter(({ arrives, phrase }) => arrives || has(phrase, 'more'))
    : [];
  for (const entry of waves) entry.question = { topic: 'number', text: READING.recurring };
  if (!arrivals.isEmpty) return;
  const waiting = sheet.entries.filter(({ arrives }) => arrives?.isLate && arrives.round === undefined);
  for (const { arrives } of waiting) Object.assign(arrives ?? {}, arrivals.open);
  if (waiting.length === 0) sheet.doubt(setting.pieces, setting.line, group, READING.whoArrives);
}
