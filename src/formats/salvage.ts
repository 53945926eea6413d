import type * as z from 'zod';
import { asTyped } from './as-typed.ts';
import { failure, type Path, type Problem, type Reading } from './problem.ts';
import { validateExactly } from './validate.ts';

// A misspelt field must not hide what else is wrong with a scenario or an army. So each part that cannot be read is set
// aside, with a stand-in that keeps its neighbours' places, and the rest is judged by the rules.

type Fields = Record<string | number, unknown>;

/** No bestiary has it, and units of an unknown creature are not judged. */
const NO_CREATURE = '?';

const ANY_PIECE = {
  kind: 'hill',
  polygon: [
    [0, 0],
    [1, 0],
    [0, 1],
  ],
};

/** The part that holds a place, if the rest can be judged without it. */
function partAt(path: Path = []): Path | undefined {
  const [field] = path;
  if (field === 'victory') return [field];
  const length = field === 'players' && path[2] === 'units' ? 4 : 2;
  const isList = length === 4 || ['terrain', 'creatures', 'units', 'rules'].includes(String(field));
  return isList && path.length >= length ? path.slice(0, length) : undefined;
}

function holderOf(data: unknown, part: Path): Fields {
  return part.slice(0, -1).reduce((fields, key) => fields[key] as Fields, data as Fields);
}

/** The places of the units that use any of these creatures. */
function usersOf(creatures: readonly unknown[], data: unknown, path: Path = []): Path[] {
  if (typeof data !== 'object' || data === null || path.length > 5) return [];
  if (creatures.includes((data as Fields).creature ?? null)) return [path];
  return Object.entries(data).flatMap(([key, value]) =>
    usersOf(creatures, value, [...path, Array.isArray(data) ? Number(key) : key]),
  );
}

/** The problems of data that its schema refused, with those that `judge` finds in the parts that can be read. */
export function withTheRest(
  schema: z.ZodType,
  data: unknown,
  problems: readonly Problem[],
  judge: (data: unknown) => Reading<unknown>,
): Reading<never> {
  const spoiled = problems.map(({ path }) => partAt(path));
  if (spoiled.includes(undefined)) return failure(...problems);
  // A copy, down to the parts that are replaced.
  const rest = asTyped(schema, data);
  const creatures = spoiled.flatMap((part) => (part?.[0] === 'creatures' ? [part[1]] : []));
  const parts = [...spoiled, ...usersOf(creatures, rest).map((path) => partAt(path))].filter((part) => !!part);
  for (const part of parts) {
    const key = part.at(-1) as string | number;
    if (part[0] === 'terrain') holderOf(rest, part)[key] = ANY_PIECE;
    else if (typeof key === 'number') holderOf(rest, part)[key] = { id: `?${part.join()}`, creature: NO_CREATURE };
    else delete holderOf(rest, part)[key];
  }
  const judged = validateExactly(schema, rest).ok ? judge(rest) : undefined;
  const unitIsAside = parts.some((part) => part.includes('units'));
  const isFalseAlarm = ({ path }: Problem): boolean =>
    (unitIsAside && path?.[0] === 'victory') || parts.some((part) => part.every((key, nth) => path?.[nth] === key));
  return failure(...problems, ...(judged?.ok === false ? judged.problems.filter((each) => !isFalseAlarm(each)) : []));
}
