import { fleeAgain } from './aftermath.ts';
import { countWaiting } from './census.ts';
import { hasCondition } from './conditions.ts';
import { unitsToPlace } from './deployment.ts';
import type { Who } from './events.ts';
import { ACTIVATIONS_A_TURN, phasesFor, rollInitiative } from './initiative.ts';
import { wearOff } from './lasting.ts';
import type { Fighter, Position, Unit } from './position.ts';
import { recharge } from './power.ts';
import { emit, type Run } from './run.ts';
import { checkSidesLeft, checkVictory } from './victory.ts';

function isOver(position: Position): boolean {
  return position.stage === 'over';
}

function regenerate(run: Run, unit: string, who: Who, fighter: Fighter | null): void {
  const amount = fighter ? Math.min(fighter.wounds, fighter.creature.regeneration ?? 0) : 0;
  if (fighter && amount > 0)
    emit(run, { type: 'mended', unit, who, cause: 'regeneration', amount, wounds: fighter.wounds - amount });
}

/** Gives the turn to the first player, from a seat onward, who has units to place. */
function callPlacing(run: Run, fromSeat: number): boolean {
  const { players, round, units } = run.position;
  if (!units.some((unit) => unit.status === 'reserve')) return false;
  const next = [...players.slice(fromSeat), ...players.slice(0, fromSeat)].find(
    (player) => unitsToPlace(run.position, player.id).length > 0,
  );
  if (next) emit(run, { type: 'turn', stage: round === 0 ? 'deployment' : 'arrival', phase: 0, player: next.id });
  return next !== undefined;
}

/** Gives the turn to the next player who has a unit to activate. Turns are counted from 0 through the round. */
function callActivation(run: Run, fromTurn: number): boolean {
  const { order, phases } = run.position;
  for (let turn = fromTurn; turn < phases * order.length; turn++) {
    const player = order[turn % order.length] as string;
    if (countWaiting(run.position, player) === 0) continue;
    emit(run, { type: 'turn', stage: 'activation', phase: Math.floor(turn / order.length) + 1, player });
    return true;
  }
  return false;
}

/** Initiative, and the first turn. False if nobody has anything to do this round. */
export function openTurns(run: Run): boolean {
  const { position } = run;
  const players = position.players.filter((player) => !player.out).map((player) => player.id);
  const phases = phasesFor(players.map((player) => countWaiting(position, player)));
  emit(run, rollInitiative(players, phases, run.dice));
  return callActivation(run, 0);
}

/** Reinforcements, then initiative. */
function openRound(run: Run): boolean {
  return callPlacing(run, 0) || openTurns(run);
}

/** Gives the turn to whoever is next in this round. False if nobody is. */
export function nextTurn(run: Run): boolean {
  const { phase, order, toAct } = run.position;
  return callActivation(run, (phase - 1) * order.length + order.indexOf(toAct ?? '') + 1);
}

export function beginRound(run: Run): void {
  emit(run, { type: 'round', round: run.position.round + 1 });
  wearOff(run);
  for (const unit of run.position.units) {
    if (unit.status !== 'active') continue;
    if (!hasCondition(unit, 'seared')) {
      regenerate(run, unit.id, 'troops', unit);
      regenerate(run, unit.id, 'commander', unit.commander);
    }
    recharge(run, unit);
  }
}

/** The routed units that flee as the round ends. */
export function stillToFlee({ units }: Position): Unit[] {
  return units.filter((unit) => unit.status === 'active' && unit.morale === 'routed' && !unit.activated);
}

function endRound(run: Run): void {
  const { position } = run;
  for (const unit of stillToFlee(position)) {
    run.saved = [];
    fleeAgain(run, unit);
    checkSidesLeft(run);
    if (isOver(position)) return;
  }
  checkVictory(run);
}

function passTurn(run: Run): void {
  const { position } = run;
  const { stage, toAct } = position;
  if (stage === 'deployment') {
    if (callPlacing(run, position.players.findIndex((player) => player.id === toAct) + 1)) return;
  } else {
    if (stage === 'arrival' ? openRound(run) : nextTurn(run)) return;
    endRound(run);
  }
  while (!isOver(position)) {
    beginRound(run);
    if (openRound(run)) return;
    endRound(run);
  }
}

export function turnGoesOn(position: Position): boolean {
  const { stage, toAct, used } = position;
  if (toAct === null || (stage === 'deployment' && used >= position.rules.deployAtOnce)) return false;
  if (stage === 'activation') return used < ACTIVATIONS_A_TURN && countWaiting(position, toAct) > 0;
  return unitsToPlace(position, toAct).length > 0;
}

/** Carries the battle on to the next decision that a player must make, or to its end. */
export function goOn(run: Run, turnEnded: boolean): void {
  checkSidesLeft(run);
  if (!isOver(run.position) && (turnEnded || !turnGoesOn(run.position))) passTurn(run);
}
