// The whole `hueste print` process, for a battle of 1,000 figures a side.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TARGET_SECONDS = 5;
const LIST = '850 orcs, 120 archers and 30 ogres against 800 spearmen, 140 archers and 60 knights';
const folder = mkdtempSync(join(tmpdir(), 'hueste-print-'));
const [scenario, pdf] = [join(folder, 'battle.json'), join(folder, 'battle.pdf')];
const hueste = (...args: string[]): string =>
  execFileSync(process.execPath, ['dist/node/cli.js', ...args, '--json'], { encoding: 'utf8' });

hueste('muster', LIST, '--battles', '0', '--out', scenario);
const started = performance.now();
const { pages } = JSON.parse(hueste('print', scenario, '--out', pdf));
const seconds = (performance.now() - started) / 1000;
console.log(
  `1,000 figures a side: ${pages} pages, ${Math.round(statSync(pdf).size / 1000)} kB, ${seconds.toFixed(2)} s; target under ${TARGET_SECONDS} s`,
);
rmSync(folder, { recursive: true });
if (seconds >= TARGET_SECONDS) process.exitCode = 1;
