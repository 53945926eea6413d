import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { findProgram, isMissing } from '../scripts/programs.ts';

// The same seeded battles must give the same records, byte for byte, in every JavaScript engine.

const hashesOf = (output) =>
  output
    .trim()
    .split('\n')
    .map((record) => createHash('sha256').update(record).digest('hex'));

let script = '';
let inNode = [];

function runFile(program, print) {
  const file = test.info().outputPath('battles.cjs');
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(file, `${script}\n${print}(battles.records());`);
  return hashesOf(execFileSync(program, [file], { encoding: 'utf8', maxBuffer: 1 << 28 }));
}

test.beforeAll(async () => {
  const lib = { entry: 'e2e/engines/battles.ts', name: 'battles', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, lib },
  });
  script = output[0].code;
  inNode = runFile(process.execPath, 'console.log');
  expect(new Set(inNode).size).toBe(50);
});

test('Chromium plays 50 battles as Node does', async ({ page }) => {
  await page.addScriptTag({ content: script });
  expect(hashesOf(await page.evaluate('battles.records()'))).toEqual(inNode);
});

test('JavaScriptCore plays 50 battles as Node does', () => {
  test.skip(isMissing('jsc'), 'jsc is not installed');
  expect(runFile(findProgram('jsc'), 'print')).toEqual(inNode);
});
