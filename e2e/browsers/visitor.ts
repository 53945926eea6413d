import { expect } from '@playwright/test';
import type { Point } from '../../src/geometry/point.ts';
import { toScreen } from '../../src/web/table/camera.ts';
import type { Driver } from './drivers.ts';

const PATIENCE = { timeout: 40_000, intervals: [50] };
/** The page ignores a press that follows another too closely to have been meant. */
const BETWEEN_PRESSES_MS = 500;

/** Notes every uncaught error, and keeps each download in the page. */
function watch() {
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI, sourceFile }) =>
    window.faults.push(`${blockedURI} in ${sourceFile}`),
  );
  HTMLAnchorElement.prototype.click = function () {
    window.downloaded = this.href;
  };
}

function middleOf(selector, words) {
  const found = [...document.querySelectorAll(selector)].findLast(
    (each) =>
      each.getClientRects().length > 0 && !each.disabled && `${each.textContent} ${each.ariaLabel}`.includes(words),
  );
  if (!found) return null;
  found.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = found.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The few things that a person does, in any browser that has a `Driver`. */
export class Visitor {
  constructor(readonly driver: Driver) {}

  run(work, ...values) {
    return this.driver.evaluate(`(${work})(...${JSON.stringify(values)})`);
  }

  async open(url: string) {
    await this.driver.open(url);
    await this.run(watch);
  }

  find(selector: string, words = ''): Promise<Point | null> {
    return this.run(middleOf, selector, words);
  }

  async waitFor(selector: string, words = ''): Promise<Point> {
    await expect
      .poll(() => this.find(selector, words), { ...PATIENCE, message: `${selector} ${words}` })
      .not.toBeNull();
    return this.find(selector, words);
  }

  async press(...points: Point[]) {
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_PRESSES_MS));
    await this.driver.press(...points);
  }

  async click(selector: string, words = '') {
    await this.waitFor(selector, words);
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_PRESSES_MS));
    await this.driver.press(await this.waitFor(selector, words));
  }

  /** Where a point of the table is in the window. */
  async pixel(point: Point): Promise<Point> {
    const { camera, x, y } = await this.run(() => {
      const canvas = document.querySelector('.battle-board canvas[data-camera]');
      const { x, y } = canvas.getBoundingClientRect();
      return { camera: JSON.parse(canvas.dataset.camera), x, y };
    });
    const within = toScreen(camera, point);
    return { x: x + within.x, y: y + within.y };
  }

  /** The bytes of what a button downloads. */
  async download(words: string): Promise<Buffer> {
    await this.click('button', words);
    await expect.poll(() => this.run(() => window.downloaded ?? null), PATIENCE).not.toBeNull();
    const bytes = await this.run(async () => {
      const address = window.downloaded;
      window.downloaded = null;
      return Array.from(new Uint8Array(await (await fetch(address)).arrayBuffer())).join();
    });
    return Buffer.from(bytes.split(',').map(Number));
  }
}
