import { wrap } from 'comlink';
import type { BattleRecord } from '../../rules/record.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Fight } from './resolve.worker.ts';

/** A whole battle between computers, fought in a worker so that the page never waits. */
export async function resolved(scenario: Scenario, seed: string): Promise<BattleRecord> {
  const worker = new Worker(new URL('./resolve.worker.ts', import.meta.url), { type: 'module' });
  // A worker that fails to load would otherwise never answer.
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  try {
    return await Promise.race([wrap<Fight>(worker)(scenario, seed), failure]);
  } finally {
    worker.terminate();
  }
}
