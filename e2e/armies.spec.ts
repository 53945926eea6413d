import { expect, test } from '@playwright/test';
import { ARMY_SIZES, BESTIARY, priceOfArmy } from '../src/armies/index.ts';
import { readArmy } from '../src/formats/army.ts';
import { expectAccessible } from './axe.ts';
import { button, chooseFile, downloaded } from './shell/steps.ts';

const offer = (within, name) => within.locator('.builder-offers').getByRole('button', { name });

test('an army is built, judged, saved, exported, shared and taken to a battle', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/armies');
  await expect(page.getByRole('heading', { name: 'Ready lists' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'New army' }).click();
  await page.getByLabel('Army name').fill('=The <b>Red</b> Hand');
  await page.getByLabel('Search').fill('orco');
  await offer(page, /^Orc \d+ pts/).click();

  const orcs = page.getByRole('article', { name: 'Orcs' });
  await orcs.getByLabel('Figures').fill('26');
  await expect(orcs.getByRole('link', { name: 'See the rule' })).toHaveAttribute('href', '#/rules/fits-tray');
  await expect(button(page, 'Play')).toBeDisabled();
  await orcs.getByLabel('Figures').fill('25');
  await button(orcs, 'Add a commander').click();
  await page.getByRole('dialog').getByRole('tab', { name: 'Heroes' }).click();
  await page.getByRole('dialog').getByLabel('Level').fill('7');
  await offer(page.getByRole('dialog'), /^Level 7 wizard/).click();
  await expect(orcs.getByLabel('Figures')).toHaveValue('24');
  await orcs.getByLabel('Commander’s name').fill('Zarna');

  await page.getByRole('tab', { name: 'Mounted' }).click();
  await page.getByLabel('Rider').selectOption({ label: 'Goblin' });
  await page.getByLabel('Mount', { exact: true }).selectOption({ label: 'Worg' });
  await offer(page, /^Goblin on worg/).click();
  await page.getByLabel('Budget').fill('50');
  await expect(page.getByRole('alert')).toContainText('over its budget of 50');
  await expect(button(page, 'Play')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Budget')).toHaveValue(String(ARMY_SIZES[1].budget));
  await page.getByLabel('Budget').fill('5000');

  const file = await downloaded(page, button(page, 'Export'));
  const { value: army } = await readArmy(file, BESTIARY);
  expect(army.units).toMatchObject([{ count: 24, commander: { name: 'Zarna' } }, { creature: 'goblin-on-worg' }]);
  await page.reload();
  await expect(page.getByText(`${priceOfArmy(army).toLocaleString('en')} of 5,000 points`)).toBeVisible();

  const copied = async (name) => {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await button(page, name).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe('');
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied('Copy as text')).toContain('24 Orcs, with Zarna (Level 7 wizard) at the rear');
  expect(await downloaded(page, button(page, 'CSV'))).toContain('Goblin on worg');
  await page.goto(await copied('Share link'));
  await expect(button(page, 'Save to my armies')).toBeVisible();
  expect(JSON.parse(await downloaded(page, button(page, 'Export')))).toEqual(JSON.parse(file));
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/new\?army=/);
  await expect(page.locator('option:checked', { hasText: '=The <b>Red</b> Hand' })).toHaveCount(1);
});

test('a creature is priced as it is edited, and can be made a commander with a power', async ({ page }) => {
  await page.goto('#/armies/creature/ogre');
  const price = async () => Number(await page.locator('.creature-price strong').textContent());
  await expect.poll(price).toBe(BESTIARY.creatures.ogre.points);
  await page.getByLabel('Name').fill('Ogre mage');
  await page.getByLabel('Damage', { exact: true }).first().fill('2d');
  await expect(page.getByText('Such as 1d8+2')).toBeVisible();
  expect(await price()).toBe(BESTIARY.creatures.ogre.points);
  await page.getByLabel('It is a commander').check();
  const commanding = await price();
  expect(commanding).toBeGreaterThan(BESTIARY.creatures.ogre.points);
  await page.getByLabel('Add a power…').selectOption({ label: 'Fireball' });
  await expect.poll(price).toBeGreaterThan(commanding);
  await expect(page.getByLabel('Add a power…')).toHaveValue('-1');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'All armies' }).click();
  await button(page, 'Delete: Ogre mage').click();
  await expect(page.getByRole('link', { name: 'Ogre mage' })).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.getByRole('link', { name: 'Ogre mage' })).toBeVisible();

  await chooseFile(page, 'Open a file', 'format: hueste/army@1\nunits:\n  - creature: ork\n');
  await expect(page.getByRole('alert')).toContainText(/line 3.*Did you mean “orc”/i);
  await chooseFile(page, 'Open a file', 'format: hueste/army@1\nname: Mob\nunits:\n  - {creature: orc, count: 30}\n');
  await expect(page.getByRole('heading', { name: 'Mob' })).toBeVisible();
  await expect(page.getByText('1 problem')).toBeVisible();
});
