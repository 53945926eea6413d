import { expect, type Page, test } from '@playwright/test';
import { between, distance } from '../../src/geometry/point.ts';
import { Battle } from '../../src/rules/battle.ts';
import { waitingUnits } from '../../src/rules/census.ts';
import { isEnemy, type Unit } from '../../src/rules/position.ts';
import { file, patch, scenarioOf, unit } from '../../src/rules/testing/battle.ts';
import { expectAccessible } from '../axe.ts';
import { TablePage } from './table-page.ts';

// Whole battles against the computer, from deployment to victory, each by one way of giving orders.

const skirmish = scenarioOf(
  file([unit('foot', 15, 'zealot'), unit('giant', 1, 'titan')], [unit('mob', 6, 'soldier')], {
    deployment: 'zones',
    table: { width: 48, depth: 28 },
    terrain: [patch('woods', 2, 10, 8, 18)],
    victory: { kind: 'break' },
  }),
);

const WHOLE_BATTLE = /^deploy,deploy,move.*(charge|attack)/;

const open = (page: Page) => TablePage.open(page, Battle.start(skirmish, { seed: 3 }).record, ['here', 'sergeant']);

/** Activates units until the battle ends. Returns the kinds of order that the page saved for the person. */
async function fightOut(table: TablePage, activate: (unit: Unit, enemy: Unit) => Promise<void>): Promise<string[]> {
  const { page } = table;
  for (let orders = 0; orders < 30; orders++) {
    await expect.poll(async () => (await table.position()).toAct, { intervals: [30] }).not.toBe('north');
    const position = await table.position();
    if (position.stage === 'over') break;
    await page.locator('.battle-bar.mine').waitFor();
    const [waiting] = waitingUnits(position, 'south');
    const before = (await table.entries()).length;
    await activate(
      waiting,
      position.units.find((other) => isEnemy(waiting, other)),
    );
    await table.saved(before + 1);
  }
  expect((await table.position()).result?.winner).toBe('south');
  await expect(page.getByRole('dialog', { name: /You have won|Has ganado/ })).toBeVisible();
  return (await table.entries()).flatMap((entry) => (entry.by === 'south' ? entry.order.type : []));
}

test('a battle by mouse, with a reload in the middle', async ({ page }) => {
  const table = await open(page);
  await expectAccessible(page);
  const card = await table.button('Zealot').boundingBox();
  const [spot] = await table.pixels({ x: 20, y: 4 });
  await table.dragPixels({ x: card.x + 30, y: card.y + 30 }, spot);
  await table.drag({ x: 20, y: 4 }, { x: 16, y: 4 });
  await table.button('Deploy the rest').click();
  await expect.poll(async () => (await table.unit('foot')).space.centre.x).toBeCloseTo(16, 0);
  await expect(page.getByText(/^Round 1/).first()).toBeVisible();
  await page.reload();

  const orders = await fightOut(table, async ({ space }, enemy) => {
    await table.click(space.centre);
    if (await page.getByRole('button', { name: /^(Charge|Attack) / }).count()) {
      await table.hover(enemy.space.centre);
      await expect(page.getByRole('img', { name: /would lose/ }).or(page.getByText(/would take/))).toBeVisible();
      if (!(await page.locator('.battle-confirm').count())) await table.click(enemy.space.centre);
    } else if (!(await page.locator('.battle-confirm').count())) {
      await table.drag(space.centre, between(space.centre, enemy.space.centre, 0.4));
      return;
    }
    await page.locator('.battle-confirm').click();
  });
  expect(orders.join()).toMatch(WHOLE_BATTLE);
});

test('a battle by keyboard alone, read out as it goes', async ({ page }) => {
  const table = await open(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('f', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await expect(table.prompt).toContainText('Titan');
  await press('Enter', 'c');
  await expect.poll(() => table.unit('foot')).toMatchObject({ formation: 'unformed', space: { x: 22, y: 6 } });
  await expect(page.getByRole('log')).toContainText('Initiative');

  const orders = await fightOut(table, async () => {
    await press('n', 't');
    if (await page.locator('.battle-confirm:disabled').count()) await press('g', 'ArrowDown');
    await expect(table.board).toBeFocused();
    await press('Enter');
  });
  expect(orders.join()).toMatch(WHOLE_BATTLE);
});

test.describe('on a phone, in Spanish', () => {
  test.use({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'es-ES',
    colorScheme: 'dark',
  });

  test('a battle by touch', async ({ page }) => {
    const table = await open(page);
    await table.tap({ x: 18, y: 3 });
    await table.button('Colocar').tap();
    await table.button('Desplegar el resto').tap();
    await expect(page.getByText(/^Asalto 1/).first()).toBeVisible();
    await page.locator('.battle-bar.mine').waitFor();
    await expectAccessible(page);

    await table.button('Toda la mesa').tap();
    const whole = await table.camera();
    await table.swipe(
      [
        { x: 170, y: 300 },
        { x: 120, y: 300 },
      ],
      [
        { x: 220, y: 300 },
        { x: 270, y: 300 },
      ],
    );
    const pinched = await table.camera();
    expect(pinched.scale / whole.scale).toBeCloseTo(3, 1);
    await table.swipe([
      { x: 200, y: 300 },
      { x: 100, y: 300 },
    ]);
    expect((await table.camera()).centre.x - pinched.centre.x).toBeCloseTo(100 / pinched.scale, 1);

    const orders = await fightOut(table, async ({ space }, enemy) => {
      await table.button('Toda la mesa').tap();
      await table.tap(space.centre);
      const strike = page.getByRole('button', { name: /^(Cargar contra|Atacar a) / });
      const toward = between(space.centre, enemy.space.centre, 5 / distance(space.centre, enemy.space.centre));
      if (await strike.count()) await strike.tap();
      else if (!(await page.locator('.battle-confirm').count()))
        return table.swipe(await table.pixels(space.centre, toward));
      await page.locator('.battle-confirm').tap();
    });
    expect(orders.join()).toMatch(WHOLE_BATTLE);
  });
});
