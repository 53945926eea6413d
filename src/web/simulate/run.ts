import { type ReadonlySignal, signal } from '@preact/signals';
import type { BotName } from '../../bots/bot.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { simulate } from '../../simulation/simulate.ts';
import type { Summary } from '../../simulation/summary.ts';
import { workerPool } from './workers.ts';

export interface Settings {
  readonly battles?: number;
  readonly bots?: readonly BotName[];
  readonly seed?: string;
}

export interface Progress {
  /** The battles that have ended so far. */
  readonly summary?: Summary;
  readonly seconds: number;
  readonly running: boolean;
  readonly error?: string;
}

/** A simulation in the page's workers. */
export interface Run {
  readonly scenario: Scenario;
  readonly progress: ReadonlySignal<Progress>;
  /** Keeps what it has. */
  stop(): void;
}

const REDRAW_MS = 120;

/** `among` is the number of runs that share the machine. */
export function startRun(scenario: Scenario, settings: Settings, among = 1): Run {
  const progress = signal<Progress>({ running: true, seconds: 0 });
  const controller = new AbortController();
  const pool = workerPool(among);
  const started = performance.now();
  let summary: Summary | undefined;
  let shownAt = 0;
  const show = (running: boolean, error?: string): void => {
    shownAt = performance.now();
    progress.value = { summary, running, error, seconds: (shownAt - started) / 1000 };
  };
  const onProgress = (soFar: Summary): void => {
    summary = soFar;
    if (performance.now() - shownAt >= REDRAW_MS) show(true);
  };
  simulate(scenario, { ...settings, pool, signal: controller.signal, onProgress })
    .then(
      () => show(false),
      (error: unknown) => show(false, error instanceof Error ? error.message : String(error)),
    )
    .finally(pool.close);
  return { scenario, progress, stop: () => controller.abort() };
}
