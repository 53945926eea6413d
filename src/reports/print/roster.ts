import { fighterName } from '../../language/names.ts';
import { FORMATION_NAMES, LEADS_NAMES, MORALE_NAMES } from '../../language/terms.ts';
import { arrivalText } from './cards.ts';
import type { Job, PrintedUnit } from './job.ts';
import { BLACK, GREY, PALE } from './pen.ts';
import { PRINT, PRINT_PARTS } from './texts.ts';

const COLUMNS = [0, 2.55, 5.5, 6.45] as const;
const ROW = 0.56;
const BOX = 0.13;
const BOXES_A_LINE = 15;

function casualtyBoxes({ pen, rules }: Job, figures: number): void {
  for (let lost = 0; lost < figures; lost++) {
    const column = lost % BOXES_A_LINE;
    const x = COLUMNS[1] + column * (BOX + 0.04) + Math.floor(column / 5) * 0.08;
    const depleted = figures > 1 && figures - lost - 1 <= figures * rules.depletedShare;
    pen.box(x, 0.06 + Math.floor(lost / BOXES_A_LINE) * (BOX + 0.03), BOX, BOX, {
      stroke: BLACK,
      fill: depleted ? PALE : undefined,
    });
  }
}

function rosterLine(job: Job, { unit, number, name, points, colour }: PrintedUnit): void {
  const { pen, say, language } = job;
  const { commander } = unit;
  const width = COLUMNS[1] - 0.1;
  const facts = [
    `${unit.figures}, ${say(FORMATION_NAMES[unit.formation])}`,
    say(PRINT.points, { points }),
    arrivalText(job, unit) ?? [],
  ].flat();
  pen.line(0, 0, job.pages.width, 0, { stroke: GREY, weight: 0.4 });
  pen.text(`${number}. ${name}`, 0, 0.19, { size: 11.5, bold: true, colour, width });
  pen.text(facts.join(' · '), 0, 0.34, { size: 8.5, width });
  if (commander)
    pen.text(
      say(PRINT.ledBy, { name: fighterName(language, commander), leads: say(LEADS_NAMES[commander.leads]) }),
      0,
      0.48,
      { size: 8.5, width },
    );
  casualtyBoxes(job, unit.figures);
  for (const [index, fighter] of [unit, commander ?? []].flat().entries()) {
    const y = 0.23 + index * 0.25;
    pen.line(COLUMNS[2], y, COLUMNS[2] + 0.45, y, { stroke: BLACK, weight: 0.4 });
    if (fighter.wounds > 0) pen.text(String(fighter.wounds), COLUMNS[2], y - 0.03, { size: 8.5, colour: GREY });
    pen.text(say(PRINT.ofHitPoints, { hp: fighter.creature.hp }), COLUMNS[2] + 0.48, y, { size: 8.5, width: 0.42 });
  }
  for (const [index, morale] of (['disordered', 'routed'] as const).entries()) {
    pen.circle(COLUMNS[3] + 0.06, 0.17 + index * 0.2, 0.06, { stroke: BLACK });
    pen.text(say(MORALE_NAMES[morale]), COLUMNS[3] + 0.17, 0.21 + index * 0.2, { size: 8.5, width: 0.85 });
  }
}

/** Each player gets a page of their own. */
export function rosters(job: Job): void {
  const { pen, pages, say } = job;
  for (const army of job.armies) {
    pages.newPage();
    pages.heading(
      `${say(PRINT_PARTS.roster)} · ${army.name} · ${say(PRINT.points, { points: army.points })}`,
      ROW,
      army.colour,
    );
    pages.paragraph(say(PRINT.rosterNote));
    pages.place(pages.width, 0.22, () => {
      for (const [index, head] of say(PRINT.rosterHeads).split('|').entries())
        pen.text(head, COLUMNS[index] ?? 0, 0.16, { size: 9, bold: true });
    });
    for (const unit of army.units) pages.place(pages.width, ROW, () => rosterLine(job, unit));
  }
}
