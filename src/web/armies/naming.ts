import type { Named } from '../../rules/creature.ts';

/** What a person types stands in both languages, so it replaces the translation too. Blank removes it. */
export function reworded<T extends Named>(named: T, field: 'name' | 'plural' | 'description', text: string): T {
  const es = { ...named.es, [field]: undefined };
  // A ready creature's plurals go with its name.
  const stale = field === 'name' && named.es?.name !== undefined;
  if (stale) es.plural = undefined;
  return {
    ...named,
    [field]: text.trim() || undefined,
    ...(stale && { plural: undefined }),
    es: Object.values(es).some(Boolean) ? es : undefined,
  };
}

/** A key for a file: `Orco rojo` is `orco-rojo`. */
export function keyFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words ? [...words.join('-')].slice(0, 40).join('') : 'unit';
}

/** For a search that minds neither case nor accents. */
export function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}
