import { signed } from '../../language/language.ts';
import { numberValues } from '../../language/number-values.ts';
import { NUMBER_LABELS } from '../../language/numbers.ts';
import { SUMMARY, type SummarySection } from '../../language/rulebook/summary.ts';
import type { Job } from './job.ts';
import { GREY, lineHeight, PALE } from './pen.ts';
import { PRINT_PARTS } from './texts.ts';

const SIZE = 10.5;
const GUTTER = 0.3;
const SECTIONS_A_COLUMN = 3;

/** Returns where the next section starts. */
function section(
  { pen, say, language, rules }: Job,
  { title, lines, modifiers = [] }: SummarySection,
  top: number,
  width: number,
): number {
  const values = numberValues(language, rules);
  pen.text(say(title), 0, top + 0.22, { size: 13, bold: true });
  pen.line(0, top + 0.28, width, top + 0.28, { stroke: GREY });
  let y = top + 0.33;
  for (const line of lines) y += pen.paragraph(say(line, values), 0, y, width, { size: SIZE }) + 0.05;
  const step = lineHeight(SIZE) + 0.02;
  for (const [index, name] of modifiers.entries()) {
    if (index % 2 === 0) pen.box(0, y, width, step, { fill: PALE });
    pen.text(say(NUMBER_LABELS[name]), 0.05, y + step * 0.74, { size: SIZE, width: width - 0.42 });
    pen.text(signed(rules[name]), width - 0.05, y + step * 0.74, { size: SIZE, bold: true, align: 'right' });
    y += step;
  }
  return y + 0.1;
}

/** With the scenario's own numbers, where it has any. */
export function rulesSummary(job: Job): void {
  const { pen, pages } = job;
  const width = (pages.width - GUTTER) / 2;
  pages.newPage();
  pages.heading(job.say(PRINT_PARTS.summary), 0);
  pages.place(pages.width, pages.roomBelow, () => {
    for (const column of [0, 1]) {
      const sections = SUMMARY.slice(column * SECTIONS_A_COLUMN, (column + 1) * SECTIONS_A_COLUMN);
      pen.within(column * (width + GUTTER), 0, () => sections.reduce((top, each) => section(job, each, top, width), 0));
    }
  });
}
