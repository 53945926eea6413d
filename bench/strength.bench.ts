// How strong each bot is: `tsx bench/strength.bench.ts [--full] [--progress] [PAIRING...]`. The figures do not depend on the machine.
// Both sides have the same army, and every ground is fought twice with the seats swapped. A draw is not a win.
import { parseArgs } from 'node:util';
import type { BotName } from '../src/bots/bot.ts';
import type { Position } from '../src/rules/position.ts';
import { builtSubject, report } from './engine/built.ts';

const { values, positionals } = parseArgs({
  options: { full: { type: 'boolean' }, progress: { type: 'boolean' } },
  allowPositionals: true,
});
const { BOTS, playUnrecorded, shareOf, startingPosition, trialGround } = await builtSubject();

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function withInterval(count: number, battles: number): string {
  const { share, low, high } = shareOf(count, battles);
  return `${percent(share)} of ${battles} (95%: ${percent(low)} to ${percent(high)})`;
}

function fight(ground: number, south: BotName, north: BotName, seed: string): Position {
  return playUnrecorded(startingPosition(trialGround(ground)), [BOTS[south], BOTS[north]], seed);
}

function match(stronger: BotName, weaker: BotName, target: number, battles: number): void {
  let wins = 0;
  for (let ground = 0; ground < battles / 2; ground++) {
    if (fight(ground, stronger, weaker, `${ground}a`).result?.winner === 'south') wins++;
    if (fight(ground, weaker, stronger, `${ground}b`).result?.winner === 'north') wins++;
    if (values.progress) console.error(`${stronger}: ${withInterval(wins, 2 * ground + 2)}`);
  }
  report(`${stronger} beats ${weaker}`, withInterval(wins, battles), percent(target), wins >= target * battles);
}

function mirror(bot: BotName, battles: number): void {
  const results = Array.from({ length: battles }, (_, nth) => fight(nth >> 1, bot, bot, `${nth}m`).result);
  for (const seat of ['south', 'north']) {
    const wins = results.filter((result) => result?.winner === seat).length;
    const { low, high } = shareOf(wins, battles);
    report(`${bot} mirror, ${seat} wins`, withInterval(wins, battles), 'overlaps 45–55%', low <= 0.55 && high >= 0.45);
  }
  const limited = results.filter((result) => result?.ending === 'round-limit').length;
  report(`${bot} mirror, reaches the round limit`, withInterval(limited, battles), 'under 10%', limited < battles / 10);
}

const size = (quick: number, full: number): number => (values.full ? full : quick);

const PAIRINGS: Record<string, () => void> = {
  sergeant: () => match('sergeant', 'random', 0.98, size(96, 200)),
  'sergeant-mirror': () => mirror('sergeant', size(200, 400)),
  captain: () => match('captain', 'sergeant', 0.75, size(48, 200)),
  'captain-mirror': () => mirror('captain', size(24, 200)),
  general: () => match('general', 'captain', 0.65, size(2, 100)),
};

if (!values.full) console.log('A quick sample, with wide intervals. Add --full for the published sizes.');
for (const name of positionals.length > 0 ? positionals : Object.keys(PAIRINGS)) {
  const pairing = PAIRINGS[name];
  if (!pairing) throw new Error(`No pairing “${name}”. There are: ${Object.keys(PAIRINGS).join(', ')}.`);
  pairing();
}
