import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Client, createGame, join as joinGame } from '../src/server/testing/client.ts';
import { BUILT_CLI, type SpawnedServer, spawnServer } from '../src/server/testing/processes.ts';
import { expectAccessible } from './axe.ts';
import { BRAWL, Player, whoseTurn } from './online/player.ts';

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

test('two players fight to the end, one drops and returns, and a watcher comes late', async ({ browser }) => {
  const ann = await Player.at(browser, `${server.url}#/online`, { serviceWorkers: 'allow' });
  await ann.page.getByRole('link', { name: 'New online game' }).click();
  await ann.openScenario(BRAWL);
  await ann.page.getByLabel('Your name').fill('Ann');
  await ann.button('Create the game').click();
  const [invitation, watchLink] = [await ann.link(/^Invitation/), await ann.link('Link to watch')];
  await expectAccessible(ann.page);

  const bea = await Player.at(browser, invitation);
  await bea.join('<i>Bea</i>');
  await expect(bea.page).toHaveURL(/#\/online\/game\//);
  const first = (await whoseTurn(ann, bea)) as Player;
  const second = first === ann ? bea : ann;
  await expect(first.page).toHaveTitle(/Your turn/);
  await expect(second.page).not.toHaveTitle(/Your turn/);

  await test.step('an order without dice is taken back, and words stay words', async () => {
    for (const key of ['n', 'ArrowDown', 'Enter']) await first.page.keyboard.press(key);
    await first.button('Undo').click();
    await expect(second.page.getByText('takes an order back.')).toBeVisible();
    await bea.tab('Chat');
    await bea.page.getByLabel('Message').fill('<b>Good luck</b>');
    await bea.button('Send').click();
    await ann.tab('Chat (1)');
    await expect(ann.page.getByRole('log', { name: 'Chat' })).toContainText('<i>Bea</i> <b>Good luck</b>');
    await expectAccessible(ann.page);
  });

  await test.step('an order given without a network is sent when it returns', async () => {
    await first.page.context().setOffline(true);
    // An order sent before the page notices would hold up the socket's closing, which is how the server hears at once.
    await expect(first.page.getByText('Connection lost')).toBeVisible();
    await first.giveOrder();
    await expect(first.page.getByText('Your order will be sent')).toBeVisible();
    await second.tab('Game');
    await expect(second.page.getByText('Away', { exact: true })).toBeVisible();
    await first.page.context().setOffline(false);
    await expect(second.page.getByText('Away', { exact: true })).toBeHidden();
    await expect(first.onTurn).toBeVisible();
  });

  await test.step('a player leaves, misses a move, and finds the game in their list', async () => {
    await second.page.goto('about:blank');
    await first.giveOrder();
    await second.page.goto(`${server.url}#/online`);
    await expect(second.page.locator('.online-games')).toContainText('Your turn');
    await expectAccessible(second.page);
    await second.page.getByRole('link', { name: /The brawl/ }).click();
  });

  const watcher = await Player.at(browser, invitation);
  await expect(watcher.page.getByText('This invitation has been used.')).toBeVisible();
  await watcher.page.goto(watchLink);
  await watcher.tab('Game');
  await expect(watcher.page.getByText('1 person is watching')).toBeVisible();

  await test.step('the server is killed, and everyone finds it again', async () => {
    await server.stop('SIGKILL');
    await expect(watcher.page.getByText('Reconnecting')).toBeVisible();
    server = await spawnServer(join(folder, 'games.sqlite'), Number(new URL(server.url).port));
  });

  for (let actor = await whoseTurn(ann, bea); actor; actor = await whoseTurn(ann, bea)) await actor.giveOrder();
  for (const { ending } of [ann, bea]) await expect(ending).toContainText('The dice were fair');
  await expect(watcher.ending).toContainText('The dice check out');
  const verdicts = await Promise.all(
    [ann, bea, watcher].map(({ ending }) => ending.locator('.end-verdict').innerText()),
  );
  expect(new Set(verdicts).size).toBe(1);

  const download = bea.page.waitForEvent('download');
  await bea.ending.getByRole('button', { name: 'Export the record' }).click();
  const replay = [BUILT_CLI, 'replay', await (await download).path(), '--verify', '--json'];
  expect(JSON.parse(execFileSync(process.execPath, replay, { encoding: 'utf8' }))).toMatchObject({ over: true });

  await ann.button('Rematch').click();
  await bea.ending.getByRole('link', { name: 'My games' }).click();
  await bea.page.getByRole('link', { name: /Rematch offered/ }).click();
  await bea.button('Accept the rematch').click();
  await expect(bea.ending).toBeHidden();
  expect(await whoseTurn(ann, bea)).toBeDefined();
  expect([ann, bea, watcher].flatMap(({ faults }) => faults)).toEqual([]);
});

test('a player brings an army, moves to another device, points, lets a bot stand in, and concedes', async ({
  browser,
}) => {
  // The ready lists are of the other scale.
  const creatures = { levy: { ...BRAWL.creatures.levy, scale: '5e' } };
  const scenario = { ...BRAWL, creatures, budget: 5000, builtInOnly: true };
  const created = await createGame(server.url, { scenario, ownArmies: true });
  const rival = await Client.open(server.url, created.game, (await joinGame(server.url, created, 'north')).body.token);
  const desk = await Player.at(browser, `${server.url}#/online/join/${created.game}/${created.invitations.south}`);
  await desk.page.getByLabel('Army', { exact: true }).selectOption('dwarves-warband');
  await expectAccessible(desk.page);
  await desk.join('Cid');
  await rival.until(() => rival.position);
  expect(rival.position.units[0]?.kind).toContain('dwar');
  expect(rival.position.units[0]?.creature.scale).toBe('5e');

  await desk.tab('Game');
  await desk.button('Play on another device').click();
  const phone = await Player.at(browser, await desk.link(/^My seat/), { viewport: { width: 390, height: 844 } });
  await expect(phone.page).toHaveURL(/#\/online\/game\/[\w-]+\/south$/);
  await phone.tab('Chat');
  await phone.button('Point at a spot').click();
  await phone.page.locator('.battle-board').click();
  expect(await rival.next('point')).toMatchObject({ player: 'south' });

  await desk.button('Let the computer play for me').click();
  await rival.until(() => rival.match.entries > 1);
  await phone.button('Take my seat back').click();
  await rival.until(() => rival.match.seats[0]?.bot === null);
  await desk.page.getByRole('tabpanel').getByRole('button', { name: 'Concede' }).click();
  await desk.page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await expect(phone.ending).toContainText('The dice were fair');
  await phone.button('Rematch').click();
  await expect(phone.page.getByRole('heading', { name: 'Rematch: The brawl' })).toBeVisible();
  await expect(phone.page).toHaveURL(`${server.url}#/online/rematch/${created.game}/south`);
  await rival.close();
  expect([...desk.faults, ...phone.faults]).toEqual([]);
});

test('a page from another version is told to reload', async ({ page }) => {
  await page.route('**/api/info', (route) => route.fulfill({ json: { hueste: true, protocol: 99 } }), { times: 1 });
  await page.goto(`${server.url}#/online`);
  await expect(page.getByRole('heading', { name: 'This page is out of date' })).toBeVisible();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('heading', { name: 'My games' })).toBeVisible();
});

test('a proxy that passes no WebSocket is named as the trouble', async ({ page }) => {
  await page.routeWebSocket('**/api/socket', (socket) => socket.close());
  await page.goto(`${server.url}#/online/watch/${'0'.repeat(24)}`);
  await expect(page.getByRole('heading', { name: 'The live connection does not open' })).toBeVisible();
});

test('a static host explains that it has no server', async ({ page }) => {
  await page.goto('./#/online');
  await expect(page.getByRole('heading', { name: 'This site has no game server' })).toBeVisible();
});

test('a line and standing orders are carried out online, and the front page says whose turn it is', async ({
  browser,
}) => {
  const units = (side: string, y: number, facing: number) =>
    [20, 26, 32, 38].map((x) => ({ id: `${side}${x}`, creature: 'spearman', count: 10, at: { x, y, facing } }));
  const players = [
    { id: 'south', units: units('s', 5, 0) },
    { id: 'north', units: units('n', 43, 180) },
  ];
  const ann = await Player.at(browser, `${server.url}#/online/new`);
  await ann.openScenario({ format: 'hueste/scenario@1', name: 'The march', players } as { name: string });
  await ann.page.getByLabel('Your name').fill('Ann');
  await ann.button('Create the game').click();
  const bea = await Player.at(browser, await ann.link(/^Invitation/));
  await bea.join('Bea');
  const first = (await whoseTurn(ann, bea)) as Player;
  const second = first === ann ? bea : ann;

  await second.page.locator('.battle-board').press('Control+a');
  await second.button('Hold here').click();
  await second.page.reload();
  await second.button('Carry out').click();
  for (const key of ['Control+a', 'ArrowUp', 'ArrowUp', 'Enter']) await first.page.keyboard.press(key);
  await expect(second.page.locator('.battle-log').getByText('moved 2″')).toHaveCount(4);
  await expect(first.page.locator('.battle-clock')).toContainText('Round 2');
  await first.onTurn.waitFor();

  await first.page.getByRole('link', { name: 'Hueste' }).click();
  await expect(first.page.locator('.home-battles > li').first()).toContainText(/The march.*Your turn/);
  expect([...ann.faults, ...bea.faults]).toEqual([]);
});
