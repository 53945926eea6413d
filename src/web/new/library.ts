import { useMemo } from 'preact/hooks';
import { ARMIES, BESTIARY, builtInScenario, SCENARIOS } from '../../armies/index.ts';
import { armyFrom } from '../../formats/army.ts';
import type { Reading } from '../../formats/problem.ts';
import { scenarioFrom } from '../../formats/scenario.ts';
import type { Named } from '../../rules/creature.ts';
import { collection, type Stored, useCollection } from '../storage/index.ts';
import type { Library, Listed } from './battle-choice.ts';

function builtIn<T extends Named>(id: string, value: T | undefined): [string, Listed<T>][] {
  return value ? [[id, { name: value, saved: false, reading: { ok: true, value } }]] : [];
}

function saved<T extends Named>(
  items: readonly Stored<unknown>[],
  read: (data: unknown) => Reading<T>,
): [string, Listed<T>][] {
  return items.map(({ id, value }) => {
    const reading = read(value);
    const { name } = (value ?? {}) as { name?: unknown };
    return [
      id,
      { name: reading.ok ? reading.value : { name: typeof name === 'string' ? name : id }, saved: true, reading },
    ];
  });
}

/** The built-in scenarios and armies, and those saved in this browser; undefined while they load. */
export function useLibrary(): Library | undefined {
  const scenarios = useCollection(collection<unknown>('scenarios'));
  const armies = useCollection(collection<unknown>('armies'));
  return useMemo(
    () =>
      scenarios &&
      armies && {
        scenarios: new Map([
          ...Object.keys(SCENARIOS).flatMap((id) => builtIn(id, builtInScenario(id))),
          ...saved(scenarios, (data) => scenarioFrom(data, BESTIARY)),
        ]),
        armies: new Map([
          ...saved(armies, (data) => armyFrom(data, BESTIARY)),
          ...Object.entries(ARMIES).flatMap(([id, army]) => builtIn(id, army)),
        ]),
      },
    [scenarios, armies],
  );
}
