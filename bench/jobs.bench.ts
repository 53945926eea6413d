// The simulator on threads: two jobs against one, and its memory against the number of battles.
import { execFileSync, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { report } from './engine/built.ts';

/** About how long one job takes over the long run. */
const SECONDS = Number(process.env.HUESTE_BENCH_SECONDS ?? 25);
/** Enough battles for a thread to have compiled the engine and sized its heap. */
const WARM_UP = 1000;
const PEAK = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

interface Measured {
  readonly battles: number;
  readonly seconds: number;
  readonly megabytes: number;
  /** All of the result but its time. */
  readonly result: string;
}

function simulate(battles: number, jobs: number): Measured {
  const command = [
    'dist/node/cli.js',
    'simulate',
    'pitched-battle',
    `--battles=${battles}`,
    `--jobs=${jobs}`,
    '--json',
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', PEAK, ...command], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stdout + stderr);
  const { seconds, ...result } = JSON.parse(stdout);
  const kilobytes = Math.max(...[...stderr.matchAll(/peak (\d+)/g)].map(([, peak]) => Number(peak)));
  return { battles, seconds, megabytes: kilobytes / 1024, result: JSON.stringify(result) };
}

function reportGain(what: string, one: number, two: number, battles: number): void {
  const times = `${battles} battles in ${two.toFixed(1)} s against ${one.toFixed(1)}, on ${availableParallelism()} cores`;
  report(what, `${(one / two).toFixed(2)}×, ${times}`, 'at least 1.7×', one >= 1.7 * two);
}

const [shortOne, shortTwo] = [simulate(WARM_UP, 1), simulate(WARM_UP, 2)];
// A warm thread is about a third faster than it is over its first battles.
const battles = Math.max(2 * WARM_UP, Math.round((1.3 * WARM_UP * SECONDS) / shortOne.seconds));
const [one, two] = [simulate(battles, 1), simulate(battles, 2)];

reportGain('two jobs against one, start-up included', one.seconds, two.seconds, battles);
reportGain(
  `two jobs against one, after the first ${WARM_UP} battles`,
  one.seconds - shortOne.seconds,
  two.seconds - shortTwo.seconds,
  battles - WARM_UP,
);
console.log(
  `        the first ${WARM_UP} alone, while each thread compiles the engine: ${(shortOne.seconds / shortTwo.seconds).toFixed(2)}×`,
);

const same = one.result === two.result && shortOne.result === shortTwo.result;
report('the results of one job and of two', same ? 'the same' : 'different', 'the same', same);

const sizes = [shortOne, one].map((run) => `${run.megabytes.toFixed(0)} MB for ${run.battles} battles`).join(', ');
console.log(`        peak memory of one job, with garbage not yet collected: ${sizes}`);

const KEPT = `
import { loadScenario, simulate } from 'hueste';
const kept = [];
const onProgress = ({ battles }) => {
  if (battles < ${WARM_UP} * 10 ** kept.length) return;
  gc();
  kept.push(process.memoryUsage().heapUsed / 2 ** 20);
};
await simulate(await loadScenario('pitched-battle'), { battles: ${10 * WARM_UP}, onProgress });
console.log(JSON.stringify(kept));
`;
const kept = execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '--eval', KEPT], {
  encoding: 'utf8',
});
const [early, late]: [number, number] = JSON.parse(kept);
const heaps = `${early.toFixed(1)} MB after ${WARM_UP} battles, ${late.toFixed(1)} MB after ${10 * WARM_UP}`;
report('memory in use, once garbage is collected', heaps, 'within 15% of each other', late <= early * 1.15);
