import * as z from 'zod';
import { PROBLEMS } from '../language/problems.ts';
import type { Creature, Named } from '../rules/creature.ts';
import { type RuleNumbers, STANDARD_NUMBERS } from '../rules/numbers.ts';
import { commanderIdOf } from '../rules/scenario.ts';
import { unitFrom, unitRefusals } from '../rules/troops.ts';
import { ARMY_FORMAT, type Army, freeId, isSameCreature, type PriceList } from './army-list.ts';
import { ARMY } from './army-texts.ts';
import { bestiaryFor, completeCreatures, linkCreatures } from './creatures.ts';
import { formatProblem, readWith } from './data.ts';
import { failure, type Problem, problem, type Reading } from './problem.ts';
import { withTheRest } from './salvage.ts';
import { ruleProblem, sizeProblems } from './scenario.ts';
import { casterSchema, idSchema, LIMITS, namedFields, unitSchema } from './schemas.ts';
import { validate } from './validate.ts';

export { ARMY_FORMAT, type Army, type ArmyUnit, armyIn, armyText, type PriceList, seatArmy } from './army-list.ts';

export const MOST_ARMY_MB = 1;

export const armySchema = z.strictObject({
  $schema: z.string().max(500).optional(),
  format: z.literal(ARMY_FORMAT),
  ...namedFields,
  faction: idSchema.optional(),
  budget: z.number().positive().max(1_000_000_000).optional(),
  creatures: z.record(idSchema, casterSchema).default({}),
  units: z.array(unitSchema.omit({ at: true, arrives: true, intent: true }).partial({ id: true })).max(LIMITS.units),
});

/** An army as it is written, with its defaults left out. */
export type ArmyFile = z.input<typeof armySchema>;

/** The ids of units that give none come from their creatures: `orc`, `orc-2`. */
function withIds<T extends { id?: string; creature: string; commander?: { id?: string } }>(
  units: readonly T[],
): (T & { id: string })[] {
  const taken = new Set(units.flatMap(({ id, commander }) => [id, commander?.id]).filter((id) => id !== undefined));
  return units.map((unit) => ({
    ...unit,
    id: unit.id ?? freeId(unit.creature.toLowerCase().replace(/[\s_]+/g, '-'), taken),
  }));
}

function unitProblems(army: Army, rules: RuleNumbers): Problem[] {
  const taken = new Set<string>();
  return army.units.flatMap((unit, index) => {
    const path = ['units', index];
    const kinds = [unit.creature, unit.commander?.creature ?? unit.creature];
    if (!kinds.every((kind) => Object.hasOwn(army.creatures, kind))) return [];
    const ids = unit.commander ? [unit.id, commanderIdOf(unit)] : [unit.id];
    const name = ids.find((id, nth) => taken.has(id) || ids.indexOf(id) < nth);
    for (const id of ids) taken.add(id);
    const refusals = unitRefusals(unitFrom({ creatures: army.creatures, rules }, { id: 'army' }, unit), rules);
    return [
      ...(name === undefined ? [] : [problem(PROBLEMS.repeatedId, { name }, { path, unit: unit.id })]),
      ...refusals.map((refusal) => ruleProblem(refusal, path)),
    ];
  });
}

function brokenRules(army: Army, rules: RuleNumbers): Problem[] {
  return army.units.length === 0 ? [problem(ARMY.noUnits, {}, { path: ['units'] })] : unitProblems(army, rules);
}

/** How far an army is over its budget. Prices change between releases, so this never stops it from opening. */
export function overBudget(army: Army, prices: PriceList): Problem[] {
  const actual = prices.priceOfArmy(army);
  const limit = army.budget ?? Infinity;
  return actual > limit
    ? [problem(ARMY.overBudget, { actual, limit, over: actual - limit }, { path: ['budget'] })]
    : [];
}

/** Every rule that an army breaks, and its budget. Whether it fits a zone is for its scenario to judge. */
export function armyProblems(army: Army, prices: PriceList, rules: RuleNumbers = STANDARD_NUMBERS): Problem[] {
  return [...brokenRules(army, rules), ...overBudget(army, prices)];
}

/** An army with everything filled in, not yet judged: for a builder to show while it is still illegal. */
export function armyDraftFrom(data: unknown, bestiary: PriceList): Reading<Army> {
  const wrongFormat = formatProblem(data, ARMY_FORMAT);
  if (wrongFormat) return failure(wrongFormat);
  const read = validate(armySchema, data);
  if (!read.ok) return withTheRest(armySchema, data, read.problems, (rest) => armyFrom(rest, bestiary));
  const { $schema: _, ...file } = read.value;
  const problems = sizeProblems({ players: [], creatures: file.creatures });
  if (problems.length > 0) return failure(...problems);
  const creatures = completeCreatures(file.creatures, bestiary, problems);
  const units = withIds(file.units).map((unit, index) =>
    linkCreatures(unit, ['units', index], creatures, bestiary, problems),
  );
  const names =
    file.name === undefined
      ? { name: ARMY.untitled.en, es: { name: ARMY.untitled.es, ...file.es } }
      : { name: file.name };
  const value: Army = { ...file, ...names, creatures: Object.fromEntries(creatures), units };
  return problems.length === 0 ? { ok: true, value } : failure(...problems, ...unitProblems(value, STANDARD_NUMBERS));
}

/** The one door by which data becomes an army that can take the field. */
export function armyFrom(data: unknown, bestiary: PriceList): Reading<Army> {
  const draft = armyDraftFrom(data, bestiary);
  const problems = draft.ok ? brokenRules(draft.value, STANDARD_NUMBERS) : [];
  return problems.length > 0 ? failure(...problems) : draft;
}

/** From JSON or YAML. */
export function readArmy(text: string, bestiary: PriceList): Promise<Reading<Army>> {
  return readWith(text, async (data) => armyFrom(data, await bestiaryFor(data, bestiary)), MOST_ARMY_MB);
}

function isBuiltIn(key: string, creature: Creature, bestiary: PriceList): boolean {
  return Object.hasOwn(bestiary.creatures, key) && isSameCreature(creature, bestiary.creatures[key]);
}

/** The least that reads back as the same army: no bestiary creature, computed price or id that would be given anyway. */
export function armyFile(army: Army, bestiary: PriceList): ArmyFile {
  const { name, plural, description, es }: Named = army;
  const own = Object.entries(army.creatures)
    .filter(([key, creature]) => !isBuiltIn(key, creature, bestiary))
    .map(([key, { points, ...profile }]) => [
      key,
      points === bestiary.price(profile) ? profile : { ...profile, points },
    ]);
  const bare = army.units.map(({ id: _, ...unit }) => unit);
  const idsAreGiven = withIds(bare).every(({ id }, index) => id === army.units[index]?.id);
  const units = (idsAreGiven ? bare : army.units).map(({ count, ...unit }) =>
    count === 1 ? unit : Object.assign({ creature: unit.creature, count }, unit),
  );
  const creatures = own.length > 0 ? Object.fromEntries(own) : undefined;
  const file = {
    format: ARMY_FORMAT,
    name,
    plural,
    description,
    es,
    faction: army.faction,
    budget: army.budget,
    units,
    creatures,
  };
  return JSON.parse(JSON.stringify(file));
}

/** JSON, with a line for each unit and each creature. */
export function writeArmy(army: Army, bestiary: PriceList): string {
  const inline = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  const field = ([key, value]: [string, unknown]): string => `${JSON.stringify(key)}: ${inline(value)}`;
  const block = (open: string, lines: readonly string[], close: string, indent: string): string =>
    `${open}${lines.map((line) => `\n${indent}  ${line}`).join(',')}\n${indent}${close}`;
  const { units, creatures, ...heading } = armyFile(army, bestiary);
  const fields = [...Object.entries(heading).map(field), block('"units": [', units.map(inline), ']', '  ')];
  if (creatures) fields.push(block('"creatures": {', Object.entries(creatures).map(field), '}', '  '));
  return `${block('{', fields, '}', '')}\n`;
}
