import { expect, it } from 'vitest';
import { commonSideNoun, counted, definite, figureNoun, powerNoun } from './nouns.ts';
import { numberWord } from './number-words.ts';

it.each([
  ['en', { name: 'Ogre' }, 1, 'an ogre'],
  ['en', { name: 'Unicorn' }, 1, 'a unicorn'],
  ['en', { name: 'Dire Wolf' }, 42, 'forty-two dire wolves'],
  ['en', { name: 'Shaman' }, 2, 'two shamans'],
  ['en', { name: 'Human' }, 2, 'two humans'],
  ['en', { name: 'Guardsman of Dorn' }, 1205, 'one thousand two hundred and five guardsmen of Dorn'],
  ['en', { name: 'Level 7 wizard' }, 1, 'a wizard'],
  ['es', { es: { name: 'Orco' } }, 21, 'veintiún orcos'],
  ['es', { es: { name: 'Momia' } }, 231, 'doscientas treinta y una momias'],
  ['es', { es: { name: 'Águila gigante' } }, 1, 'un águila gigante'],
  ['es', { es: { name: 'Druida' } }, 1, 'un druida'],
  ['es', { es: { name: 'Chamán de la tribu' } }, 100, 'cien chamanes de la tribu'],
])('counts in %s: %j × %i', (language, kind, count, text) => {
  expect(counted(language, kind, count).text).toBe(text);
});

it('leaves "uno" whole when no noun follows', () => {
  expect([21, 1001, 21_000].map((count) => numberWord('es', count))).toEqual(['veintiuno', 'mil uno', 'veintiún mil']);
});

it('takes a Spanish body of troops as one', () => {
  expect(definite('es', 'caballería', true)).toEqual({ text: 'la caballería', many: false, feminine: true });
});

it('tells names from offices', () => {
  const texts = ['Aldric the Bold', 'Orc chief', 'Captain', 'The Black Knight'].map(
    (name) => figureNoun('en', name).text,
  );
  expect(texts).toEqual(['Aldric the Bold', 'the orc chief', 'the captain', 'the Black Knight']);
  expect(['Defensores', 'La Mano Roja', 'Ana'].map((name) => commonSideNoun('es', name)?.text)).toEqual([
    'los defensores',
    'la Mano Roja',
    undefined,
  ]);
});

it('makes a noun of any power', () => {
  const said = (language, ...names) => names.map((name) => powerNoun(language, { name }).text);
  expect(said('en', 'Burning hands', 'Call lightning', 'Fire breath', 'Hail of thorns')).toEqual([
    'a burning hands spell',
    'a call lightning spell',
    'a blast of fire breath',
    'a hail of thorns',
  ]);
  expect(said('es', 'Bola de fuego', 'Llamar al relámpago')).toEqual([
    'una bola de fuego',
    'un conjuro de llamar al relámpago',
  ]);
});
