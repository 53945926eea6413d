import { readFile } from 'node:fs/promises';
import { expect, type Page, test } from '@playwright/test';
import { fixture } from '../src/import/statblock/testing/reading.ts';
import { FILES } from '../src/import/tools/testing/samples.ts';
import { expectAccessible } from './axe.ts';
import { button, chooseFile, downloaded } from './shell/steps.ts';

const [GUARD = '', LURKER = ''] = fixture('third-inline.txt').split('\n');

test.use({ permissions: ['clipboard-read', 'clipboard-write'], serviceWorkers: 'block' });

async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel('Stat blocks').focus();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

const card = (page: Page, name: string) => page.getByRole('article', { name });

test('from two pasted blocks to a finished battle', async ({ page }) => {
  await page.goto('#/import');
  await paste(page, GUARD);
  await expect(button(page, 'Start the battle')).toBeDisabled();
  await paste(page, LURKER);
  await expect(card(page, 'Ditch Lurker')).toContainText('Regeneration 1');
  await expectAccessible(page);
  await page.getByLabel('Who plays').selectOption('watch');
  await button(page, 'Start the battle').click();
  await page.getByRole('tab', { name: 'Game master' }).click();
  await button(page, 'Resolve now').click();
  await expect(page.locator('.end-verdict h3').first()).toHaveText(/victory|wins|draw/i, { timeout: 120_000 });
});

test('a creature is rearmed, corrected and saved, while a bad block is refused and mixed scales are converted', async ({
  page,
}) => {
  await page.goto('#/import');
  await paste(page, `${fixture('third-classic.txt')}\nGhost\nMedium undead\nhp 9\n\n${fixture('fifth-2024.txt')}`);
  await expect(page.getByRole('alert').filter({ hasText: '“Ghost” has no armour class' })).toBeVisible();
  await expect(page.getByText('Converted to the scale of')).toBeVisible();
  const brute = card(page, 'Quarry Brute');
  await expect(brute).toContainText('Banes: magic');
  await brute.getByLabel('Melee weapon').selectOption({ index: 1 });
  await expect(brute.getByText('Reach', { exact: true })).toBeVisible();

  await brute.getByRole('button', { name: /^Correct/ }).click();
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).first().fill('=<b>Slagback</b>');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await paste(page, GUARD);
  await expect(card(page, 'Toll Guard')).toBeVisible();
  expect(await downloaded(page, button(page, 'Download as CSV'))).toMatch(
    /\n'=<b>Slagback<\/b>,Large,7,17,56,6,.*glaive \+12/,
  );

  await button(page, 'Open in the editor').click();
  await expect(page).toHaveURL(/editor/);
  await page.goBack();
  await button(page, 'Save to my creatures').click();
  await expect(page.getByText('4 creatures saved.')).toBeVisible();
  await page.goto('#/armies');
  await page.reload();
  await expect(page.getByText('=<b>Slagback</b>').first()).toBeVisible();
});

test('the army template, downloaded and brought back, opens in the builder', async ({ page }) => {
  await page.goto('#/import');
  const download = page.waitForEvent('download');
  await button(page, 'Army list template, as XLSX').click();
  await chooseFile(page, 'Choose a file', await readFile(await (await download).path()));
  await expect(page.getByText('The Reed Wall (19')).toBeVisible();
  await button(page, 'Save, and open in the builder').click();
  await expect(page).toHaveURL(/#\/armies\/.+/);
  await expect(card(page, 'Fen fowler')).toBeVisible();
});

test('a paste, a dropped file and their corrections outlast a reload, and saving again replaces what was saved', async ({
  page,
}) => {
  await page.goto('#/import');
  await paste(page, GUARD);
  await chooseFile(page, 'Choose a file', Buffer.from(FILES.Foundry ?? ''));
  await expect(card(page, 'Rime Warden')).toContainText('Immune: cold');
  await button(page, 'Save to my creatures').click();
  await expect(page.getByText('2 creatures saved.')).toBeVisible();
  await card(page, 'Toll Guard')
    .getByRole('button', { name: /^Correct/ })
    .click();
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).first().fill('Gate Guard');
  await button(page, 'Done').click();

  await page.reload();
  await expect(card(page, 'Gate Guard')).toContainText('corrected');
  await expect(card(page, 'Rime Warden')).toBeVisible();
  await button(page, 'Save to my creatures').click();
  await expect(page.getByText('One creature saved.')).toBeVisible();
  await page.goto('#/armies');
  await expect(page.getByText('Gate Guard')).toHaveCount(1);
  await expect(page.getByText('Toll Guard')).toHaveCount(0);
});

test('the compendium is fetched only when it is searched, and its creatures join an army', async ({ page }) => {
  const fetched: string[] = [];
  page.on('response', async (response) => {
    if ((await response.text().catch(() => '')).includes('adult-red-dragon-5e')) fetched.push(response.url());
  });
  await page.goto('#/armies/new');
  await expect(page.getByLabel('Search')).toBeVisible();
  expect(fetched).toEqual([]);
  await page.getByLabel('Search').fill('capitan bandido');
  await page.getByRole('button', { name: /Bandit captain/ }).click();
  await expect(page).not.toHaveURL(/new$/);
  await page.reload();
  await expect(card(page, 'Bandit captain')).toBeVisible();
});

test.describe('on a Spanish phone, in the dark', () => {
  test.use({ locale: 'es-ES', colorScheme: 'dark', viewport: { width: 390, height: 844 } });

  test('the example is read, and fits the screen', async ({ page }) => {
    await page.goto('#/import');
    await button(page, 'Probar con un ejemplo').click();
    await expect(card(page, 'Sabueso del túmulo')).toContainText('Reducción de daño 2');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    await expectAccessible(page);
  });
});
