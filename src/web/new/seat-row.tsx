import type { JSX } from 'preact';
import { nameOf } from '../../language/language.ts';
import { playerName } from '../../language/names.ts';
import type { Player } from '../../rules/position.ts';
import { type Scenario, sideOf } from '../../rules/scenario.ts';
import type { Driver } from '../game/game.ts';
import { DRIVERS } from '../game/texts.ts';
import { Emblem, FigurePicture, liveryOf } from '../table/index.ts';
import { Button, Checkbox, type Choice, language, Select, t } from '../ui/index.ts';
import { contentOf, type Library, pointsOfSeat, type SeatChoice } from './battle-choice.ts';
import { SET_UP } from './texts.ts';

const TEAMS = ['A', 'B', 'C'];
const MOST_PICTURED = 12;

interface SeatRowProps {
  readonly index: number;
  readonly seat: SeatChoice;
  readonly scenario: Scenario;
  /** The scenario before any army was changed; none for an open field. */
  readonly original: Scenario | undefined;
  readonly library: Library;
  readonly drivers: readonly Driver[];
  readonly driverLabel?: (driver: Driver) => string;
  onChange(seat: SeatChoice): void;
  onRemove?(): void;
}

function armyChoices({ library, original, index }: SeatRowProps): Choice<string>[] {
  const armies = [...library.armies].map(([value, entry]) => {
    const points = entry.saved ? 0 : (contentOf(entry)?.budget ?? 0);
    const group = entry.saved ? t(SET_UP.yourArmies) : t(SET_UP.readyArmies, { points });
    return { value, label: nameOf(language.value, entry.name) ?? value, group };
  });
  if (!original) return armies;
  const name = playerName(language.value, { scenario: original }, original.players[index]?.id ?? '');
  return [{ value: '', label: t(SET_UP.ownArmy, { name }) }, ...armies];
}

export function SeatRow(props: SeatRowProps): JSX.Element {
  const { index, seat, scenario, drivers, onChange, driverLabel = (driver) => t(DRIVERS[driver]) } = props;
  const { id = '', units = [] } = scenario.players[index] ?? {};
  const players = scenario.players.map((player) => ({ id: player.id, side: sideOf(player) }) as Player);
  const livery = liveryOf({ players }, id);
  const placed = !seat.army && props.original?.players[index]?.units.some(({ at }) => at);
  const number = index + 1;
  const teams = [
    { value: '', label: t(SET_UP.noTeam) },
    ...TEAMS.map((name) => ({ value: name, label: t(SET_UP.teamNamed, { name }) })),
  ];
  return (
    <fieldset class="chooser-seat">
      <legend class="sr-only">{t(SET_UP.seat, { number })}</legend>
      <Emblem livery={livery} />
      <div class="chooser-seat-fields">
        <Select
          label={t(SET_UP.army)}
          value={seat.army ?? ''}
          options={armyChoices(props)}
          onChange={(army) => onChange({ ...seat, army: army || undefined })}
        />
        {drivers.length > 1 && (
          <Select
            label={t(SET_UP.driver)}
            value={seat.driver}
            options={drivers.map((value) => ({ value, label: driverLabel(value) }))}
            onChange={(driver) => onChange({ ...seat, driver })}
          />
        )}
        {!props.original && scenario.players.length > 2 && (
          <Select
            class="chooser-team"
            label={t(SET_UP.team)}
            value={seat.team ?? ''}
            options={teams}
            onChange={(team) => onChange({ ...seat, team: team || undefined })}
          />
        )}
        {placed && (
          <Checkbox
            label={t(SET_UP.byHand)}
            checked={seat.byHand ?? false}
            onChange={(byHand) => onChange({ ...seat, byHand })}
          />
        )}
        {props.onRemove && (
          <Button variant="quiet" icon="trash" label={t(SET_UP.removeSeat, { number })} onClick={props.onRemove} />
        )}
      </div>
      <div class="chooser-units">
        {units.slice(0, MOST_PICTURED).map((unit) => {
          const creature = scenario.creatures[unit.creature];
          return (
            <span key={unit.id} title={`${unit.count} × ${nameOf(language.value, creature ?? {})}`}>
              {creature && <FigurePicture creature={creature} livery={livery} size={30} />}
              <small>{unit.count}</small>
            </span>
          );
        })}
        <small class="muted">{t(SET_UP.size, { units: units.length, points: pointsOfSeat(scenario, index) })}</small>
      </div>
    </fieldset>
  );
}
