import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram, isMissing } from '../../../scripts/programs.ts';
import { PRINT_ASSETS } from '../../cli/print-assets.ts';
import { farAway, file, ledBy, scenarioOf, unit } from '../../rules/testing/battle.ts';
import { printPdf } from './print.ts';

const scenario = (more = {}) =>
  scenarioOf(
    file([unit('a', 13, 'soldier', [20, 20], { ...ledBy('mage'), ...more }), unit('t', 4, 'troll')], [farAway()]),
  );
const printed = async (subject, options) =>
  (await printPdf(subject, { language: 'en', paper: 'a4', ...PRINT_ASSETS, ...options })).value;
const poppler = (program, pdf, ...args) =>
  execFileSync(join(dirname(findProgram('pdftoppm')), program), args, { input: pdf, maxBuffer: 1 << 28 });
const textOf = (pdf, ...args) => String(poppler('pdftotext', pdf, ...args, '-', '-'));

const DPI = 300;

/** The middles of the dark runs along one row and one column of the first page, in inches. */
function linesCrossed(pdf, x, y) {
  const image = poppler('pdftoppm', pdf, '-gray', '-r', String(DPI), '-f', '1', '-l', '1', '-');
  const [header, width, height] = image.toString('latin1', 0, 40).match(/^P5\s(\d+)\s(\d+)\s255\s/);
  const middles = (length, index) =>
    [
      ...Array.from({ length }, (_, at) => (image[header.length + index(at)] < 110 ? '#' : ' '))
        .join('')
        .matchAll(/#+/g),
    ].map((run) => ({
      start: run.index / DPI,
      middle: (run.index + run[0].length / 2) / DPI,
    }));
  return {
    across: middles(Number(width), (at) => y * DPI * width + at),
    down: middles(Number(height), (at) => at * width + x * DPI),
  };
}

describe.skipIf(isMissing('pdftoppm'))('the PDF', () => {
  test.each([
    ['a4', '595.276 x 841.89'],
    ['letter', '612 x 792'],
  ])('has a tray of 5.00" by 5.00" on %s', async (paper, size) => {
    const { pdf } = await printed(scenario(), { paper, parts: ['trays'] });
    expect(String(poppler('pdfinfo', pdf, '-'))).toContain(size);
    const { across, down } = linesCrossed(pdf, 1, 3);
    expect(Math.abs(across.at(-1).middle - across[0].middle - 5)).toBeLessThanOrEqual(0.01);
    const bottom = down.findLast(({ middle }) => middle < down[0].start + 5.04);
    expect(Math.abs(bottom.middle - down[0].start - 5)).toBeLessThanOrEqual(0.01);
  });

  test('has a counter for every figure', async () => {
    const text = textOf((await printed(scenario(), { parts: ['counters'] })).pdf, '-raw');
    expect(['soldier', 'troll', 'Mage'].map((name) => text.split(name).length - 1)).toEqual([33, 4, 1]);
  });

  test('sets any script that the font has, and warns of the rest', async () => {
    const { pdf, warnings } = await printed(scenario({ name: 'Łowcy Жуков Ñandú (龍)' }), { parts: ['cards'] });
    expect(textOf(pdf, '-raw')).toContain('Łowcy Жуков Ñandú (?)');
    expect(warnings.map(({ message }) => message.en)).toEqual([expect.stringMatching(/: 龍$/)]);
  });

  test.each(['en', 'es'])(
    'keeps every word on its Letter page and a long name on its card, in %s',
    async (language) => {
      const { pdf, warnings } = await printed(scenario({ name: 'W'.repeat(120) }), { language, paper: 'letter' });
      const words = [...textOf(pdf, '-bbox').matchAll(/xMin="(.*?)" yMin=".*?" xMax="(.*?)" yMax="(.*?)">(.*?)</g)];
      expect(words.length).toBeGreaterThan(600);
      expect(words.filter(([, , right, bottom]) => right > 8.15 * 72 || bottom > 10.75 * 72)).toEqual([]);
      expect(
        Math.max(...words.filter((word) => word[4].includes('WWW')).map(([, left, right]) => right - left)),
      ).toBeLessThan(3.7 * 72);
      expect(warnings).toEqual([]);
    },
  );

  test('gives a long name whole on its card', async () => {
    const name = 'La Muy Noble y Muy Leal Compañía de Piqueros de Añover y de Łódź';
    const { pdf } = await printed(scenario({ name }), { parts: ['cards'] });
    expect(textOf(pdf, '-raw').replace(/\s+/g, ' ')).toContain(`1. ${name}`);
  });

  const wordsOf = async (subject, parts, language = 'en') =>
    textOf((await printed(subject, { parts, language })).pdf, '-raw').replace(/\s+/g, ' ');

  test('says that a side breaks only where one can', async () => {
    const summary = (kind) => wordsOf({ ...scenario(), victory: { kind } }, ['summary']);
    expect(await summary('break')).toContain('50% of its strength');
    const annihilation = await summary('annihilation');
    expect(annihilation).toContain('The last side on the table wins');
    expect(annihilation).not.toMatch(/breaks|of its strength/);
  });

  test('explains the abilities on its cards, and no others, and credits the icons', async () => {
    const text = await wordsOf(scenarioOf(file([unit('a', 10, 'crossbowman')], [farAway()])), ['cards']);
    expect(text).toContain('Reload It shoots only if it took no step');
    expect(text).not.toContain('Lance');
    expect(text).toMatch(/game-icons\.net.*creativecommons\.org\/licenses\/by\/3\.0/);
  });

  test('numbers its markers on the map as the referee does', async () => {
    const victory = {
      kind: 'objectives',
      target: 3,
      markers: [
        [10, 24],
        [60, 24],
      ],
    };
    const text = await wordsOf({ ...scenario(), victory }, ['map']);
    expect([text.match(/#2/g).length, text]).toEqual([2, expect.stringContaining('Marker #2: (60, 24)')]);
  });

  test('has the scenario’s own numbers on a summary of one page', async () => {
    const { pdf, pages } = await printed(
      { ...scenario(), rules: { ...scenario().rules, moraleDC: 23 } },
      { parts: ['summary'] },
    );
    expect([pages, textOf(pdf, '-raw').replace(/\s+/g, ' ')]).toEqual([1, expect.stringContaining('DC 23')]);
  });
});
