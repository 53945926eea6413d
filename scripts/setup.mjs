// Installs and builds whatever is missing or out of date. Plain JavaScript, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import './node-version.mjs';

const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const run = (command) => execSync(command, { stdio: 'inherit' });

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

const sources = readdirSync('src', { recursive: true }).map((file) => join('src', file));
const newest = Math.max(
  ...[...sources, 'package.json', 'NOTICE.md', 'vite.config.ts', 'vite.node.config.ts'].map(changed),
);
const built = Math.min(...['dist/node/cli.js', 'dist/web/index.html', 'dist/types/index.d.ts'].map(changed));
if (built < newest) run('npm run build');
