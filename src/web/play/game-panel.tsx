import type { JSX } from 'preact';
import { BOT_NAMES } from '../../bots/bot.ts';
import { playerName } from '../../language/names.ts';
import type { Driver } from '../game/game.ts';
import type { LocalGame } from '../game/local-game.ts';
import { DRIVERS } from '../game/texts.ts';
import { TableSettings } from '../settings/setting.tsx';
import { Button, Checkbox, href, LinkButton, language, Select, t } from '../ui/index.ts';
import { exportRecord } from './records.tsx';
import { PLAY } from './texts.ts';

const LOCAL_DRIVERS: readonly Driver[] = ['here', ...BOT_NAMES];

/** The side panel for all that is about the game and not the table: seats, dice and the record. */
export function GamePanel({ id, game }: { id: string; game: LocalGame }): JSX.Element {
  const position = game.position.value;
  const { seats, realDice = false, gameMaster = false } = game.setup.value;
  return (
    <div class="stack play-panel">
      {seats.map(({ player, driver }) => (
        <Select
          key={player}
          label={playerName(language.value, position, player)}
          value={driver}
          options={LOCAL_DRIVERS.map((value) => ({ value, label: t(DRIVERS[value]) }))}
          onChange={(chosen) => game.setDriver(player, chosen)}
        />
      ))}
      <Checkbox
        label={t(PLAY.realDice)}
        hint={t(PLAY.realDiceHint)}
        checked={realDice}
        onChange={(checked) => game.configure({ realDice: checked })}
      />
      <Checkbox
        label={t(PLAY.gameMaster)}
        hint={t(PLAY.gameMasterHint)}
        checked={gameMaster}
        onChange={(checked) => game.configure({ gameMaster: checked })}
      />
      <div class="row">
        <LinkButton size="small" icon="play" href={href('replay', id)}>
          {t(PLAY.replay)}
        </LinkButton>
        <Button size="small" icon="download" onClick={() => exportRecord(game.record())}>
          {t(PLAY.export)}
        </Button>
      </div>
      <TableSettings />
    </div>
  );
}
