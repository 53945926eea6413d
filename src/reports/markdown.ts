import type { Language } from '../language/language.ts';
import { REPORT } from './chronicle/framing-texts.ts';
import type { BattleMap, Chronicle } from './chronicle.ts';
import { COUNT_COLUMNS, type Losses } from './losses.ts';

/** Text that no Markdown reader takes for markup, a link or the start of a list. */
function plain(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\`*_[\]<>|#&~!$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= )/, '$1\\$2');
}

function tableOf(language: Language, { rows, total }: Losses): string {
  const line = (cells: readonly (string | number)[]): string => `| ${cells.join(' | ')} |`;
  return [
    line([REPORT.unit[language], ...COUNT_COLUMNS.map((column) => REPORT[column][language]), REPORT.notes[language]]),
    line(['---', ...COUNT_COLUMNS.map(() => '---:'), '---']),
    ...rows.map((row) => line([plain(row.name), ...COUNT_COLUMNS.map((column) => row[column]), plain(row.notes)])),
    line([`**${REPORT.total[language]}**`, ...COUNT_COLUMNS.map((column) => `**${total[column]}**`), '']),
  ].join('\n');
}

/** A URL that keeps its end in a Markdown link. */
export function linkSafe(url: string): string {
  return encodeURIComponent(url).replace(/[()]/g, (bracket) => `%${bracket.charCodeAt(0).toString(16)}`);
}

export function dataUrlOf({ svg }: BattleMap): string {
  return `data:image/svg+xml,${linkSafe(svg)}`;
}

/** `linkTo` says where each map is kept; without it, the maps are left out. */
export function markdownOf(chronicle: Chronicle, linkTo?: (map: BattleMap) => string): string {
  const { language, title, short, chapters, losses } = chronicle;
  const blocks = [
    `# ${plain(title)}`,
    `## ${REPORT.short[language]}`,
    ...short.map(plain),
    ...chapters.flatMap(({ heading, paragraphs, map }) => [
      `## ${plain(heading)}`,
      ...paragraphs.map(plain),
      ...(map && linkTo ? [`![${map.caption}](${linkTo(map)})`] : []),
    ]),
    `## ${REPORT.losses[language]}`,
    ...losses.flatMap((side) => [`### ${plain(side.side)}`, tableOf(language, side)]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
