// How strong each bot is: `tsx bench/strength.bench.ts [--full] [--progress] [PAIRING...]`. The figures do not depend on the machine.
// Both sides have the same army, and every ground is fought twice with one seed and the seats swapped. A draw is not a win.
import { parseArgs } from 'node:util';
import type { BotName } from '../src/bots/bot.ts';
import type { Scenario } from '../src/rules/scenario.ts';
import type { Share } from '../src/simulation/interval.ts';
import { builtSubject, report } from './engine/built.ts';

const { values, positionals } = parseArgs({
  options: { full: { type: 'boolean' }, progress: { type: 'boolean' } },
  allowPositionals: true,
});
const { BOTS, builtInScenario, playMatch, playUnrecorded, shareOf, startingPosition, trialGround } =
  await builtSubject();
const pitched = builtInScenario('pitched-battle') as Scenario;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function withInterval({ share, low, high }: Share, battles: number): string {
  return `${percent(share)} of ${battles} (95%: ${percent(low)} to ${percent(high)})`;
}

/** A quick run stops as soon as it is clear which is the stronger. A full one plays every battle, to measure by how much. */
function match(stronger: BotName, weaker: BotName, target: number, most: number, ground?: Scenario): void {
  const { wins, battles } = playMatch((pair) => ground ?? trialGround(pair), BOTS[stronger], BOTS[weaker], {
    battles: most,
    whole: values.full,
    onProgress: (soFar) => values.progress && console.error(`${stronger}: ${withInterval(soFar.wins, soFar.battles)}`),
  });
  const what = `${stronger} beats ${weaker}${ground ? ` in ${ground.name}` : ''}`;
  report(what, withInterval(wins, battles), percent(target), wins.share >= target);
}

function mirror(bot: BotName, battles: number): void {
  const results = Array.from(
    { length: battles },
    (_, nth) => playUnrecorded(startingPosition(trialGround(nth >> 1)), [BOTS[bot]], `${nth}m`).result,
  );
  for (const seat of ['south', 'north']) {
    const wins = shareOf(results.filter((result) => result?.winner === seat).length, battles);
    report(
      `${bot} mirror, ${seat} wins`,
      withInterval(wins, battles),
      'overlaps 45–55%',
      wins.low <= 0.55 && wins.high >= 0.45,
    );
  }
  const undecided = shareOf(results.filter((result) => !result?.winner).length, battles);
  report(`${bot} mirror, undecided`, withInterval(undecided, battles), 'at most 5%', undecided.share <= 0.05);
}

const size = (quick: number, full: number): number => (values.full ? full : quick);

const PAIRINGS: Record<string, () => void> = {
  sergeant: () => match('sergeant', 'random', 0.98, 200),
  'sergeant-mirror': () => mirror('sergeant', size(200, 400)),
  captain: () => match('captain', 'sergeant', 0.75, size(48, 200)),
  'captain-mirror': () => mirror('captain', size(24, 200)),
  general: () => match('general', 'captain', 0.8, size(2, 200)),
  'general-pitched': () => match('general', 'captain', 0.7, size(2, 200), pitched),
};

if (!values.full) console.log('A quick sample, with wide intervals. Add --full for the published sizes.');
for (const name of positionals.length > 0 ? positionals : Object.keys(PAIRINGS)) {
  const pairing = PAIRINGS[name];
  if (!pairing) throw new Error(`No pairing “${name}”. There are: ${Object.keys(PAIRINGS).join(', ')}.`);
  pairing();
}
