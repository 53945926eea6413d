import { expect, test } from '@playwright/test';
import { builtInScenario } from '../src/armies/index.ts';
import { playSample } from '../src/simulation/batch.ts';
import { simulate } from '../src/simulation/simulate.ts';
import { expectAccessible } from './axe.ts';
import { button, chooseFile, downloaded } from './shell/steps.ts';

test('workers give Node’s result, a sample opens as the same battle, and Back keeps the results', async ({ page }) => {
  const scenario = builtInScenario('first-blood');
  await page.goto('#/simulate/first-blood');
  await page.getByLabel('Battles', { exact: true }).fill('20');
  await page.getByLabel('Seed').fill('ford');
  await button(page, 'Simulate').click();
  const expected = await simulate(scenario, { battles: 20, seed: 'ford' });
  await expect(page.getByText(/^20 battles in/)).toBeVisible({ timeout: 60_000 });
  expect(JSON.parse(await downloaded(page, button(page, 'JSON')))).toEqual({
    ...expected,
    seconds: expect.any(Number),
  });
  expect(await downloaded(page, button(page, 'CSV'))).toMatch(new RegExp(`,side,south,.*,20,${expected.wins.south},`));
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Worst/ }).click();
  await expect(page).toHaveURL(/#\/replay\//);
  const { record } = playSample(scenario, expected.bots, expected.sides[0].samples.worst.seed);
  const exported = await downloaded(page, page.getByRole('button', { name: /^Export/ }).first());
  expect(JSON.parse(exported)).toEqual(JSON.parse(JSON.stringify(record)));
  await page.goBack();
  await expect(page.getByText(/^20 battles in/)).toBeVisible();
});

test('a comparison that is stopped keeps what it has, and ends its workers', async ({ page }) => {
  await page.goto('#/simulate/first-blood');
  await page.getByLabel('Compare with').selectOption('without:{"terrain":0}');
  await page.getByLabel('Battles', { exact: true }).fill('1000000');
  await button(page, 'Simulate').click();
  await expect(page.getByText(/points \(95% interval/).first()).toBeVisible({ timeout: 60_000 });
  await button(page, 'Stop').click();
  await expect(page.getByText(/^Stopped after [\d,]+ of 1,000,000 battles/)).toHaveCount(2);
  await expect.poll(() => page.workers().length).toBe(0);
  const report = JSON.parse(await downloaded(page, button(page, 'JSON')));
  expect(report.variant.scenario).toMatch(/^Without /);
  expect(report.changes[0].share).toBeCloseTo(report.variant.sides[0].share - report.sides[0].share);

  await chooseFile(page, 'Open a file', '{"format": "hueste/scenario@9"}');
  await expect(page.getByRole('alert')).toContainText('newer');
  await expect(button(page, 'Simulate')).toBeDisabled();
});
