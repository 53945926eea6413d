import type { Text } from '../../language/language.ts';

export const POWER = {
  bolt: { en: '{power} at {target}', es: '{power} contra {target}' },
  boon: {
    en: '{power} on {target}: the unit is {condition}. {rule}',
    es: '{power} sobre {target}: la unidad queda {condition}. {rule}',
  },
  hex: { en: '{power}: {chances}.', es: '{power}: {chances}.' },
  chance: { en: '{chance} that {target} will be {condition}', es: '{chance} de que {target} quede {condition}' },
  wasted: {
    en: 'it covers too few figures of any enemy that it can affect',
    es: 'no cubre bastantes miniaturas de ningún enemigo al que pueda afectar',
  },
  hexRoll: {
    en: '{target}: {under, plural, one {# figure saves} other {# figures save}} at DC {dc}, and {needed} must fail.',
    es: '{target}: {under, plural, one {# miniatura salva} other {# miniaturas salvan}} a CD {dc}, y {needed, plural, one {debe} other {deben}} fallar {needed}.',
  },
  fog: {
    en: '{power}: it blocks sight and gives cover for {rounds, plural, one {# round} other {# rounds}}.',
    es: '{power}: tapa la visión y da cobertura durante {rounds, plural, one {# asalto} other {# asaltos}}.',
  },
} satisfies Record<string, Text>;
