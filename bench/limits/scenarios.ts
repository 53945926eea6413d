import { horde, many, scenario, type Trial } from './inputs.ts';

/** Walls across the middle of the largest table, each of `sections` sections. */
const walls = (count: number, sections: number): object[] =>
  many(count, (index) => {
    const across = Math.floor(24 / sections);
    const [x, y] = [6 * sections * (index % across), 40 + 1.5 * Math.floor(index / across)];
    return { id: `w${index}x`, kind: 'ditch', from: [x, y], to: [x + 6 * sections, y] };
  });
const ramparts = many(3, (index) => ({
  id: `r${index}`,
  kind: 'rampart',
  owner: 'b',
  from: [0, 43 + 5 * index],
  to: [144, 43 + 5 * index],
}));

export const SIEGES: Trial[] = [
  ['61 fortifications', horde(200, { fortifications: walls(61, 1) }), ['check'], /at most 60/],
  [
    '201 sections',
    horde(200, { fortifications: [...walls(50, 4), { ...walls(1, 1)[0], id: 'more' }] }),
    ['check'],
    /200/,
  ],
  [
    'damage to 201 sections',
    scenario({ fortifications: [{ ...walls(1, 1)[0], sectionDamage: many(201, () => 1) }] }),
    ['check'],
    /at most 200/,
  ],
  ['check: 200 units, 200 sections', horde(200, { fortifications: walls(50, 4) }), ['check']],
  [
    'battle: 200 units, 72 sections of rampart, 5 rounds',
    horde(200, { fortifications: ramparts, victory: { rounds: 5 } }),
    ['battle'],
  ],
];

const burst = (damage: string): object => ({ kind: 'burst', name: 'Ruin', range: 24, radius: 6, damage, dc: 15 });
const laden = (extras: number, damage: string): object => ({
  melee: [{ bonus: 2, damage: '1d8', plus: many(extras, () => ({ damage, type: 'fire' })) }],
});
const attack = JSON.stringify({ type: 'attack', unit: 'a', target: 'b' });

export const MAGIC: Trial[] = [
  ['21 powers', scenario({}, { powers: many(21, () => burst('1d6')) }), ['check'], /at most 20/],
  ['21 spells', scenario({}, { spells: many(21, () => 'fireball') }), ['check'], /at most 20/],
  [
    '20 powers and a spell',
    scenario({}, { powers: many(20, () => burst('1d6')), spells: ['fireball'] }),
    ['check'],
    /20/,
  ],
  ['a blast of 101 dice', scenario({}, { powers: [burst('101d6')] }), ['check'], /100 dice/],
  ['5 kinds of extra damage', scenario({}, laden(5, '1d6')), ['check'], /at most 4/],
  ['101 extra dice', scenario({}, laden(1, '101d6')), ['check'], /100 dice/],
  [
    'odds: 4 × 100d100 of extra damage',
    scenario({}, { ...laden(4, '100d100'), hp: 10_000 }),
    ['odds', '--order', attack],
  ],
  [
    'battle: 20 blasts of 100d100 at will',
    scenario({}, { hp: 10_000, powers: many(20, () => burst('100d100')) }),
    ['battle'],
  ],
];

function planned(intent: object): object {
  const side = (id: string, y: number, facing: number, more = {}): object => ({
    id,
    units: [{ id, creature: 'beast', count: 25, at: { x: 36, y, facing }, ...more }],
  });
  return scenario({ players: [side('a', 8, 0, { intent }), side('b', 40, 180)] });
}

const going = (points: number): object => ({
  kind: 'go',
  to: { x: 36, y: 30 },
  by: many(points, (index) => ({ x: index % 2 ? 20 : 50, y: 10 + index })),
});

export const PLANS: Trial[] = [
  ['21 points on the way', planned(going(21)), ['check'], /at most 20/],
  ['a reserve until round 1,001', planned({ kind: 'reserve', until: 1001 }), ['check'], /at most 1000/],
  ['battle: 20 points on the way', planned(going(20)), ['battle']],
];
