import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findProgram } from '../../scripts/programs.ts';
import type { Point } from '../../src/geometry/point.ts';
import { freePort } from '../../src/server/testing/processes.ts';

// Playwright drives only its own builds of Firefox and WebKit. These drive the ones that a system installs.

export interface Driver {
  open(url: string): Promise<unknown>;
  /** The value of an expression in the page, once it is settled. */
  evaluate<T>(expression: string): Promise<T>;
  /** Presses the mouse at the first point, and lets go at the last. */
  press(...points: Point[]): Promise<unknown>;
  close(): Promise<unknown>;
}

const WINDOW = { width: 1280, height: 800 };

export async function firefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox'),
    defaultViewport: WINDOW,
    timeout: 120_000,
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression) as Promise<never>,
    async press(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function webkit(): Promise<Driver> {
  const screen = `${WINDOW.width}x${WINDOW.height + 100}x24`;
  const display = spawn(findProgram('xvfb'), ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', screen]);
  const [number] = await once(display.stdout, 'data');
  const port = await freePort();
  const server = spawn(findProgram('webkit'), [`--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${String(number).trim()}`,
      LANG: 'C.UTF-8',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const stop = () => [server, display].map((child) => child.kill());
  async function ask(path: string, body?: unknown, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await expect(() => ask('status')).toPass({ timeout: 60_000 });
    const session = `session/${(await ask('session', { capabilities: {} })).sessionId}`;
    await ask(`${session}/window/rect`, WINDOW);
    return {
      open: (url) => ask(`${session}/url`, { url }),
      evaluate: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      press(...points) {
        const [first, ...rest] = points.map(({ x, y }) => ({
          type: 'pointerMove',
          x: Math.round(x),
          y: Math.round(y),
        }));
        const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
        return ask(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => ask(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
