import swords from 'game-icons:crossed-swords';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerName } from '../../language/names.ts';
import type { Muster } from '../../muster/muster.ts';
import { Battle } from '../../rules/battle.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { FROM_MUSTER, Onward } from '../editor/onward.tsx';
import type { Seat } from '../game/game.ts';
import { keepRecord } from '../game/start.ts';
import { newId, useKept } from '../storage/index.ts';
import { Button, Card, href, language, navigate, Select, t, toast } from '../ui/index.ts';
import { Characters, type CharactersProps, keyOf } from './characters.tsx';
import { resolved } from './resolve.ts';
import { MUSTER_PAGE } from './texts.ts';

interface FightProps {
  readonly mustered: Muster;
  readonly scenario: Scenario;
  /** The list has changed since it was mustered. */
  readonly isStale: boolean;
  readonly casting: Pick<CharactersProps, 'list' | 'understanding'>;
}

/** Who plays whom, and the three speeds. */
export function FightCard({ mustered: { cast }, scenario, isStale, casting }: FightProps): JSX.Element {
  const [people, setPeople] = useState(-1);
  const [busy, setBusy] = useState(false);
  const [given, give] = useKept<string[]>(`muster.${casting.list.key}.people`, []);
  const disabled = busy || isStale;

  const start = async (speed: 'resolve' | 'watch' | 'play'): Promise<void> => {
    setBusy(speed === 'resolve');
    const seed = newId();
    const from = location.hash;
    const isHere = (seat: number): boolean => speed === 'play' && (people < 0 || people === seat);
    const seats = scenario.players.map(
      ({ id }, seat): Seat => ({ player: id, driver: isHere(seat) ? 'here' : 'sergeant' }),
    );
    const record = speed === 'resolve' ? await resolved(scenario, seed) : Battle.start(scenario, { seed }).record;
    const personal = cast.filter((character) => given.includes(keyOf(character, cast))).map(({ id }) => id);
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
      {cast.length > 0 && <Characters {...casting} {...{ cast, given, give }} />}
      <div class="muster-speeds">
        <div class="stack">
          <Button variant="primary" size="large" icon="last" disabled={disabled} onClick={resolve}>
            {t(busy ? MUSTER_PAGE.resolving : MUSTER_PAGE.resolve)}
          </Button>
          <small class="muted">{t(MUSTER_PAGE.resolveHint)}</small>
        </div>
        <div class="stack">
          <Button size="large" icon="play" disabled={disabled} onClick={() => start('watch')}>
            {t(MUSTER_PAGE.watch)}
          </Button>
          <small class="muted">{t(MUSTER_PAGE.watchHint)}</small>
        </div>
        <div class="stack">
          <Button size="large" icon={swords} disabled={disabled} onClick={() => start('play')}>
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
        <Onward scenario={scenario} ways={FROM_MUSTER} size="small" />
      </div>
    </Card>
  );
}
