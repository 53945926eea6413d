import { aimText } from '../../language/aims.ts';
import { signed } from '../../language/language.ts';
import { numberValues } from '../../language/number-values.ts';
import { NUMBER_LABELS } from '../../language/numbers.ts';
import { SUMMARY } from '../../language/rulebook/summary.ts';
import { RULE_TITLES } from '../../language/terms.ts';
import type { Job } from './job.ts';
import { GREY, lineHeight, PALE } from './pen.ts';
import { PRINT, PRINT_PARTS } from './texts.ts';

const SIZES = [10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7];
const GUTTER = 0.3;
const HEADING = 0.33;
const AFTER_LINE = 0.05;
const AFTER_SECTION = 0.1;

interface Section {
  readonly title: string;
  readonly lines: readonly string[];
  readonly modifiers: readonly (readonly [label: string, value: string])[];
}

interface Setting {
  readonly size: number;
  readonly width: number;
}

function sectionsOf({ say, language, rules, scenario }: Job): Section[] {
  const values = numberValues(language, rules);
  const aim = scenario ? aimText(language, scenario) : say(PRINT.usualAim, values);
  return [
    ...SUMMARY.map(({ title, lines, modifiers = [] }) => ({
      title: say(title),
      lines: lines.map((line) => say(line, values)),
      modifiers: modifiers
        .filter((name) => rules[name] !== 0)
        .map((name) => [say(NUMBER_LABELS[name]), signed(rules[name])] as const),
    })),
    { title: say(RULE_TITLES.victory), lines: [aim], modifiers: [] },
  ];
}

const rowHeight = (size: number): number => lineHeight(size) + 0.02;

function heightOf({ pen }: Job, { lines, modifiers }: Section, { size, width }: Setting): number {
  const text = lines.reduce(
    (sum, line) => sum + pen.wrap(line, width, { size }).length * lineHeight(size) + AFTER_LINE,
    0,
  );
  return HEADING + text + modifiers.length * rowHeight(size) + AFTER_SECTION;
}

/** Returns where the next section starts. */
function draw({ pen }: Job, { title, lines, modifiers }: Section, top: number, { size, width }: Setting): number {
  pen.text(title, 0, top + 0.22, { size: 13, bold: true });
  pen.line(0, top + 0.28, width, top + 0.28, { stroke: GREY });
  let y = top + HEADING;
  for (const line of lines) y += pen.paragraph(line, 0, y, width, { size }) + AFTER_LINE;
  const step = rowHeight(size);
  for (const [index, [label, value]] of modifiers.entries()) {
    if (index % 2 === 0) pen.box(0, y, width, step, { fill: PALE });
    pen.text(label, 0.05, y + step * 0.74, { size, width: width - 0.42 });
    pen.text(value, width - 0.05, y + step * 0.74, { size, bold: true, align: 'right' });
    y += step;
  }
  return y + AFTER_SECTION;
}

/** Each column takes as many whole sections as fit. */
function columnsOf(job: Job, sections: readonly Section[], setting: Setting, room: number): Section[][] {
  const columns: Section[][] = [];
  let used = Infinity;
  for (const section of sections) {
    const height = heightOf(job, section, setting);
    if (used + height > room) {
      columns.push([]);
      used = 0;
    }
    columns.at(-1)?.push(section);
    used += height;
  }
  return columns;
}

/** With the scenario's own numbers and aim, in the largest type at which it takes one page. */
export function rulesSummary(job: Job): void {
  const { pages } = job;
  const width = (pages.width - GUTTER) / 2;
  const sections = sectionsOf(job);
  pages.newPage();
  pages.heading(job.say(PRINT_PARTS.summary), 0);
  const room = pages.roomBelow;
  const size =
    SIZES.find((each) => columnsOf(job, sections, { size: each, width }, room).length <= 2) ?? Math.min(...SIZES);
  for (const column of columnsOf(job, sections, { size, width }, room)) {
    pages.place(width, room, () => column.reduce((top, each) => draw(job, each, top, { size, width }), 0), GUTTER);
  }
}
