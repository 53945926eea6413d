import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Client, createGame, join as joinGame } from '../src/server/testing/client.ts';
import { type SpawnedServer, spawnServer } from '../src/server/testing/processes.ts';
import { BRAWL, Player } from './online/player.ts';

let folder: string;
let server: SpawnedServer;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'hueste-'));
  server = await spawnServer(join(folder, 'games.sqlite'));
});
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));
test.afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
});

/** North is a program, and South is at the page that its invitation opens. */
async function invited(browser, terms = {}, options = {}) {
  const created = await createGame(server.url, { scenario: BRAWL, ...terms });
  const rival = await Client.open(server.url, created.game, (await joinGame(server.url, created, 'north')).body.token);
  const link = `${server.url}#/online/join/${created.game}/${created.invitations.south}`;
  return { rival, south: await Player.at(browser, link, options) };
}

const endTurn = (rival) => rival.give({ type: 'endTurn' });

test('an order and a line of chat given offline are sent, once, when the game is opened again', async ({ browser }) => {
  const { rival, south } = await invited(browser);
  await south.join('Ann');
  await rival.until(() => rival.position);
  if (rival.position.toAct === 'north') await endTurn(rival);
  await south.onTurn.waitFor();
  const [context, address, entries] = [south.page.context(), south.page.url(), rival.match.entries];
  await context.setOffline(true);
  await expect(south.page.getByText(/Connection lost/)).toBeVisible();
  await south.giveOrder();
  await south.tab('Chat');
  await south.page.getByLabel('Message').fill('From the tunnel');
  await south.button('Send').click();
  await expect(south.page.getByRole('log', { name: 'Chat' })).toContainText('From the tunnel (waiting to be sent)');
  await south.page.getByLabel('Message').fill('Half a thou');
  await south.page.close();

  await context.setOffline(false);
  const page = await context.newPage();
  await page.goto(address);
  await rival.until(() => rival.match.entries > entries && rival.match.chatLines > 0);
  await page.reload();
  await page.getByRole('tab', { name: 'Chat' }).click();
  await expect(page.getByLabel('Message')).toHaveValue('Half a thou');
  await rival.ask({ type: 'chat', text: 'Heard' });
  await expect(page.getByRole('log', { name: 'Chat' })).toContainText('Heard');
  expect([rival.match.entries, rival.match.chatLines]).toEqual([entries + 1, 2]);
  await rival.close();
});

test('a refused army seats nobody, and a rematch knows the player’s army and their other device', async ({
  browser,
}) => {
  const { rival, south: desk } = await invited(browser, { scenario: { ...BRAWL, budget: 5000 }, ownArmies: true });
  const army = desk.page.getByLabel('Army', { exact: true });
  await army.waitFor();
  const buffer = Buffer.from('{"format": "hueste/army@1", "units": [{"creature": "dorf"}]}');
  await desk.page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await expect(desk.page.getByRole('alert')).toContainText('dorf');
  await expect(desk.button('Take my seat')).toBeDisabled();
  await army.selectOption('dwarves-warband');
  await desk.join('Cid');

  await desk.tab('Game');
  await desk.button('Play on another device').click();
  const phone = await Player.at(browser, await desk.link(/^My seat/));
  await expect(phone.page).toHaveURL(/\/south$/);
  await rival.give({ type: 'concede' });
  await desk.button('Rematch').click();
  await expect(army.locator('option:checked')).toHaveText('The army that you brought last time');
  await desk.button('Take my seat').click();
  await expect(desk.page).toHaveURL(/#\/online\/game\//);
  await expect(desk.page.getByText('Own army')).toBeVisible();

  await phone.page.goto(`${server.url}#/online`);
  await phone.page.getByRole('link', { name: /Rematch accepted/ }).click();
  await expect(phone.page).toHaveURL(desk.page.url());
  await rival.close();
});

test('My games says that the computer has a seat, and a notification opens its game', async ({ browser }) => {
  // So tough that the computer cannot win while it has the seat.
  const creatures = { levy: { ...BRAWL.creatures.levy, hp: 1000 } };
  const { rival, south } = await invited(browser, { scenario: { ...BRAWL, creatures, victory: { rounds: 50 } } });
  const { page } = south;
  await south.join('Ann');
  await rival.until(() => rival.position);
  await south.tab('Game');
  const address = page.url();
  await south.button('Let the computer play for me').click();
  await rival.until(() => rival.match.seats[0].bot && rival.position.toAct === 'north');
  await page.goto(`${server.url}#/online`);
  await page.getByRole('link', { name: /The computer has your seat/ }).click();
  await south.button('Take my seat back').first().click();
  await rival.until(() => !rival.match.seats[0].bot);

  await page.goto(`${server.url}#/settings`);
  await page.evaluate(() => {
    document.hasFocus = () => false;
    window.Notification = class {
      static permission = 'granted';
      constructor() {
        window.notice = this;
      }
      close() {}
    };
  });
  while (rival.position.toAct === 'north') await endTurn(rival);
  await page.goto(`${server.url}#/online`);
  await expect(page.getByRole('link', { name: /Your turn/ })).toBeVisible();
  await expect.poll(() => page.evaluate(() => !!window.notice?.onclick)).toBe(true);
  await page.evaluate(() => window.notice.onclick());
  await expect(page).toHaveURL(address);
  await rival.close();
});

test('a notification from the service worker opens its game too', async ({ browser }) => {
  const { page } = await Player.at(browser, server.url, { serviceWorkers: 'allow' });
  await page.evaluate(() => navigator.serviceWorker.ready);
  const opened = await page
    .context()
    .serviceWorkers()[0]
    .evaluate(
      (address) =>
        new Promise((resolve) => {
          self.clients.openWindow = async (url) => resolve(url);
          const notification = { data: { address }, close() {} };
          self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
        }),
      `${server.url}#/online/game/a/south`,
    );
  expect(opened).toBe(`${server.url}#/online/game/a/south`);
});
