import { expect, type Page, test } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { button, chooseFile, downloaded } from './shell/steps.ts';

const sheet = (name: string, pronouns: string, kind: string, hp: number) => `${name}
Medium humanoid (human), lawful good
${kind} 9
Pronouns: ${pronouns}
Armor Class 20
Hit Points ${hp}
Speed 30 ft.
Actions
Longsword. Melee Weapon Attack: +9 to hit, reach 5 ft., one target. Hit: 10 (1d8 + 6) slashing damage.`;

const PARTY = [sheet('Mira Vale', 'she/her', 'Fighter', 88), sheet('Sister Ansa', 'she/her', 'Paladin', 80)];

const list = (page: Page) => page.locator('.muster-writing textarea');
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();
const side = (page: Page, name: string) => page.locator('.campaign-side', { has: page.getByRole('heading', { name }) });
const member = (page: Page, name: string) => page.locator('.campaign-members li', { hasText: name });

async function enter(page: Page): Promise<string> {
  await expect(button(page, 'Enter it in the campaign')).toBeVisible({ timeout: 90_000 });
  const told = await page.locator('.campaign-short').innerText();
  await button(page, 'Enter it in the campaign').click();
  await expect(page.getByRole('heading', { name: 'Between battles' })).toBeVisible();
  return told;
}

/** Everybody who went down lives, and a week passes. */
async function recover(page: Page): Promise<void> {
  for (const hero of await page
    .locator('.campaign-fates fieldset')
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? ''))) {
    const fate = page.getByRole('group', { name: hero, exact: true });
    await button(fate, 'Lives').press('Enter');
    await expect(fate).toBeHidden();
  }
  await page.getByLabel('Days').fill('9');
  await page.getByLabel('Recruits trickle in').check();
  await page.reload();
  await expect(page.getByLabel('Recruits trickle in')).toBeChecked();
  await button(page, 'Rest').click();
  await expect(page.getByText('9 days have passed')).toBeVisible();
}

async function savedCampaign(page: Page) {
  return JSON.parse(await downloaded(page, button(page, 'Download the campaign')));
}

test('one party fights a field battle, a siege and a last stand, across reloads and a restored backup', async ({
  page: home,
  browser,
}) => {
  test.setTimeout(400_000);
  let page = home;
  await page.goto('#/campaign');
  await button(page, 'New campaign').click();
  await page.getByRole('dialog').getByLabel('Name').fill('The war of the marches');
  await page.keyboard.press('Enter');
  await tab(page, 'Rosters');
  await button(page, 'Add a side').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Oakham');
  await page.keyboard.press('Enter');
  await button(side(page, 'Oakham'), 'Recruits').click();
  await button(page, 'Paste characters').click();
  await page.getByRole('dialog').last().getByRole('textbox').first().fill(PARTY.join('\n\n'));
  await page.locator('.import-add').click();
  await expect(member(page, 'Sister Ansa')).toContainText('80 of 80 hp');

  // The field battle. The party has slain the enemy's chief.
  await tab(page, 'Next battle');
  await list(page).fill('Oakham:\n40 men-at-arms\nThe Horde:\n25 orcs\nGrukk the ogre');
  await button(page, 'Weigh it').click();
  await expect(page.locator('.campaign-deeds li')).toContainText(/Slain: Grukk.*% without, .*% with/, {
    timeout: 120_000,
  });
  await page.getByLabel('Slain: Grukk', { exact: true }).check();
  await page.reload();
  await expect(page.getByLabel('Slain: Grukk', { exact: true })).toBeChecked();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(390);
  await expectAccessible(page);
  await button(page, 'Resolve it now').click();
  const field = await enter(page);
  expect(field).toMatch(/Grukk.*Mira Vale/s);
  expect(field).not.toMatch(/the (mira|sister)/i);
  await recover(page);
  await expectAccessible(page);

  // The paladin takes command of a unit, and the siege is typed as only what is new.
  await button(member(page, 'Sister Ansa'), 'Change Sister Ansa').click();
  await page.getByRole('dialog').getByLabel('Leads').selectOption({ index: 1 });
  await page.reload();
  await expect(page.getByRole('dialog').getByLabel('Leads')).not.toHaveValue('');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(member(page, 'Sister Ansa')).toContainText('Leads');
  await tab(page, 'Next battle');
  await expect(list(page)).toHaveValue('');
  await list(page).fill('Oakham:\nin a stockade\nThe Horde:\n40 orcs');
  await page.locator('.campaign-deeds').getByLabel('Deed', { exact: true }).selectOption('gate');
  await button(page, 'Weigh it').click();
  await page.getByLabel(/^Opened: /).check();
  await button(page, 'Resolve it now').click();
  expect(await enter(page)).toContain('gate');
  await recover(page);
  const before = await savedCampaign(page);

  // Another browser restores the backup, and the war goes on there.
  await page.goto('#/settings');
  const backup = await downloaded(page, button(page, 'Download a backup'));
  page = await (await browser.newContext()).newPage();
  await page.goto('#/settings');
  await chooseFile(page, 'Restore a backup', backup);
  await page.goto('#/');
  await page.getByRole('link', { name: /The war of the marches/ }).click();
  expect(await savedCampaign(page)).toEqual(before);

  // The last stand: Mira alone, against a foe whom the game master plays at the table.
  await tab(page, 'Next battle');
  for (const name of ['Oakham', 'The Horde']) {
    const ticks = page.getByRole('group', { name, exact: true }).first().getByRole('checkbox');
    await expect(ticks.first()).toBeVisible();
    for (const tick of (await ticks.all()).slice(1)) await tick.uncheck();
  }
  await page.getByRole('checkbox', { name: /^Mira Vale/ }).check();
  await list(page).fill('The Horde:\nOld Moss the troll');
  await button(page, 'Watch and step in').click();
  const meeting = page.getByRole('dialog', { name: 'Mira Vale meets Old Moss' });
  await meeting.getByLabel(/^Mira Vale: hit points/).fill('0', { timeout: 120_000 });
  await expectAccessible(page);
  await button(meeting, 'Enter the outcome').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Chronicle and campaign' }).click();
  expect(await enter(page)).toMatch(/Mira Vale (met|and|fought) Old Moss/);
  await expect(page.getByRole('group', { name: 'Mira Vale' })).toContainText('Left to the enemy');
  await button(page, 'Captive').click();
  await expect(member(page, 'Mira Vale')).toContainText('captive');

  await tab(page, 'Chronicle');
  await expect(page.getByRole('article')).toContainText(
    /three battles.*Mira Vale (fought in|saw|served in) three battles/s,
  );
  await expectAccessible(page);
  const after = await savedCampaign(page);
  expect(after.members.slice(0, before.members.length)).toEqual(before.members);

  await tab(page, 'History');
  await expectAccessible(page);
  await button(page, 'Undo the last battle').click();
  await button(page.getByRole('dialog'), 'Undo').click();
  await expect(button(page, 'Enter it in the campaign')).toBeVisible();
  expect(await savedCampaign(page)).toEqual(before);
});
