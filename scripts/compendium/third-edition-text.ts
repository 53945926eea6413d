// Figures that the 3.5 document gives only in the text under a stat block. They are model-labelled, and cover the
// creatures that would be plainly wrong without them.

const EVERY_FEW_ROUNDS = 'every 1d4 rounds';

export const BREATHS: Readonly<Record<string, string>> = {
  Behir: '20-foot line, 7d6 electricity, dc 19, 1/day',
  Chimera: `20-foot cone, 3d8 fire, dc 17, ${EVERY_FEW_ROUNDS}`,
  'Dragon Turtle': `50-foot cone, 12d6 fire, dc 21, ${EVERY_FEW_ROUNDS}`,
  'Frost Worm': '30-foot cone, 15d6 cold, dc 22, 1/day',
  Hellhound: '10-foot cone, 2d6 fire, dc 13, recharge 6',
  'Nessian Warhound': '10-foot cone, 3d6 fire, dc 21, recharge 6',
  'Winter Wolf': `15-foot cone, 4d6 cold, dc 16, ${EVERY_FEW_ROUNDS}`,
  'Golden Protector (Celestial Half-Dragon Lammasu)': '30-foot cone, 6d8 fire, dc 21, 1/day',
  'Air Mephit': `15-foot cone, 1d8, dc 12, ${EVERY_FEW_ROUNDS}`,
  'Dust Mephit': `10-foot cone, 1d4, dc 12, ${EVERY_FEW_ROUNDS}`,
  'Earth Mephit': `15-foot cone, 1d8, dc 13, ${EVERY_FEW_ROUNDS}`,
  'Fire Mephit': `15-foot cone, 1d8 fire, dc 12, ${EVERY_FEW_ROUNDS}`,
  'Ice Mephit': `10-foot cone, 1d4 cold, dc 12, ${EVERY_FEW_ROUNDS}`,
  'Magma Mephit': `10-foot cone, 1d4 fire, dc 12, ${EVERY_FEW_ROUNDS}`,
  'Ooze Mephit': `10-foot cone, 1d4 acid, dc 13, ${EVERY_FEW_ROUNDS}`,
  'Salt Mephit': `10-foot cone, 1d4, dc 13, ${EVERY_FEW_ROUNDS}`,
  'Steam Mephit': `10-foot cone, 1d4 fire, dc 12, ${EVERY_FEW_ROUNDS}`,
  'Water Mephit': `15-foot cone, 1d8 acid, dc 13, ${EVERY_FEW_ROUNDS}`,
};

interface Caster {
  readonly level: number;
  readonly spells: Readonly<Record<string, number | 'at-will'>>;
}

export const CASTERS: Readonly<Record<string, Caster>> = {
  Balor: { level: 20, spells: { 'fire storm': 1 } },
  'Pit Fiend': { level: 18, spells: { fireball: 'at-will' } },
  'Horned Devil (Cornugon)': { level: 15, spells: { fireball: 3, 'lightning bolt': 3 } },
  'Ice Devil (Gelugon)': { level: 13, spells: { 'cone of cold': 'at-will', 'ice storm': 'at-will' } },
  'Ogre Mage': { level: 9, spells: { 'cone of cold': 1 } },
  'Storm Giant': { level: 15, spells: { 'call lightning': 1, 'chain lightning': 1 } },
  Efreeti: { level: 12, spells: { 'scorching ray': 'at-will', 'wall of fire': 3 } },
  'Noble Salamander': { level: 15, spells: { 'burning hands': 3, fireball: 3, 'wall of fire': 3 } },
  Titan: { level: 20, spells: { 'chain lightning': 'at-will', 'fire storm': 'at-will' } },
  'Angel, Planetar': { level: 17, spells: { 'flame strike': 3 } },
  Unicorn: { level: 5, spells: { 'cure light wounds': 3, 'cure moderate wounds': 1 } },
  Dryad: { level: 6, spells: { entangle: 'at-will' } },
};

export const REGENERATION_BANES: readonly (readonly [RegExp, string])[] = [
  [/Troll|Ogre Mage/, 'fire or acid'],
  [/Tendriculos/, 'bludgeoning or acid'],
];
