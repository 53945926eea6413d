import { isAlias, isCollection, isNode, isPair, isScalar } from 'yaml';

/** Looking one up takes time in proportion to their number. */
export const MOST_ALIASES = 5000;

/** About the characters that a YAML tree would take with every alias written out; Infinity past `MOST_ALIASES`. */
export function expandedSize(root: unknown): number {
  const anchored = new Map<string, number>();
  let aliases = 0;
  const sizeOf = (node: unknown): number => {
    if (isAlias(node)) return ++aliases > MOST_ALIASES ? Infinity : (anchored.get(node.source) ?? 0);
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    const anchor = isNode(node) ? node.anchor : undefined;
    // An alias within its own anchor has no end.
    if (anchor) anchored.set(anchor, Infinity);
    let size = 2 + (isScalar(node) ? String(node.value).length : 0);
    if (isCollection(node)) for (const item of node.items) size += sizeOf(item);
    if (anchor) anchored.set(anchor, size);
    return size;
  };
  return sizeOf(root);
}
