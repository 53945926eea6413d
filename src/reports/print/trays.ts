import { nameOf } from '../../language/language.ts';
import { fighterName } from '../../language/names.ts';
import { SIZE_NAMES } from '../../language/terms.ts';
import type { Creature } from '../../rules/creature.ts';
import {
  commanderPlace,
  isLone,
  mostPlaces,
  placeSize,
  placesInRow,
  placesOf,
  rankLength,
  TRAY,
} from '../../rules/tray.ts';
import type { Job, PrintedUnit } from './job.ts';
import { BLACK, GREY } from './pen.ts';
import { PRINT, PRINT_PARTS } from './texts.ts';

const CUT = { stroke: BLACK, weight: 0.5 };
const GUIDE = { stroke: GREY, weight: 0.4, dashed: true };

/** Drawn inside the edge, so that the cut is still the tray's true size. */
function frontBand({ pen, say }: Job, width: number, colour: string): void {
  pen.box(0, 0, width, 0.13, { fill: colour });
  pen.text(say(PRINT.front), width / 2, 0.1, { size: 7.5, bold: true, colour: '#fff', align: 'centre' });
}

export function standardTrays(job: Job): void {
  const { pen, pages, rules, say } = job;
  pages.newPage();
  for (const size of ['medium', 'small', 'large'] as const) {
    const rank = rankLength(size, rules);
    const draw = (): void => {
      for (let line = 1; line < rank; line++) {
        const at = line * placeSize(size, rules);
        pen.line(at, 0, at, TRAY, GUIDE);
        pen.line(0, at, TRAY, at, GUIDE);
      }
      frontBand(job, TRAY, BLACK);
      pen.box(0, 0, TRAY, TRAY, CUT);
      pen.text(say(SIZE_NAMES[size]), TRAY + 0.25, 0.3, { size: 16, bold: true });
      pen.paragraph(say(PRINT.trayNote, { rank, most: mostPlaces(size, rules) }), TRAY + 0.25, 0.42, 2.1, { size: 10 });
    };
    pages.place(pages.width, TRAY, draw, 0.08);
  }
}

function unitTray(job: Job, { unit, number, name, colour }: PrintedUnit): void {
  const { pen, rules, language } = job;
  const { width, depth } = unit.space;
  const place = placeSize(unit.creature.size, rules);
  for (let index = 0; index < placesOf(unit); index++) {
    const row = Math.floor(index / unit.files);
    const x = width / 2 + ((index % unit.files) - placesInRow(unit, row) / 2) * place;
    pen.box(x, row * place, place, place, GUIDE);
    const who =
      index === commanderPlace(unit) && unit.commander
        ? fighterName(language, unit.commander)
        : index === 0
          ? name
          : '';
    if (index === 0)
      pen.text(String(number), x + place / 2, place * 0.52, { size: 20, bold: true, colour, align: 'centre' });
    pen.text(who, x + place / 2, (row + 0.75) * place, { size: 9, colour, align: 'centre', width: place - 0.08 });
  }
  if (unit.formation === 'formed') frontBand(job, width, colour);
  pen.box(0, 0, width, depth, { ...CUT, stroke: colour });
}

export function unitTrays(job: Job): void {
  const { pages } = job;
  const units = job.armies.flatMap((army) => army.units).filter(({ unit }) => !isLone(unit));
  if (units.length === 0) return;
  // Taking the deepest that still fits the page wastes the least paper.
  const byDepth = units.toSorted((a, b) => b.unit.space.depth - a.unit.space.depth);
  pages.heading(job.say(PRINT_PARTS['unit-trays']), byDepth[0]?.unit.space.depth ?? 0);
  while (byDepth.length > 0) {
    const fits = byDepth.findIndex(({ unit }) => unit.space.depth <= pages.roomBelow);
    const [next] = byDepth.splice(Math.max(0, fits), 1);
    if (next) pages.place(next.unit.space.width, next.unit.space.depth, () => unitTray(job, next), 0.08);
  }
}

interface Counter {
  readonly size: number;
  readonly creature: Creature;
  readonly name: string;
  readonly of: PrintedUnit;
  readonly leads: boolean;
}

function counter(job: Job, { size, creature, name, of, leads }: Counter): void {
  const { pen } = job;
  const ink = leads ? '#fff' : of.colour;
  const path = job.silhouetteOf(creature);
  pen.box(0, 0, size, size, { stroke: GREY, weight: 0.3 });
  pen.box(0.04, 0.04, size - 0.08, size - 0.08, {
    stroke: of.colour,
    weight: 1.2,
    fill: leads ? of.colour : undefined,
  });
  if (path) pen.silhouette(path, size * 0.21, size * 0.13, size * 0.58, ink);
  const lettering = { size: 7 * Math.min(size, 2), colour: leads ? ink : BLACK };
  pen.text(String(of.number), 0.08, 0.08 + lettering.size / 100, { ...lettering, bold: true });
  pen.text(name, size / 2, size * 0.87, { ...lettering, align: 'centre', width: size - 0.16 });
}

/** Counters of one size share their edges, so that one cut serves two. */
export function counters(job: Job): void {
  const { pages, language, rules } = job;
  for (const army of job.armies) {
    const all = army.units.flatMap((of): Counter[] => {
      const { creature, commander, figures } = of.unit;
      const size = placeSize(creature.size, rules);
      const name = isLone(of.unit) ? of.name : (nameOf(language, creature) ?? '');
      const troop = { size, creature, name, of, leads: isLone(of.unit) && creature.commander !== undefined };
      const leader = commander
        ? [{ size, creature: commander.creature, name: fighterName(language, commander), of, leads: true }]
        : [];
      return [...leader, ...Array.from({ length: figures }, () => troop)];
    });
    all.sort((a, b) => a.size - b.size);
    pages.heading(`${job.say(PRINT_PARTS.counters)} · ${army.name}`, all[0]?.size ?? 0, army.colour);
    for (const [index, each] of all.entries()) {
      if (each.size !== all[index - 1]?.size) pages.newRow();
      pages.place(each.size, each.size, () => counter(job, each));
    }
  }
}
