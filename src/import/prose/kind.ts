import type { Size } from '../../rules/creature.ts';
import { words } from './text.ts';

const SIZE_WORDS: readonly (readonly [Size, string, string])[] = [
  ['small', 'fine|diminutive|tiny|small', '(?:minuscul|diminut|menud|pequen)[oa]'],
  ['medium', 'medium(?:-? ?sized?)?', 'median[oa]'],
  ['large', 'large', 'grande'],
  ['huge', 'huge', 'enorme'],
  ['gargantuan', 'gargantuan', 'gargantuesc[oa]|gigantesc[oa]'],
  ['colossal', 'colossal', 'colosal'],
];
const SIZE_EN = `(?:${SIZE_WORDS.map(([, en]) => en).join('|')})`;
const SIZE_ES = `(?:${SIZE_WORDS.map(([, , es]) => es).join('|')})`;
const SIZE_TESTS = SIZE_WORDS.map(([size, en, es]) => [size, words(`^(?:${en}|${es})$`)] as const);
const ANY_SIZE = words(`\\b(?:${SIZE_EN}|${SIZE_ES})\\b`);

const TYPE_EN =
  '(?:aberration|animal|(?:magical )?beast|celestial|construct|deathless|dragon|elemental|fey|fiend|giant|' +
  '(?:monstrous )?humanoid|monstrosity|ooze|outsider|plant|shapechanger|undead|vermin)';
const TYPE_ES =
  '(?:aberracion|ajeno|alimana|animal|automata|bestia(?: magica)?|celestial|cieno|constructo|dragon|elemental|enjambre|' +
  'demonio|diablo|engendro|limo|bandada|fata|(?:ser )?feerico|gigante|hada|humanoide(?: monstruoso)?|infernal|monstruosidad|muerto viviente|no[-\\s]?muerto|plaga|planta|sabandija)';

/** "Large giant", "Medium or Small Humanoid", "Bestia mágica Grande", in folded text; it captures nothing. */
export const KIND =
  `(?:${SIZE_EN}\\+?(?: or ${SIZE_EN}| or (?:smaller|larger))?,? (?:swarm of ${SIZE_EN} [a-z]+|${TYPE_EN})` +
  `|${TYPE_ES}(?: \\([^()]{1,40}\\))?,? (?:de tamano )?${SIZE_ES}(?: de [a-z]+(?: [a-z]+)? ${SIZE_ES}s)?|${SIZE_ES},? ${TYPE_ES})\\b`;

/** The first size named in folded text. A bracket is passed over, since "(mediano)" is also a halfling. */
export function sizeIn(text: string): Size | undefined {
  const word = ANY_SIZE.exec(text.replace(/\([^()]{0,40}\)/g, ''))?.[0];
  return word === undefined ? undefined : SIZE_TESTS.find(([, test]) => test.test(word))?.[0];
}

export const STARTS_WITH_SIZE = words(`^(?:[lnc][gneb]? )?(?:${SIZE_EN}|${SIZE_ES})\\b`);
export const BEFORE_A_KIND = words(` (?=${KIND})`);
export const ANY_KIND = words(KIND);
