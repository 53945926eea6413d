import { type Entry, KINSHIP, kinship } from '../entry.ts';
import { campOf } from '../figure.ts';
import { isOneOf, type Mark } from '../mark.ts';
import { carve, mayBePart } from '../parts.ts';
import { has, isCounted, isPhrase, type Phrase, type Piece } from '../phrase.ts';
import { READING } from '../texts.ts';
import { entryMeant } from './mentions.ts';
import type { Sentence } from './sentence.ts';

// New troops that are placed by troops which the list has: among them, or behind them.

const COMES = /^(comes?|vienen?)$/;
const BESIDE = /^(behind|with|along with|together with|tras|detras del?|con|junto (con|a|al))$/;
const AMONG_THEM = /^(among(st)? them|entre ell[oa]s)$/;

/** "Among the guards", "of the guards, 30…". Returns whether the phrase was such a whole. */
export function noteAmong(sentence: Sentence, phrase: Phrase): boolean {
  const { link, setting, sheet } = sentence;
  const isWhole = link?.tag === 'among' || (link?.tag === 'of' && link === setting.pieces[0]);
  const whole = isWhole && phrase.hasKind ? entryMeant(sheet, phrase) : undefined;
  if (!whole || (phrase.count !== undefined && phrase.count !== whole.count)) return false;
  if (phrase.count !== undefined) sheet.skip([phrase]);
  sentence.among = whole;
  return true;
}

/** "…with 30 archers among them" may be read either way. */
export function noteAmongThem({ last, group, sheet }: Sentence, { key }: Mark, [next]: readonly Piece[]): void {
  const whole = group.entries.at(-2) ?? sheet.entries.at(-2);
  const isAfter = AMONG_THEM.test(key) && !isPhrase(next) && !isOneOf(next, 'is', 'colon');
  if (isAfter && last && whole && last.whole === undefined && last.count !== 1 && mayBePart(whole, last))
    last.question ??= { topic: 'number', text: READING.partOrMore };
}

/** The troops of "behind the bandits" or "with the bandits". */
function escorted({ setting: { pieces }, sheet, group }: Sentence): Entry | undefined {
  const phrase = pieces.find((piece, at) => {
    const before = pieces[at - 1];
    return (
      isPhrase(piece) && piece.hasKind && !isCounted(piece) && before && !isPhrase(before) && BESIDE.test(before.key)
    );
  });
  const meant = isPhrase(phrase) && isOneOf(phrase.marks[0], 'the') ? entryMeant(sheet, phrase) : undefined;
  return meant && !group.entries.includes(meant) ? meant : undefined;
}

/** "Behind the bandits come 30 archers" says where they are, and not when. */
export function isInFile(sentence: Sentence, { key }: Mark): boolean {
  return COMES.test(key) && !sentence.says('round', 'later', 'edge', 'until', 'lasting') && !!escorted(sentence);
}

function askSide(entry: Entry): void {
  entry.question ??= { topic: 'side', text: READING.whichSide };
}

/** It is no kin to the other, and is of the opposite camp, or of a kind that the list has elsewhere. */
function mayBeHostile({ sheet }: Sentence, entry: Entry, other: Entry): boolean {
  const { figure } = entry;
  if (kinship(figure, other.figure) > KINSHIP.none) return false;
  const isListed = sheet.entries.some((each) => each !== entry && kinship(figure, each.figure) === KINSHIP.same);
  return isListed || campOf(figure) === 'foul' || (!!campOf(figure) && campOf(other.figure) === 'foul');
}

/** "Among them are 30 archers", or "among the defenders", may be some of those named before, or more. */
function askOfThem({ group, sheet, setting }: Sentence): void {
  const [opener, next] = setting.pieces;
  const whole = sheet.entries.findLast((each) => !each.isGone && !group.entries.includes(each));
  if (!whole || !opener || isPhrase(opener)) return;
  const isOfSide =
    opener.tag === 'among' && isPhrase(next) && !next.hasKind && has(next, 'attackers', 'defenders', 'body');
  if (!isOfSide && !AMONG_THEM.test(opener.key)) return;
  for (const entry of group.entries)
    if (entry.count !== 1 && entry.whole === undefined && mayBePart(whole, entry))
      entry.question ??= { topic: 'number', text: READING.partOrMore };
}

/** Takes the sentence's troops out of those that they are among, if they can be some of them. */
export function closeAmong(sentence: Sentence): void {
  const { group, groups, among, last, setting } = sentence;
  const ahead = groups.length === 1 ? escorted(sentence) : undefined;
  // Orcs behind the guards may well be falling on them.
  if (ahead && !sentence.says('with', 'and'))
    group.entries.filter((each) => mayBeHostile(sentence, each, ahead)).forEach(askSide);
  if (ahead && group.mentions.length === 0) group.mentions.push(ahead.phrase);
  if (groups.length === 1) askOfThem(sentence);
  const whole = among ?? setting.whole;
  if (!whole) return;
  if (groups.length > 1 || group.entries.includes(whole)) {
    if (among && last && last !== whole && last.count !== 1 && last.whole === undefined && mayBePart(whole, last))
      last.question ??= { topic: 'number', text: READING.partOrMore };
    else if (among && last && !group.entries.includes(whole)) askSide(last);
    return;
  }
  group.mentions.push(whole.phrase);
  const parts = group.entries.filter((each) => !each.isGone && each.whole === undefined && !each.arrives?.isLate);
  for (const part of parts) {
    const isPart = (part.count ?? 0) > 1 || has(part.phrase, 'share');
    if (isPart && whole.count !== undefined && mayBePart(whole, part)) {
      carve(whole, part);
      if (!part.question && !whole.isGone && part === parts.at(-1))
        whole.guesses.push({ topic: 'number', text: READING.remainder, values: { count: whole.count } });
    } else if (among && !isOneOf(setting.pieces[0], 'among') && mayBeHostile(sentence, part, whole)) askSide(part);
  }
}
