import swords from 'game-icons:crossed-swords';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Army } from '../../formats/army-list.ts';
import { listOf, nameOf } from '../../language/language.ts';
import { playerName } from '../../language/names.ts';
import type { Denial, Invited } from '../../protocol/messages.ts';
import { Button, Card, LinkButton, Loading, language, lazy, Notice, navigate, Page, t, useAsync } from '../ui/index.ts';
import { gameAddress } from './addresses.ts';
import { denialOf, readInvitation } from './api.ts';
import { FieldCard } from './field-card.tsx';
import { useNameField } from './name-field.tsx';
import { ONLINE } from './texts.ts';
import { followRematch, takeSeat, ticketFor, useTickets } from './tickets.ts';
import { DeadEnd, DenialNotice } from './trouble.tsx';
import { alliesText, durationText } from './words.ts';

const ArmyPicker = lazy(() => import('./army-picker.tsx'));

export interface JoinProps {
  readonly game: string;
  readonly invitation: string;
  /** For a rematch, the name that the player had. */
  readonly rematchAs?: string;
}

/** Replacing the address takes the invitation out of the browser's history. */
function enter(game: string, player: string | null): undefined {
  navigate(gameAddress(game, player), { replace: true });
}

/** People come back by the link that they were sent, so one that this browser has used leads to its seat. */
async function follow({ game, invitation, rematchAs }: JoinProps): Promise<Invited | undefined> {
  const ticket = await ticketFor(invitation);
  if (ticket?.token) return enter(game, ticket.player);
  try {
    const invited = await readInvitation(game, invitation);
    // With the name known and no army to choose, there is nothing to ask.
    if (!rematchAs || invited.budget !== null) return invited;
    await takeSeat({ ...invited, game, invitation, name: rematchAs, isRematch: true });
    return enter(game, invited.player);
  } catch (error) {
    const { player, witness, joining } = ticket ?? {};
    if (denialOf(error).error !== 'invitation-used') throw error;
    if (!joining && rematchAs) return enter(game, await followRematch(game, invitation, rematchAs));
    if (!player || !witness || !joining) throw error;
    await takeSeat({ game, player, invitation, commitment: witness.commitment, name: joining.name });
    return enter(game, player);
  }
}

function JoinForm({ game, invitation, rematchAs, invited }: JoinProps & { invited: Invited }): JSX.Element {
  const { player, commitment, budget, patience, scenario, summary } = invited;
  const name = useNameField({ known: rematchAs });
  const [army, setArmy] = useState<Army | 'undecided'>();
  const [busy, setBusy] = useState(false);
  const [denial, setDenial] = useState<Denial>();
  const held = useTickets()?.find((each) => each.game === game && each.token && each.player !== player);
  const allies = alliesText({ scenario, seats: summary.seats }, player);
  const others = summary.seats.flatMap((seat) => seat.name ?? []);

  const join = async (event: Event): Promise<void> => {
    event.preventDefault();
    const given = name.take();
    if (given === undefined || army === 'undecided') return;
    setBusy(true);
    await takeSeat({ game, player, commitment, invitation, name: given, army, isRematch: !!rematchAs }).then(
      () => enter(game, player),
      (error) => setDenial(denialOf(error)),
    );
    setBusy(false);
  };
  const lead = others.length > 0 && t(ONLINE.atTable, { names: listOf(language.value, others) });
  return (
    <Page
      title={t(rematchAs ? ONLINE.rematch : ONLINE.invited, { name: nameOf(language.value, scenario) })}
      lead={lead}
    >
      <div class="online-columns">
        <Card>
          <form class="stack" onSubmit={join}>
            {held && !rematchAs && (
              <Notice tone="warning">
                {t(ONLINE.yourOwnLink)} <a href={gameAddress(game, held.player)}>{t(ONLINE.backToGame)}</a>
              </Notice>
            )}
            {summary.stage === 'playing' && <Notice>{t(ONLINE.underWay)}</Notice>}
            <p>
              {t(ONLINE.youPlay, { name: playerName(language.value, invited, player), time: durationText(patience) })}
            </p>
            {allies && <p>{allies}.</p>}
            {name.field}
            {budget !== null && <ArmyPicker invited={invited} budget={budget} onChange={setArmy} />}
            <DenialNotice denial={denial} />
            <Button type="submit" variant="primary" size="large" icon={swords} disabled={busy || army === 'undecided'}>
              {t(ONLINE.join)}
            </Button>
          </form>
        </Card>
        <FieldCard scenario={scenario} viewer={player} />
      </div>
    </Page>
  );
}

export default function Join(props: JoinProps): JSX.Element {
  const found = useAsync(() => follow(props).catch(denialOf), []);
  if (!found) return <Loading />;
  if (!('error' in found)) return <JoinForm {...props} invited={found} />;
  return (
    <DeadEnd title={t(ONLINE.cannotJoin)} denial={found}>
      {(found.error === 'invitation-used' || found.error === 'over-already') && (
        <LinkButton href={gameAddress(props.game, null)}>{t(ONLINE.watchInstead)}</LinkButton>
      )}
    </DeadEnd>
  );
}
