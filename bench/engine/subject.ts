// What the engine and strength benchmarks measure. `built.ts` builds it as the package is built.
export { builtInScenario } from '../../src/armies/index.ts';
export { BOTS } from '../../src/bots/index.ts';
export { playUnrecorded } from '../../src/bots/play.ts';
export { multiplied, trialGround } from '../../src/bots/testing/grounds.ts';
export { startingPosition } from '../../src/rules/start.ts';
export { shareOf } from '../../src/simulation/interval.ts';
