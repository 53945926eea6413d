import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Deed, withDeeds } from '../../campaign/deeds.ts';
import { failure, problem, type Reading } from '../../formats/problem.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Summary } from '../../simulation/summary.ts';
import { startRun } from '../simulate/run.ts';
import { SIMULATE } from '../simulate/texts.ts';

export const DEED_BATTLES = 200;

/** The odds under some deeds, or why they cannot be done together; undefined until they are known. */
export type DeedOdds = (deeds: readonly Deed[]) => Reading<Summary> | undefined;

function keyOf(deeds: readonly Deed[]): string {
  return JSON.stringify(deeds.map((deed) => JSON.stringify(deed)).sort());
}

/** Plays the battle under each set of deeds in turn, always on the same dice, and remembers what it has found. */
export function useDeedOdds(scenario: Scenario, sets: readonly (readonly Deed[])[]): DeedOdds {
  const found = useMemo(() => new Map<string, Reading<Summary>>(), [scenario]);
  const [, redraw] = useState({});
  const next = sets.find((deeds) => !found.has(keyOf(deeds)));
  const key = next && keyOf(next);
  useEffect(() => {
    if (!next || key === undefined) return undefined;
    const note = (reading: Reading<Summary>): void => {
      found.set(key, reading);
      redraw({});
    };
    const variant = withDeeds(scenario, next);
    if (!variant.ok) return note(variant);
    const run = startRun(variant.value, { battles: DEED_BATTLES });
    const unsubscribe = run.progress.subscribe(({ running, summary, error }) => {
      if (error !== undefined) note(failure(problem(SIMULATE.failed, { detail: error })));
      else if (!running && summary) note({ ok: true, value: summary });
    });
    return () => {
      unsubscribe();
      run.stop();
    };
  }, [found, key]);
  return (deeds) => found.get(keyOf(deeds));
}
