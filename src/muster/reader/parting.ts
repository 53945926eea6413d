import { type Entry, KINSHIP, kinship } from './entry.ts';
import { campOf, isSomebody } from './figure.ts';
import type { Side } from './side.ts';

/** A list with no "against" and no headings has two sides if it falls into two at one plain place. */
export function partingOf({ entries }: Side, isAfterGap: (entry: Entry) => boolean): number | undefined {
  const live = entries.filter(({ isGone, figure, arrives }) => !isGone && !arrives?.isLate && isSomebody(figure));
  const campsOf = (some: readonly Entry[]): Set<string> => new Set(some.flatMap(({ figure }) => campOf(figure) ?? []));
  const isHostile = (at: number, isStrict: boolean): boolean => {
    const [before, after] = [campsOf(live.slice(0, at)), campsOf(live.slice(at))];
    return (
      [...before].every((camp) => !after.has(camp)) &&
      (isStrict
        ? before.size * after.size > 0
        : live
            .slice(0, at)
            .every((one) => live.slice(at).every((other) => kinship(one.figure, other.figure) === KINSHIP.none)))
    );
  };
  const places = (test: (entry: Entry, at: number) => boolean): Entry[] =>
    live.filter((entry, at) => at > 0 && test(entry, at));
  const [only] =
    [
      places(isAfterGap),
      places(({ follows }, at) => follows === 'apart' && isHostile(at, false)),
      places(({ follows }, at) => follows !== 'joined' && isHostile(at, true)),
      // A verb that is not known.
      places(
        ({ follows, line }, at) =>
          follows === 'apart' && live[at - 1]?.line === line && !!live[at - 1]?.phrase.unknown.length,
      ),
    ].find(({ length }) => length === 1) ?? [];
  return only && entries.indexOf(only);
}
