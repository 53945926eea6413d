import { clamp } from '../../geometry/point.ts';
import { attacksText } from '../../language/attacks.ts';
import { statesOf } from '../../language/conditions.ts';
import { nameOf, signed } from '../../language/language.ts';
import { decimal, fighterName } from '../../language/names.ts';
import { EDGE_NAMES, FORMATION_NAMES, LEADS_NAMES, SIZE_NAMES } from '../../language/terms.ts';
import { traitsOf } from '../../language/traits.ts';
import { ownRating } from '../../rules/command.ts';
import type { Creature } from '../../rules/creature.ts';
import { chargeReach } from '../../rules/fight.ts';
import { totalOf } from '../../rules/modifiers.ts';
import { saveModifiers } from '../../rules/morale.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { longestRange } from '../../rules/shoot.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { glossary } from './glossary.ts';
import type { Job, PrintedUnit } from './job.ts';
import { GREY, lineHeight, PALE } from './pen.ts';
import { PRINT, PRINT_PARTS } from './texts.ts';

const WIDTH = 3.7;
const HEIGHT = 2.38;
const MARGIN = 0.12;
const LABEL = 0.78;
const TEXT_TOP = 1.02;
const SIZES = [9, 8, 7, 6, 5];

type Line = readonly [label: string, text: string];

interface Card {
  readonly of: PrintedUnit;
  readonly creature: Creature;
  readonly title: string;
  readonly subtitle: string;
  readonly lines: readonly Line[];
}

function profileLines(job: Job, creature: Creature): Line[] {
  const { say, language, rules } = job;
  const { melee, ranged } = creature;
  const lines: Line[] = [];
  if (melee.length > 0) lines.push([say(PRINT.melee), attacksText(language, melee)]);
  if (ranged) {
    const reach = {
      increment: decimal(language, ranged.increment),
      most: decimal(language, longestRange(ranged, rules)),
    };
    lines.push([
      say(PRINT.ranged),
      `${attacksText(language, [ranged])}, ${say(PRINT.range, { ...reach, volleys: ranged.volleys ?? 0 })}`,
    ]);
  }
  const traits = traitsOf(language, creature);
  const plain = traits.flatMap(({ title, detail }) => (detail ? [] : title));
  if (plain.length > 0) lines.push([say(PRINT.special), plain.join(', ')]);
  return [...lines, ...traits.flatMap(({ title, detail }): Line[] => (detail ? [[title, detail]] : []))];
}

function drillLines({ say, language, rules }: Job, unit: Unit): Line[] {
  // With command given, these read nothing of a position but its rule numbers.
  const table = { rules } as Position;
  const inches = (value: number): string => decimal(language, value);
  const moves = {
    commanded: inches(moveAllowance(table, unit, true)),
    alone: inches(moveAllowance(table, unit, false)),
    least: inches(rules.chargeLeast),
    most: inches(chargeReach(table, unit)),
  };
  const bonus = signed(totalOf(saveModifiers(unit, { rating: ownRating(unit) ?? 0, flanked: false }, rules)));
  const morale: Line = [say(PRINT.morale), say(PRINT.moraleAtStart, { bonus, dc: rules.moraleDC })];
  return [[say(PRINT.move), say(PRINT.moves, moves)], ...(unit.effects.takesSaves ? [morale] : [])];
}

export function arrivalText({ say }: Job, { setup: { arrives } }: Unit): string | undefined {
  return arrives && say(PRINT.arrives, { round: arrives.round, edge: say(EDGE_NAMES[arrives.edge]) });
}

function cardsOf(job: Job, of: PrintedUnit): Card[] {
  const { say, language } = job;
  const { unit } = of;
  const { creature, commander } = unit;
  const facts = [
    `${unit.figures} × ${nameOf(language, creature)}`,
    say(SIZE_NAMES[creature.size]),
    say(FORMATION_NAMES[unit.formation]),
    ...statesOf(language, unit).map(({ text }) => text),
    say(PRINT.points, { points: of.points }),
  ];
  const troops = {
    of,
    creature,
    title: of.name,
    subtitle: facts.join(' · '),
    lines: [...profileLines(job, creature), ...drillLines(job, unit)],
  };
  if (!commander) return [troops];
  const subtitle = `${say(PRINT.commanderOf, { unit: of.name })}, ${say(LEADS_NAMES[commander.leads])}`;
  return [
    troops,
    {
      of,
      creature: commander.creature,
      title: fighterName(language, commander),
      subtitle,
      lines: profileLines(job, commander.creature),
    },
  ];
}

/** In the largest type at which they all fit; past the smallest, the last lines are left out. */
function drawLines({ pen }: Job, lines: readonly Line[]): void {
  const width = WIDTH - LABEL - 2 * MARGIN;
  const room = HEIGHT - TEXT_TOP - 0.06;
  // A power's name may be longer than the column, and then it pushes its words along.
  const indentOf = (label: string, size: number): number =>
    clamp(pen.widthOf(label, { size, bold: true }) + 0.06 - LABEL, 0, width / 2);
  const wrapped = (size: number): Line[] =>
    lines.flatMap(([label, text]) =>
      pen
        .wrap(text, width - indentOf(label, size), { size })
        .map((line, index): Line => [index === 0 ? label : '', line]),
    );
  const size = SIZES.find((each) => wrapped(each).length * lineHeight(each) <= room) ?? Math.min(...SIZES);
  const all = wrapped(size);
  const most = Math.floor(room / lineHeight(size));
  const shown: Line[] = all.length > most ? [...all.slice(0, most - 1), ['', '…']] : all;
  for (const [index, [label, text]] of shown.entries()) {
    const y = TEXT_TOP + (index + 0.8) * lineHeight(size);
    const indent = indentOf(label, size);
    pen.text(label, MARGIN, y, { size, bold: true, width: LABEL + indent - 0.05 });
    pen.text(text, MARGIN + LABEL + indent, y, { size, width: width - indent });
  }
}

/** A name too long for one line takes two. */
function drawTitle({ pen }: Job, title: string, colour: string): void {
  const small = { size: 9.5, bold: true, colour, width: 2.65 };
  const [first = '', ...rest] = pen.wrap(title, small.width, small);
  if (rest.length === 0) pen.text(title, MARGIN, 0.31, { ...small, size: 14 });
  else
    for (const [index, line] of [first, rest.join(' ')].entries()) pen.text(line, MARGIN, 0.21 + index * 0.135, small);
}

function drawCard(job: Job, { of, creature, title, subtitle, lines }: Card): void {
  const { pen, say, language } = job;
  const path = job.silhouetteOf(creature);
  pen.box(0, 0, WIDTH, HEIGHT, { stroke: GREY, weight: 0.4 });
  pen.box(0, 0, WIDTH, 0.06, { fill: of.colour });
  if (path) pen.silhouette(path, WIDTH - MARGIN - 0.76, 0.17, 0.76, of.colour);
  drawTitle(job, `${of.number}. ${title}`, of.colour);
  pen.text(subtitle, MARGIN, 0.48, { size: 8.5, width: 2.65 });
  const values = [creature.ac, creature.hp, `${decimal(language, creature.speed)}"`, creature.level];
  for (const [index, head] of say(PRINT.statHeads).split('|').entries()) {
    const x = MARGIN + index * 0.66;
    pen.box(x, 0.56, 0.6, 0.39, { fill: PALE });
    pen.text(head, x + 0.3, 0.68, { size: 7.5, align: 'centre' });
    pen.text(String(values[index]), x + 0.3, 0.89, { size: 14, bold: true, align: 'centre', width: 0.55 });
  }
  drawLines(job, lines);
}

export function cards(job: Job): void {
  job.pages.newPage();
  job.pages.heading(job.say(PRINT_PARTS.cards), HEIGHT);
  for (const card of job.armies.flatMap(({ units }) => units.flatMap((unit) => cardsOf(job, unit)))) {
    job.pages.place(WIDTH, HEIGHT, () => drawCard(job, card));
  }
  glossary(job);
}
