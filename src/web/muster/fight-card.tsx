import swords from 'game-icons:crossed-swords';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../formats/schemas.ts';
import { nameOf } from '../../language/language.ts';
import { playerName } from '../../language/names.ts';
import { christened } from '../../muster/character.ts';
import type { Muster } from '../../muster/muster.ts';
import { partiesOf } from '../../reports/follow.ts';
import { Battle } from '../../rules/battle.ts';
import { startingPosition } from '../../rules/start.ts';
import { FROM_MUSTER, Onward } from '../editor/onward.tsx';
import type { Seat } from '../game/game.ts';
import { keepRecord } from '../game/start.ts';
import { newId } from '../storage/index.ts';
import { Button, Card, href, language, navigate, Select, TextField, t, toast } from '../ui/index.ts';
import { PlayedBy } from './played-by.tsx';
import { resolved } from './resolve.ts';
import { MUSTER_PAGE } from './texts.ts';

interface Casting {
  readonly names: ReadonlyMap<string, string>;
  /** The characters given to people. */
  readonly personal: readonly string[];
}

/** It outlives the card, which goes whenever the list is half typed or a battle is opened. */
const casting = signal<Casting>({ names: new Map(), personal: [] });

function Characters({ scenario, characters }: Muster): JSX.Element {
  const heroes = startingPosition(scenario)
    .units.flatMap(partiesOf)
    .filter(({ id }) => characters.includes(id));
  const { names, personal } = casting.value;
  const onChange = (changed: Casting): void => {
    casting.value = changed;
  };
  return (
    <>
      <div>
        <h3>{t(MUSTER_PAGE.characters)}</h3>
        <small class="muted">{t(MUSTER_PAGE.charactersHint)}</small>
      </div>
      <ul class="plain-list muster-characters">
        {heroes.map(({ id, label, creature }) => {
          const kind = nameOf(language.value, creature) ?? '';
          const name = names.get(id) ?? nameOf(language.value, label) ?? '';
          const give = (toPerson: boolean): void =>
            onChange({
              names,
              personal: [...personal.filter((each) => each !== id), ...(toPerson ? [id] : [])],
            });
          return (
            <li key={id} class="stack">
              <TextField
                label={kind}
                placeholder={t(MUSTER_PAGE.unnamed)}
                maxLength={LIMITS.name}
                value={name}
                onChange={(typed) => onChange({ personal, names: new Map([...names, [id, typed]]) })}
              />
              <PlayedBy
                label={t(MUSTER_PAGE.playedBy, { name: name || kind })}
                hideLabel
                person={personal.includes(id)}
                onChange={give}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** Who plays whom, and the three speeds. */
export function FightCard(mustered: Muster): JSX.Element {
  const { scenario, characters } = mustered;
  const [people, setPeople] = useState(-1);
  const [busy, setBusy] = useState(false);
  const named = christened(scenario, casting.value.names);

  const start = async (speed: 'resolve' | 'watch' | 'play'): Promise<void> => {
    setBusy(speed === 'resolve');
    const seed = newId();
    const from = location.hash;
    const isHere = (seat: number): boolean => speed === 'play' && (people < 0 || people === seat);
    const seats = scenario.players.map(
      ({ id }, seat): Seat => ({ player: id, driver: isHere(seat) ? 'here' : 'sergeant' }),
    );
    const record = speed === 'resolve' ? await resolved(named, seed) : Battle.start(named, { seed }).record;
    const personal = casting.value.personal.filter((id) => characters.includes(id));
    const id = await keepRecord(record, { seats, personal, gameMaster: true });
    // Whoever has gone to another page meanwhile finds it among their battles.
    if (location.hash !== from) return;
    navigate(
      speed === 'resolve'
        ? href('campaign', 'report', id)
        : speed === 'watch'
          ? href('play', id, 'gm')
          : href('play', id),
    );
  };
  const resolve = (): Promise<unknown> =>
    start('resolve')
      .catch(() => toast(t(MUSTER_PAGE.notResolved)))
      .finally(() => setBusy(false));
  const sides = scenario.players.map(({ id }, value) => ({
    value,
    label: playerName(language.value, { scenario }, id),
  }));

  return (
    <Card title={t(MUSTER_PAGE.fight)}>
      {characters.length > 0 && <Characters {...mustered} />}
      <div class="muster-speeds">
        <div class="stack">
          <Button variant="primary" size="large" icon="last" disabled={busy} onClick={resolve}>
            {t(busy ? MUSTER_PAGE.resolving : MUSTER_PAGE.resolve)}
          </Button>
          <small class="muted">{t(MUSTER_PAGE.resolveHint)}</small>
        </div>
        <div class="stack">
          <Button size="large" icon="play" disabled={busy} onClick={() => start('watch')}>
            {t(MUSTER_PAGE.watch)}
          </Button>
          <small class="muted">{t(MUSTER_PAGE.watchHint)}</small>
        </div>
        <div class="stack">
          <Button size="large" icon={swords} disabled={busy} onClick={() => start('play')}>
            {t(MUSTER_PAGE.play)}
          </Button>
          <Select
            class="muster-inline"
            label={t(MUSTER_PAGE.peopleCommand)}
            options={[{ value: -1, label: t(MUSTER_PAGE.bothSides) }, ...sides]}
            value={people}
            onChange={setPeople}
          />
        </div>
      </div>
      <small class="muted">{t(MUSTER_PAGE.switchHint)}</small>
      <div class="row">
        <small class="muted">{t(MUSTER_PAGE.elsewhere)}</small>
        <Onward scenario={named} ways={FROM_MUSTER} size="small" />
      </div>
    </Card>
  );
}
