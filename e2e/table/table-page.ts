import { expect, type Locator, type Page } from '@playwright/test';
import type { Point } from '../../src/geometry/point.ts';
import { Battle } from '../../src/rules/battle.ts';
import { type Position, type Unit, unitOf } from '../../src/rules/position.ts';
import { type BattleRecord, type Entry, positionFrom, standingPlays } from '../../src/rules/record.ts';
import type { Driver } from '../../src/web/game/game.ts';
import type { BattleSetup, BattleSummary } from '../../src/web/storage/battles.ts';
import { DATABASE } from '../../src/web/storage/database.ts';
import { type Camera, toScreen } from '../../src/web/table/camera.ts';

const ID = 'battle';
/** Longer than the gap in a double tap. */
const FINGER_PAUSE = 450;

/** A saved battle, opened in the page. */
export class TablePage {
  readonly board: Locator;
  readonly prompt: Locator;

  constructor(readonly page: Page) {
    this.board = page.locator('.battle-board');
    this.prompt = page.locator('.battle-prompt');
  }

  /** Saves the record as the page would, so that its dice are known. `drivers` are in seat order. */
  static async open(page: Page, record: BattleRecord, drivers: readonly Driver[], base = './'): Promise<TablePage> {
    const { entries, ...head } = record;
    const { players, name } = record.scenario;
    const { round, result } = new Battle(record).position;
    const setup = { seats: players.map(({ id }, seat) => ({ player: id, driver: drivers[seat] ?? 'sergeant' })) };
    const summary = { id: ID, setup, title: { name }, players, round, result, length: entries.length, updated: 0 };
    await page.goto(base);
    // The front page makes the database as it looks for battles in progress.
    await expect
      .poll(() => page.evaluate('indexedDB.databases().then((all) => all.length)'), { timeout: 60_000 })
      .toBeGreaterThan(0);
    await inStores(
      page,
      `stores.objectStore('battles').put(data.summary);
       stores.objectStore('heads').put(data.head, id);
       stores.objectStore('entries').clear();
       data.entries.forEach((entry, i) => stores.objectStore('entries').put(entry, [id, i]));
       return stores.objectStore('battles').count();`,
      { summary, head, entries },
    );
    await page.goto(`${base}#/play/${ID}`);
    await page.locator('canvas[data-camera]').waitFor();
    return new TablePage(page);
  }

  /** What the page has saved. */
  entries(): Promise<Entry[]> {
    return inStores(this.page, `return stores.objectStore('entries').getAll();`);
  }

  /** The kinds of the orders that stand. */
  async orders(): Promise<string[]> {
    return standingPlays(await this.entries()).flatMap((play) => (play.type === 'order' ? play.order.type : []));
  }

  async setup(): Promise<BattleSetup> {
    return (await inStores<BattleSummary>(this.page, `return stores.objectStore('battles').get(id);`)).setup;
  }

  /** A double click or a double tap on the spot where a control is, whatever comes there next. */
  async pressTwice(control: Locator, finger: boolean): Promise<void> {
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    if (!box) throw new Error('There is no such control');
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (!finger) return this.page.mouse.dblclick(x, y, { delay: 40 });
    await this.page.waitForTimeout(FINGER_PAUSE);
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [i, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      // Stamped with its time, so that a busy machine does not make it two taps.
      const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + i * 0.06 });
      await this.page.waitForTimeout(60);
    }
    await session.detach();
    await this.page.waitForTimeout(FINGER_PAUSE);
  }

  /** Waits until the page has saved so many entries. */
  async saved(count: number): Promise<void> {
    await expect.poll(async () => (await this.entries()).length, { intervals: [30] }).toBeGreaterThanOrEqual(count);
  }

  async position(): Promise<Position> {
    const { scenario } = await inStores<BattleRecord>(this.page, `return stores.objectStore('heads').get(id);`);
    return positionFrom(scenario, standingPlays(await this.entries()));
  }

  async unit(id: string): Promise<Unit> {
    return unitOf(await this.position(), id);
  }

  async camera(): Promise<Camera> {
    await this.page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    return JSON.parse((await this.board.locator('canvas[data-camera]').getAttribute('data-camera')) ?? '');
  }

  /** Where points of the table are on the page. */
  async pixels<const T extends readonly Point[]>(...points: T): Promise<{ [K in keyof T]: Point }> {
    const [camera, box] = await Promise.all([this.camera(), this.board.boundingBox()]);
    const pixels = points.map((point) => toScreen(camera, point));
    return pixels.map(({ x, y }) => ({ x: x + (box?.x ?? 0), y: y + (box?.y ?? 0) })) as { [K in keyof T]: Point };
  }

  async click(point: Point): Promise<void> {
    const [{ x, y }] = await this.pixels(point);
    await this.page.mouse.click(x, y);
  }

  async hover(point: Point): Promise<void> {
    const [{ x, y }] = await this.pixels(point);
    await this.page.mouse.move(x, y);
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.dragPixels(...(await this.pixels(from, to)));
  }

  async dragPixels(from: Point, to: Point): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async tap(point: Point): Promise<void> {
    const [{ x, y }] = await this.pixels(point);
    await this.page.touchscreen.tap(x, y);
  }

  /** Real touches: each finger goes from one pixel to another. */
  async swipe(...fingers: readonly (readonly [Point, Point])[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (const share of [0, 0.3, 0.6, 1]) {
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
      await session.send('Input.dispatchTouchEvent', { type: share === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    // A finger that lifts at speed is a fling, and the browser spends the next tap on stopping it.
    await this.page.waitForTimeout(150);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }
}

/** Runs a function body on the page's stores, and gives the result of the request that it returns. */
function inStores<T>(page: Page, body: string, data?: unknown): Promise<T> {
  return page.evaluate(`new Promise((resolve, reject) => {
    const opening = indexedDB.open('${DATABASE.name}');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const stores = opening.result.transaction(['battles', 'heads', 'entries'], 'readwrite');
      const request = ((id, data) => { ${body} })('${ID}', ${JSON.stringify(data)});
      stores.oncomplete = () => { opening.result.close(); resolve(request.result); };
      stores.onabort = () => reject(stores.error);
    };
  })`);
}
