import type * as z from 'zod';
import { PROBLEMS } from '../language/problems.ts';
import type { Creature } from '../rules/creature.ts';
import type { UnitSetup } from '../rules/scenario.ts';
import type { Bestiary } from './bestiary.ts';
import { type Path, type Problem, problem, suggesting } from './problem.ts';
import { type casterSchema, LIMITS } from './schemas.ts';

/** As in `players[0].units[0].commander.creature`. */
const DEEPEST_CREATURE = 5;

export type OwnCreatures = Readonly<Record<string, z.output<typeof casterSchema>>>;

/** The creature's powers, with the spells that it names after them. */
function withSpells(
  { spells, ...creature }: OwnCreatures[string],
  path: Path,
  bestiary: Bestiary,
  problems: Problem[],
): Omit<Creature, 'name' | 'points'> {
  if (!spells?.length) return creature;
  const known = spells.flatMap((listed, index) => {
    const { name, casterLevel = creature.level, ...given } = typeof listed === 'string' ? { name: listed } : listed;
    const power = bestiary.spells?.power(name, { level: casterLevel, scale: creature.scale, ...given });
    const unknown = problem(PROBLEMS.unknownSpell, { name }, { path: [...path, 'spells', index] });
    if (!power) problems.push(suggesting(unknown, name, bestiary.spells?.names() ?? []));
    return power ?? [];
  });
  const powers = [...(creature.powers ?? []), ...known];
  if (powers.length > LIMITS.powers)
    problems.push(problem(PROBLEMS.tooManyPowers, { actual: powers.length, limit: LIMITS.powers }, { path }));
  return { ...creature, powers };
}

/** A file's own creatures, named and priced. */
export function completeCreatures(own: OwnCreatures, bestiary: Bestiary, problems: Problem[]): Map<string, Creature> {
  return new Map(
    Object.entries(own).map(([key, given]) => {
      const creature = { ...withSpells(given, ['creatures', key], bestiary, problems), name: given.name ?? key };
      return [key, { ...creature, points: given.points ?? bestiary.price(creature) }];
    }),
  );
}

function keyAmong(keys: readonly string[], typed: string): string | undefined {
  const fold = (key: string): string => key.toLowerCase().replace(/[\s_]+/g, '-');
  if (keys.includes(typed)) return typed;
  const matches = keys.filter((key) => fold(key) === fold(typed));
  return matches.length === 1 ? matches[0] : undefined;
}

/** The values of every `creature` field. */
function creaturesNamedIn(data: unknown, depth = 0): unknown[] {
  if (typeof data !== 'object' || data === null || depth > DEEPEST_CREATURE) return [];
  return Object.entries(data).flatMap(([key, value]) =>
    key.toLowerCase() === 'creature'
      ? [value]
      : /^(?:players|units|commander|\d+)$/i.test(key)
        ? creaturesNamedIn(value, depth + 1)
        : [],
  );
}

/** The bestiary; with the compendium too, if a scenario or an army names a creature that neither it nor the bestiary has. */
export async function bestiaryFor<B extends Bestiary>(data: unknown, bestiary: B): Promise<B> {
  const own: unknown = typeof data === 'object' && data !== null && 'creatures' in data ? data.creatures : undefined;
  const isKnown = (name: unknown): boolean =>
    [own ?? {}, bestiary.creatures].some((each) => Object.hasOwn(each, String(name)));
  if (!bestiary.compendium || creaturesNamedIn(data).every((name) => typeof name !== 'string' || isKnown(name)))
    return bestiary;
  return { ...bestiary, creatures: { ...(await bestiary.compendium()), ...bestiary.creatures } };
}

/** Finds a unit's creatures among the file's own, or else in the bestiary, from which it copies them into `creatures`. */
export function linkCreatures(
  unit: UnitSetup,
  path: Path,
  creatures: Map<string, Creature>,
  bestiary: Bestiary,
  problems: Problem[],
): UnitSetup {
  const link = (name: string, place: Path): string => {
    if (creatures.has(name)) return name;
    const own = [...creatures.keys()];
    const builtIn = Object.keys(bestiary.creatures);
    const key = keyAmong(own, name) ?? keyAmong(builtIn, name);
    const creature = key === undefined ? undefined : (creatures.get(key) ?? bestiary.creatures[key]);
    if (key !== undefined && creature) creatures.set(key, creature);
    else
      problems.push(
        suggesting(problem(PROBLEMS.unknownCreature, { name }, { path: place, unit: unit.id }), name, [
          ...own,
          ...builtIn,
        ]),
      );
    return key ?? name;
  };
  const linked = { ...unit, creature: link(unit.creature, [...path, 'creature']) };
  if (!unit.commander) return linked;
  return {
    ...linked,
    commander: { ...unit.commander, creature: link(unit.commander.creature, [...path, 'commander', 'creature']) },
  };
}
