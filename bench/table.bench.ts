import { type Browser, chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { TablePage } from '../e2e/table/table-page.ts';
import { CHROMIUM_ARGS, findProgram } from '../scripts/programs.ts';
import { fight, patch, unit } from '../src/rules/testing/battle.ts';

// Drags a unit, and then a whole army, about a table of 2,000 figures in headless Chromium, and points at enemies for their odds.

const TARGET_FPS = 55;
const FRAME_MS = 1000 / 60;
const DRAG_FRAMES = 300;

/** Two armies of 40 units of 25, each in four lines of ten, with the front lines 10" apart. */
function army(side: string, front: number, facing: number) {
  return Array.from({ length: 40 }, (_, i) => {
    const at = [9 + (i % 10) * 10, front + Math.floor(i / 10) * (facing ? 7 : -7), facing];
    return unit(`${side}${i}`, 25, i % 2 ? 'bowman' : 'swordsman', at);
  });
}

const terrain = [patch('woods', 0, 30, 14, 42), patch('hill', 70, 30, 90, 42), patch('building', 96, 33, 102, 38)];
const { battle } = fight(army('s', 31, 0), army('n', 41, 180), [], { table: { width: 108, depth: 72 }, terrain });

/** Runs in the page: sends one pointer move a frame, as a mouse does. Gives each frame's length, and its script's. */
const FRAMES = `(points, buttons) => new Promise((done) => {
  const canvas = document.querySelector('.table-view-live');
  const frames = [], work = [];
  let last;
  const frame = (now) => {
    if (last) frames.push(now - last);
    last = now;
    const point = points.shift();
    if (!point) return done({ frames, work });
    const init = { pointerId: 1, pointerType: 'mouse', button: -1, buttons, clientX: point.x, clientY: point.y };
    requestAnimationFrame(frame);
    const start = performance.now();
    canvas.dispatchEvent(new PointerEvent('pointermove', init));
    // After the panels have been drawn again, and laid out.
    queueMicrotask(() => queueMicrotask(() => {
      const chart = document.querySelector('.battle-odds');
      chart?.getBoundingClientRect();
      work.push({ ms: performance.now() - start, odds: chart?.textContent });
    }));
  };
  requestAnimationFrame(frame);
})`;

interface Run {
  readonly frames: number[];
  readonly work: { ms: number; odds?: string }[];
}

function run(page: Page, points: readonly unknown[], buttons: number): Promise<Run> {
  return page.evaluate(`(${FRAMES})(${JSON.stringify(points)}, ${buttons})`);
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;

/** Unlike the frame rate, this hardly depends on what else the machine is doing. */
async function cpuSeconds(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return sum(processInfo.map(({ cpuTime }) => cpuTime));
}

function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${what}: ${figure} (target: ${target}; ${met ? 'met' : 'MISSED'})`);
  if (!met) process.exitCode = 1;
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'warn' });
const browser = await chromium.launch({ executablePath: findProgram('chromium'), args: CHROMIUM_ARGS });
try {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  const table = await TablePage.open(page, battle.record, ['here', 'here'], server.resolvedUrls?.local[0]);
  const figures = sum(battle.position.units.map((each) => each.figures));

  // Loops that overshoot the allowance, and run into the friends on either side and the enemy ahead.
  const loops = Array.from({ length: DRAG_FRAMES }, (_, i) => ({
    x: 49 + 9 * Math.sin(i / 17),
    y: 31.5 + 4.5 * Math.sin(i / 11),
  }));
  const measureDrag = async (what: string): Promise<void> => {
    await table.hover({ x: 49, y: 28.5 });
    await page.mouse.down();
    const cpuBefore = await cpuSeconds(browser);
    const drag = await run(page, await table.pixels(...loops), 1);
    const cpu = ((await cpuSeconds(browser)) - cpuBefore) * 1000;
    if (!(await page.locator('.battle-confirm').count())) throw new Error('The drag drew up no order');
    // Letting go would give it.
    await page.keyboard.press('Escape');
    await page.mouse.up();
    const fps = (1000 * drag.frames.length) / sum(drag.frames);
    const script = drag.work.map(({ ms }) => ms);
    const detail = `${fps.toFixed(1)} fps; script ${quantile(script, 0.5).toFixed(1)} ms a move, ${quantile(script, 0.95).toFixed(1)} ms at the 95th percentile`;
    report(`Dragging ${what} among ${figures} figures`, detail, `${TARGET_FPS} fps`, fps >= TARGET_FPS);
    console.log(`Processor time of the whole browser: ${(cpu / DRAG_FRAMES).toFixed(1)} ms a frame`);
  };
  await measureDrag('a unit');
  await page.keyboard.press('Control+a');
  await page.getByRole('heading', { name: '40 units' }).waitFor();
  await measureDrag('a group of 40 units');

  await page.keyboard.press('Escape');
  await table.click({ x: 59, y: 28.5 });
  const enemies = Array.from({ length: 60 }, (_, i) => ({ x: 49 + (i % 3) * 10, y: 43.5 }));
  const hoverBefore = await cpuSeconds(browser);
  const { work } = await run(page, await table.pixels(...enemies), 0);
  const hoverCpu = ((await cpuSeconds(browser)) - hoverBefore) * 1000;
  if (work.some(({ odds }, i) => !odds || odds === work[i - 1]?.odds))
    throw new Error('The odds did not follow the pointer');
  const times = work.map(({ ms }) => ms);
  const odds = `${quantile(times, 0.5).toFixed(1)} ms, ${quantile(times, 0.95).toFixed(1)} ms at the 95th percentile, ${times[0]?.toFixed(1)} ms the first time`;
  report(
    'From pointing at an enemy to its odds laid out',
    odds,
    `one frame, ${FRAME_MS.toFixed(1)} ms`,
    quantile(times, 0.95) <= FRAME_MS,
  );
  console.log(`Processor time of the whole browser: ${(hoverCpu / enemies.length).toFixed(1)} ms an enemy, drawn`);
} finally {
  await browser.close();
  await server.close();
}
