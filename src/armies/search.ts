import { nearestName } from '../formats/problem.ts';
import type { Named } from '../rules/creature.ts';

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+(?:\.\d)?/g) ?? []
  );
}

const indexed = new WeakMap<Named, string[][]>();

function namesOf(creature: Named): string[][] {
  const { name, plural, es } = creature;
  const names = indexed.get(creature) ?? [name, plural, es?.name, es?.plural].map((each) => wordsOf(each ?? ''));
  indexed.set(creature, names);
  return names;
}

/** Lower is better: whole words before their beginnings and those before their middles, and short names before long. */
function rankOf(wanted: readonly string[], name: readonly string[]): number {
  const fit = (typed: string): number =>
    name.includes(typed)
      ? 0
      : name.some((word) => word.startsWith(typed))
        ? 10
        : typed.length > 2 && name.some((word) => word.includes(typed))
          ? 20
          : Infinity;
  return wanted.reduce((sum, typed) => sum + fit(typed), name.length);
}

/** The ids of the creatures that have every word of a query in their English or Spanish name, or their scale, best first. */
export function searchCreatures(
  creatures: Readonly<Record<string, Named & { readonly scale?: string }>>,
  query: string,
): string[] {
  const entries = Object.entries(creatures);
  const typed = wordsOf(query.slice(0, 200));
  if (typed.length === 0) return entries.map(([id]) => id);
  const matching = (wanted: readonly string[]): string[] =>
    entries
      .map(([id, creature]) => ({
        id,
        rank: Math.min(...namesOf(creature).map((name) => rankOf(wanted, [...name, creature.scale ?? '3.5']))),
      }))
      .filter(({ rank }) => rank < Infinity)
      .sort((a, b) => a.rank - b.rank)
      .map(({ id }) => id);
  const found = matching(typed);
  if (found.length > 0) return found;
  const known = [...new Set(entries.flatMap(([, creature]) => namesOf(creature).flat()))];
  return matching(typed.map((word) => (word.length > 3 && nearestName(word, known)) || word));
}
