import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BESTIARY } from '../../armies/bestiary.ts';
import { writeArmy } from '../../formats/army.ts';
import { listOf, nameOf } from '../../language/language.ts';
import { sideName } from '../../language/names.ts';
import { REPORT } from '../../reports/chronicle/framing-texts.ts';
import { survivorsOf } from '../../reports/survivors.ts';
import type { Tally } from '../../reports/tally.ts';
import { Button, Checkbox, download, fileName, language, t } from '../ui/index.ts';
import { CHRONICLE_PAGE } from './texts.ts';

/** What is left of each side, as an army to use outside any campaign. */
export function SurvivorsCard({ tally }: { readonly tally: Tally }): JSX.Element {
  const { position } = tally;
  const [options, setOptions] = useState({ fled: false, healed: false });
  const sides = position.sides.map(({ id }) => ({
    id,
    side: sideName(language.value, position, id),
    ...survivorsOf(tally, id, options),
  }));
  const strays = sides.flatMap((each) => each.strays).map(({ creature }) => nameOf(language.value, creature) ?? '');
  return (
    <details class="card">
      <summary>{t(CHRONICLE_PAGE.survivors)}</summary>
      {sides.map(({ id, side, army }) => {
        const figures = army.units.reduce((sum, { count, commander }) => sum + count + (commander ? 1 : 0), 0);
        return (
          <div key={id} class="campaign-survivors">
            {t(CHRONICLE_PAGE.marchOn, { side, figures })}
            <Button
              size="small"
              variant="quiet"
              icon="download"
              label={t(CHRONICLE_PAGE.downloadArmy, { side })}
              disabled={figures === 0}
              onClick={() =>
                download(fileName(nameOf(language.value, army) ?? army.name, 'json'), writeArmy(army, BESTIARY))
              }
            />
          </div>
        );
      })}
      {strays.length > 0 && <small class="muted">{t(REPORT.strays, { strays: listOf(language.value, strays) })}</small>}
      {(['fled', 'healed'] as const).map((key) => (
        <Checkbox
          key={key}
          label={t(CHRONICLE_PAGE[key])}
          checked={options[key]}
          onChange={(on) => setOptions({ ...options, [key]: on })}
        />
      ))}
    </details>
  );
}
