import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { mostPlaces } from '../../rules/tray.ts';
import type { Entry } from './entry.ts';
import { closeOf, isPhrase, type Piece, phraseOf } from './phrase.ts';

// A line of the text that Hueste writes for an army is one unit, of exactly the creatures named:
// "The Reed Wall (19 Pikemen), unformed, with Gruk (Orc warlord, 1 wound) in front: 99 points".

/** The line without its price, and with each name as one word; undefined if it is no such line. */
export function unitLineOf(pieces: readonly Piece[]): Piece[] | undefined {
  if (pieces.at(-1)?.tag !== 'points' || pieces.at(-2)?.tag !== 'colon') return undefined;
  const line: Piece[] = [];
  let start = 0;
  for (let at = 0; at < pieces.length - 2; at++) {
    const [piece, next] = [pieces[at] as Piece, pieces[at + 1]];
    const name = piece.tag === 'open' && isPhrase(next) && next.hasKind ? line.splice(start) : [];
    if (name.length > 0)
      line.push(
        phraseOf([{ tag: 'word', key: '', isCapital: true, from: name[0]?.from ?? 0, to: name.at(-1)?.to ?? 0 }]),
      );
    const end = piece.tag === 'open' ? Math.min(closeOf(pieces, at), pieces.length - 3) : at;
    line.push(...pieces.slice(at, end + 1));
    if (piece.tag === 'with' && pieces[at - 1]?.tag === 'comma') start = line.length;
    at = end;
  }
  return line;
}

export function asOneUnit(entries: readonly Entry[]): void {
  for (const entry of entries) {
    const { role, hero, people, creature } = entry.figure;
    if ((role ?? hero) && !people && !creature) entry.figure = { ...entry.figure, people: 'human' };
    if (!entry.leads && (entry.count ?? Infinity) <= mostPlaces('small', STANDARD_NUMBERS)) entry.units ??= 1;
  }
}
