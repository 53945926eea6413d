import { expose } from 'comlink';
import type { BattleRecord } from '../../rules/record.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { playBatch, playSample } from '../../simulation/batch.ts';

const work = {
  playBatch,
  recordOf: (scenario: Scenario, bots: readonly string[], seed: string): BattleRecord =>
    playSample(scenario, bots, seed).record,
};

export type Work = typeof work;

expose(work);
