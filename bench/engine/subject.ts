// What the engine and strength benchmarks measure. `built.ts` builds it as the package is built.
export { builtInScenario } from '../../src/armies/index.ts';
export { makeCaptain } from '../../src/bots/captain.ts';
export { BOTS } from '../../src/bots/index.ts';
export { playUnrecorded } from '../../src/bots/play.ts';
export { multiplied, trialGround, tuningGround } from '../../src/bots/testing/grounds.ts';
export { CAPTAINS_WEIGHTS } from '../../src/bots/weights.ts';
export { startingPosition } from '../../src/rules/start.ts';
export { shareOf } from '../../src/simulation/interval.ts';
export { playMatch } from '../../src/simulation/match.ts';
export { brierScore, fitEvaluation, selfPlay } from '../bots/fit-evaluation.ts';
export { fitWeights } from '../bots/fit-weights.ts';
