import { expect, test } from 'vitest';
import { farAway, fight, unit } from '../rules/testing/battle.ts';
import { hindranceText } from './intents.ts';

const { position } = fight([unit('a', 20, 'soldier', [36, 12, 0], { name: 'Spearmen' })], [farAway()]).battle;
const said = (language, why) => hindranceText(language, position, { unit: 'a', why });

test.each(['routed', 'engaged', 'no-way', 'blocked', 'target-gone', 'cannot-hurt', 'nothing-to-shoot'])(
  'no word has to agree with the name of a unit that is hindered: %s',
  (why) => {
    expect(said('en', why)).toMatch(/^Spearmen cannot /);
    expect(said('en', why)).not.toMatch(/\b(it|its|they|their)\b/);
    expect(said('es', why)).toMatch(/^Spearmen: imposible /);
    expect(said('es', why)).not.toMatch(/\b(puede|tiene|siga|sus?|trabad[ao])\b/);
  },
);

test('a unit with no way does not claim that there is a narrow one', () => {
  expect(said('en', 'no-way')).toContain('there is no way through, or');
  expect(said('es', 'no-way')).toContain('no hay paso, o');
});
