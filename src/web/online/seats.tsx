import type { JSX } from 'preact';
import type { BotName } from '../../bots/bot.ts';
import { playerName } from '../../language/names.ts';
import { absentFrom, isOpen, STAND_IN } from '../../protocol/match.ts';
import type { SeatState } from '../../protocol/messages.ts';
import type { Player } from '../../rules/position.ts';
import { sideOf } from '../../rules/scenario.ts';
import { DRIVERS } from '../game/texts.ts';
import { Emblem, liveryOf } from '../table/index.ts';
import { Badge, Button, language, t } from '../ui/index.ts';
import { useTicks } from './hooks.ts';
import type { Sitting } from './sitting.ts';
import { SITTING } from './texts.ts';
import type { Here } from './visit.tsx';
import { alliesText, personName, wasGranted, whenText } from './words.ts';

export function DriverButton(props: { sitting: Sitting; player: string; bot: BotName | null }): JSX.Element {
  const { sitting, player, bot } = props;
  const text =
    bot === null ? SITTING.takeBackSeat : player === sitting.player.value ? SITTING.giveMine : SITTING.giveToBot;
  return (
    <Button
      size="small"
      variant={bot === null ? 'primary' : undefined}
      onClick={() => sitting.ask({ type: 'driver', player, bot }).then(wasGranted)}
    >
      {t(text)}
    </Button>
  );
}

/** What the player here may do about a seat, or when they will be able to. */
function SeatAction({ sitting, match, seat }: Here & { seat: SeatState }): JSX.Element | null {
  useTicks(2_000);
  const me = sitting.player.value;
  const { player, bot } = seat;
  if (me === null || match.secret) return null;
  if (player === me) return match.position && <DriverButton {...{ sitting, player }} bot={bot ? null : STAND_IN} />;
  const present = sitting.presence.value.players.includes(player);
  const from = isOpen(seat) && match.host === me ? 0 : absentFrom(match, player, present);
  if (from === undefined) return null;
  if (from <= sitting.now()) return <DriverButton {...{ sitting, player }} bot={STAND_IN} />;
  return present ? null : <small class="muted">{t(SITTING.giveLater, { when: whenText(from - sitting.now()) })}</small>;
}

/** Says that the game waits for someone who is not here, and offers their seat to the computer once it may. */
export function Absentee({ sitting, match }: Here): JSX.Element | null {
  useTicks(2_000);
  const player = match.position?.toAct ?? '';
  const from = absentFrom(match, player, false);
  if (from === undefined || sitting.presence.value.players.includes(player)) return null;
  const overdue = sitting.player.value !== null && from <= sitting.now();
  return (
    <p class="online-away row" role="status">
      {t(SITTING.isAway, { name: personName(match, player) })}
      {overdue && <DriverButton {...{ sitting, player }} bot={STAND_IN} />}
    </p>
  );
}

export function Seats(here: Here): JSX.Element {
  const { sitting, match } = here;
  const presence = sitting.presence.value;
  const players = match.scenario.players.map((each) => ({ id: each.id, side: sideOf(each) }) as Player);
  return (
    <div class="stack">
      <ul class="plain-list online-seats">
        {match.seats.map((seat) => {
          const { player, name, bot, ownArmy } = seat;
          const present = presence.players.includes(player);
          const army = [
            playerName(language.value, match, player),
            ownArmy && t(SITTING.ownArmy),
            alliesText(match, player),
          ];
          return (
            <li key={player}>
              <Emblem livery={liveryOf({ players }, player)} />
              <div>
                <p class="row">
                  {name !== null && (
                    <strong>{player === sitting.player.value ? t(SITTING.you, { name }) : name}</strong>
                  )}
                  {name !== null && sitting.link.live.value && (
                    <Badge tone={present ? 'good' : undefined}>{t(present ? SITTING.present : SITTING.away)}</Badge>
                  )}
                  {bot && <Badge tone="info">{t(DRIVERS[bot])}</Badge>}
                  {isOpen(seat) && <Badge tone="warning">{t(SITTING.open)}</Badge>}
                </p>
                <small class="muted">{army.filter(Boolean).join(' · ')}</small>
                <SeatAction {...here} seat={seat} />
              </div>
            </li>
          );
        })}
      </ul>
      <small class="muted">{t(SITTING.watchers, { count: presence.watchers })}</small>
    </div>
  );
}
