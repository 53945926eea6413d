import { expect, test } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { button, downloaded } from './shell/steps.ts';

/** Stands in for the browser's answer, and counts the times that it is asked. */
const answering = (page, granted) =>
  page.addInitScript((granted) => {
    window.timesAsked = 0;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => ++window.timesAsked > 0 && granted;
  }, granted);

async function makeArmy(page, name) {
  await page.goto('#/armies/new');
  await page.getByLabel('Army name').fill(name);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
}

test('storage is asked to persist once there is something to keep, and a backup is offered if it will not', async ({
  page,
}) => {
  await answering(page, false);
  await page.goto('#/armies');
  await expect(page.getByRole('heading', { name: 'Ready lists' })).toBeVisible();
  expect(await page.evaluate(() => window.timesAsked)).toBe(0);
  await makeArmy(page, 'The Red Hand');
  await page.goto('#/');
  const offer = page.getByRole('contentinfo').filter({ hasText: 'may clear' });
  await expect(offer).toContainText('no backup yet');
  expect(await page.evaluate(() => window.timesAsked)).toBe(1);
  await expectAccessible(page);
  expect(await downloaded(page, button(offer, 'Download a backup'))).toContain('The Red Hand');
  await page.reload();
  await expect(offer).toContainText(/Last backup: .*20\d\d/);
});

test('a browser that promises to keep things is not nagged', async ({ page }) => {
  await answering(page, true);
  await makeArmy(page, 'The Red Hand');
  await page.goto('#/settings');
  await expect(page.getByText(/has promised to keep/)).toBeVisible();
  await page.goto('#/');
  await expect(page.getByText(/may clear/)).toHaveCount(0);
});

test('two tabs on one army keep each other’s changes, and both versions if they collide', async ({ page, context }) => {
  await makeArmy(page, 'First');
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel('Budget').fill('777');
  await expect(page.getByLabel('Budget')).toHaveValue('777');
  await page.getByLabel('Army name').fill('Second');
  await expect(other.getByLabel('Army name')).toHaveValue('Second');
  await other.reload();
  await expect(other.getByLabel('Budget')).toHaveValue('777');

  // A tab that is frozen in the background hears nothing.
  await page.evaluate(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await page.getByLabel('Army name').fill('Mine');
  await page.getByRole('link', { name: 'Armies' }).first().click();
  await expect(page.getByRole('link', { name: 'Mine', exact: true })).toBeVisible();
  await other.getByLabel('Army name').fill('Yours');
  await expect(other.getByText(/Both versions are kept/)).toBeVisible();
  for (const name of ['Mine', 'Yours']) await expect(page.getByRole('link', { name, exact: true })).toBeVisible();
});

test('a simulation’s form and results outlast a reload', async ({ page }) => {
  await page.goto('#/simulate/first-blood');
  await page.getByLabel('Battles', { exact: true }).fill('7');
  await page.getByLabel('Seed').fill('ford');
  await button(page, 'Simulate').click();
  await expect(page.getByText(/^7 battles in/)).toBeVisible({ timeout: 60_000 });
  const before = await downloaded(page, button(page, 'JSON'));
  await page.reload();
  await expect(page.getByLabel('Seed')).toHaveValue('ford');
  expect(await downloaded(page, button(page, 'JSON'))).toBe(before);
});

test('changes to a creature that are not yet done outlast a reload, and not a Cancel', async ({ page }) => {
  await page.goto('#/armies/orcs-warband');
  const edit = () =>
    page
      .getByRole('article')
      .first()
      .getByRole('button', { name: /^Edit the creature/ })
      .first()
      .click();
  const name = page.getByRole('dialog').getByLabel('Name', { exact: true }).first();
  await edit();
  const before = await name.inputValue();
  await name.fill('Grey orc');
  await page.reload();
  await edit();
  await expect(name).toHaveValue('Grey orc');
  await button(page.getByRole('dialog'), 'Cancel').click();
  await edit();
  await expect(name).toHaveValue(before);
});
