import { describe, expect, test } from 'vitest';
import { rulebook } from '../../language/rulebook/index.ts';
import { RULES } from '../../rules/names.ts';
import { RULE_NUMBERS, STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { REASONS } from '../../rules/refusal.ts';
import { DIAGRAMS } from './diagrams.ts';
import { rulebookMarkdown } from './markdown.ts';

describe.each([
  ['en', '../../../docs', 'rules.md'],
  ['es', '../../../docs/es', 'reglas.md'],
])('the rulebook in %s', (language, folder, file) => {
  const rules = rulebook(language).flatMap((chapter) => chapter.rules);
  const names = rules.map(({ name }) => name);

  test('has every rule that the engine cites, once, and links to no other', () => {
    const cited = [
      ...Object.keys(RULES),
      ...Object.values(REASONS),
      ...Object.values(RULE_NUMBERS).map(({ rule }) => rule),
    ];
    const linked = [...rulebookMarkdown(language).matchAll(/\]\(#([\w-]+)\)/g)].map(([, name]) => name);
    expect(names.toSorted()).toEqual([...new Set([...cited, ...linked])].sort());
    expect(rules.filter(({ passages }) => passages.length === 0)).toEqual([]);
  });

  test('takes every number from the table that a scenario overrides', () => {
    const standard = JSON.stringify(rulebook(language));
    const unused = Object.keys(STANDARD_NUMBERS).filter((name) =>
      [77, 0].every((value) => JSON.stringify(rulebook(language, { ...STANDARD_NUMBERS, [name]: value })) === standard),
    );
    expect(unused).toEqual([]);
  });

  test('stands in docs/ as it is written here', async () => {
    await expect(rulebookMarkdown(language)).toMatchFileSnapshot(`${folder}/${file}`);
    for (const [name, draw] of Object.entries(DIAGRAMS))
      await expect(draw(language)).toMatchFileSnapshot(`${folder}/diagrams/${name}.svg`);
  });
});
