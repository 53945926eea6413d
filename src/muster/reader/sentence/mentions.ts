import { type Entry, KINSHIP, kinship } from '../entry.ts';
import { blended, isSomebody, standsAlone } from '../figure.ts';
import { isAgent, isOneOf } from '../mark.ts';
import { has, isBareNumber, isCounted, isPhrase, type Phrase, type Piece } from '../phrase.ts';
import type { Sheet } from '../sheet.ts';
import { sortsOf } from '../sorts.ts';
import { isOpposing } from './opposing.ts';
import { JOINS, type Sentence } from './sentence.ts';

// Words with no number: troops that the list already has, new ones, or only prose.

/** The entry that "the orcs", or "Mira", is. */
export function entryMeant({ entries, settled, source }: Sheet, { figure, name }: Phrase): Entry | undefined {
  if (name) {
    const words = source.slice(name.from, name.to);
    return entries.find(({ names, isGone }) => !isGone && names.includes(words));
  }
  if (!isSomebody(figure)) return undefined;
  const { role } = figure;
  const fits = (entry: Entry | undefined): entry is Entry =>
    !!entry &&
    !entry.isGone &&
    kinship(figure, entry.figure) === KINSHIP.same &&
    (!role || role === entry.figure.role || role === 'soldier');
  const earlier = [...sortsOf(entries, settled)].map((sort) => sort.findLast(({ isGone }) => !isGone)).filter(fits);
  return entries.slice(settled).findLast(fits) ?? earlier.sort((a, b) => a.from - b.from).at(-1);
}

/** "The 200 orcs are tired" and "all 100 guards" are those that the list has, if it has just so many. */
export function entryRepeated(sentence: Sentence, phrase: Phrase): Entry | undefined {
  const { groups, group, setting, sheet } = sentence;
  const isDefinite = isOneOf(phrase.marks[0], 'the') || sentence.link?.tag === 'all';
  const isSubject = groups.length === 1 && group.entries.length === 0 && !setting.isFirstOfSide;
  if (!isDefinite || !isSubject || phrase.count === undefined || !phrase.hasKind || has(phrase, 'more'))
    return undefined;
  const meant = entryMeant(sheet, phrase);
  return meant?.count === phrase.count ? meant : undefined;
}

/** It goes on with its group's own enumeration. */
export function isEnumerated(sentence: Sentence): boolean {
  return sentence.group.entries.length > 0 && sentence.linked(...JOINS) && !sentence.linked('help');
}

/** Whether it speaks of troops that are there. "Archers: 80" does not, although the other side has archers. */
export function isMention(sentence: Sentence, phrase: Phrase, rest: readonly Piece[]): boolean {
  const { isPlural, hasKind, name, marks } = phrase;
  const isDefinite = isOneOf(marks[0], 'the', 'their');
  if (sentence.depth > 0 || sentence.linked('at', 'from', 'of', 'as', 'compared') || isBareNumber(rest[1]))
    return false;
  if (hasKind && !isPlural && !name && !isOneOf(marks[0], 'the')) return false;
  const isInSentence = rest.length > 0 || sentence.groups.length > 1;
  return isDefinite || (isInSentence && !isBareNumber(rest[0]) && !isOneOf(rest[0], 'open', 'dash', 'colon'));
}

export function noteMention(sentence: Sentence, phrase: Phrase, meant: Entry): void {
  const { group, sheet } = sentence;
  // The verb of "the archers regroup".
  const noun = phrase.marks.findLast(({ tag }) => tag === 'kind');
  sheet.skip(phrase.unknown.filter(({ from, isCapital }) => !isCapital && from > (noun?.from ?? 0)));
  if (group.entries.length === 0 || sentence.link?.tag === 'with') group.mentions.push(phrase);
  else if (sentence.links.length === 0) group.beside = phrase;
  if (group.entries.length === 0 || isEnumerated(sentence)) sentence.last = meant;
  if (has(phrase, 'trait'))
    meant.figure = blended(meant.figure, { ...phrase.figure, role: meant.figure.role ?? phrase.figure.role });
}

export function noteProse(sentence: Sentence, phrase: Phrase): void {
  const { group, sheet, last } = sentence;
  const { hasKind, name, unknown, figure } = phrase;
  const { quality, exhausted } = figure;
  if (!last && !hasKind)
    group.traits = { ...group.traits, ...(quality && { quality }), ...(exhausted && { exhausted }) };
  if (group.entries.length === 0 || has(phrase, 'attackers', 'defenders')) group.mentions.push(phrase);
  if (hasKind) sheet.skip([phrase]);
  else if (!name || group.entries.length > 0) sheet.skip(unknown);
  // In "40 pikemen, 2nd Company (40 archers)" the archers are no part of the pikemen.
  if (
    (has(phrase, 'body', 'attackers', 'defenders') || (unknown.length > 0 && has(phrase, 'units'))) &&
    sentence.depth === 0 &&
    sentence.linked('comma', 'and')
  )
    sentence.last = undefined;
  sentence.isInProse = true;
}

function isOpening({ setting, depth, link }: Sentence, phrase: Phrase): boolean {
  return phrase === setting.pieces[0] || (depth > 0 && !link);
}

/** It stands where a list would have an entry. */
function isListed(sentence: Sentence, phrase: Phrase): boolean {
  const { link } = sentence;
  return (
    isOpening(sentence, phrase) ||
    sentence.each !== undefined ||
    isOpposing(link) ||
    isOneOf(link, ...JOINS, 'defendedBy', 'defend', 'has', 'colon', 'arrive', 'round', 'ofThem', 'compared')
  );
}

/** What follows says what it is, or how many: "Odo (fighter 5)", "Shepherds: 20". */
function isExplained([joint, ...rest]: readonly Piece[]): boolean {
  const explains = (piece: Piece): boolean =>
    isPhrase(piece) &&
    (isBareNumber(piece) ||
      (piece.level !== undefined && ((piece.count ?? 1) === 1 || joint?.tag !== 'comma')) ||
      (piece.hasKind && (joint?.tag === 'open' || !piece.isPlural)));
  return isOneOf(joint, 'open', 'colon', 'dash', 'equals', 'comma', 'is') && rest.slice(0, 2).some(explains);
}

function isAlone({ setting }: Sentence): boolean {
  return setting.pieces.length === 1 && setting.opening === 'listed';
}

/** A proper name among entries is somebody, and is asked about. Elsewhere it is a side or a place. */
function isPerson(sentence: Sentence, rest: readonly Piece[]): boolean {
  const { link, last, depth } = sentence;
  const [next, second] = rest;
  const isAfterOthers = last !== undefined && isOneOf(link, 'and', 'comma', 'ledBy', 'commanding', 'including');
  const isBeforeOthers =
    isOneOf(next, 'and', 'leading', 'commanding') ||
    (next?.tag === 'comma' && isPhrase(second) && !!second.name && !isCounted(second));
  return isAfterOthers || isBeforeOthers || depth > 0 || isAlone(sentence) || (link?.tag === 'against' && !next);
}

/** "a beholder", or "beholders", among entries. */
function isStrangeKind(sentence: Sentence, phrase: Phrase, [next]: readonly Piece[]): boolean {
  const { link, depth, isInProse } = sentence;
  const { marks, unknown } = phrase;
  const isOne = isOneOf(marks[0], 'a') || (isOneOf(marks[0], 'their') && link?.tag === 'and');
  const isNoun = isOne ? unknown.length <= 3 : unknown.length <= 2 && /[^s]s$/.test(unknown.at(-1)?.key ?? '');
  const isAfterOthers = isOneOf(link, 'and', 'ledBy', 'against', 'attackedBy') || (link?.tag === 'comma' && isOne);
  const isBeforeOthers =
    isOpening(sentence, phrase) && (isOpposing(next) || isOneOf(next, 'and', 'comma', 'arrive', 'leading'));
  // "A sally by the garrison".
  const isDeed = isOneOf(next, 'of', 'from') || (next?.tag === 'at' && isAgent(next));
  return isNoun && !isDeed && depth === 0 && !isInProse && (isAfterOthers || isBeforeOthers || isAlone(sentence));
}

export function mayBeEntry(sentence: Sentence, phrase: Phrase, rest: readonly Piece[]): boolean {
  const { hasKind, isPlural, name, unknown, marks, level } = phrase;
  const { link, last, group, depth } = sentence;
  const listed = isListed(sentence, phrase);
  if (hasKind) {
    const kind = marks.find(({ tag }) => tag === 'kind')?.from ?? 0;
    // "(hate elves)".
    const isRemark =
      depth > 0 &&
      (isPlural || unknown.length > 1) &&
      !isOneOf(marks[0], 'the', 'their') &&
      unknown.some(({ isCapital, from }) => !isCapital && from < kind);
    // "20 knights (the baron)" says whose they are.
    if (
      depth > 0 &&
      !link &&
      !isPlural &&
      isOneOf(marks[0], 'the') &&
      last?.phrase.isPlural &&
      last.count !== undefined
    )
      return false;
    const { creature, people, role } = phrase.figure;
    // "The goblin lair".
    const isAdjective =
      isOpposing(link) &&
      isOneOf(marks[0], 'the', 'their') &&
      !isPlural &&
      !name &&
      !role &&
      !!(creature ?? people) &&
      !standsAlone(phrase.figure) &&
      isOneOf(marks.at(-1), 'word');
    return (
      !isRemark &&
      !isAdjective &&
      (listed ||
        isBareNumber(rest[1]) ||
        (isPlural && rest[0]?.tag === 'open' && isCounted(rest[1])) ||
        (isOneOf(link, 'as', 'is', 'all') && (last !== undefined || group.entries.length === 0)))
    );
  }
  // "The party's 80 mercenaries".
  if ((unknown.length === 0 && !name) || (marks.at(-1)?.key.endsWith("'s") && isCounted(rest[0]))) return false;
  if (level !== undefined || (isExplained(rest) && (name || (listed && (isBareNumber(rest[1]) || !last))))) return true;
  if (!listed || has(phrase, 'body', 'section', 'relief', 'attackers', 'defenders', 'allies')) return false;
  return name && unknown.every(({ isCapital }) => isCapital)
    ? isPerson(sentence, rest)
    : isStrangeKind(sentence, phrase, rest);
}
