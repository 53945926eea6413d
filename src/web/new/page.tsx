import swords from 'game-icons:crossed-swords';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { startLocalBattle } from '../game/start.ts';
import { PLAY } from '../play/texts.ts';
import { Button, Checkbox, Page, route, t } from '../ui/index.ts';
import { BattleChooser, type Chosen } from './chooser.tsx';
import { SET_UP } from './texts.ts';

export default function NewBattlePage(): JSX.Element {
  const { query } = route.value;
  const [chosen, setChosen] = useState<Chosen>();
  const [deployed, setDeployed] = useState(false);
  const [realDice, setRealDice] = useState(false);
  const [starting, setStarting] = useState(false);
  const deploys = chosen?.scenario.players.some(({ units }) => units.some(({ at, arrives }) => !at && !arrives));
  const start = (): void => {
    if (!chosen) return;
    setStarting(true);
    void startLocalBattle(chosen.scenario, chosen.seats, { deployed, realDice }).finally(() => setStarting(false));
  };
  return (
    <Page title={t(SET_UP.title)}>
      <BattleChooser key={String(query)} scenario={query.get('scenario')} army={query.get('army')} onChange={setChosen}>
        <div class="chooser-start">
          <div>
            {deploys && <Checkbox label={t(SET_UP.deployed)} checked={deployed} onChange={setDeployed} />}
            <Checkbox label={t(PLAY.realDice)} checked={realDice} onChange={setRealDice} />
          </div>
          <Button variant="primary" size="large" icon={swords} disabled={!chosen || starting} onClick={start}>
            {t(SET_UP.start)}
          </Button>
        </div>
      </BattleChooser>
    </Page>
  );
}
