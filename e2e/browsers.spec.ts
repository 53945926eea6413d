import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { findProgram, isMissing } from '../scripts/programs.ts';
import { readRecord } from '../src/formats/record.ts';
import { between } from '../src/geometry/point.ts';
import { file, unit } from '../src/rules/testing/battle.ts';
import { verifyRecord } from '../src/rules/verify.ts';
import { spawnServer } from '../src/server/testing/processes.ts';
import { firefox, webkit } from './browsers/drivers.ts';
import { Visitor } from './browsers/visitor.ts';

// The other tests run in Chromium. These are the three main jobs, once each, in the other two engines.

const DUEL = {
  ...file([unit('giant', 1, 'titan', [20, 8])], [unit('mob', 2, 'zealot', [20, 30, 180])]),
  name: 'The duel',
  table: { width: 40, depth: 36 },
  victory: { kind: 'annihilation', rounds: 8 },
};

const BLOCK =
  'Ditch Lurker: CR 1; Medium aberration; HD 2d8+2; hp 11; Spd 30 ft.; AC 14; Atk +3 melee (1d6+2, claw); AL CE.';

function chooseFile(selector, text) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], 'duel.json'));
  const input = document.querySelector(selector);
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

async function playBattle(visitor: Visitor) {
  await visitor.waitFor('button', 'Start the battle');
  await visitor.run(chooseFile, '.chooser input[type=file]', JSON.stringify(DUEL));
  await visitor.waitFor('h2, h3', 'The duel');
  await visitor.click('button', 'Start the battle');
  await visitor.waitFor('.battle-bar.mine');
  const [from, to] = [await visitor.pixel({ x: 20, y: 6.5 }), await visitor.pixel({ x: 20, y: 12 })];
  await visitor.press(from, between(from, to, 0.5), to);
  // From here the page's own hints lead.
  await expect(async () => {
    if (await visitor.find('.battle-confirm')) await visitor.click('.battle-confirm');
    else if (await visitor.find('.battle-bar.mine')) await visitor.click('button', 'Hint');
    expect(await visitor.find('dialog .end')).not.toBeNull();
  }).toPass({ timeout: 90_000, intervals: [100] });

  const { value: record } = await readRecord(String(await visitor.download('Export the record')));
  expect(record.entries.find(({ by }) => by === 'south').order.type).toBe('move');
  expect(record.entries.flatMap(({ events }) => events).some(({ type }) => type === 'melee')).toBe(true);
  expect(verifyRecord(record)).toMatchObject({ ok: true, diceChecked: true });
}

async function importBlock(visitor: Visitor) {
  await visitor.waitFor('textarea');
  await visitor.click('textarea');
  await visitor.run((text) => document.execCommand('insertText', false, text), BLOCK);
  await visitor.waitFor('article', 'Ditch Lurker');
  await visitor.waitFor('article', '1d6+2');
}

async function printPdf(visitor: Visitor) {
  const input = await visitor.download('Download the PDF');
  const pdftotext = join(dirname(findProgram('pdftoppm')), 'pdftotext');
  expect(String(execFileSync(pdftotext, ['-', '-'], { input }))).toMatch(/Unit cards.*Rules summary/s);
}

for (const [name, start, programs] of [
  ['Firefox', firefox, ['firefox']],
  ['WebKit', webkit, ['webkit', 'xvfb']],
]) {
  test(`${name} plays a battle, imports a stat block and prints a PDF`, async () => {
    test.skip([...programs, 'pdftoppm'].some(isMissing), `${name} is not installed`);
    // Our own server, whose content security policy each browser reads in its own way.
    const server = await spawnServer(':memory:');
    let visitor: Visitor | undefined;
    try {
      visitor = new Visitor(await start());
      await visitor.open(`${server.url}#/new`);
      await playBattle(visitor);
      await visitor.run(() => location.assign('#/import'));
      await importBlock(visitor);
      await visitor.run(() => location.assign('#/print?scenario=first-blood'));
      await printPdf(visitor);
      expect(await visitor.run(() => window.faults)).toEqual([]);
    } catch (error) {
      console.log(await visitor?.run(() => `${window.faults}\n${document.body.textContent}`));
      throw error;
    } finally {
      await visitor?.driver.close();
      await server.stop();
    }
  });
}
