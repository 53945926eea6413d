import { totalOf } from '../rules/modifiers.ts';
import { UNLIMITED_SIGHT } from '../rules/numbers.ts';
import type { Light, Scenario, Weather } from '../rules/scenario.ts';
import { visibilityIn } from '../rules/weather.ts';
import { type Language, listOf, say, signed, type Text } from './language.ts';
import { capitalised, inInches, type Measure } from './names.ts';

export const LIGHT_NAMES: Record<Light, Text> = {
  day: { en: 'day', es: 'día' },
  night: { en: 'night', es: 'noche' },
};

export const WEATHER_NAMES: Record<Weather, Text> = {
  clear: { en: 'clear', es: 'despejado' },
  rain: { en: 'rain', es: 'lluvia' },
  snow: { en: 'snow', es: 'nieve' },
  storm: { en: 'storm', es: 'tormenta' },
  fog: { en: 'fog', es: 'niebla' },
};

const EFFECT = {
  en: '{name}: units see {sight}, and shoot at {modifier}.',
  es: '{name}: las unidades ven a {sight} y disparan con {modifier}.',
};

/** "Night and rain"; empty on a clear day. */
export function weatherName(language: Language, { light, weather = 'clear' }: Scenario): string {
  const names = [light === 'night' && LIGHT_NAMES[light], weather !== 'clear' && WEATHER_NAMES[weather]];
  return capitalised(
    listOf(
      language,
      names.flatMap((name) => (name ? name[language] : [])),
    ),
  );
}

/** What the light and the weather do, in a sentence; empty if they do nothing. */
export function weatherText(language: Language, scenario: Scenario, measure: Measure = inInches(language)): string {
  const { sight, gloom } = visibilityIn(scenario, false);
  if (sight >= UNLIMITED_SIGHT) return '';
  return say(language, EFFECT, {
    name: weatherName(language, scenario),
    sight: measure(sight, 1),
    modifier: signed(totalOf(gloom)),
  });
}
