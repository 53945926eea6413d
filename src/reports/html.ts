import type { Language } from '../language/language.ts';
import { REPORT } from './chronicle/framing-texts.ts';
import type { Chapter, Chronicle } from './chronicle.ts';
import { COUNT_COLUMNS, type Losses } from './losses.ts';
import { escaped } from './markup.ts';
import type { Count } from './tally.ts';

const STYLE = `
@page { margin: 18mm; }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; color: #1c1a17; background: #fff; font: 12.5pt/1.5 Alegreya, Georgia, serif; overflow-wrap: break-word; }
h1 { text-align: center; font-size: 2em; line-height: 1.15; }
h2 { margin: 1.4em 0 .3em; font-size: 1.2em; font-variant: small-caps; border-bottom: 1px solid #b9b09b; break-after: avoid; }
p { margin: 0 0 .6em; orphans: 2; widows: 2; }
figure { margin: 1em auto; max-width: 150mm; break-inside: avoid; }
figcaption { text-align: center; font-size: .85em; font-style: italic; }
table { width: 100%; margin: 1em 0; border-collapse: collapse; font-size: .8em; font-variant-numeric: lining-nums tabular-nums; }
caption { text-align: left; font-size: 1.25em; font-weight: bold; break-after: avoid; }
th, td { padding: .1em .5em; border-bottom: 1px solid #ddd6c5; text-align: right; }
tbody th { font-weight: normal; }
tr { break-inside: avoid; }
tr > :first-child, tr > :last-child { text-align: left; }
.total > * { font-weight: bold; border-top: 2px solid #8d846f; }
@media screen and (max-width: 520px) { th, td { padding: .1em .25em; } thead th:not(:first-child) { writing-mode: vertical-rl; } }
@media print { body { margin: 0; max-width: none; } }`;

function chapterHtml({ heading, paragraphs, map }: Chapter, key: string): string {
  return [
    `<h2>${escaped(heading)}</h2>`,
    ...paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`),
    map ? `<figure>${map.svg}<figcaption>${escaped(`${map.caption}. ${key}`.trim())}</figcaption></figure>` : '',
  ].join('\n');
}

function tableHtml(language: Language, { side, rows, total }: Losses): string {
  const cells = (name: string, count: Count, notes: string): string =>
    `<th scope="row">${escaped(name)}</th>${COUNT_COLUMNS.map((column) => `<td>${count[column]}</td>`).join('')}<td>${escaped(notes)}</td>`;
  const headings = (['unit', ...COUNT_COLUMNS, 'notes'] as const).map(
    (key) => `<th scope="col">${REPORT[key][language]}</th>`,
  );
  return [
    `<table><caption>${escaped(side)}</caption><thead><tr>${headings.join('')}</tr></thead><tbody>`,
    ...rows.map((row) => `<tr>${cells(row.name, row, row.notes)}</tr>`),
    `<tr class="total">${cells(REPORT.total[language], total, '')}</tr></tbody></table>`,
  ].join('\n');
}

/** A page to print, whole in one file. It has no script and fetches nothing. */
export function htmlOf({ language, title, short, chapters, losses }: Chronicle): string {
  return [
    `<!doctype html>\n<html lang="${language}">\n<head>\n<meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escaped(title)}</title>\n<style>${STYLE}\n</style>\n</head>\n<body>\n<main>\n<h1>${escaped(title)}</h1>`,
    chapterHtml({ heading: REPORT.short[language], paragraphs: short }, ''),
    ...chapters.map((chapter, index) => chapterHtml(chapter, index === 0 ? REPORT.mapKey[language] : '')),
    `<h2>${REPORT.losses[language]}</h2>`,
    ...losses.map((side) => tableHtml(language, side)),
    '</main>\n</body>\n</html>\n',
  ].join('\n');
}
