// Tries each limit of the command line just past it, and the largest inputs within the limits, under a cap on memory and time.
// Arguments choose groups of trials, such as `sieges campaigns`.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { BATTLES } from './limits/battles.ts';
import { CAMPAIGNS } from './limits/campaigns.ts';
import { LISTS, TOOLS } from './limits/readers.ts';
import { MAGIC, PLANS, SIEGES } from './limits/scenarios.ts';

const HEAP_MB = 512;
const SECONDS = 60;
const folder = mkdtempSync(join(tmpdir(), 'hueste-limits-'));

const GROUPS = {
  battles: BATTLES,
  sieges: SIEGES,
  magic: MAGIC,
  plans: PLANS,
  lists: LISTS,
  tools: TOOLS,
  campaigns: CAMPAIGNS,
};
const asked = process.argv.slice(2);
const unknown = asked.find((group) => !(group in GROUPS));
if (unknown) throw new Error(`No group “${unknown}”. There are: ${Object.keys(GROUPS).join(', ')}`);
const TRIALS = Object.entries(GROUPS).flatMap(([group, trials]) =>
  asked.length === 0 || asked.includes(group) ? trials : [],
);

for (const [name, content, [command = '', ...options], refusal] of TRIALS) {
  const file = content === '' ? 'record.json' : 'input';
  if (content !== '')
    writeFileSync(join(folder, file), typeof content === 'string' ? content : JSON.stringify(content));
  const started = performance.now();
  const args = [
    `--max-old-space-size=${HEAP_MB}`,
    resolve('dist/node/cli.js'),
    command,
    ...(options.includes('FILE') ? options.map((word) => (word === 'FILE' ? file : word)) : [file, ...options]),
    '--lang',
    'en',
  ];
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    timeout: SECONDS * 1000,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 1 << 28,
  });
  const isRight = refusal ? (status === 1 || status === 2) && refusal.test(stderr) : status === 0;
  const verdict = isRight ? (refusal ? 'refused' : 'done') : `WRONG (exit ${status}: ${stderr.slice(0, 200).trim()})`;
  console.log(`${((performance.now() - started) / 1000).toFixed(2).padStart(6)} s  ${name}: ${verdict}`);
  if (!isRight) process.exitCode = 1;
}
console.log(`Each in its own process, with a heap of ${HEAP_MB} MB and ${SECONDS} s.`);
rmSync(folder, { recursive: true });
