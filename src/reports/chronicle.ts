import { seededStream } from '../dice/seeded.ts';
import { type Language, nameOf, say, type Text } from '../language/language.ts';
import type { BattleRecord } from '../rules/record.ts';
import { Cast } from './chronicle/cast.ts';
import { REPORT } from './chronicle/framing-texts.ts';
import { withKnownNames } from './chronicle/known-names.ts';
import { type Round, roundsOf } from './chronicle/moments.ts';
import { Voice } from './chronicle/phrase.ts';
import { tellEnding, tellOpening } from './chronicle/tell-ends.ts';
import { tellHeroes } from './chronicle/tell-heroes.ts';
import { tellRound } from './chronicle/tell-round.ts';
import { tellShort } from './chronicle/tell-short.ts';
import { type Highlights, highlightsOf } from './chronicle/turning.ts';
import { type Losses, lossesOf } from './losses.ts';
import { mapOf } from './map.ts';
import { tallyOf } from './tally.ts';

export interface BattleMap {
  readonly caption: string;
  readonly svg: string;
}

export interface Chapter {
  readonly heading: string;
  readonly paragraphs: readonly string[];
  readonly map?: BattleMap;
}

/** A battle told to be read aloud. Apart from each map's SVG, it is all plain text. */
export interface Chronicle {
  readonly language: Language;
  readonly title: string;
  /** The paragraphs of the short version, of about two hundred words. */
  readonly short: readonly string[];
  readonly chapters: readonly Chapter[];
  readonly losses: readonly Losses[];
}

function captionOf(round: Round, { turning, bloodiest, firstClash }: Highlights): Text | undefined {
  if (round === turning) return REPORT.mapTurn;
  if (firstClash && round.moments.includes(firstClash)) return REPORT.mapClash;
  return round === bloodiest ? REPORT.mapBloodiest : undefined;
}

/** The same record always gives the same chronicle. */
export function chronicleOf(given: BattleRecord, language: Language): Chronicle {
  const record = withKnownNames(given);
  const tally = tallyOf(record);
  const rounds = roundsOf(record);
  const [first] = rounds;
  const last = rounds.at(-1) ?? first;
  const highlights = highlightsOf(rounds);
  const { dice } = record;
  const start = seededStream(dice.kind === 'seeded' ? dice.seed : dice.commitment).integer(0, 59);
  const cast = new Cast(new Voice(language, start), tally, rounds);
  const short = tellShort(cast, highlights);
  const map = (text: Text, round: Round, when: 'start' | 'end'): BattleMap => {
    const caption = say(language, text, { round: round.round });
    return { caption, svg: mapOf(language, round[when], caption, when === 'end' ? round.start : undefined) };
  };
  const roundChapter = (round: Round): Chapter => {
    const caption = round === last ? undefined : captionOf(round, highlights);
    const heading = say(language, REPORT.round, { round: round.round });
    return { heading, paragraphs: tellRound(cast, round, highlights), map: caption && map(caption, round, 'end') };
  };
  const chapters: Chapter[] = [
    {
      heading: REPORT.armies[language],
      paragraphs: tellOpening(cast, first.start),
      map: map(REPORT.mapStart, first, 'start'),
    },
    ...rounds.map(roundChapter),
    { heading: REPORT.end[language], paragraphs: tellEnding(cast, last), map: map(REPORT.mapEnd, last, 'end') },
    { heading: REPORT.heroes[language], paragraphs: tellHeroes(cast) },
  ];
  return {
    language,
    title: nameOf(language, record.scenario) ?? record.scenario.name,
    short,
    chapters: chapters.filter(({ paragraphs }) => paragraphs.length > 0),
    losses: lossesOf(language, tally),
  };
}
