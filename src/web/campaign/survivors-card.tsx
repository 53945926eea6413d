import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BESTIARY } from '../../armies/bestiary.ts';
import { type Army, writeArmy } from '../../formats/army.ts';
import { listOf, nameOf } from '../../language/language.ts';
import { sideName } from '../../language/names.ts';
import { REPORT } from '../../reports/chronicle/framing-texts.ts';
import { survivorsOf } from '../../reports/survivors.ts';
import type { Tally } from '../../reports/tally.ts';
import { ARMY_SHELF } from '../armies/shelf.ts';
import { keptList, listed } from '../muster/list.ts';
import { MUSTER_PAGE } from '../muster/texts.ts';
import { newId } from '../storage/index.ts';
import { Button, Card, Checkbox, download, fileName, href, language, navigate, t, toast } from '../ui/index.ts';
import { CHRONICLE_PAGE } from './texts.ts';

function titleOf(army: Army): string {
  return nameOf(language.value, army) ?? army.name;
}

/** Saves the armies, and begins a list with them. */
async function fightOn(armies: readonly Army[]): Promise<void> {
  await Promise.all(armies.map((army) => ARMY_SHELF.items.put(newId(), ARMY_SHELF.write(army))));
  const [first, ...others] = armies.map((army) => listed(titleOf(army)));
  await keptList().replace(`${first} ${t(MUSTER_PAGE.against)} ${others.join(', ')}`);
  toast(t(CHRONICLE_PAGE.saved), { tone: 'good' });
  navigate(href('campaign'));
}

/** Who goes on to the next battle. */
export function SurvivorsCard({ tally }: { readonly tally: Tally }): JSX.Element {
  const { position } = tally;
  const [options, setOptions] = useState({ fled: false, healed: false });
  const [going, setGoing] = useState(
    position.result?.winner ? [position.result.winner] : position.sides.map(({ id }) => id),
  );
  const sides = position.sides.map(({ id }) => ({
    id,
    side: sideName(language.value, position, id),
    ...survivorsOf(tally, id, options),
  }));
  const chosen = sides.filter(({ id, army }) => going.includes(id) && army.units.length > 0);
  const strays = chosen.flatMap((each) => each.strays).map(({ creature }) => nameOf(language.value, creature) ?? '');
  return (
    <Card title={t(CHRONICLE_PAGE.survivors)}>
      {sides.map(({ id, side, army }) => {
        const figures = army.units.reduce((sum, { count, commander }) => sum + count + (commander ? 1 : 0), 0);
        return (
          <div key={id} class="campaign-survivors">
            <Checkbox
              label={t(CHRONICLE_PAGE.marchOn, { side, figures })}
              disabled={figures === 0}
              checked={going.includes(id) && figures > 0}
              onChange={(goes) => setGoing([...going.filter((each) => each !== id), ...(goes ? [id] : [])])}
            />
            <Button
              size="small"
              variant="quiet"
              icon="download"
              label={t(CHRONICLE_PAGE.downloadArmy, { side })}
              disabled={figures === 0}
              onClick={() => download(fileName(titleOf(army), 'json'), writeArmy(army, BESTIARY))}
            />
          </div>
        );
      })}
      {strays.length > 0 && <small class="muted">{t(REPORT.strays, { strays: listOf(language.value, strays) })}</small>}
      <hr />
      {(['fled', 'healed'] as const).map((key) => (
        <Checkbox
          key={key}
          label={t(CHRONICLE_PAGE[key])}
          checked={options[key]}
          onChange={(on) => setOptions({ ...options, [key]: on })}
        />
      ))}
      <Button variant="primary" disabled={chosen.length === 0} onClick={() => fightOn(chosen.map(({ army }) => army))}>
        {t(CHRONICLE_PAGE.next)}
      </Button>
    </Card>
  );
}
