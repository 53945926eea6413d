import { isNoFurtherThan } from '../geometry/space.ts';
import { leadersOf } from './census.ts';
import type { Position, Troops, Unit } from './position.ts';
import { isInSight } from './sight.ts';
import { isLoneCommander } from './tray.ts';

/** The rating of the commander that it has, or is. */
export function ownRating(troops: Troops): number | undefined {
  if (troops.commander) return troops.commander.creature.commander;
  return isLoneCommander(troops) ? troops.creature.commander : undefined;
}

/** A lone or rear commander that is not routed commands other units too. */
export function commandsOthers(troops: Troops): boolean {
  return troops.morale !== 'routed' && (troops.commander ? troops.commander.leads === 'rear' : isLoneCommander(troops));
}

function commandsWithin(leader: Unit, unit: Unit, inches: number): boolean {
  if (leader.player !== unit.player || leader.status !== 'active' || !commandsOthers(leader)) return false;
  return isNoFurtherThan(leader.space, unit.space, inches);
}

export function commands(position: Position, leader: Unit, unit: Unit): boolean {
  const { commandNear, commandInSight } = position.rules;
  if (!commandsWithin(leader, unit, Math.max(commandNear, commandInSight))) return false;
  return isNoFurtherThan(leader.space, unit.space, commandNear) || isInSight(position, leader, unit);
}

export function isInCommand(position: Position, unit: Unit): boolean {
  if (unit.effects.alwaysInCommand || ownRating(unit) !== undefined) return true;
  // Any commander will do, and one that is near needs no line of sight.
  const leaders = leadersOf(position, unit.player);
  for (const leader of leaders) if (commandsWithin(leader, unit, position.rules.commandNear)) return true;
  for (const leader of leaders) if (commands(position, leader, unit)) return true;
  return false;
}

/** The best rating among the commanders that command it; 0 if none does. */
export function bestRating(position: Position, unit: Unit): number {
  let best = ownRating(unit) ?? 0;
  for (const leader of leadersOf(position, unit.player)) {
    const rating = ownRating(leader) ?? 0;
    if (rating > best && leader.id !== unit.id && commands(position, leader, unit)) best = rating;
  }
  return best;
}
