import { expect, test } from 'vitest';
import { z } from 'zod';
import { ABILITY_NAMES } from '../rules/abilities.ts';
import { DAMAGE_TYPES } from '../rules/damage.ts';
import { validateExactly } from './validate.ts';

test.each([
  ['electricity', DAMAGE_TYPES, 'lightning'],
  ['Fuego', DAMAGE_TYPES, 'fire'],
  ['frio', DAMAGE_TYPES, 'cold'],
  ['flying', ABILITY_NAMES, 'flight'],
  ['sin miedo', ABILITY_NAMES, 'fearless'],
])('for %s, the word that a file wants is suggested', (word, options, meant) => {
  expect(validateExactly(z.enum(options), word).problems[0].message).toEqual({
    en: expect.stringContaining(`Did you mean “${meant}”?`),
    es: expect.stringContaining(`¿Querías decir «${meant}»?`),
  });
});
