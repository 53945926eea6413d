// Runs every bench in turn, or those named: npm run bench -- engine table
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const SUFFIX = '.bench.ts';
const all = readdirSync('bench').flatMap((file) => (file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : []));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No bench is named ${unknown.join(', ')}. There are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) {
  console.log(`\n== ${name}`);
  if (spawnSync(process.execPath, ['--import', 'tsx', `bench/${name}${SUFFIX}`], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
