import { type Condition, isBoon } from '../rules/conditions.ts';
import type { Troops } from '../rules/position.ts';
import type { Quality } from '../rules/scenario.ts';
import { type Language, say, type Text } from './language.ts';

interface ConditionWords {
  /** Said of a unit. */
  readonly name: Text;
  /** What it does and for how long, with the markup of `rulebook/blocks.ts`. */
  readonly rule: Text;
}

export const CONDITION_WORDS: Record<Condition, ConditionWords> = {
  blessed: {
    name: { en: 'blessed', es: 'bendecida' },
    rule: { en: '{blessedSigned} to attacks and saves.', es: '{blessedSigned} a ataques y salvaciones.' },
  },
  hasted: {
    name: { en: 'hasted', es: 'acelerada' },
    rule: {
      en: 'Speed ×{hastedPace}. Each figure makes its first attack or shot once more.',
      es: 'Velocidad ×{hastedPace}. Cada miniatura repite su primer ataque o disparo.',
    },
  },
  slowed: {
    name: { en: 'slowed', es: 'ralentizada' },
    rule: {
      en: 'Speed ×{slowedPace}, and {slowedSigned} to attacks and saves.',
      es: 'Velocidad ×{slowedPace}, y {slowedSigned} a ataques y salvaciones.',
    },
  },
  frightened: {
    name: { en: 'frightened', es: 'asustada' },
    rule: {
      en: '{frightenedSigned} to attacks and saves, and a morale save at once. It spares the fearless.',
      es: '{frightenedSigned} a ataques y salvaciones, y una salvación de moral en el acto. No afecta a quien no tiene miedo.',
    },
  },
  entangled: {
    name: { en: 'entangled', es: 'enredada' },
    rule: {
      en: 'Speed ×{entangledPace}, and {entangledSigned} to attacks and saves.',
      es: 'Velocidad ×{entangledPace}, y {entangledSigned} a ataques y salvaciones.',
    },
  },
  turned: {
    name: { en: 'turned', es: 'expulsada' },
    rule: {
      en: 'It routs at once, and has {turnedSigned} to attacks and saves. Only the undead can be turned.',
      es: 'Huye en desbandada en el acto, y tiene {turnedSigned} a ataques y salvaciones. Solo afecta a muertos vivientes.',
    },
  },
  paralysed: {
    name: { en: 'paralysed', es: 'paralizada' },
    rule: {
      en: 'It loses its activation, strikes no blow and makes no morale save. Attacks on it have {againstParalysedSigned}. It spares the undead.',
      es: 'Pierde su activación, no asesta ningún golpe ni hace salvaciones de moral. Quien la ataca tiene {againstParalysedSigned}. No afecta a muertos vivientes.',
    },
  },
  drained: {
    name: { en: 'drained', es: 'consumida' },
    rule: {
      en: '{drainedSigned} to attacks and saves. It spares the undead.',
      es: '{drainedSigned} a ataques y salvaciones. No afecta a muertos vivientes.',
    },
  },
  seared: {
    name: { en: 'seared', es: 'cauterizada' },
    rule: {
      en: 'One of its [banes](banes) has hurt it, so it does not regenerate.',
      es: 'La ha herido uno de sus [puntos débiles](banes), así que no se regenera.',
    },
  },
  exhausted: {
    name: { en: 'exhausted', es: 'exhausta' },
    rule: {
      en: 'Speed ×{exhaustedPace}, and {exhaustedSigned} to attacks and saves. It spares the undead.',
      es: 'Velocidad ×{exhaustedPace}, y {exhaustedSigned} a ataques y salvaciones. No afecta a muertos vivientes.',
    },
  },
};

export const QUALITY_NAMES: Record<Quality | 'ordinary', Text> = {
  green: { en: 'green', es: 'bisoña' },
  ordinary: { en: 'ordinary', es: 'corriente' },
  veteran: { en: 'veteran', es: 'veterana' },
  elite: { en: 'elite', es: 'de élite' },
};

const UNTIL = { en: '{name} to round {until}', es: '{name} hasta el asalto {until}' };

/** Its quality and conditions: "veteran", "blessed to round 4". */
export function statesOf(language: Language, { quality, conditions }: Troops): { text: string; helps: boolean }[] {
  return [
    ...(quality ? [{ text: QUALITY_NAMES[quality][language], helps: quality !== 'green' }] : []),
    ...conditions.map(({ condition, until }) => {
      const name = CONDITION_WORDS[condition].name[language];
      return { text: until === null ? name : say(language, UNTIL, { name, until }), helps: isBoon(condition) };
    }),
  ];
}
