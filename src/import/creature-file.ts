import { ARMY_FORMAT } from '../formats/army-list.ts';
import type { Bestiary } from '../formats/bestiary.ts';
import { formatOf, formatProblem, MOST_NESTING } from '../formats/data.ts';
import { problem, type Reading } from '../formats/problem.ts';
import { idSchema } from '../formats/schemas.ts';
import type { Creature } from '../rules/creature.ts';
import { convert } from './convert/convert.ts';
import { type Candidate, Harvest } from './finish.ts';
import { type Imported, refused } from './imported.ts';
import { IMPORT } from './texts.ts';
import { creatureOfInitiative, fieldOf, isInitiativeRecord } from './tools/initiative.ts';

export const CREATURES_FORMAT = 'hueste/creatures@1';

const HOLD_CREATURES = [CREATURES_FORMAT, ARMY_FORMAT, 'hueste/scenario@1'];

/** Its `creatures` can be pasted into a scenario or an army as they are. */
export function writeCreatures(creatures: Readonly<Record<string, Creature>>): string {
  return `${JSON.stringify({ format: CREATURES_FORMAT, creatures }, null, 2)}\n`;
}

/** The creatures in plain data: Hueste's own, alone or in any of its files, or those of Improved Initiative. */
export function importData(data: unknown, bestiary: Bestiary): Imported {
  const kind = formatOf(data)?.split('@')[0];
  const expected = HOLD_CREATURES.find((format) => format.startsWith(`${kind}@`)) ?? CREATURES_FORMAT;
  const wrongFormat = kind === undefined ? undefined : formatProblem(data, expected);
  if (wrongFormat) return refused(wrongFormat);
  const harvest = new Harvest(bestiary);
  const own = fieldOf(data, 'creatures');
  for (const [key, found] of creaturesIn(own ?? (kind ? {} : data), undefined, 0, own !== undefined)) {
    if (
      !harvest.add(() => (isInitiativeRecord(found) ? convert(creatureOfInitiative(found)) : ownCandidate(found, key)))
    )
      break;
  }
  const result = harvest.result();
  return result.creatures.length || result.problems.length ? result : refused(problem(IMPORT.noCreatures));
}

function isCreature(data: unknown): boolean {
  const figures = ['ac', 'hp', 'melee'].filter((name) => fieldOf(data, name) !== undefined);
  return figures.length > 0 || isInitiativeRecord(data);
}

/** An Improved Initiative backup holds its records under long keys, some of them as JSON inside a string. */
function* creaturesIn(
  data: unknown,
  key: string | undefined,
  depth: number,
  isList = false,
): Generator<[string | undefined, unknown]> {
  if (depth > MOST_NESTING) return;
  if (typeof data === 'string' && /Creatures\.|Characters\./.test(key ?? ''))
    yield* creaturesIn(parsed(data), undefined, MOST_NESTING - 2);
  if (typeof data !== 'object' || data === null) return;
  if (!Array.isArray(data) && isCreature(data)) {
    yield [key, data];
    return;
  }
  for (const [name, value] of Array.isArray(data) ? data.entries() : Object.entries(data)) {
    const ownKey = typeof name === 'string' ? name : undefined;
    // In a list of creatures, one that is no creature is a fault to report.
    if (isList) yield [ownKey, value];
    else if (typeof value === 'object' || typeof value === 'string') yield* creaturesIn(value, ownKey, depth + 1);
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function ownCandidate(data: unknown, key: string | undefined): Reading<Candidate> {
  const id = idSchema.safeParse(key).data;
  const name = fieldOf(data, 'name');
  return { ok: true, value: { id, name: typeof name === 'string' ? name : (id ?? IMPORT.unnamed.en), profile: data } };
}
