import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { builtInScenario } from '../../armies/index.ts';
import { simulate } from '../../simulation/simulate.ts';

// These run the built program, since its threads are files of their own.

const folder = mkdtempSync(join(tmpdir(), 'hueste-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

function hueste(line, onStart = () => {}, nodeOptions = []) {
  return new Promise((done) => {
    const args = [...nodeOptions, resolve('dist/node/cli.js'), ...line.split(' '), '--lang', 'en'];
    onStart(
      execFile(process.execPath, args, { cwd: folder }, (error, out, err) =>
        done({ status: error?.code ?? 0, out, err }),
      ),
    );
  });
}

writeFileSync(join(folder, 'count.cjs'), `process.on('worker', () => require('node:fs').writeSync(2, '<thread>'));`);
const COUNTING = ['--require', './count.cjs'];
const threadsIn = (err) => err.split('<thread>').length - 1;

test('threads give the library’s summary, and a sample’s seed and record are the very battle', async () => {
  const line = 'simulate first-blood --battles 12 --seed ford --jobs 3 --sample worst --out worst.json --json';
  const { out, err } = await hueste(line, undefined, COUNTING);
  const { seconds, ...summary } = JSON.parse(out);
  expect(threadsIn(err)).toBe(3);
  expect(seconds).toBeGreaterThan(0);
  expect(summary).toEqual(await simulate(builtInScenario('first-blood'), { battles: 12, seed: 'ford' }));
  await hueste(`battle first-blood --seed ${summary.sides[0].samples.worst.seed} --out again.json`);
  expect(readFileSync(join(folder, 'worst.json'), 'utf8')).toBe(readFileSync(join(folder, 'again.json'), 'utf8'));
});

test('a comparison is printed for people and saved as CSV', async () => {
  const { status, out } = await hueste('simulate first-blood --battles 3 --jobs 1 --without terrain-1 --csv out.csv');
  expect(status).toBe(0);
  expect(out).toMatch(/3 battles in .*Without .* 3 battles in .*points \(95% interval/s);
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toMatch(/^,change,south,/m);
});

test('a module’s bot plays, and Ctrl-C reports the battles that have ended though it hangs', async () => {
  const bot = `let calls = 0;
    export default { name: 'coward', choose() {
      if (++calls < 4) { console.log('chatter'); return { type: 'concede' }; }
      writeSync(2, 'stuck');
      for (;;);
    } };`;
  writeFileSync(join(folder, 'coward.mjs'), `import { writeSync } from 'node:fs';\n${bot}`);
  const interrupt = (child) => child.stderr.on('data', (text) => text.includes('stuck') && child.kill('SIGINT'));
  const { status, out } = await hueste('simulate first-blood --bots coward.mjs,sergeant --jobs 1 --json', interrupt);
  expect(status).toBe(130);
  expect(JSON.parse(out)).toMatchObject({ battles: 3, requested: 1000, wins: { south: 0, north: 3 } });
});

test('bad input starts no more threads than there are cores', async () => {
  const { status, err } = await hueste('simulate nope.yaml --jobs 64', undefined, COUNTING);
  expect([status, threadsIn(err)]).toEqual([1, Math.min(64, availableParallelism())]);
});

test.each([
  ['--battles 0', 2, 'whole number'],
  ['--bots sargent', 2, 'Did you mean “sergeant”'],
  ['--without terain-1', 2, 'Did you mean “terrain-1”'],
  ['--without south-plan', 2, 'The player “south” has no standing orders'],
  ['--bots ./missing.mjs', 1, 'cannot be loaded'],
])('%s is refused with status %i', async (options, status, words) => {
  expect(await hueste(`simulate first-blood ${options}`)).toMatchObject({
    status,
    out: '',
    err: expect.stringContaining(words),
  });
});
