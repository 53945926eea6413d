// Ends the process, in one line, on a Node that cannot build Hueste. It uses nothing that an old Node lacks.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

const fits = engines.node.split('||').some((range) => {
  const [least, leastMinor] = range.match(/\d+/g).map(Number);
  return major === least ? minor >= leastMinor : major > least && range.includes('>=');
});

if (!fits) {
  const wanted = engines.node
    .replace(/\^(\d+)\.(\d+)\.0/g, '$1 (from $1.$2)')
    .replace(/>=(\d+\.\d+)\.0/, '$1 or later')
    .replaceAll(' ||', ', or');
  console.error(`Hueste needs Node ${wanted}; this is ${process.versions.node}. Get one at https://nodejs.org/`);
  process.exit(1);
}
