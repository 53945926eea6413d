// The script that a first visit fetches, from the front page to a battle in play, as a host would gzip it.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { staticHost } from '../e2e/static-host.ts';
import { CHROMIUM_ARGS, findProgram } from '../scripts/programs.ts';

const TARGET_KB = 250;

const host = await staticHost();
const browser = await chromium.launch({ executablePath: findProgram('chromium'), args: CHROMIUM_ARGS });

function scripts(): [name: string, kilobytes: number][] {
  return [...host.sent]
    .filter(([name]) => name.endsWith('.js'))
    .map(([name, file]) => [name, gzipSync(file).length / 1000]);
}

function total(): number {
  return scripts().reduce((sum, [, kilobytes]) => sum + kilobytes, 0);
}

try {
  // The service worker goes on to fetch every other page for use offline; nobody waits for that, so it is counted apart.
  const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.goto(host.url, { waitUntil: 'networkidle' });
  console.log(`front page: ${total().toFixed(1)} kB of gzipped script`);

  await page.getByRole('button', { name: 'Fight a battle now' }).click();
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.locator('.battle-confirm').click();
  await page.getByRole('button', { name: 'Next unit' }).click();
  await page.waitForLoadState('networkidle');
  const playing = total();
  const largest = scripts().toSorted((a, b) => b[1] - a[1]);
  console.log(
    `first load, up to giving an order against the computer: ${playing.toFixed(1)} kB (target: at most ${TARGET_KB})`,
  );
  for (const [name, kilobytes] of largest.slice(0, 5)) console.log(`  ${kilobytes.toFixed(1).padStart(6)} kB  ${name}`);

  const keeper = await browser.newPage();
  await keeper.goto(host.url);
  await keeper.evaluate('navigator.serviceWorker.ready.then(() => true)');
  console.log(`every page, fetched in the background for use offline: ${total().toFixed(1)} kB`);
  if (playing > TARGET_KB) process.exitCode = 1;
} finally {
  await browser.close();
  await host.close();
}
