import { failure, problem, type Reading, suggesting } from '../../formats/problem.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { PROBLEMS } from '../../language/problems.ts';
import type { Creature } from '../../rules/creature.ts';
import type { ImportedUnit } from '../imported.ts';
import { clipped } from '../prose/text.ts';
import type { Cells } from './cells.ts';
import { keyOf } from './columns.ts';
import { SHEET } from './texts.ts';

const FORMATIONS = [
  ['formed', 'formed|formada|formado|en formación'],
  ['unformed', 'unformed|dispersa|disperso|skirmish'],
] as const;
const LEADS = [
  ['front', 'front|frente|delante|al frente|vanguardia'],
  ['rear', 'rear|retaguardia|detrás|atrás|back'],
] as const;
const QUALITIES = [
  ['green', 'green|bisoña|bisoño|novata|novato|raw'],
  ['', 'ordinary|normal|regular|average'],
  ['veteran', 'veteran|veterana|veterano|veterans|veteranos'],
  ['elite', 'elite|de élite'],
] as const;
const MOST_SUGGESTED = 3000;
const MOST_FIGURES = 100_000;

/** Creatures by id, name or plural, in either language. Later ones outrank those before. */
export class Roster {
  private readonly ids = new Map<string, string>();
  private readonly names: string[] = [];

  constructor(creatures: readonly (readonly [string, Creature])[]) {
    for (const [id, { name, plural, es }] of creatures) {
      for (const each of [plural, es?.plural, es?.name, name]) if (each) this.ids.set(keyOf(each), id);
      if (this.names.length < MOST_SUGGESTED) this.names.push(name, ...(es?.name ? [es.name] : []));
    }
    for (const [id] of creatures) this.ids.set(keyOf(id), id);
  }

  has(name: string): boolean {
    return this.ids.has(keyOf(name));
  }

  find(name: string, cells: Cells): string {
    const id = this.ids.get(keyOf(name));
    if (id === undefined)
      cells.problems.push(suggesting(problem(PROBLEMS.unknownCreature, { name: clipped(name) }), name, this.names));
    return id ?? name;
  }
}

/** The creature that a row is about, and the unit's own name if it has one. */
export function namesOfRow(cells: Cells): { creature?: string; unit?: string } {
  const [creature, unit] = (['creature', 'name', 'unit'] as const).flatMap((column) => cells.text(column) ?? []);
  return { creature, unit };
}

/** A row of an army list, still without its id. */
export function unitOfRow(cells: Cells, creature: string, roster: Roster): Reading<Omit<ImportedUnit, 'id'>> {
  const count = cells.whole('count') ?? 1;
  const isUnknown = cells.typed('count') !== '' && cells.text('count') === undefined;
  if (isUnknown || count < 1 || count > MOST_FIGURES) cells.fault('count', SHEET.notCount, { limit: MOST_FIGURES });
  const formation = cells.choice('formation', FORMATIONS);
  const leads = cells.choice('leads', LEADS) ?? 'rear';
  const quality = cells.choice('quality', QUALITIES);
  const commander = cells.text('commander');
  const { unit: name } = namesOfRow(cells);
  const value = {
    ...(name && { name: clipped(name, LIMITS.name) }),
    creature,
    count,
    ...(formation && { formation }),
    ...(quality && { quality }),
    ...(commander && { commander: { creature: roster.find(commander, cells), leads } }),
  };
  return cells.problems.length ? failure(...cells.problems) : { ok: true, value };
}
