import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { BESTIARY } from '../../src/armies/index.ts';
import { scenarioFrom } from '../../src/formats/scenario.ts';
import { Battle } from '../../src/rules/battle.ts';

export function button(page: Page | Locator, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** Archers and spearmen against orcs, with south to act. `name` names the scenario, a player, a unit and a creature. */
export function skirmish(name = 'Skirmish'): Battle {
  const orc = { ...BESTIARY.creatures.orc, name, plural: name };
  const south = [
    { id: 'bows', creature: 'archer', count: 5, at: { x: 30, y: 15, facing: 0 } },
    { id: 'spears', creature: 'spearman', count: 10, at: { x: 40, y: 15, facing: 0 } },
  ];
  const north = [{ id: 'orcs', name, creature: 'orc', count: 25, at: { x: 36, y: 30, facing: 180 } }];
  const players = [
    { id: 'south', units: south },
    { id: 'north', name, units: north },
  ];
  const reading = scenarioFrom(
    { format: 'hueste/scenario@1', name, description: name, deployment: 'free', creatures: { orc }, players },
    BESTIARY,
  );
  if (!reading.ok) throw new Error(reading.problems[0]?.message.en);
  return Battle.start(reading.value, { seed: 3, d20: [20, 1] });
}

export async function chooseFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

export async function downloaded(page: Page, from: Locator): Promise<string> {
  const download = page.waitForEvent('download');
  await from.click();
  return readFile(await (await download).path(), 'utf8');
}

/** The record of the battle on the screen, as a player would export it. */
export async function exported(page: Page): Promise<string> {
  await page.getByRole('tab', { name: 'Game', exact: true }).click();
  return downloaded(page, button(page, 'Export the record'));
}

/** Has the next unit regroup, which is legal nearly anywhere. */
export async function giveAnOrder(page: Page): Promise<void> {
  await button(page, 'Next unit').click();
  await page.keyboard.press('r');
  await page.locator('.battle-confirm').click();
  await expect(page.locator('.battle-confirm')).toBeHidden();
}
