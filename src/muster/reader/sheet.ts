import type { Scale } from '../../armies/scale.ts';
import type { Text } from '../../language/language.ts';
import { type Entry, entryOf } from './entry.ts';
import type { Sky } from './lexicon.ts';
import { type Piece, phraseOf } from './phrase.ts';
import { READING } from './texts.ts';
import type { Span } from './words.ts';

/** What has been read so far, apart from who is on which side. */
export class Sheet {
  readonly entries: Entry[] = [];
  /** The words that told the muster nothing. */
  readonly skipped: Span[] = [];
  readonly skies = new Set<Sky>();
  /** The entries of the sentence before, whom "they" may be. */
  spokenOf: Entry[] = [];
  rounds: number | undefined;
  game: Scale | undefined;

  constructor(readonly source: string) {}

  skip(spans: readonly Span[]): void {
    const [first, last] = [spans[0], spans.at(-1)];
    if (first && last) this.skipped.push({ from: first.from, to: last.to });
  }

  /** Words that may change the battle, and cannot be read, become a question. */
  doubt(pieces: readonly Piece[], line: number, into: { entries: Entry[] }, text: Text = READING.unclear): void {
    const [from, to] = [pieces[0]?.from ?? 0, pieces.at(-1)?.to ?? 0];
    const phrase = phraseOf([{ tag: 'word', key: '', isCapital: false, from, to }]);
    if (pieces.length === 0) return;
    const entry: Entry = { ...entryOf(this.source, phrase, line, 'joined'), question: { topic: 'creature', text } };
    this.entries.push(entry);
    into.entries.push(entry);
  }
}
