import { expect, type Locator, type Page, test } from '@playwright/test';
import { waitingUnits } from '../../src/rules/census.ts';
import { fight, unit } from '../../src/rules/testing/battle.ts';
import { expectAccessible } from '../axe.ts';
import { TablePage } from './table-page.ts';

// Commanding an army: how few gestures it takes, and that a second press does no harm.

/** Twenty units in two lines, out of reach of an enemy that the computer keeps where it is. */
function twenty(page: Page): Promise<TablePage> {
  const south = Array.from({ length: 20 }, (_, i) =>
    unit(`s${i}`, 10, 'soldier', [11 + (i % 10) * 5.5, i < 10 ? 9 : 5, 0]),
  );
  const north = [20, 30, 40, 50].map((x) => unit(`n${x}`, 10, 'soldier', [x, 44, 180], { intent: { kind: 'hold' } }));
  return TablePage.open(page, fight(south, north).battle.record, ['here', 'sergeant']);
}

/** Counts every press of a pointer or a key from now on. */
async function countGestures(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(`window.gestures = 0;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.gestures++, true);`);
  return () => page.evaluate('window.gestures');
}

async function expectAdvanced(table: TablePage, inches: number): Promise<void> {
  await expect.poll(async () => (await table.position()).round, { timeout: 60_000 }).toBe(2);
  const { units } = await table.position();
  for (const { space, setup } of units.filter(({ player }) => player === 'south')) {
    expect(space.x).toBeCloseTo(setup.at.x, 2);
    expect(space.y - setup.at.y).toBeCloseTo(inches, 0);
  }
}

test('a plain move takes one gesture, even by the name plate, and twenty units advance in two', async ({ page }) => {
  const table = await twenty(page);
  const gestures = await countGestures(page);
  await table.drag({ x: 11, y: 8 }, { x: 11, y: 13 });
  await expect.poll(async () => (await table.unit('s0')).space.y).toBeCloseTo(14, 0);
  expect(await gestures()).toBe(1);
  await table.button('Undo').click();
  // The plate of a unit in the rear line hangs behind it.
  await table.click({ x: 22, y: 2.4 });
  await expect(page.locator('.battle-card h2').first()).toHaveText('Soldier 13');

  const before = await gestures();
  await table.drag({ x: 4, y: 26 }, { x: 68, y: 1 });
  await expect(page.getByRole('heading', { name: '20 units' })).toBeVisible();
  await expectAccessible(page);
  await table.drag({ x: 33, y: 8 }, { x: 33.4, y: 14 });
  await expectAdvanced(table, 6);
  expect((await gestures()) - before).toBe(2);
});

test('standing orders outlast a reload, and one press carries them out until a charge is on offer', async ({
  page,
}) => {
  const south = [unit('a', 10, 'soldier', [30, 9, 0]), unit('b', 10, 'soldier', [36, 9, 0])];
  const north = [unit('z', 10, 'soldier', [33, 40, 180], { intent: { kind: 'hold' } })];
  const table = await TablePage.open(page, fight(south, north).battle.record, ['here', 'sergeant']);
  await table.click({ x: 30, y: 8 });
  await table.button(/^Go/).click();
  await table.click({ x: 30, y: 35 });
  await table.click({ x: 36, y: 8 });
  const [{ x, y }] = await table.pixels({ x: 36, y: 35 });
  await page.mouse.click(x, y, { button: 'right' });
  await expect.poll(async () => Object.keys((await table.setup()).plans?.intents ?? {})).toContain('b');
  await page.reload();
  await table.button('Carry out').click();
  await expect(table.prompt).toContainText('is on offer', { timeout: 60_000 });
  expect((await table.position()).round).toBeGreaterThan(2);
  await expect(page.locator('.battle-confirm')).toHaveText('Charge');
});

const SCREENS = {
  'a desktop': { viewport: { width: 1440, height: 900 } },
  'a phone': { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test('every order button keeps its place, and pressed twice does its own job once', async ({ page }) => {
      const south = [10, 20, 30, 40].map((x) => unit(`s${x}`, 20, 'zealot', [x, 14, 0]));
      const north = [10, 20, 30, 40].map((x) => unit(`n${x}`, 20, 'zealot', [x, x === 20 ? 20 : 40, 180]));
      const table = await TablePage.open(page, fight(south, north).battle.record, ['here', 'here']);
      const places = () =>
        page
          .locator('.battle-buttons button')
          .evaluateAll((all) =>
            all.map((each) => each.getBoundingClientRect()).map(({ x, width }) => [x, width].map(Math.round).join()),
          );
      const atFirst = await places();
      const twice = async (button: Locator, orders: string[]) => {
        await expect(button).toBeEnabled();
        await table.pressTwice(button, 'hasTouch' in screen);
        await expect.poll(() => table.orders()).toEqual(orders);
        expect(await places()).toEqual(atFirst);
      };
      const press = (...keys: string[]) =>
        keys.reduce((done, key) => done.then(() => page.keyboard.press(key)), Promise.resolve());

      await press('n', 'ArrowUp');
      await twice(table.button('Cancel'), []);
      await expect(page.locator('.battle-card h2').first()).toHaveText('Zealot 1');
      await press('ArrowUp');
      await twice(table.button('Move'), ['move']);
      await twice(table.button('Undo'), []);
      await twice(table.button('Redo'), ['move']);
      await twice(table.button('Next unit'), ['move']);
      await expect(page.locator('.battle-card h2').first()).toHaveText('Zealot 3');
      await press('Shift+N', 't');
      await twice(table.button('Charge'), ['move', 'charge']);
      await twice(table.button('Undo'), ['move', 'charge']);
      await twice(page.getByRole('dialog').getByRole('button', { name: 'Cancel' }), ['move', 'charge']);
      await twice(table.button('End turn'), ['move', 'charge', 'endTurn']);
      expect((await table.position()).toAct).toBe('north');
      await twice(table.button('Hint'), ['move', 'charge', 'endTurn']);

      await expect(page.locator('.battle-reasons')).toBeVisible();
      await press('Escape', 'Escape', 'Escape');
      await twice(table.button('Concede'), ['move', 'charge', 'endTurn']);
      const concede = page.getByRole('dialog').getByRole('button', { name: 'Concede' });
      await table.pressTwice(concede, 'hasTouch' in screen);
      await table.pressTwice(table.button('Rematch'), 'hasTouch' in screen);
      await expect(page).not.toHaveURL(/\/battle$/);
      await page.goto('./');
      await expect(page.locator('.home-battles > li')).toHaveCount(2);
    });
  });
}

for (const [width, height] of [
  [740, 360],
  [667, 375],
]) {
  test.describe(`on a phone held sideways, ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('the table has most of the height, in the tutorial too, and an army advances in two gestures', async ({
      page,
    }) => {
      const table = await twenty(page);
      expect((await table.board.boundingBox()).height).toBeGreaterThan(height * 0.7);
      const gestures = await countGestures(page);
      await table.button('Select all').tap();
      await table.swipe(await table.pixels({ x: 33, y: 8 }, { x: 33, y: 14 }));
      await expectAdvanced(table, 6);
      expect(await gestures()).toBe(2);
      expect(waitingUnits(await table.position(), 'south')).toHaveLength(20);
      await expectAccessible(page);

      await page.goto('./#/tutorial/2');
      await expect(page.locator('.play-coach')).toBeInViewport();
      expect((await table.board.boundingBox()).height).toBeGreaterThan(height * 0.7);
    });
  });
}
