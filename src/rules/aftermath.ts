import { isNoFurtherThan } from '../geometry/space.ts';
import type { Harm } from './attack-roll.ts';
import { takeCasualties } from './casualties.ts';
import { enemiesNear } from './census.ts';
import { bestRating } from './command.ts';
import { engagedSide } from './engaged.ts';
import type { SaveCause } from './events.ts';
import type { Shock } from './melee.ts';
import {
  causesPanic,
  lossCausesPanic,
  type MoraleFacts,
  panicRange,
  rollSave,
  saveCause,
  takesSaves,
} from './morale.ts';
import { isFriend, type Position, type Unit, unitOf } from './position.ts';
import { flee } from './rout.ts';
import { emit, type Run } from './run.ts';
import type { Morale } from './scenario.ts';

/** What one action did to one unit. */
export interface Blow {
  readonly target: string;
  readonly harm: Harm;
  readonly shock: Shock;
  /** The target is breaking off, so its enemies do not slide after it. */
  readonly parting: boolean;
}

function isFlanked(position: Position, unit: Unit): boolean {
  for (const other of enemiesNear(position, unit.player, unit.space, 0)) {
    if (other.formation === 'formed' && (engagedSide(position, unit, other) ?? 'front') !== 'front') return true;
  }
  return false;
}

/** `touched` is the unit as its enemies touch it, when they did not follow its shrinking space. */
export function moraleFacts(position: Position, unit: Unit, touched: Unit = unit): MoraleFacts {
  return { rating: bestRating(position, unit), flanked: unit.formation === 'formed' && isFlanked(position, touched) };
}

export function takeSave(
  run: Run,
  unit: Unit,
  cause: SaveCause,
  facts: MoraleFacts = moraleFacts(run.position, unit),
): Morale {
  const save = rollSave(unit, cause, facts, run.dice, run.position.rules);
  run.saved.push(unit.id);
  emit(run, save);
  return save.morale;
}

/** Tests the friends near where `fallen` stood. */
function panic(run: Run, fallen: Unit, range: number = run.position.rules.panicRange): void {
  const { units } = run.position;
  for (const friend of units) {
    if (!isFriend(fallen, friend) || !isNoFurtherThan(fallen.space, friend.space, range)) continue;
    if (!takesSaves(friend) || run.saved.includes(friend.id)) continue;
    if (takeSave(run, friend, 'panic') !== 'routed') continue;
    flee(run, unitOf(run.position, friend.id), true);
    if (causesPanic(friend)) panic(run, friend);
  }
}

/** Routs a unit with no save. */
export function rout(run: Run, unit: Unit): void {
  if (unit.morale === 'routed' || unit.status !== 'active') return;
  emit(run, { type: 'morale', unit: unit.id, morale: 'routed' });
  flee(run, unitOf(run.position, unit.id), true);
  if (causesPanic(unit)) panic(run, unit);
}

/** A flight after the first. A unit destroyed for want of a way out panics its friends. */
export function fleeAgain(run: Run, unit: Unit): void {
  if (!flee(run, unit, false) && causesPanic(unit)) panic(run, unit);
}

/** A unit that has taken a blow's casualties, and what they call for. */
export interface Struck {
  readonly before: Unit;
  /** As `afterHarm` gives it. */
  readonly after: Unit;
  readonly parting: boolean;
  /** Why it must save, if it must. */
  readonly cause: SaveCause | undefined;
  /** Its friends test for panic, whether or not it routs. */
  readonly panics: boolean;
}

/** The first step after any blow, for the table, the odds and a real table alike. */
export function takeBlow(run: Run, { target, harm, shock, parting }: Blow): Struck {
  const before = unitOf(run.position, target);
  const after = takeCasualties(run, before, harm, !parting);
  if (after.figures === 0) run.saved.push(target);
  const cause = saveCause(before, after, shock, run.position.rules);
  return { before, after, parting, cause, panics: lossCausesPanic(before, after) };
}

/** The facts of the save that a blow calls for. */
export function factsOfSave(position: Position, { before, parting }: Struck): MoraleFacts {
  const unit = unitOf(position, before.id);
  return moraleFacts(position, unit, parting ? before : unit);
}

/** Casualties for all, then saves for all, then flights and panic. */
export function suffer(run: Run, blows: readonly Blow[]): void {
  settle(
    run,
    blows.map((blow) => takeBlow(run, blow)),
  );
}

/** The saves, flights and panic that an action's casualties call for. */
export function settle(run: Run, struck: readonly Struck[]): void {
  const { position } = run;
  if (!struck.some(({ cause, panics }) => cause || panics)) return;
  const routed = struck.filter(
    (each) =>
      each.cause &&
      takeSave(run, unitOf(position, each.before.id), each.cause, factsOfSave(position, each)) === 'routed',
  );
  for (const each of struck) {
    const unit = unitOf(position, each.before.id);
    const routs = routed.includes(each);
    if (routs) flee(run, unit, true);
    if (each.panics || (routs && causesPanic(unit)))
      panic(run, each.after.figures === 0 ? each.before : unit, panicRange(each.before, each.after, position.rules));
  }
}
