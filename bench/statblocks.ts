// Reads every attack line of a file of 3.5 creatures, then rebuilds each creature's block in several layouts and
// compares what is imported with the file's own figures.
//   npx tsx bench/statblocks.ts PATH/srd35-creatures.json
import { readFileSync } from 'node:fs';
import { BESTIARY } from '../src/armies/bestiary.ts';
import type { ImportedCreature } from '../src/import/imported.ts';
import { readStatBlocks } from '../src/import/statblock/read.ts';
import { RESHAPINGS } from '../src/import/statblock/testing/reshapings.ts';

interface Reference {
  name: string;
  size: string;
  type: string;
  hitDice: number;
  hp: number;
  ac: number;
  speedFeet: { land?: number; fly?: number };
  attack: string | null;
  fullAttack: string | null;
  specialAttacks: string[];
  specialQualities: string[];
  raw: Record<string, string | undefined>;
}

const LEAST_SHARE = 0.95;
const PLAIN_ATTACK = /^(?:\d+ )?[a-z ]+ ([+–-]\d+) melee \((\d+d\d+(?:[+–-]\d+)?)/i;

function rowsOf({ size, type, raw, ...creature }: Reference): [string, string][] {
  return [
    ['Size/Type', `${size} ${type}`],
    ['Hit Dice', raw.hitDice ?? ''],
    ['Speed', raw.speed ?? ''],
    ['Armor Class', raw.armorClass ?? ''],
    ['Base Attack/Grapple', raw.baseAttackGrapple ?? ''],
    ['Attack', creature.attack ?? '—'],
    ['Full Attack', creature.fullAttack ?? '—'],
    ['Space/Reach', raw.spaceReach ?? ''],
    ['Special Attacks', creature.specialAttacks.join(', ') || '—'],
    ['Special Qualities', creature.specialQualities.join(', ') || '—'],
    ['Saves', raw.saves ?? ''],
    ['Abilities', raw.abilities ?? ''],
    ['Challenge Rating', raw.cr ?? ''],
  ];
}

function tableOf(creatures: readonly Reference[]): string {
  const columns = creatures.map(rowsOf);
  const rows = (columns[0] ?? []).map(([label], row) => [`${label}:`, ...columns.map((column) => column[row]?.[1])]);
  return [['', ...creatures.map(({ name }) => name)], ...rows].map((cells) => cells.join('\t')).join('\n');
}

function faultsOf(want: Reference, got: ImportedCreature | undefined, alone: ImportedCreature | undefined): string[] {
  if (!got) return ['not imported'];
  const { size, level, ac, hp, speed, melee, ranged, abilities } = got.creature;
  const feet = want.speedFeet.fly ?? want.speedFeet.land;
  const first = PLAIN_ATTACK.exec(want.attack ?? '');
  const pairs = {
    size: [want.size.toLowerCase().replace(/fine|diminutive|tiny/, 'small'), size],
    level: [Math.max(1, Math.floor(want.hitDice)), level],
    ac: [want.ac, ac],
    hp: [want.hp, hp],
    speed: [feet ? feet / 5 : speed, speed],
    flight: [want.speedFeet.fly !== undefined, abilities.includes('flight')],
    undead: [want.type === 'Undead', want.type === 'Undead' && abilities.includes('fearless')],
    first: first
      ? [
          [Number(first[1]?.replace('–', '-')), first[2]?.replace('–', '-')],
          [melee[0]?.bonus, melee[0]?.damage],
        ]
      : [],
    'same attacks as alone': [
      [alone?.creature.melee, alone?.creature.ranged],
      [melee, ranged],
    ],
  };
  const texts = Object.entries(pairs).map(([field, pair]) => [field, ...pair.map((each) => JSON.stringify(each))]);
  return texts.filter(([, a, b]) => a !== b).map(([field, a, b]) => `${field}: expected ${a}, got ${b}`);
}

const [path] = process.argv.slice(2);
if (!path) throw new Error('Give the path of srd35-creatures.json.');
const references: Reference[] = JSON.parse(readFileSync(path, 'utf8'));
const read = (text: string): readonly ImportedCreature[] => readStatBlocks(text, BESTIARY).creatures;

// A line parses only if every attack on it has a bonus and damage; any other line must warn.
const lines = references.flatMap(({ attack, fullAttack }) => [attack, fullAttack].filter((line) => line !== null));
const outcomes = lines.map((line) => {
  const [got] = read(`Test\nMedium Animal\nHit Dice: 1d8 (4 hp)\nArmor Class: 10\nAttack: ${line}`);
  if (got?.notes.some(({ message }) => /could not be read|no damage/.test(message.en))) return 'warned';
  return got?.melee.length || got?.ranged.length ? 'parsed' : 'silent';
});
const countOf = (outcome: string): number => outcomes.filter((each) => each === outcome).length;
const share = countOf('parsed') / lines.length;
console.log(
  `Attack lines: ${countOf('parsed')} of ${lines.length} parse in full (${(100 * share).toFixed(1)}%; target ${100 * LEAST_SHARE}%), ` +
    `${countOf('warned')} warn, ${countOf('silent')} do neither (target 0)`,
);

const blocks = references.map((each) => tableOf([each]));
const alone = blocks.map((block) => read(block)[0]);
const inThrees = references.flatMap((_, i) => (i % 3 === 0 ? [tableOf(references.slice(i, i + 3))] : []));
const layouts: Record<string, readonly (ImportedCreature | undefined)[]> = {
  alone,
  'all in a row': read(blocks.join('\n')),
  'side by side': read(inThrees.join('\n')),
  ...Object.fromEntries(
    Object.entries(RESHAPINGS).map(([name, reshape]) => [name, blocks.map((block) => read(reshape(block))[0])]),
  ),
};
let wrong = 0;
for (const [layout, imported] of Object.entries(layouts)) {
  const faults = references.flatMap((want, i) => {
    const found = faultsOf(want, imported[i], alone[i]);
    return found.length ? [`  ${want.name}: ${found.join('; ')}`] : [];
  });
  console.log(
    [
      `Whole blocks, ${layout}: ${references.length - faults.length} of ${references.length} agree`,
      ...faults.slice(0, 8),
    ].join('\n'),
  );
  wrong += faults.length;
}
process.exitCode = share >= LEAST_SHARE && countOf('silent') === 0 && wrong === 0 ? 0 : 1;
