import type { JSX } from 'preact';
import { capitalised } from '../../language/names.ts';
import { LIGHT_NAMES, WEATHER_NAMES, weatherText } from '../../language/weather.ts';
import { LIGHTS, type Scenario, WEATHERS } from '../../rules/scenario.ts';
import { language, lengthText, Select, t } from '../ui/index.ts';

const LIGHT = { en: 'Light', es: 'Luz' };
const WEATHER = { en: 'Weather', es: 'Tiempo' };

export function WeatherFields({
  scenario,
  change,
}: {
  scenario: Scenario;
  change(scenario: Scenario): void;
}): JSX.Element {
  const effect = weatherText(language.value, scenario, lengthText);
  return (
    <>
      <div class="editor-fields">
        <Select
          label={t(LIGHT)}
          value={scenario.light ?? 'day'}
          options={LIGHTS.map((value) => ({ value, label: capitalised(t(LIGHT_NAMES[value])) }))}
          onChange={(light) => change({ ...scenario, light: light === 'day' ? undefined : light })}
        />
        <Select
          label={t(WEATHER)}
          value={scenario.weather ?? 'clear'}
          options={WEATHERS.map((value) => ({ value, label: capitalised(t(WEATHER_NAMES[value])) }))}
          onChange={(weather) => change({ ...scenario, weather: weather === 'clear' ? undefined : weather })}
        />
      </div>
      {effect && <small class="muted">{effect}</small>}
    </>
  );
}
