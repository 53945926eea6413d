import { expect, test } from '@playwright/test';
import { BESTIARY } from '../src/armies/index.ts';
import { draftFrom, readScenario } from '../src/formats/scenario.ts';
import { expectAccessible } from './axe.ts';
import { button, chooseFile, downloaded } from './shell/steps.ts';

/** Drags the mouse through points of a standard table, in inches. With one point, it is a click. */
async function drag(page, ...points) {
  const box = await page.getByRole('application').boundingBox();
  const scale = Math.min(box.width / 74.4, box.height / 50.4);
  for (const [index, [x, y]] of points.entries()) {
    await page.mouse.move(box.x + box.width / 2 + (x - 36) * scale, box.y + box.height / 2 - (y - 24) * scale);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const draft = async (page) => draftFrom(JSON.parse(await downloaded(page, button(page, 'Export'))), BESTIARY).value;
const near = (points) => points.map((point) => point.map((inches) => expect.closeTo(inches, 0)));

test('terrain is drawn, moved, reshaped and undone, over an uploaded map', async ({ page }) => {
  await page.goto('#/editor/new');
  await button(page, 'Building').click();
  await drag(page, [20, 20], [24, 22], [30, 26]);
  await drag(page, [25, 23], [30, 23], [35, 25]);
  await drag(page, [40, 28], [42, 29], [44, 31]);
  await page.keyboard.press('ArrowLeft');
  expect((await draft(page)).terrain).toEqual([
    {
      kind: 'building',
      polygon: near([
        [29, 22],
        [39, 22],
        [43, 31],
        [29, 28],
      ]),
    },
  ]);

  await drag(page, [43, 31], [35, 20], [25, 24]);
  await expect(page.getByRole('alert').getByRole('link')).toHaveAttribute('href', '#/rules/terrain');
  await expect(button(page, 'Play')).toBeDisabled();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('alert')).toBeHidden();

  await button(page, 'Woods').click();
  await drag(page, [50, 20], [60, 20], [62, 28], [52, 30]);
  await expectAccessible(page);
  await chooseFile(page, 'Upload a map', 'not a picture');
  await expect(page.getByText('is not a picture')).toBeVisible();
  await chooseFile(page, 'Upload a map', await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 100 } }));
  await button(page, 'Fit the table to it').click();
  await page.reload();
  const { table, terrain } = await draft(page);
  expect(table).toEqual({ width: 72, depth: 36, mat: expect.stringMatching(/^data:image\/jpeg/) });
  expect(terrain.map(({ kind, polygon }) => [kind, polygon.length])).toEqual([
    ['building', 4],
    ['woods', 4],
  ]);
});

test('units, zones, objectives and rules make a file that opens again, simulates and plays', async ({ page }) => {
  await page.goto('#/editor/new');
  await button(page, 'Generate terrain').click();
  await expect(page.locator('.editor-item').first()).toBeVisible();
  await button(page, 'Clear it').click();
  await drag(page, [36, 44]);
  await drag(page, [60, 36], [62, 35], [66, 34]);
  const south = page.getByRole('region', { name: 'Player 1' }).locator('.editor-item > button');
  await south.nth(1).click();
  await page.getByLabel('Starts').selectOption('placed');
  await page.getByLabel('North (″)').fill('20');
  await expect(page.getByRole('alert').getByRole('link')).toHaveAttribute('href', '#/rules/deployment-zone');
  await expectAccessible(page);
  await button(page, 'Let placed units stand anywhere').click();
  await south.nth(2).click();
  await page.getByLabel('Starts').selectOption('arrives');
  await page.getByLabel('Edge').selectOption('west');

  await tab(page, 'Victory');
  await page.getByLabel('How it is won').selectOption('objectives');
  await page.getByLabel('Stop at a round limit').check();
  await page.getByLabel('Round limit', { exact: true }).fill('4');
  await drag(page, [36, 24], [38, 26], [40, 28]);
  await tab(page, 'Rules');
  await page.getByLabel('Search').fill('moraleDC');
  await page.getByRole('tabpanel').getByRole('spinbutton').fill('12');

  const file = await downloaded(page, button(page, 'Export'));
  const { value } = await readScenario(file, BESTIARY);
  expect(value).toMatchObject({
    deployment: 'free',
    victory: {
      kind: 'objectives',
      rounds: 4,
      markers: near([
        [18, 24],
        [40, 28],
        [54, 24],
      ]),
    },
    rules: { moraleDC: 12 },
  });
  expect(value.players[0].units.slice(0, 2)).toMatchObject([
    { at: { y: 20 } },
    { arrives: { round: 3, edge: 'west' } },
  ]);
  expect(value.players[1].zone).toEqual([12, 34, 66, 48]);

  await page.getByRole('link', { name: 'All scenarios' }).click();
  await expect(page.getByRole('link', { name: 'My scenario' })).toBeVisible();
  await chooseFile(page, 'Open a file', file);
  expect(JSON.parse(await downloaded(page, button(page, 'Export')))).toEqual(JSON.parse(file));
  await button(page, 'Simulate').click();
  await expect(page.getByRole('heading', { name: 'Who wins' })).toBeVisible({ timeout: 60_000 });
  await page.goBack();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/play\//);
});

test('on a phone, the table stays in view while the last of its list is edited', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/editor/relief-of-oakham');
  await page.locator('.editor-item > button').last().click();
  await page.locator('.editor-item.open input').first().focus();
  await expect(page.getByRole('application')).toBeInViewport({ ratio: 0.9 });
});
