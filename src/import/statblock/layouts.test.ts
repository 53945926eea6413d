import { describe, expect, test } from 'vitest';
import { clean } from '../prose/clean.ts';
import { figuresOf, fixture, messages, read, summaries } from './testing/reading.ts';
import { RESHAPINGS } from './testing/reshapings.ts';

const EXPECTED = {
  'third-classic.txt': [
    'Quarry Brute, 2nd-Level Barbarian | large L7 AC17 hp56 6" | 2 × Claw +11 (1d6+6), Bite +6 (1d4+3) | Rock +5 (2d6+6) 24" thrown ×3 | DR5 regen3 | Breath weapon: cone 4" 4d6 DC15 recharge 5',
  ],
  'third-inline.txt': [
    'Toll Guard (War2) | medium L2 AC16 hp12 4" | Halberd +4 (1d10+1) | Heavy crossbow +2 (1d10) 24" | brace reload',
    'Ditch Lurker | small L3 AC15 hp13 3" | 2 × Claw +4 (1d4+1), Bite −1 (1d6) | regen1',
  ],
  'third-late.txt': [
    'Ash Warden | medium L7 AC21 hp52 4" | +1 morningstar +9 (1d8+4), Shield bash +3 (1d4+1) | Mwk light crossbow +6 (1d8) 16" | reload fearless DR2 | Cure serious wounds: heal 6" 3d8+7 ×1 | Fireball: burst 24" 7d6 DC16 ×2 | Prayer: boon 12" ×1 | Sound burst: burst 12" 1d8 DC15 ×1',
  ],
  'third-spanish.txt': [
    'Jinete del páramo | medium L6 AC18 hp45 4" | Lanza de caballería +10 (1d8+4), Lanza de caballería +5 (1d8+4), 2 × Casco +4 (1d4+1) | 2 × Arco corto compuesto +7 (1d6+3) 14" | lance DR2 regen1',
    'Osario andante | large L3 AC14 hp19 8" | Hacha de batalla +4 (1d8+3) | Jabalina +2 (1d6+3) 6" thrown ×2 | fearless undead',
  ],
  'pathfinder.md': [
    'Young Slate Drake | large L10 AC21 hp95 30" | Bite +15 (2d6+9), 2 × Claw +15 (1d8+6), 2 × Wing +10 (1d6+3), Tail slap +10 (1d8+9) | flight fear DR5 | Breath weapon: line 12" 6d6 DC18 ×3 | Lightning bolt: line 24" 5d6 DC15 ×3 | Haste: boon 6" ×3 | Burning hands: cone 3" 5d4 DC13 ×6',
    'Scarp Raider | medium L4 AC14 hp45 8" | Mwk greataxe +9 (1d12+7) | 2 × Composite longbow +5 (1d8+3) 22"',
  ],
  'fifth-2014.md': [
    'Brine Wyrm | huge L15 AC18 hp172 16" | Bite +11 (2d10+6), 2 × Claw +11 (2d6+6) | flight fear | Brine Breath: line 12" 11d8 DC18 recharge 5',
    'Reed Weaver | large L4 AC13 hp30 6" | Fangs +5 (1d6+3) | Thorn +4 (1) 4" | regen5',
    'Hedge Conjurer | medium L8 AC12 hp36 6" | 2 × Staff +2 (1d6), Dagger +4 (1d4+2) | 2 × Dagger +4 (1d4+2) 4" thrown ×2 | Cure wounds: heal 6" 1d8+3 ×4 | Fireball: burst 24" 8d6 DC13 ×2',
    'Swarm of Grave Moths | medium L5 AC12 hp22 6" | Bites +4 (3d4) | flight fearless undead',
  ],
  'fifth-2024.txt': [
    'Wall Sergeant | medium L8 AC18 hp52 6" | 3 × Pike +5 (1d10+3) | 3 × Heavy Crossbow +3 (1d10+1) 20" | reach brace reload fearless',
    'Kiln Whelp | large L10 AC17 hp75 12" | 2 × Rend +6 (1d10+4), Bite +6 (2d6+4) | Cinder Spit +4 (2d6) 12" | flight | Kiln Breath: cone 3" 7d6 DC13 ×2',
  ],
  'fifth-spanish.txt': [
    'Sierpe de la mina | large L13 AC17 hp110 16" | Mordisco +7 (2d10+4), 2 × Garra +7 (2d6+4) | flight regen5 | Aliento de grisú: cone 6" 10d6 DC14 recharge 5',
    'Vigía del puerto | medium L3 AC14 hp19 5" | 2 × Espada corta +4 (1d6+2) | 2 × Arco largo +4 (1d8+2) 30"',
  ],
};
const COLUMNS = [
  'Cinder Wisp, Lesser | small L1 AC15 hp2 8" | Spark +5 (1d3) 6" | flight',
  'Cinder Wisp, Greater | large L8 AC18 hp52 12" | 2 × Slam +9 (2d6+2) | flight DR5',
  'Cinder Swarm | small L4 AC16 hp18 4" | Swarm +20 (1d6) | fearless',
];
const withoutName = (summary: string) => summary.slice(summary.indexOf(' | ') + 3);

describe.each(Object.entries(EXPECTED))('%s', (name, expected) => {
  test('is read as printed', () => {
    const imported = read(fixture(name));
    expect(summaries(imported)).toEqual(expected);
    expect(imported.problems).toEqual([]);
    expect(new Set(imported.creatures.map(({ creature }) => creature.scale))).toEqual(
      new Set([name.startsWith('fifth') ? '5e' : '3.5']),
    );
  });

  test.each(Object.entries(RESHAPINGS))('keeps its figures %s', (_, reshape) => {
    const { creatures } = read(reshape(clean(fixture(name))));
    expect(creatures.map(({ creature }) => figuresOf(creature))).toEqual(expected.map(withoutName));
  });
});

test('blocks of every layout, one after another, come out in order', () => {
  const text = ['third-columns.md', ...Object.keys(EXPECTED)].map(fixture).join('\n');
  expect(summaries(read(text))).toEqual([...COLUMNS, ...Object.values(EXPECTED).flat()]);
});

describe('creatures side by side', () => {
  const rows = clean(fixture('third-columns.md'))
    .split('\n')
    .filter(Boolean)
    .map((line) =>
      line
        .split('\t')
        .slice(0, 4)
        .map((cell) => cell.trim()),
    );
  const filled = rows.map((cells) => cells.map((cell, i) => cell || (i ? '—' : '')));

  const tables = {
    Markdown: fixture('third-columns.md'),
    tabs: rows.map((cells) => cells.join('\t')).join('\n'),
    'aligned with spaces': filled.map((cells) => cells.map((cell) => cell.padEnd(70)).join('')).join('\n'),
    'with short labels': rows.map((cells) => cells.join('\t').replace('Hit Dice', 'HD')).join('\n'),
    'a cell a line': filled.flat().join('\n'),
    HTML: `<table>${rows.map((cells) => `<tr>\n${cells.map((cell) => `  <td><p>${cell}</p></td>\n`).join('')}</tr>`).join('\n')}</table>`,
  };

  test.each(Object.entries(tables))('as %s', (_, text) => {
    expect(summaries(read(text))).toEqual(COLUMNS);
  });

  test('with single spaces, from a PDF, and a row that cannot be divided is named', () => {
    const imported = read(filled.map((cells) => cells.join(' ')).join('\n'));
    expect(summaries(imported)).toEqual(COLUMNS.map((summary) => summary.replace(' DR5', '')));
    expect(messages(imported)).toEqual([expect.stringContaining('“Special Qualities”')]);
  });

  test.each(['one line', 'wrapped at 44'])('are refused, not mixed up, when %s', (name) => {
    const imported = read(RESHAPINGS[name]?.(tables.tabs) ?? '');
    expect(imported.creatures).toEqual([]);
    expect(messages(imported)).toEqual([expect.stringContaining('3 creatures side by side')]);
  });
});
