// Plays random battles and sieges with the random bot and the sergeant, checking every invariant after every order.
//   npm run soak [-- BATTLES [FIRST_SEED]]
import { BOTS } from '../src/bots/index.ts';
import { playChecked } from '../src/rules/testing/invariants.ts';
import { randomSiege } from '../src/rules/testing/random-siege.ts';

const battles = Number(process.argv[2] ?? 20_000);
const first = Number(process.argv[3] ?? 0);
const PAIRINGS = [[BOTS.random], [BOTS.sergeant], [BOTS.random, BOTS.sergeant]];
const SIEGE_EVERY = 7;

let orders = 0;
let failed = 0;
for (let seed = first; seed < first + battles; seed++) {
  try {
    const siege = seed % SIEGE_EVERY === 0 ? randomSiege(String(seed)) : undefined;
    orders += playChecked(String(seed), PAIRINGS[seed % PAIRINGS.length], siege).plays.length;
  } catch (error) {
    failed++;
    console.log(`Seed ${seed}: ${error instanceof Error ? error.message : error}`);
  }
  if (process.stderr.isTTY && seed % 100 === 0) process.stderr.write(`${seed - first}/${battles}\r`);
}
console.log(`Soak: ${orders} orders. ${battles - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || !(battles > 0) ? 1 : 0;
