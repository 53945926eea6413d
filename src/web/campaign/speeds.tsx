import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fighterName, playerName, unitName } from '../../language/names.ts';
import type { Driver, Game } from '../game/game.ts';
import { PlayedBy } from '../muster/played-by.tsx';
import { MUSTER_PAGE } from '../muster/texts.ts';
import { Button, Checkbox, language, Segmented, t } from '../ui/index.ts';
import { GAME_MASTER } from './texts.ts';

/** The bot that last had each seat, so that stepping in and out again does not change its level. */
const lastBots = new WeakMap<Game, Map<string, Driver>>();

function hand(game: Game, player: string, toPerson: boolean): void {
  const bots = lastBots.get(game) ?? new Map<string, Driver>();
  const driver = game.seats.peek().find((seat) => seat.player === player)?.driver;
  if (driver && driver !== 'here') lastBots.set(game, bots.set(player, driver));
  if (toPerson !== (driver === 'here')) game.setDriver?.(player, toPerson ? 'here' : (bots.get(player) ?? 'sergeant'));
}

function Heroes({ game }: { readonly game: Game }): JSX.Element | null {
  const position = game.position.value;
  const personal = game.personal?.value ?? [];
  const heroes = position.units
    .filter(({ status }) => status === 'active' || status === 'reserve')
    .flatMap(({ id, hero, commander }) => {
      const unit = unitName(language.value, position, id);
      if (commander) return [{ id: commander.id, name: `${fighterName(language.value, commander)} (${unit})` }];
      return hero === null ? [] : [{ id: hero, name: unit }];
    });
  const give = (id: string, given: boolean): void =>
    game.setPersonal?.([...personal.filter((each) => each !== id), ...(given ? [id] : [])]);
  return heroes.length === 0 ? null : (
    <fieldset class="field">
      <legend class="field-label">{t(GAME_MASTER.heroes)}</legend>
      {heroes.map(({ id, name }) => (
        <Checkbox key={id} label={name} checked={personal.includes(id)} onChange={(given) => give(id, given)} />
      ))}
    </fieldset>
  );
}

/** The three speeds, and who has which side and which hero. */
export function Speeds({ game }: { readonly game: Game }): JSX.Element {
  const [resolving, setResolving] = useState(false);
  const seats = game.seats.value;
  const people = seats.filter(({ driver }) => driver === 'here').length;
  const resolve = async (): Promise<void> => {
    setResolving(true);
    await game.finish?.().finally(() => setResolving(false));
  };
  return (
    <div class="stack">
      <div class="row">
        <Segmented<string>
          label={t(GAME_MASTER.speed)}
          hideLabel
          disabled={resolving}
          options={[
            { value: 'watch', label: t(GAME_MASTER.watch) },
            { value: 'play', label: t(GAME_MASTER.stepIn) },
          ]}
          value={people === 0 ? 'watch' : people === seats.length ? 'play' : 'mixed'}
          onChange={(speed) => {
            for (const { player } of seats) hand(game, player, speed === 'play');
          }}
        />
        <Button size="small" icon="last" disabled={resolving} onClick={resolve}>
          {t(resolving ? MUSTER_PAGE.resolving : GAME_MASTER.resolve)}
        </Button>
      </div>
      <details>
        <summary>{t(GAME_MASTER.commands)}</summary>
        <div class="stack">
          {seats.map(({ player, driver }) => (
            <PlayedBy
              key={player}
              label={playerName(language.value, game.position.value, player)}
              person={driver === 'here'}
              onChange={(toPerson) => hand(game, player, toPerson)}
            />
          ))}
          <Heroes game={game} />
        </div>
      </details>
    </div>
  );
}
