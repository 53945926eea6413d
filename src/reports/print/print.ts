import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { iconOf, priceOfArmy, priceOfUnit } from '../../armies/index.ts';
import type { Army } from '../../formats/army-list.ts';
import { failure, type Problem, problem, type Reading } from '../../formats/problem.ts';
import { type Language, nameOf, say } from '../../language/language.ts';
import { playerName, unitName } from '../../language/names.ts';
import { type RuleNumbers, STANDARD_NUMBERS } from '../../rules/numbers.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { unitFrom } from '../../rules/troops.ts';
import { SIDE_COLOURS } from '../map.ts';
import { cards } from './cards.ts';
import type { Job, PrintedArmy } from './job.ts';
import { Pages, type Paper } from './pages.ts';
import { BLACK, Pen } from './pen.ts';
import { rosters } from './roster.ts';
import { setUpMap } from './set-up-map.ts';
import { rulesSummary } from './summary.ts';
import { templates } from './templates.ts';
import { PRINT, type PRINT_PARTS } from './texts.ts';
import { counters, standardTrays, unitTrays } from './trays.ts';
import { type FontLoader, Typeface } from './typeface.ts';

export type Part = keyof typeof PRINT_PARTS;

export interface PrintOptions {
  readonly language: Language;
  readonly paper: Paper;
  /** Without it, every part. */
  readonly parts?: readonly Part[];
  readonly loadFont: FontLoader;
  /** Path data, in a box of 512, for one of `ICONS`. */
  loadSilhouette(icon: string): Promise<string | undefined>;
}

export interface Printed {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  readonly warnings: readonly Problem[];
}

const PARTS: Readonly<Record<Part, (job: Job) => void>> = {
  map: setUpMap,
  roster: rosters,
  cards,
  summary: rulesSummary,
  trays: standardTrays,
  'unit-trays': unitTrays,
  counters,
  templates,
};

function armiesOf(subject: Scenario | Army, rules: RuleNumbers, language: Language): PrintedArmy[] {
  const { creatures } = subject;
  const players = 'players' in subject ? subject.players : [{ id: 'army', units: subject.units }];
  const units = players.flatMap((player) => player.units.map((setup) => unitFrom({ creatures, rules }, player, setup)));
  return players.map((player, seat) => {
    const colour = SIDE_COLOURS[seat] ?? BLACK;
    return {
      name:
        'players' in subject
          ? playerName(language, { scenario: subject }, player.id)
          : (nameOf(language, subject) ?? ''),
      colour,
      points: priceOfArmy({ units: player.units, creatures }),
      units: units
        .filter((unit) => unit.player === player.id)
        .map((unit) => ({
          unit,
          colour,
          number: units.indexOf(unit) + 1,
          name: unitName(language, { units, scenario: { creatures } }, unit.id),
          points: priceOfUnit(unit.setup, creatures),
        })),
    };
  });
}

/** A true-size PDF of a scenario or an army. */
export async function printPdf(subject: Scenario | Army, options: PrintOptions): Promise<Reading<Printed>> {
  const { language, paper, parts } = options;
  const icons = [...new Set(Object.values(subject.creatures).map(iconOf))];
  const [typeface, paths] = await Promise.all([
    Typeface.load(options.loadFont),
    Promise.all(icons.map((icon) => options.loadSilhouette(icon))),
  ]);
  const title = nameOf(language, subject) ?? '';
  // With no font named, PDFKit loads no Helvetica, which its browser build lacks.
  const document = new PDFDocument({
    autoFirstPage: false,
    font: '',
    lang: language,
    info: { Title: title, Creator: 'Hueste' },
  });
  // Asks a PDF reader not to shrink the page to fit. PDFKit has no option for it.
  Object.assign((document as unknown as { _root: { data: object } })._root.data, {
    ViewerPreferences: document.ref({ PrintScaling: 'None' }),
  });
  const bytes = toBytes(document);
  const pen = new Pen(document, typeface);
  const scenario = 'players' in subject ? subject : undefined;
  const rules = scenario?.rules ?? STANDARD_NUMBERS;
  const job: Job = {
    language,
    pen,
    pages: new Pages(pen, paper, { title, ruler: PRINT.ruler[language], credit: PRINT.credit[language] }),
    rules,
    scenario,
    armies: armiesOf(subject, rules, language),
    warnings: [],
    say: (text, values) => say(language, text, values),
    silhouetteOf: (creature) => paths[icons.indexOf(iconOf(creature))],
  };
  for (const [part, draw] of Object.entries(PARTS)) if (!parts || parts.includes(part as Part)) draw(job);
  document.end();
  const pdf = await bytes;
  if (job.pages.count === 0) return failure(problem(PRINT.nothing));
  if (typeface.missing.size > 0)
    job.warnings.push(problem(PRINT.unprintable, { characters: [...typeface.missing].slice(0, 50).join(' ') }));
  return { ok: true, value: { pdf, pages: job.pages.count, warnings: job.warnings } };
}
