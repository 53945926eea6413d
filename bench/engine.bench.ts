// The engine's speed: against Pokémon Showdown's simulator, with ten times the units, at start-up, and under the general.
// Name any of `showdown`, `units`, `start` and `general` to run only those.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SCENARIOS } from '../src/armies/index.ts';
import type { Bot } from '../src/bots/bot.ts';
import type { Scenario } from '../src/rules/scenario.ts';
import { builtSubject, report } from './engine/built.ts';
import { showdown } from './engine/showdown.ts';

const { BOTS, builtInScenario, multiplied, playUnrecorded, startingPosition } = await builtSubject();
const pitched = builtInScenario('pitched-battle') as Scenario;

/** Each contender runs this long before it counts, so that both are measured fully compiled. */
const WARM_UP_MS = 9000;
const HEAT_MS = 1000;
const HEATS = 5;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/** All threads' processor time, so that a collector or compiler on a second core is not free. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds of processor time for each unit of work. `job` returns how many it did, or nothing for one. */
async function timed(job: () => unknown, ms: number): Promise<number> {
  const start = processorMs();
  let work = 0;
  while (processorMs() - start < ms) work += Number((await job()) ?? 1);
  return (processorMs() - start) / work;
}

/** The median of heats run turn about, so that a change in the machine's load falls on both. */
async function race(one: () => unknown, other: () => unknown): Promise<[number, number]> {
  await timed(one, WARM_UP_MS);
  await timed(other, WARM_UP_MS);
  const times: [number[], number[]] = [[], []];
  for (let heat = 0; heat < HEATS; heat++) {
    times[0].push(await timed(one, HEAT_MS));
    times[1].push(await timed(other, HEAT_MS));
  }
  return [median(times[0]), median(times[1])];
}

let seed = 0;

/** Plays a whole battle between sergeants, and returns its orders. */
function ordersOfBattle(scenario: Scenario): number {
  let orders = -1;
  playUnrecorded(startingPosition(scenario), [BOTS.sergeant], ++seed, () => orders++);
  return orders;
}

async function againstShowdown(): Promise<void> {
  const [ours, theirs] = await race(() => void ordersOfBattle(pitched), showdown());
  const rates = `${(1000 / ours).toFixed(0)} battles a second against ${(1000 / theirs).toFixed(1)}`;
  report(
    'pitched-battle against @pkmn/sim, one core',
    `${(theirs / ours).toFixed(1)}×, ${rates}`,
    'at least 10×',
    theirs >= 10 * ours,
  );
}

async function tenTimesTheUnits(): Promise<void> {
  const huge = multiplied(pitched);
  const [small, large] = await race(
    () => ordersOfBattle(pitched),
    () => ordersOfBattle(huge),
  );
  const times = `${(large * 1000).toFixed(1)} µs against ${(small * 1000).toFixed(1)}`;
  report(
    'ten times the units, time per order',
    `${(large / small).toFixed(2)}×, ${times}`,
    'at most 3×',
    large <= 3 * small,
  );
}

function startUp(): void {
  const folder = mkdtempSync(join(tmpdir(), 'hueste-bench-'));
  const file = join(folder, 'pitched-battle.json');
  writeFileSync(file, JSON.stringify(SCENARIOS['pitched-battle']));
  const run = (...args: string[]): number => {
    const start = performance.now();
    execFileSync(process.execPath, args, { stdio: 'ignore' });
    return performance.now() - start;
  };
  const pairs = Array.from({ length: 15 }, () => ({
    bare: run('-e', '0'),
    check: run('dist/node/cli.js', 'check', file),
  }));
  rmSync(folder, { recursive: true });
  const [bare, check] = [median(pairs.map((pair) => pair.bare)), median(pairs.map((pair) => pair.check))];
  const times = `${check.toFixed(0)} ms against ${bare.toFixed(0)}`;
  report('hueste check against node -e 0', `${(check / bare).toFixed(1)}×, ${times}`, 'at most 4×', check <= 4 * bare);
}

/** The general's time for each order, in a battle against a captain that is conceded after `most` of them. */
function thinkingIn(what: string, scenario: Scenario, battles: number, most: number): void {
  const times: number[] = [];
  const watched: Bot = {
    name: 'general',
    choose(position, chance) {
      if (times.length >= most) return { type: 'concede' };
      const start = performance.now();
      const order = BOTS.general.choose(position, chance);
      times.push(performance.now() - start);
      return order;
    },
  };
  for (let battle = 1; battle <= battles; battle++)
    playUnrecorded(startingPosition(scenario), [watched, BOTS.captain], battle);
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const worst = Math.max(...times);
  const figure = `${mean.toFixed(0)} ms on average and ${worst.toFixed(0)} ms at worst, over ${times.length} orders`;
  report(`the general's thinking ${what}`, figure, 'under 150 ms and 1 s', mean < 150 && worst < 1000);
}

function generalsThinking(): void {
  thinkingIn('in pitched-battle', pitched, 2, Infinity);
  thinkingIn('with 200 units', multiplied(pitched), 1, 300);
}

const PARTS = { showdown: againstShowdown, units: tenTimesTheUnits, start: startUp, general: generalsThinking };
const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (wanted.length === 0 || wanted.includes(name)) await part();
