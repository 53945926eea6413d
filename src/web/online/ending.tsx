import swords from 'game-icons:crossed-swords';
import magnifier from 'game-icons:magnifying-glass';
import scroll from 'game-icons:scroll-quill';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { REVIEW } from '../../language/review.ts';
import { type BattleRecord, diceOfPlay, standingPlays } from '../../rules/record.ts';
import { EndScreen } from '../end/end-screen.tsx';
import { endTitle } from '../end/title.ts';
import { keepRecord } from '../game/start.ts';
import { exportRecord } from '../play/records.tsx';
import { PLAY } from '../play/texts.ts';
import { collection, listBattles } from '../storage/index.ts';
import { Button, Dialog, href, LinkButton, Notice, navigate, t } from '../ui/index.ts';
import { gameAddress, rematchAddress } from './addresses.ts';
import { proofOf } from './proof.ts';
import { ONLINE, SITTING } from './texts.ts';
import type { Here } from './visit.tsx';
import { personName, wasGranted } from './words.ts';

type EndingProps = Here & { readonly record: BattleRecord; onClose(): void };

function DiceProof({ record, match, ticket }: EndingProps): JSX.Element {
  const proof = useMemo(() => proofOf(record, ticket?.player ?? null, ticket?.witness), [record]);
  const count = standingPlays(record.entries).flatMap(diceOfPlay).length;
  const nonces = match.seats.map(({ player }, seat) => [
    t(SITTING.nonce, { name: personName(match, player) }),
    match.nonces?.[seat],
  ]);
  const rows = [[t(SITTING.commitment), match.created.commitment], [t(SITTING.secret), match.secret], ...nonces];
  return (
    <Notice tone={proof === 'false' ? 'danger' : 'good'}>
      {t(SITTING[proof], { count })}
      <details class="online-proof">
        <summary>{t(SITTING.showProof)}</summary>
        <dl>
          {rows
            .filter(([, value]) => value)
            .map(([name, value]) => (
              <div key={value}>
                <dt>{name}</dt>
                <dd class="code">{value}</dd>
              </div>
            ))}
        </dl>
        {t(SITTING.checkYourself)} <code class="online-command">hueste replay --verify record.json</code>
      </details>
    </Notice>
  );
}

function RematchButton({ sitting, match, ticket }: Here): JSX.Element | null {
  const [busy, setBusy] = useState(false);
  const { rematch } = match;
  if (!ticket?.player) {
    return rematch && <LinkButton href={gameAddress(rematch.game, null)}>{t(SITTING.watchRematch)}</LinkButton>;
  }
  const { player } = ticket;
  const play = async (): Promise<void> => {
    setBusy(true);
    if (rematch || wasGranted(await sitting.ask({ type: 'rematch' }))) navigate(rematchAddress(sitting.id, player));
    setBusy(false);
  };
  return (
    <Button variant="primary" icon={swords} disabled={busy} onClick={play}>
      {t(rematch && rematch.by !== player ? SITTING.acceptRematch : PLAY.rematch)}
    </Button>
  );
}

const COPIES = collection<string>('online-copies');

/** The id of the finished game among this browser's own battles, where the replay and the chronicle look for it. */
async function savedCopy(game: string, record: BattleRecord): Promise<string> {
  const known = await COPIES.get(game);
  const id = (await listBattles()).find((battle) => battle.id === known)?.id ?? (await keepRecord(record));
  await COPIES.put(game, id);
  return id;
}

export default function Ending(props: EndingProps): JSX.Element {
  const { record, ticket, onClose } = props;
  const openAs = async (...page: string[]): Promise<void> =>
    navigate(href(...page, await savedCopy(props.sitting.id, record)));
  const actions = (
    <>
      <RematchButton {...props} />
      <Button icon="play" onClick={() => openAs('replay')}>
        {t(PLAY.replay)}
      </Button>
      <Button
        icon={magnifier}
        onClick={async () => navigate(href('review', await savedCopy(props.sitting.id, record), ticket?.player ?? ''))}
      >
        {t(REVIEW.title)}
      </Button>
      <Button icon={scroll} onClick={() => openAs('campaign', 'report')}>
        {t(PLAY.chronicle)}
      </Button>
      <Button icon="download" onClick={() => exportRecord(record)}>
        {t(PLAY.export)}
      </Button>
      <LinkButton href={href('online')}>{t(ONLINE.myGames)}</LinkButton>
    </>
  );
  return (
    <Dialog wide title={t(endTitle(record, ticket?.player ? [ticket.player] : []))} onClose={onClose}>
      <EndScreen record={record} actions={actions}>
        <DiceProof {...props} />
      </EndScreen>
    </Dialog>
  );
}
