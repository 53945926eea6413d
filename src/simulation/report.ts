import type { Cell } from '../formats/csv.ts';
import type { Language } from '../language/language.ts';
import { sideName, unitName } from '../language/names.ts';
import type { Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { type Change, changesBetween } from './compare.ts';
import { shareOf } from './interval.ts';
import type { Summary } from './summary.ts';

/** A scenario, and how it went. */
export interface Trial {
  readonly scenario: Scenario;
  readonly summary: Summary;
}

/** What is saved as JSON: a summary, and beside it that of any variant. */
export interface Report extends Summary {
  readonly seconds: number;
  readonly variant?: Summary;
  readonly changes?: readonly Change[];
}

export function reportOf(seconds: number, first: Summary, variant?: Summary): Report {
  return { ...first, seconds, ...(variant && { variant, changes: changesBetween(first, variant) }) };
}

const COLUMNS = [
  'scenario',
  'row',
  'id',
  'name',
  'player',
  'battles',
  'count',
  'share',
  'low',
  'high',
  'meanStrength',
  'figures',
  'meanLost',
  'routed',
  'destroyed',
  'fled',
  'commanderSlain',
  'meanDamageDealt',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], Cell | null>>;

function rowsOfTrial(language: Language, { scenario, summary }: Trial): Row[] {
  const { battles } = summary;
  const start = startingPosition(scenario);
  const counted = (count: number): Row => ({ count, ...shareOf(count, battles) });
  const rows: Row[] = [
    ...summary.sides.map((side) => ({
      ...side,
      row: 'side',
      name: sideName(language, start, side.id),
      count: side.wins,
    })),
    { row: 'draw', ...counted(summary.draws) },
    ...summary.rounds.flatMap((count, round) => (count > 0 ? [{ row: 'round', id: round, ...counted(count) }] : [])),
    ...summary.units.map((unit) => ({ ...unit, row: 'unit', name: unitName(language, start, unit.id) })),
  ];
  return rows.map((row) => ({ ...row, scenario: summary.scenario, battles }));
}

/** One table, under one header, whose `row` column says what each row is about. */
export function tableOf(language: Language, first: Trial, variant?: Trial): Cell[][] {
  const changes = variant ? changesBetween(first.summary, variant.summary) : [];
  const rows: Row[] = [
    ...rowsOfTrial(language, first),
    ...(variant ? rowsOfTrial(language, variant) : []),
    ...changes.map((change) => ({
      ...change,
      row: 'change',
      id: change.side,
      name: sideName(language, first, change.side),
    })),
  ];
  const cell = (value: Cell | null): Cell => (typeof value === 'number' ? Number(value.toFixed(4)) : (value ?? ''));
  return [[...COLUMNS], ...rows.map((row) => COLUMNS.map((column) => cell(row[column])))];
}
