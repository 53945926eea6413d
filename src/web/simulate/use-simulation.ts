import { useEffect, useMemo } from 'preact/hooks';
import type { Scenario } from '../../rules/scenario.ts';
import { type Progress, type Settings, startRun } from './run.ts';

type Simulation = Progress & { stop(): void };

/**
 * Simulates a scenario on all cores until the caller is unmounted, and starts again whenever it or the settings change.
 * The scenario is compared by identity, so memoise it.
 */
export function useSimulation(scenario: Scenario | undefined, settings: Settings = {}): Simulation {
  const run = useMemo(
    () => scenario && startRun(scenario, settings),
    [scenario, settings.battles, settings.seed, settings.bots?.join()],
  );
  useEffect(() => run?.stop, [run]);
  return { running: false, seconds: 0, ...run?.progress.value, stop: () => run?.stop() };
}
