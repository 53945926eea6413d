import swords from 'game-icons:crossed-swords';
import scroll from 'game-icons:scroll-quill';
import type { JSX } from 'preact';
import type { Text } from '../../language/language.ts';
import { END, PLAY } from '../../language/page/battles.ts';
import { type BattleRecord, standingPlays } from '../../rules/record.ts';
import { sideOf } from '../../rules/scenario.ts';
import { EndScreen } from '../end/end-screen.tsx';
import { startLocalBattle } from '../game/start.ts';
import type { BattleSetup } from '../storage/index.ts';
import { Button, Dialog, href, LinkButton, t } from '../ui/index.ts';
import { exportRecord } from './records.tsx';

interface EndingProps {
  readonly id: string;
  readonly record: BattleRecord;
  readonly setup: BattleSetup;
  /** It is shown over the replay already. */
  readonly inReplay?: boolean;
  onClose(): void;
}

/** It speaks to the people at the screen, if they were all on one side. */
function titleOf({ scenario, entries }: BattleRecord, { seats }: BattleSetup): Text {
  const here = scenario.players.filter(({ id }) => seats.some((seat) => seat.player === id && seat.driver === 'here'));
  const sides = new Set(here.map(sideOf));
  const winner = standingPlays(entries)
    .at(-1)
    ?.events.find((event) => event.type === 'ended')?.winner;
  if (!winner || sides.size !== 1) return END.title;
  return sides.has(winner) ? END.won : END.lost;
}

/** The end screen of a saved battle, with what can be done next. */
export default function Ending({ id, record, setup, inReplay, onClose }: EndingProps): JSX.Element {
  const { seats, ...options } = setup;
  const actions = (
    <>
      <Button variant="primary" icon={swords} onClick={() => startLocalBattle(record.scenario, seats, options)}>
        {t(PLAY.rematch)}
      </Button>
      <LinkButton icon="plus" href={href('new')}>
        {t(PLAY.newBattle)}
      </LinkButton>
      {!inReplay && (
        <LinkButton icon="play" href={href('replay', id)}>
          {t(PLAY.replay)}
        </LinkButton>
      )}
      <LinkButton icon={scroll} href={href('campaign', 'report', id)}>
        {t(PLAY.chronicle)}
      </LinkButton>
      <Button icon="download" onClick={() => exportRecord(record)}>
        {t(PLAY.export)}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(inReplay ? END.title : titleOf(record, setup))} onClose={onClose}>
      <EndScreen record={record} actions={actions} />
    </Dialog>
  );
}
