// The simulator's speed against another build's, as whole processes: `tsx bench/against-release.ts FOLDER [BATTLES]`.
// FOLDER is a built checkout, such as one of release 1.0. Each runs `pitched-battle` on one job, turn about.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { report } from './engine/built.ts';

const [folder, battles = '3000'] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of the build to compare with.');

const CPU =
  'data:text/javascript,process.on("exit",()=>console.error("cpu",process.cpuUsage().user+process.cpuUsage().system))';

/** Orders a second, by the clock and by the processor time of all threads. */
function speedOf(root: string): { clock: number; processor: number } {
  const command = [
    join(root, 'dist/node/cli.js'),
    'simulate',
    'pitched-battle',
    `--battles=${battles}`,
    '--jobs=1',
    '--json',
  ];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', CPU, ...command], { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stdout + stderr);
  const orders = JSON.parse(stdout).meanOrders * Number(battles);
  const micros = Math.max(...[...stderr.matchAll(/cpu (\d+)/g)].map(([, spent]) => Number(spent)));
  return { clock: orders / seconds, processor: (orders / micros) * 1e6 };
}

const [theirs, ours] = [speedOf(folder), speedOf('.')];
for (const by of ['clock', 'processor'] as const) {
  const figure = `${(ours[by] / theirs[by]).toFixed(2)}×, ${ours[by].toFixed(0)} against ${theirs[by].toFixed(0)}`;
  report(`orders a second, by the ${by}`, figure, 'at least 1.5×', ours[by] >= 1.5 * theirs[by]);
}
