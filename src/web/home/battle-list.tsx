import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listOf, nameOf } from '../../language/language.ts';
import { seatName } from '../../language/names.ts';
import { END } from '../end/texts.ts';
import { OpenRecord } from '../play/records.tsx';
import { deleteBattle } from '../storage/battles.ts';
import { type BattleSummary, useBattles } from '../storage/index.ts';
import { Badge, Button, Card, confirmAction, href, LinkButton, language, t } from '../ui/index.ts';
import { HOME } from './texts.ts';

const FIRST_SHOWN = 4;

function namesOf(players: BattleSummary['players']): string[] {
  return players.map((player) => seatName(language.value, player));
}

function stateOf({ result, round, players }: BattleSummary): string {
  if (!result) return round === 0 ? t(HOME.deploying) : t(HOME.round, { round });
  const winners = players.filter(({ id, team }) => (team ?? id) === result.winner);
  return winners.length === 0 ? t(END.draw) : t(END.victory, { side: listOf(language.value, namesOf(winners)) });
}

function BattleRow({ battle }: { battle: BattleSummary }): JSX.Element {
  const { id, players, result, updated } = battle;
  const name = nameOf(language.value, battle.title) ?? id;
  const when = new Date(updated).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  const remove = async (): Promise<void> => {
    const question = { title: t(HOME.deleteAsk), message: t(HOME.deleteWhy, { name }), action: t(HOME.delete) };
    if (await confirmAction({ ...question, danger: true })) await deleteBattle(id);
  };
  return (
    <li>
      <a href={href('play', id)}>
        <strong>{name}</strong>
        <Badge tone={result ? undefined : 'good'}>{stateOf(battle)}</Badge>
        <small class="muted">{[namesOf(players).join(' – '), when].join(' · ')}</small>
      </a>
      <LinkButton variant="quiet" icon="play" label={t(HOME.replayOf, { name })} href={href('replay', id)} />
      <Button variant="quiet" icon="trash" label={t(HOME.deleteIt, { name })} onClick={remove} />
    </li>
  );
}

/** Battles in progress, then those that are over. */
export function BattleList(): JSX.Element {
  const [all, setAll] = useState(false);
  const battles = useBattles()?.toSorted((a, b) => Number(a.result !== null) - Number(b.result !== null));
  const shown = all ? battles : battles?.slice(0, FIRST_SHOWN);
  return (
    <Card title={t(HOME.battles)} actions={<OpenRecord />}>
      {battles?.length === 0 ? (
        <p class="muted">{t(HOME.noBattles)}</p>
      ) : (
        <ul class="plain-list home-battles">
          {shown?.map((battle) => (
            <BattleRow key={battle.id} battle={battle} />
          ))}
        </ul>
      )}
      {battles && battles.length !== shown?.length && (
        <Button variant="quiet" size="small" onClick={() => setAll(true)}>
          {t(HOME.showAll, { count: battles.length })}
        </Button>
      )}
    </Card>
  );
}
