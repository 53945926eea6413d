import { expect, onTestFinished, test } from 'vitest';
import { rulebook } from '../../language/rulebook/index.ts';
import { language, lengthUnit } from '../ui/settings.ts';
import { diagramInChosenUnit, inChosenUnit } from './lengths.ts';
import { searchRules } from './search.ts';

const rulesIn = (tongue) => rulebook(tongue).flatMap(({ rules }) => rules);
const found = (tongue, query) => searchRules(rulesIn(tongue), query).map(({ name }) => name);

test.each([
  ['en', 'charging', 'charge'],
  ['en', 'how do I charge a flank?', 'charge'],
  ['en', 'woods sight', 'sight'],
  ['en', 'rallies', 'regroup'],
  ['es', 'cómo cargar', 'charge'],
  ['es', 'VISION bosques', 'sight'],
])('in %s, "%s" finds %s among the first rules', (tongue, query, rule) => {
  expect(found(tongue, query).slice(0, 3)).toContain(rule);
});

test('a word that is nowhere finds nothing, but does not spoil the others', () => {
  expect(found('en', 'zeppelin')).toEqual([]);
  expect(found('en', 'zeppelin charge')).toEqual(found('en', 'charge'));
});

test('in centimetres, no length of the rulebook is left in inches', () => {
  const before = [lengthUnit.value, language.value];
  onTestFinished(() => {
    [lengthUnit.value, language.value] = before;
  });
  lengthUnit.value = 'cm';
  language.value = 'es';
  expect(inChosenUnit('a 1,5" de una mesa de 10×6"')).toBe('a 3,8\u00a0cm de una mesa de 25,4×15,2\u00a0cm');
  expect(diagramInChosenUnit('<text x="2">2"</text>')).toBe('<text x="2">5,1\u00a0cm</text>');
  const paragraphs = rulesIn('es').flatMap(({ passages }) => passages.flatMap((each) => each.text ?? each.items ?? []));
  expect(paragraphs.filter((text) => text.includes('"')).length).toBeGreaterThan(10);
  expect(paragraphs.map(inChosenUnit).filter((text) => /\d"/.test(text))).toEqual([]);
});
