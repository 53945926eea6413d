import { CREATURES, file, table } from './battle.ts';

// A wall across the table, held by the north. Its outer face is at y = 28.5, its gate spans x = 30…36,
// and its sections are 6" wide: wall-1 is x = 0…6.

export const WALL = { id: 'wall', kind: 'rampart', owner: 'north', from: [0, 30], to: [72, 30] };
export const GATE = { id: 'gate', kind: 'gate', owner: 'north', from: [30, 30], to: [36, 30] };
export const FACE = 28.5;

const machine = { size: 'huge', level: 4, ac: 15, hp: 40, speed: 4, points: 50, melee: [{ bonus: 0, damage: '2' }] };

export const ENGINES = {
  ram: { ...machine, melee: [{ bonus: 5, damage: '21' }], abilities: ['machine', 'siege', 'independent'] },
  belfry: { ...machine, abilities: ['machine', 'siegeTower', 'independent'] },
  onager: {
    ...machine,
    ranged: { bonus: 5, damage: '4d6+2', increment: 30, least: 10, reloads: 1, lobbed: true },
    abilities: ['machine', 'siege', 'independent'],
  },
};

export const siegeFile = (south, north, more = {}) =>
  file(south, north, { creatures: { ...CREATURES, ...ENGINES }, fortifications: [WALL, GATE], ...more });

export const siege = (south, north, d20 = [], more = {}) => table(siegeFile(south, north, more), { d20 });

export const climb = (id, target) => ({ type: 'climb', unit: id, target });
export const batter = (id, target, ...steps) => ({ type: 'batter', unit: id, target, steps });
