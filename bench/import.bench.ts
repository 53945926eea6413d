// How long 5 MB takes to import: real blocks and sheets, and text made to slow a parser down.
//   npm run build:node && npx tsx bench/import.bench.ts [PART-OF-A-NAME]
import { execFileSync } from 'node:child_process';
import { MEGABYTE } from '../src/formats/sizes.ts';
import { MOST_IMPORT_MB } from '../src/import/limits.ts';
import { fixture } from '../src/import/statblock/testing/reading.ts';
import { BLOCKS } from '../src/import/testing/mangling.ts';
import { FILES, MONSTER_XML, RECORDS } from '../src/import/tools/testing/samples.ts';

/** Each input gets a new process and the built library, so loading and compiling the reader are part of its time. */
const READ = `
import { buffer } from 'node:stream/consumers';
import { importCreatures } from 'hueste';
const bytes = await buffer(process.stdin);
const [started, used] = [performance.now(), process.cpuUsage()];
const { creatures, problems } = await importCreatures(bytes);
const cpu = process.cpuUsage(used);
console.log(JSON.stringify([(performance.now() - started) / 1000, (cpu.user + cpu.system) / 1e6, creatures.length, problems.length]));
`;

const TARGET_SECONDS = 2;
const SIZE = MOST_IMPORT_MB * MEGABYTE;
const HEAD = 'Imp\nSmall fey\nAC 12\nhp 7 (2d6)\nSpeed 30 ft.\n';
const ROLL = 'Nip. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 4 (1d4 + 2) damage. ';

const filled = (piece: string, start = '', end = ''): string =>
  start + piece.repeat(Math.floor((SIZE - start.length - end.length) / Buffer.byteLength(piece))) + end;
const inBlocks = (label: string, piece: string, length: number): string =>
  filled(`${HEAD}${label}${piece.repeat(length / piece.length)}\n`);
const record = JSON.stringify({
  Name: 'Imp',
  Type: 'Small fey',
  AC: { Value: 12 },
  HP: { Value: 7 },
  Actions: [{ Name: 'Nip', Content: ROLL.repeat(6) }],
});

const INPUTS: Record<string, () => string> = {
  'blocks of every layout': () => filled(BLOCKS.join('\n')),
  'blocks on one line': () => filled(fixture('fifth-2024.txt').replace(/\s+/g, ' ')),
  'one-line blocks, past the limit': () => filled(fixture('third-inline.txt')),
  'tables side by side': () => filled(fixture('third-columns.md')),
  'a sheet, past the limit': () =>
    filled('Levy,medium,1,15,6,6,"Spear +2 (1d8+1), bite +0 (1d4)"\n', 'Name,Size,Level,AC,HP,Speed,Melee\n'),
  'a sheet of empty cells': () => filled(`a${','.repeat(500)}\n`, 'Name,AC,HP\n'),
  'a sheet of quotation marks': () => filled(',"a""', 'Name,AC,HP\n'),
  'Improved Initiative records': () => filled(`${record},`, '[', `${record}]`),
  ...Object.fromEntries(
    Object.entries(RECORDS).map(([tool, one]) => [
      `records of ${tool}`,
      () => filled(`${JSON.stringify(one)},`, '[', '0]'),
    ]),
  ),
  'Fight Club monsters': () => filled(MONSTER_XML, '<compendium>', '</compendium>'),
  'XML nested without end': () => filled('<a>', '<compendium><monster>'),
  'Obsidian notes': () => filled(FILES.Obsidian ?? ''),
  'statblock fences never closed': () => filled('> ```statblock\n'),
  'old-school lines': () => filled(fixture('old-school.txt')),
  'character sheets': () => filled(fixture('party.txt')),
  'a sheet of blank lines': () => filled('\n', 'Name,AC,HP\n'),
  'a sheet of unclosed quotation marks': () => filled('"a,1,1\n', 'Name,AC,HP\n'),
  'JSON of numbers': () => filled('0,', '{"a":[', '0]}'),
  prose: () => filled('A large beast of great speed came to the ford, and it was not pleased. '),
  ...Object.fromEntries(
    [
      ' ',
      '\n',
      'a\n',
      '\t',
      '(',
      '[',
      '<a ',
      '<tr>',
      '*',
      '-',
      '|',
      '9',
      '1d6+',
      'é',
      '\u0301',
      '&amp;',
      '{@a ',
      '<!--',
      '`dice:',
      'Creature 1 ',
      'AC 1 ',
      'Large giant ',
      'Hit Dice: 1d8 (4 hp)\t1d8 (4 hp)\n',
    ].map((piece) => [`a block, then only ${JSON.stringify(piece)}`, () => filled(piece, HEAD)]),
  ),
  'blocks of endless attack lines': () => inBlocks('Attack: ', 'a +1 (1d4) or ', 1000),
  'blocks of brackets': () => inBlocks('Melee ', '((a +1 ', 1000),
  'blocks of figures': () => inBlocks('Melee a ', '+1/1 1d', 1000),
  'blocks of 5e attacks': () => inBlocks('Actions\nMultiattack. two nip or one nip. ', ROLL, 1500),
  'blocks of endless multiattacks': () => inBlocks(`${ROLL}Multiattack. `, 'a nip or ', 600),
  'blocks of traits': () => inBlocks(ROLL, 'Aa Bb. ', 19_000),
  'blocks of immunities': () => inBlocks('', 'immune resistance ', 19_000),
  'blocks of spells': () => inBlocks('Spells ', ', fireball', 19_000),
};

let slowest = 0;
for (const [name, make] of Object.entries(INPUTS).filter(([each]) => each.includes(process.argv[2] ?? ''))) {
  const answer = execFileSync(process.execPath, ['--input-type=module', '--eval', READ], { input: make() });
  const [seconds, cpu, creatures, refusals]: [number, number, number, number] = JSON.parse(String(answer));
  slowest = Math.max(slowest, seconds);
  console.log(
    `${seconds.toFixed(2)} s (${cpu.toFixed(2)} of CPU)  ${name}: ${creatures} creatures, ${refusals} refusals`,
  );
}
console.log(`Slowest import of ${MOST_IMPORT_MB} MB: ${slowest.toFixed(2)} s (target: ${TARGET_SECONDS} s)`);
process.exitCode = slowest <= TARGET_SECONDS ? 0 : 1;
