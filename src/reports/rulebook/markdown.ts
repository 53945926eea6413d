import type { Language } from '../../language/language.ts';
import { numbersTable, type Passage, rulebook } from '../../language/rulebook/index.ts';
import { RULEBOOK } from '../../language/rulebook/words.ts';
import { ORIGIN_NAMES } from '../../language/terms.ts';

const linked = (text: string): string => text.replace(/\]\(([\w-]+)\)/g, '](#$1)');

function tableOf(rows: readonly (readonly string[])[]): string {
  const lines = rows.map((row) => `| ${row.map(linked).join(' | ')} |`);
  return [lines[0], `|${'---|'.repeat(rows[0]?.length ?? 0)}`, ...lines.slice(1)].join('\n');
}

function passageOf(language: Language, passage: Passage): string {
  switch (passage.kind) {
    case 'text':
      return (passage.origin ? `**(${ORIGIN_NAMES[passage.origin][language]})** ` : '') + linked(passage.text);
    case 'list':
      return passage.items.map((item) => `- ${linked(item)}`).join('\n');
    case 'table':
      return tableOf(passage.rows);
    case 'diagram':
      return `![${passage.caption}](diagrams/${passage.name}.svg)\n\n*${passage.caption}*`;
  }
}

/** The rulebook for docs/. Its diagrams lie in `diagrams/` beside it. */
export function rulebookMarkdown(language: Language): string {
  const origins = (['core', 'srd', 'house'] as const).map(
    (origin) => `- **${ORIGIN_NAMES[origin][language]}**: ${RULEBOOK[origin][language]}`,
  );
  const chapters = rulebook(language).flatMap(({ title, rules }) => [
    `## ${title}`,
    ...rules.flatMap((rule) => [
      `### <a id="${rule.name}"></a>${rule.title}`,
      `\`${rule.name}\` · **${ORIGIN_NAMES[rule.origin][language]}**`,
      ...rule.passages.map((passage) => passageOf(language, passage)),
    ]),
  ]);
  return `${[
    '<!-- Made from src/language/rulebook by `npm run docs`. -->',
    `# ${RULEBOOK.title[language]}`,
    RULEBOOK.lead[language],
    origins.join('\n'),
    ...chapters,
    `## ${RULEBOOK.numbers[language]}`,
    RULEBOOK.numbersLead[language],
    tableOf(numbersTable(language)),
  ].join('\n\n')}\n`;
}
