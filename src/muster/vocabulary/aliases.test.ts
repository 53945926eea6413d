import { expect, it } from 'vitest';
import { readingOf, SHELF } from '../testing/reading.ts';

it.each([
  ['a wyrmling white dragon', '3.5', '1 white-dragon-wyrmling'],
  ['a very young black dragon', '3.5', '1 black-dragon-wyrmling'],
  ['a young adult red dragon', '3.5', '1 adult-red-dragon'],
  ['a great wyrm blue dragon', '3.5', '1 ancient-blue-dragon'],
  ['20 veterans', '5e', '20 veteran'],
  ['20 veterans', '3.5', '20 spearman veteran'],
  ['20 veteran spearmen', '5e', '20 spearman veteran'],
])('reads %s, in %s', (text, game, reading) =>
  expect(readingOf(`${text} against 20 orcs`, SHELF, { game })).toBe(`${reading} | 20 orc`),
);
