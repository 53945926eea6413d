// A campaign of 100 battles: how long it takes to open, in the page and from the command line. Run `npm run build` first.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { CHROMIUM_ARGS, findProgram } from '../scripts/programs.ts';
import { BESTIARY } from '../src/armies/bestiary.ts';
import { advance } from '../src/campaign/advance.ts';
import type { Campaign } from '../src/campaign/campaign.ts';
import { recruit } from '../src/campaign/enlist.ts';
import { settleFate } from '../src/campaign/fate.ts';
import { writeCampaign } from '../src/campaign/format.ts';
import { inCampaign } from '../src/campaign/next-battle.ts';
import { rest } from '../src/campaign/rest.ts';
import { isDown, rosterOf } from '../src/campaign/roster.ts';
import { fieldFor, fought, smallWar } from '../src/campaign/testing/wars.ts';

const BATTLES = 100;
const FIGURES_A_SIDE = 250;
const TARGET_MS = 1000;

function longWar(): Campaign {
  let war: Campaign = smallWar();
  for (let nth = 0; nth < BATTLES; nth++) {
    for (const [seat, kind] of (['spearman', 'orc'] as const).entries()) {
      const side = war.sides[seat]?.id ?? '';
      const ready = rosterOf(war).reduce((sum, row) => sum + (row.side === side ? row.ready : 0), 0);
      if (ready < FIGURES_A_SIDE) war = recruit(war, side, BESTIARY.creatures[kind], FIGURES_A_SIDE - ready);
    }
    war = advance(war, fought(inCampaign(war, fieldFor(war)), nth));
    for (const { id } of rosterOf(war).filter(isDown)) war = settleFate(war, id, 'lives');
    war = rest(war, 7);
  }
  return war;
}

/** Milliseconds on the clock, and those that the page's own thread worked, which other programs do not lengthen. */
async function inPage(text: string): Promise<[number, number]> {
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
  const browser = await chromium.launch({ executablePath: findProgram('chromium'), args: CHROMIUM_ARGS });
  try {
    const page = await browser.newPage({ locale: 'en-GB' });
    await page.goto(`${server.resolvedUrls?.local[0]}#/campaign`);
    const file = { name: 'war.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await page.locator('.campaign-list input[type=file]').setInputFiles(file);
    await page.waitForSelector('.campaign-members li');
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.reload({ waitUntil: 'commit' });
    const shown = await page.waitForFunction('document.querySelector(".campaign-members li") && performance.now()');
    const { metrics } = await devTools.send('Performance.getMetrics');
    return [
      Number(await shown.jsonValue()),
      1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN),
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}

function inCommand(text: string): number {
  const folder = mkdtempSync(join(tmpdir(), 'hueste-war-'));
  writeFileSync(join(folder, 'war.json'), text);
  const started = performance.now();
  const { status } = spawnSync(process.execPath, ['dist/node/cli.js', 'campaign', 'show', join(folder, 'war.json')]);
  const took = performance.now() - started;
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error('hueste campaign show failed');
  return took;
}

const war = longWar();
const text = writeCampaign(war);
const [command, [page, work]] = [inCommand(text), await inPage(text)];
console.log(
  `${BATTLES} battles, ${war.history.length} steps, ${war.members.length} units and heroes, ${Math.round(text.length / 1000)} kB`,
);
console.log(`hueste campaign show, the whole process: ${command.toFixed(0)} ms`);
console.log(
  `the page, from a reload to the rosters: ${page.toFixed(0)} ms (its thread worked ${work.toFixed(0)} ms); target under ${TARGET_MS} ms`,
);
if (Math.max(command, page) >= TARGET_MS) process.exitCode = 1;
