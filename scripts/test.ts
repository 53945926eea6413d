// Gets the outside programs that it can, runs the unit and browser tests, and says what it had to skip.
import { spawnSync } from 'node:child_process';
import { findProgram, PROGRAMS, type ProgramName } from './programs.ts';

const run = (command: string): boolean => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const succeeds = (command: string): boolean => spawnSync(command, { shell: true, stdio: 'ignore' }).status === 0;
const missing = (): ProgramName[] => (Object.keys(PROGRAMS) as ProgramName[]).filter((name) => !findProgram(name));

function install(names: readonly ProgramName[]): void {
  const isRoot = process.getuid?.() === 0;
  if (names.length === 0 || !succeeds('apt-get --version') || !(isRoot || succeeds('sudo -n true'))) return;
  const apt = `${isRoot ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.log(`Installing ${names.map((name) => PROGRAMS[name].debian).join(', ')}…`);
  run(`${apt} update`);
  for (const name of names) succeeds(`${apt} install -y --no-install-recommends ${PROGRAMS[name].debian}`);
}

install(missing());
const skipped = missing();
const only = process.argv.slice(2).join(' ');
const unitsPass = run(`vitest run ${only}`);
const pagesPass = only !== '' || skipped.includes('chromium') || run('playwright test');
for (const name of skipped) {
  const { neededBy, debian } = PROGRAMS[name];
  console.log(`SKIPPED ${neededBy}: ${name} is not installed. On Debian: apt-get install ${debian}`);
}
process.exitCode = unitsPass && pagesPass && !(process.env.CI && skipped.length > 0) ? 0 : 1;
