import { BEAST, horde, many, ring, scenario, type Trial } from './inputs.ts';

const thickets = (count: number): object[] =>
  many(count, (index) => ({
    kind: index % 2 ? 'woods' : 'rough',
    polygon: ring(64, 4 + 3.4 * (index % 40), 40 + 4 * Math.floor(index / 40), 1.2),
  }));
const attack = JSON.stringify({ type: 'attack', unit: 'a', target: 'b' });
const titanic = { hp: 10_000, abilities: ['reach'], melee: many(20, (index) => ({ bonus: index, damage: '100d100' })) };
const BLOCK = 'Bog raider; Medium humanoid; HD 2d8+2; hp 11; Spd 30 ft.; AC 15; Atk +3 melee (1d8+2, spear)\n\n';

export const BATTLES: Trial[] = [
  ['33 levels', `${'['.repeat(33)}${']'.repeat(33)}`, ['check'], /32 levels/],
  ['8 MB and a byte', ' '.repeat(8_000_001), ['check'], /8 MB/],
  ['1 MB of YAML and a line', 'a: b\n'.repeat(200_001), ['check'], /1 MB/],
  [
    'an alias bomb',
    `a0: &a0 [x]\n${many(25, (index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}, *a${index}]\n`).join('')}`,
    ['check'],
    /alias/i,
  ],
  ['a 145" table', scenario({ table: { width: 145 } }), ['check'], /144×96/],
  [
    '7 players',
    scenario({ players: many(7, (index) => ({ id: `p${index}`, units: [{ id: `u${index}`, creature: 'ogre' }] })) }),
    ['check'],
    /at most 6/,
  ],
  ['201 units', horde(201), ['check'], /limit is 200/],
  [
    '501 creatures',
    scenario({ creatures: Object.fromEntries(many(501, (index) => [`c${index}`, BEAST])) }),
    ['check'],
    /limit is 500/,
  ],
  ['201 pieces', horde(200, { terrain: thickets(201) }), ['check'], /at most 200/],
  ['65 points', scenario({ terrain: [{ kind: 'hill', polygon: ring(65) }] }), ['check'], /at most 64/],
  ['a million bad pieces', scenario({ terrain: many(1_000_000, () => ({})) }), ['check'], /at most 200/],
  ['1,001 rounds', scenario({ victory: { rounds: 1001 } }), ['check'], /at most 1000/],
  [
    '21 markers',
    scenario({ victory: { kind: 'objectives', target: 1, markers: many(21, () => [1, 1]) } }),
    ['check'],
    /at most 20/,
  ],
  ['a name of 121', scenario({ name: 'x'.repeat(121) }), ['check'], /at most 120/],
  ['21 attacks', scenario({}, { melee: many(21, () => BEAST.melee[0]) }), ['check'], /at most 20/],
  ['10,001 hit points', scenario({}, { hp: 10_001 }), ['check'], /at most 10000/],
  ['101 dice', scenario({}, { melee: [{ bonus: 0, damage: '101d6' }] }), ['check'], /100 dice/],
  ['101 sides', scenario({}, { melee: [{ bonus: 0, damage: '1d101' }] }), ['check'], /100 sides/],
  [
    '65 steps',
    scenario(),
    ['odds', '--order', JSON.stringify({ type: 'move', unit: 'a', steps: many(65, () => ({ back: 0.01 })) })],
    /at most 64/,
  ],
  ['a record of 256 MB and a byte', ' '.repeat(256_000_001), ['replay'], /256 MB/],
  ['an import of 5 MB and a byte', 'x'.repeat(5_000_001), ['import'], /5 MB/],
  ['10,001 stat blocks', BLOCK.repeat(10_001), ['import'], /10,?000/],
  ['a list of 20,001 characters', '5 orcs, '.repeat(2501), ['muster'], /20,?000/],

  ['check: 200 units, 200 pieces of 64 points', horde(200, { terrain: thickets(200) }), ['check']],
  ['battle: 200 units, ten times the usual', horde(200), ['battle', '--out', 'record.json']],
  ['its record, verified', '', ['replay', '--verify']],
  ['its chronicle', '', ['report']],
  ['battle: 200 units, 200 pieces of 64 points', horde(200, { terrain: thickets(200) }), ['battle']],
  ['battle: 1,000 rounds', scenario({ victory: { rounds: 1000 } }, { hp: 10_000 }), ['battle']],
  ['odds: 200 attacks of 100d100 on 25 figures of 10,000 hp', scenario({}, titanic), ['odds', '--order', attack]],
  ['print: 200 units', horde(200), ['print', '--out', 'horde.pdf']],
  ['import: 10,000 stat blocks', BLOCK.repeat(10_000), ['import']],
];
