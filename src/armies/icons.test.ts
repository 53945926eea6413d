import { icons } from '@iconify-json/game-icons';
import { expect, test } from 'vitest';
import { BESTIARY } from './bestiary.ts';
import { HERO_CLASSES } from './heroes.ts';
import { guessIcon, ICONS, iconOf, isIcon } from './icons.ts';

test('every silhouette is in the icon set', () => {
  expect(ICONS.filter((name) => !icons.icons[name])).toEqual([]);
});

test('every creature and hero has a silhouette from the list', () => {
  const all = [...Object.values(BESTIARY.creatures), ...Object.values(HERO_CLASSES)];
  expect(all.filter(({ icon }) => !isIcon(icon)).map(({ name }) => name)).toEqual([]);
});

test.each([
  ['Orc, 1st-Level Warrior', 'orc-head'],
  ['GOBLINS', 'goblin-head'],
  ['Hobgoblin', 'warlord-helmet'],
  ['Gran trasgo', 'warlord-helmet'],
  ['Ogre Zombie', 'shambling-zombie'],
  ['Giant Eagle', 'eagle-emblem'],
  ['Frost Giant', 'giant'],
  ['Águila gigante', 'eagle-emblem'],
  ['Dragones rojos', 'dragon-head'],
  ['Brine Wyrm', 'dragon-head'],
  ['Sabueso', 'hound'],
  ['Sorcerer', 'wizard-face'],
  ['Orca', 'swordman'],
])('%s looks like %s', (name, icon) => {
  expect(guessIcon(name)).toBe(icon);
});

test('an unknown name or icon falls back on the size', () => {
  expect(iconOf({ name: 'Xorn', size: 'large', icon: 'constructor' })).toBe('horned-skull');
});
