// The simulator on threads: two jobs against one, and its memory against the number of battles.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { report } from './engine/built.ts';

/** About how long one job runs in each heat. Start-up is timed too, as a user would meet it. */
const HEAT_SECONDS = Number(process.env.HUESTE_BENCH_SECONDS ?? 8);
const HEATS = 3;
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

function median(runs: readonly Measured[]): Measured {
  return runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1] as Measured;
}

const [cold, warm] = [simulate(200, 1), simulate(800, 1)];
const rate = Math.max((warm.battles - cold.battles) / (warm.seconds - cold.seconds), warm.battles / warm.seconds);
const battles = Math.round(Math.min(rate, (3 * warm.battles) / warm.seconds) * HEAT_SECONDS);

// Turn about, so that a change in the machine's load falls on both.
const heats = Array.from({ length: HEATS }, () => ({ one: simulate(battles, 1), two: simulate(battles, 2) }));
const [one, two] = [median(heats.map((heat) => heat.one)), median(heats.map((heat) => heat.two))];
const gain = one.seconds / two.seconds;
const times = `${battles} battles in ${two.seconds.toFixed(1)} s against ${one.seconds.toFixed(1)}`;
report(
  'two jobs against one',
  `${gain.toFixed(2)}×, ${times}, on ${availableParallelism()} cores`,
  'at least 1.7×',
  gain >= 1.7,
);

const results = new Set(heats.flatMap((heat) => [heat.one.result, heat.two.result])).size;
report('different results among those runs', String(results), '1', results === 1);

const sizes = [cold, warm, one].map((run) => `${run.megabytes.toFixed(0)} MB for ${run.battles}`).join(', ');
report(
  'peak memory of one job, by battles',
  sizes,
  'the last within 15% of the second',
  one.megabytes <= warm.megabytes * 1.15,
);
