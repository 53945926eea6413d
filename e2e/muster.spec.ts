import { expect, type Page, test } from '@playwright/test';
import { expectAccessible } from './axe.ts';

const list = (page: Page) => page.getByLabel('The armies', { exact: true });
const side = (page: Page, nth: number) => page.locator('.muster-host').nth(nth);

test('questions are answered and entries corrected with a click, and both outlast typing and a reload', async ({
  page,
}) => {
  await page.goto('#/campaign');
  await list(page).fill('a few hundred orcs and 6 zorblings against 120 militia and 20 gnolls');
  await expect(page.getByText('Which creature is “6 zorblings”?')).toBeVisible();
  await expect(page.getByText('“a few hundred orcs” is taken as 300.')).toBeVisible();
  await expect(page.locator('.muster-text mark')).toHaveText([
    'a few hundred orcs',
    '6 zorblings',
    '120 militia',
    '20 gnolls',
  ]);
  await expect(page.getByText('This battle leaves out the entry that is still a question.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Resolve it now' })).toBeEnabled();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Choose the creature…' }).click();
  await page.getByRole('dialog').getByRole('searchbox').fill('troll');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Troll/ })
    .first()
    .click();
  await page.getByLabel('Side of “20 gnolls”').selectOption({ label: 'Orcs' });
  await page.getByLabel('Arrival of “20 gnolls”').selectOption('Round 3');
  await page.getByLabel('Number of “a few hundred orcs”').fill('40');
  await expect(list(page)).toHaveValue(
    '40 orcs and 6 zorblings {as Troll} against 120 militia and 20 gnolls {side 1; round 3}',
  );

  await list(page).press('Control+Home');
  await page.keyboard.type('2 ogres, ');
  await page.reload();
  await expect(side(page, 0)).toContainText('68 figures');
  await expect(side(page, 0).getByLabel('Arrival of “20 gnolls”')).toHaveValue('3');
  await expect(page.locator('p.muster-question')).toHaveCount(0);
});

test('a hero’s typed name stays with that hero, and the game is chosen once', async ({ page }) => {
  await page.goto('#/campaign');
  await list(page).fill('20 orcs against a level 5 fighter');
  await page.getByLabel('Level 5 fighter', { exact: true }).pressSequentially('Mira of the Vale', { delay: 60 });
  await page.getByLabel('Your game').selectOption('5e');
  await page.reload();
  await list(page).press('Control+Home');
  await page.keyboard.type('a level 5 fighter and ');
  await expect(page.getByLabel('Level 5 fighter', { exact: true })).toHaveCount(2);
  await expect(page.getByLabel('Level 5 fighter', { exact: true }).first()).toHaveValue('');
  await expect(side(page, 1)).toContainText('Mira of the Vale');
  await expect(page.getByText('with figures in the scale of 5e')).toBeVisible();
});
