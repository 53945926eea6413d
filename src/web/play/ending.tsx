import swords from 'game-icons:crossed-swords';
import magnifier from 'game-icons:magnifying-glass';
import scroll from 'game-icons:scroll-quill';
import type { JSX } from 'preact';
import { REVIEW } from '../../language/review.ts';
import type { BattleRecord } from '../../rules/record.ts';
import { EndScreen } from '../end/end-screen.tsx';
import { endTitle } from '../end/title.ts';
import { startLocalBattle } from '../game/start.ts';
import type { BattleSetup } from '../storage/index.ts';
import { Button, Dialog, href, LinkButton, t } from '../ui/index.ts';
import { exportRecord } from './records.tsx';
import { PLAY } from './texts.ts';

interface EndingProps {
  readonly id: string;
  readonly record: BattleRecord;
  readonly setup: BattleSetup;
  /** It is shown over the replay already. */
  readonly inReplay?: boolean;
  onClose(): void;
}

/** The end screen of a saved battle, with what can be done next. */
export default function Ending({ id, record, setup, inReplay, onClose }: EndingProps): JSX.Element {
  const { seats, ...options } = setup;
  const here = inReplay ? [] : seats.filter(({ driver }) => driver === 'here').map(({ player }) => player);
  // A campaign's battle counts only once it is entered, which is done beside its chronicle.
  const inCampaign = record.scenario.campaign !== undefined;
  const chronicle = (
    <LinkButton variant={inCampaign ? 'primary' : undefined} icon={scroll} href={href('campaign', 'report', id)}>
      {t(inCampaign ? PLAY.chronicleAndCampaign : PLAY.chronicle)}
    </LinkButton>
  );
  const actions = (
    <>
      {inCampaign && chronicle}
      <Button
        variant={inCampaign ? undefined : 'primary'}
        icon={swords}
        onClick={() => startLocalBattle(record.scenario, seats, options)}
      >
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
      <LinkButton icon={magnifier} href={href('review', id)}>
        {t(REVIEW.title)}
      </LinkButton>
      {!inCampaign && chronicle}
      <Button icon="download" onClick={() => exportRecord(record)}>
        {t(PLAY.export)}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(endTitle(record, here))} onClose={onClose}>
      <EndScreen record={record} actions={actions} />
    </Dialog>
  );
}
