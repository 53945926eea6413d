import { waitingUnits } from '../../rules/census.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { findUnit } from '../../rules/position.ts';
import { diceOfPlay, type Play } from '../../rules/record.ts';
import type { BattleSetup } from '../storage/battles.ts';
import type { Driver, Undo } from './game.ts';

export function driverOf({ seats }: BattleSetup, player: string | null): Driver | undefined {
  return seats.find((seat) => seat.player === player)?.driver;
}

/** A hero stays a person's whichever unit it joins, and that unit with it. */
function isPersonal({ personal = [] }: BattleSetup, unit: Unit): boolean {
  return personal.some((id) => id === unit.id || id === unit.hero || id === unit.commander?.id);
}

export function isCommandedHere(setup: BattleSetup, unit: Unit | undefined): boolean {
  return unit !== undefined && (driverOf(setup, unit.player) === 'here' || isPersonal(setup, unit));
}

/** The computer has the seat to act, but a person's unit there has yet to be activated. */
export function isSharedTurn(setup: BattleSetup, position: Position): boolean {
  const { toAct, stage } = position;
  if (toAct === null || stage !== 'activation' || driverOf(setup, toAct) === 'here') return false;
  return waitingUnits(position, toAct).some((unit) => isPersonal(setup, unit));
}

function asIfActivated(setup: BattleSetup, position: Position, personal: boolean): Position {
  if (!isSharedTurn(setup, position)) return position;
  const isHidden = (unit: Unit): boolean => unit.player === position.toAct && isPersonal(setup, unit) === personal;
  return { ...position, units: position.units.map((unit) => (isHidden(unit) ? { ...unit, activated: true } : unit)) };
}

/** The position as the computer is shown it: a person's units seem to have acted, so that it leaves them alone. */
export function withoutPersonal(setup: BattleSetup, position: Position): Position {
  return asIfActivated(setup, position, true);
}

/** The other way about, so that a hint names a unit that the person commands. */
export function withoutOthers(setup: BattleSetup, position: Position): Position {
  return asIfActivated(setup, position, false);
}

/** What an undo cancels: a person's last order or ruling, and all that the computer has done since. */
export function playsToUndo(setup: BattleSetup, position: Position, plays: readonly Play[]): Play[] {
  const last = plays.findLastIndex((play) => {
    if (play.type !== 'order') return play.type === 'ruling';
    if (driverOf(setup, play.by) === 'here') return true;
    const { order } = play;
    return 'unit' in order && order.type !== 'deploy' && isCommandedHere(setup, findUnit(position, order.unit));
  });
  // The person gave none of the orders with which the computer deployed their army.
  const opening = setup.deployed ? plays.findIndex(({ events }) => events.some(({ type }) => type === 'round')) : -1;
  return last <= opening ? [] : plays.slice(last);
}

export function undoOf(plays: readonly Play[]): Undo {
  if (plays.length === 0) return 'none';
  return plays.some((play) => diceOfPlay(play).length > 0) ? 'past-dice' : 'free';
}
