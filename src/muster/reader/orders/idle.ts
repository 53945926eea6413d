import type { MusterList } from '../read.ts';
import type { Line } from '../typed.ts';
import type { Span } from '../words.ts';
import { countsTroops, sentencesIn } from './find.ts';
import { type Mention, spanOf } from './order.ts';
import type { Roll } from './roll.ts';
import { NOBODY, THEY } from './verbs.ts';

// No table of verbs is complete. So a sentence about known troops is listed whenever the battle is the same without it.

/** A list as it is read without its orders. */
export interface Reading {
  readonly list: MusterList;
  readonly lines: readonly Line[];
  readonly roll: Roll;
}

/** Each sentence that is tried costs a reading of the whole list, and the page reads at every key. */
const MOST_CHARACTERS_REREAD = 20_000;

/** All that a sentence could change. */
function gistOf({ title, sides, rounds, skies, game, problems }: MusterList): string {
  const troops = sides.map(({ name, stance, grounds, isBesieged, hasLadders, entries }) => [
    [name, stance, [...new Set(grounds)], !!isBesieged, hasLadders],
    entries.map(({ phrase, helps, tag, follows, figure, leads, arrives, guesses, question, ...entry }) => [
      entry,
      { ...figure, creature: figure.creature?.id, army: !!figure.army },
      [leads?.from, arrives?.round, arrives?.edge, guesses.length, question?.topic],
    ]),
  ]);
  return JSON.stringify([title, troops, rounds, [...skies], game, problems.length]);
}

function isAboutTroops(roll: Roll, words: Mention): boolean {
  if (words.length < 2 || roll.within(spanOf(words))[0]) return false;
  const isAbout = words.some(({ key }) => THEY.test(key) || NOBODY.test(key)) || roll.firstIn(words).length > 0;
  return isAbout && !countsTroops(words);
}

/** The sentences, or what orders have left of them, that speak of the list's troops and change nothing. */
export function idleIn({ list, lines, roll }: Reading, readWithout: (words: Span) => MusterList): Span[] {
  const remarks = lines
    .flatMap(sentencesIn)
    .filter((sentence) => sentence.at(-1)?.key !== ':')
    .map((sentence) => ({ sentence, words: sentence.filter(({ key }) => /^[\p{L}\d]/u.test(key)) }))
    .filter(({ words }) => isAboutTroops(roll, words))
    .slice(0, Math.ceil(MOST_CHARACTERS_REREAD / list.source.length));
  const gist = remarks.length > 0 && gistOf(list);
  return remarks
    .filter(({ sentence }) => gistOf(readWithout(spanOf(sentence))) === gist)
    .map(({ words }) => spanOf(words));
}
