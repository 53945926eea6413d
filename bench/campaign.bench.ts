// "Resolve it now": from a list of 1,000 figures a side to the end of the battle, with its record kept.

import { BOTS } from '../src/bots/index.ts';
import { playOut } from '../src/bots/play.ts';
import { muster } from '../src/muster/muster.ts';
import { chronicleOf } from '../src/reports/chronicle.ts';
import { htmlOf } from '../src/reports/html.ts';
import { tallyOf, totalOf } from '../src/reports/tally.ts';
import { Battle } from '../src/rules/battle.ts';

const TARGET_SECONDS = 2;
const SEEDS = [1, 2, 3, 4, 5];
const LISTS = {
  'open field':
    '780 orcs, 120 archers, 60 worg riders, 34 ogres, 2 shamans and 4 chiefs against 600 spearmen, 200 halberdiers, 140 archers, 54 knights, 2 battle mages and 4 captains',
  'walled village':
    '900 orcs, 60 goblins on worgs, 36 ogres, 2 hill giants and 2 shamans with fireball attack a walled village held by 800 militia, 160 archers and four level-7 player characters, with 36 knights arriving on round 4',
};

/** Seconds on the clock, and of the processor. */
function timed<T>(work: () => T): [T, number, number] {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(used);
  return [result, (performance.now() - started) / 1000, (user + system) / 1e6];
}

let slowest = 0;
for (const [name, list] of Object.entries(LISTS)) {
  const [mustered, mustering] = timed(() => muster(list));
  if (!mustered.ok) throw new Error(mustered.problems[0]?.message.en);
  const { scenario } = mustered.value;
  console.log(`${name}: mustered in ${mustering.toFixed(2)} s, on ${scenario.table.width}×${scenario.table.depth}`);
  for (const seed of SEEDS) {
    const battle = Battle.start(scenario, { seed });
    const [{ round, sides }, seconds, processor] = timed(() => playOut(battle, [BOTS.sergeant], seed));
    const [, telling] = timed(() => htmlOf(chronicleOf(battle.record, 'en')));
    const { units } = tallyOf(battle.record);
    const figures = sides.map(({ id }) => totalOf(units.filter(({ side }) => side === id)).started);
    if (figures.some((count) => count !== 1000)) throw new Error(`Not 1,000 a side: ${figures}`);
    slowest = Math.max(slowest, seconds);
    console.log(
      `  seed ${seed}: ${seconds.toFixed(2)} s (processor ${processor.toFixed(2)} s), ${round} rounds, ${battle.plays.length - 1} orders, ${totalOf(units).dead} dead; chronicle ${telling.toFixed(2)} s`,
    );
  }
}
console.log(
  `1,000 figures a side, the slowest battle (the first is cold): ${slowest.toFixed(2)} s; target under ${TARGET_SECONDS} s`,
);
if (slowest >= TARGET_SECONDS) process.exitCode = 1;
