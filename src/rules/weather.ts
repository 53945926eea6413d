import { type Modifier, modifier } from './modifiers.ts';
import { type NumberName, UNLIMITED_SIGHT } from './numbers.ts';
import type { Scenario, Weather } from './scenario.ts';

/** What the light and the weather do to one creature. */
export interface Visibility {
  /** In inches. */
  readonly sight: number;
  /** On its shots. */
  readonly gloom: readonly Modifier[];
}

export const CLEAR_DAY: Visibility = { sight: UNLIMITED_SIGHT, gloom: [] };

const WEATHER_SIGHT: Record<Weather, NumberName | null> = {
  clear: null,
  rain: 'rainSight',
  snow: 'rainSight',
  storm: 'stormSight',
  fog: 'stormSight',
};

export function visibilityIn(
  { light, weather = 'clear', rules }: Pick<Scenario, 'light' | 'weather' | 'rules'>,
  seesInTheDark: boolean,
): Visibility {
  const dark = light === 'night' && !seesInTheDark;
  const foul = WEATHER_SIGHT[weather];
  if (!dark && !foul) return CLEAR_DAY;
  return {
    sight: Math.min(dark ? rules.nightSight : UNLIMITED_SIGHT, foul ? rules[foul] : UNLIMITED_SIGHT),
    gloom: [...(dark ? [modifier('atNight', rules)] : []), ...(foul ? [modifier('foulWeather', rules)] : [])],
  };
}
