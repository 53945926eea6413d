// Fits the bots to self-play, and prints the numbers for src/bots/search/fitted.ts or src/bots/weights.ts:
//   tsx bench/fit-bots.ts evaluation [--battles N]    about a minute
//   tsx bench/fit-bots.ts weights [--battles N]       about ten minutes
import { parseArgs } from 'node:util';
import { builtSubject } from './engine/built.ts';

const { values, positionals } = parseArgs({ options: { battles: { type: 'string' } }, allowPositionals: true });
const subject = await builtSubject();
const {
  BOTS,
  brierScore,
  CAPTAINS_WEIGHTS,
  fitEvaluation,
  fitWeights,
  makeCaptain,
  playMatch,
  selfPlay,
  tuningGround,
} = subject;

const GROUNDS = 72;

function evaluation(battles: number): void {
  const samples = selfPlay(BOTS.sergeant, GROUNDS, Math.ceil(battles / GROUNDS));
  const [held, used] = [
    samples.filter(({ battle }) => battle % 4 === 0),
    samples.filter(({ battle }) => battle % 4 !== 0),
  ];
  const fitted = fitEvaluation(used);
  console.log(fitted);
  const [all, points] = [fitted, fitEvaluation(used, ['worth'])].map((each) => brierScore(each, held).toFixed(3));
  console.log(`Brier score on ${held.length} positions from other battles: ${all}; from points alone, ${points}`);
}

function weights(battles: number): void {
  const fitted = fitWeights(CAPTAINS_WEIGHTS, battles / 2, 'fit', (pairs, soFar) =>
    console.error(2 * pairs, JSON.stringify(soFar)),
  );
  console.log(fitted);
  const match = playMatch((pair) => tuningGround(battles + pair), makeCaptain(fitted), makeCaptain(CAPTAINS_WEIGHTS), {
    battles: 400,
  });
  console.log('Against the present weights, on other ground:', match);
}

if (positionals[0] === 'evaluation') evaluation(Number(values.battles ?? 2160));
else if (positionals[0] === 'weights') weights(Number(values.battles ?? 3000));
else throw new Error('Name what to fit: evaluation or weights.');
