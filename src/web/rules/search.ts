import type { Passage, WrittenRule } from '../../language/rulebook/index.ts';

/** Words that a question is made of, and that nearly every rule has or lacks by chance. */
const FILLERS = new Set(
  `a an and are can do does how i in into is it my of on the to what when with
   al como con cuando de del el en es la las lo los mi por puede puedo que se un una y`.split(/\s+/),
);

/** "charging", "charged" and "charges" are one word to someone searching; so are "cargar" and "cargas". */
function stemOf(word: string): string {
  return word.replace(/(?<=.{3})(ing|ed|ers?|ies|arse|ando|iendo|[ai]d[ao]s?|[aei]r|[aeo]n|[aeo]?s|[aeoy])$/, '');
}

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[\p{L}\d]+/gu) ?? [];
}

function textsOf(passage: Passage): readonly string[] {
  if (passage.kind === 'text') return [passage.text];
  if (passage.kind === 'list') return passage.items;
  return passage.kind === 'table' ? passage.rows.flat() : [passage.caption];
}

/** The rules whose title has a word asked for, then those that hold the most of the words, in any order or form. */
export function searchRules(rules: readonly WrittenRule[], query: string): WrittenRule[] {
  const asked = wordsOf(query);
  const telling = asked.filter((word) => !FILLERS.has(word));
  const stems = (telling.length > 0 ? telling : asked).map(stemOf);
  const foundIn = (words: readonly string[]): number =>
    stems.filter((stem) => words.some((word) => word.startsWith(stem))).length;
  const scored = rules.map((rule) => {
    const title = wordsOf(`${rule.name} ${rule.title}`);
    const body = wordsOf(rule.passages.flatMap(textsOf).join(' '));
    return { rule, found: foundIn([...title, ...body]), inTitle: foundIn(title) };
  });
  const most = Math.max(1, ...scored.map(({ found }) => found));
  return scored
    .filter(({ found, inTitle }) => found === most || inTitle > 0)
    .sort((a, b) => b.inTitle - a.inTitle)
    .map(({ rule }) => rule);
}
