import { type Browser, type BrowserContextOptions, expect, type Locator, type Page } from '@playwright/test';
import { SKIRMISH } from '../../src/server/testing/scenarios.ts';

/** Two units a side, within a charge, for three rounds at most. */
export const BRAWL = {
  ...SKIRMISH,
  name: 'The brawl',
  players: SKIRMISH.players.map((player) => ({ ...player, units: player.units.slice(1, 3) })),
  victory: { kind: 'break', rounds: 3 },
};

/** One person's browser, with storage and a network of its own. */
export class Player {
  /** Uncaught errors, and breaches of the content security policy. */
  readonly faults: string[] = [];
  readonly onTurn: Locator;
  readonly ending: Locator;

  private constructor(readonly page: Page) {
    this.onTurn = page.locator('.battle-bar.mine');
    this.ending = page.locator('dialog .end');
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && this.faults.push(line.text()));
  }

  static async at(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<Player> {
    const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...options });
    context.setDefaultTimeout(30_000);
    const player = new Player(await context.newPage());
    await player.page.goto(url);
    return player;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  tab(name: string | RegExp): Promise<void> {
    return this.page.getByRole('tab', { name }).click();
  }

  link(label: string | RegExp): Promise<string> {
    return this.page.getByLabel(label).inputValue();
  }

  async openScenario(scenario: { name: string }): Promise<void> {
    const file = { name: 'battle.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(scenario)) };
    await this.page.locator('.chooser input[type=file]').setInputFiles(file);
    await expect(this.page.getByRole('heading', { name: scenario.name })).toBeVisible();
  }

  async join(name: string): Promise<void> {
    await this.page.getByLabel('Your name').fill(name);
    await this.button('Take my seat').click();
  }

  /** The next unit strikes the nearest enemy if it can, and otherwise regroups. */
  async draftOrder(): Promise<void> {
    for (const key of ['n', 't']) await this.page.keyboard.press(key);
    if (!(await this.page.locator('.battle-confirm:enabled').isVisible()))
      for (const key of ['n', 'r']) await this.page.keyboard.press(key);
  }

  async giveOrder(): Promise<void> {
    await this.draftOrder();
    await this.page.locator('.battle-confirm').click();
  }
}

/** Whoever may give an order; undefined once the battle is over for all of them. */
export async function whoseTurn(...players: Player[]): Promise<Player | undefined> {
  let found: Player | undefined;
  const settled = async () => {
    for (const player of players) if (await player.onTurn.isVisible()) found = player;
    return found !== undefined || (await Promise.all(players.map(({ ending }) => ending.isVisible()))).every(Boolean);
  };
  await expect.poll(settled, { intervals: [50] }).toBe(true);
  return found;
}
