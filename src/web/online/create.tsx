import envelope from 'game-icons:envelope';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_NAMES } from '../../bots/bot.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { type Denial, Denied } from '../../protocol/messages.ts';
import { budgetOf } from '../../protocol/own-army.ts';
import type { Driver } from '../game/game.ts';
import { DRIVERS } from '../game/texts.ts';
import { BattleChooser, type Chosen } from '../new/chooser.tsx';
import { StartBar } from '../new/start-bar.tsx';
import { Button, Card, Checkbox, Notice, navigate, Page, route, Select, t } from '../ui/index.ts';
import { gameAddress, joinAddress } from './addresses.ts';
import { createGame, denialOf } from './api.ts';
import { useNameField } from './name-field.tsx';
import { ONLINE } from './texts.ts';
import { keepTicket, takeSeat } from './tickets.ts';
import { DenialNotice } from './trouble.tsx';
import { durationText } from './words.ts';

const DAY = 86_400;
const PATIENCES = [120, 600, 3_600, DAY, 3 * DAY, 14 * DAY];

function driverLabel(driver: Driver): string {
  return t(driver === 'here' ? ONLINE.me : driver === 'remote' ? ONLINE.friend : DRIVERS[driver]);
}

/** Makes the game, takes the creator's seat, and gives the address to go to. */
async function host({ scenario, seats }: Chosen, name: string, patience: number, ownArmies: boolean): Promise<string> {
  const bots = seats.map(({ driver }) => (driver === 'here' || driver === 'remote' ? null : driver));
  const request = { scenario, bots, patience, ownArmies };
  if (JSON.stringify(request).length > LIMITS.requestBytes) throw new Denied('too-large');
  const { game, commitment, invitations } = await createGame(request);
  await keepTicket({ game, player: null, invitations });
  const player = seats.find(({ driver }) => driver === 'here')?.player;
  if (player === undefined) return gameAddress(game, null);
  const invitation = invitations[player] ?? '';
  return takeSeat({ game, player, commitment, invitation, name }).then(
    () => gameAddress(game, player),
    () => joinAddress(game, invitation),
  );
}

export default function Create(): JSX.Element {
  const { query } = route.value;
  const [chosen, setChosen] = useState<Chosen>();
  const [patience, setPatience] = useState(DAY);
  const [ownArmies, setOwnArmies] = useState(false);
  const [inventions, setInventions] = useState(false);
  const [busy, setBusy] = useState(false);
  const [denial, setDenial] = useState<Denial>();
  const name = useNameField({ compact: true });
  const mine = chosen?.seats.filter(({ driver }) => driver === 'here').length ?? 1;

  const create = async (event: Event): Promise<void> => {
    event.preventDefault();
    const given = mine === 0 ? '' : name.take();
    if (!chosen || given === undefined) return;
    setBusy(true);
    const scenario = ownArmies ? { ...chosen.scenario, builtInOnly: !inventions } : chosen.scenario;
    await host({ ...chosen, scenario }, given, patience, ownArmies).then(navigate, (error) =>
      setDenial(denialOf(error)),
    );
    setBusy(false);
  };
  return (
    <Page title={t(ONLINE.newGame)}>
      <BattleChooser
        drivers={['here', 'remote', ...BOT_NAMES]}
        opponent="remote"
        driverLabel={driverLabel}
        scenario={query.get('scenario')}
        army={query.get('army')}
        onChange={setChosen}
      >
        <Card>
          <div class="grid">
            <Select
              label={t(ONLINE.patience)}
              hint={t(ONLINE.patienceHint)}
              value={patience}
              options={PATIENCES.map((value) => ({ value, label: durationText(value) }))}
              onChange={setPatience}
            />
            <Checkbox
              label={t(ONLINE.ownArmies)}
              hint={chosen && t(ONLINE.ownArmiesHint, { budget: budgetOf(chosen.scenario) })}
              checked={ownArmies}
              onChange={setOwnArmies}
            />
            {ownArmies && (
              <Checkbox
                label={t(ONLINE.inventions)}
                hint={t(ONLINE.inventionsHint)}
                checked={inventions}
                onChange={setInventions}
              />
            )}
          </div>
        </Card>
        <StartBar>
          {mine > 1 && <Notice tone="warning">{t(ONLINE.oneSeat)}</Notice>}
          <DenialNotice denial={denial} />
          <form class="chooser-start" onSubmit={create}>
            {mine > 0 && name.field}
            <Button type="submit" variant="primary" size="large" icon={envelope} disabled={!chosen || mine > 1 || busy}>
              {t(ONLINE.create)}
            </Button>
          </form>
        </StartBar>
      </BattleChooser>
    </Page>
  );
}
