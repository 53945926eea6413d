import type { Dice } from '../../dice/dice.ts';
import { boxCentre, poseAt } from '../../geometry/point.ts';
import { afflict } from '../afflictions.ts';
import { takeSave } from '../aftermath.ts';
import { markIfDown, mayCarry } from '../down.ts';
import type { EventOf } from '../events.ts';
import { causesPanic, takesSaves } from '../morale.ts';
import { isFriend, type Position, type Unit, unitOf } from '../position.ts';
import { positionAfter } from '../record.ts';
import { type Outcome, resolve } from '../referee.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { beginRound, nextTurn, openTurns, stillToFlee, turnGoesOn } from '../round.ts';
import { emit, type Run } from '../run.ts';
import type { Formation, Scenario } from '../scenario.ts';
import { startingPosition } from '../start.ts';
import { unitOnTable } from '../target.ts';
import { footprintOf, rankLength, trayRefusal } from '../tray.ts';
import { checkSidesLeft, checkVictory, markersOf, putOut } from '../victory.ts';
import { judgeActionCall } from './actions.ts';
import type { ActionCall, Call, Duty, DutyCall, Sheet } from './calls.ts';
import type { Deed } from './deed.ts';

export type CallOutcome = Exclude<Outcome, { kind: 'done' }> | (Extract<Outcome, { kind: 'done' }> & Sheet);

function setDown({ table, rules }: Position, unit: Unit, formation: Formation = unit.formation): EventOf<'deployed'> {
  const files = formation === 'formed' ? rankLength(unit.creature.size, rules) : unit.files;
  return {
    type: 'deployed',
    unit: unit.id,
    at: poseAt(boxCentre(table), 0),
    formation,
    files,
    ...footprintOf({ ...unit, files }, rules),
  };
}

/** Before the first round, with every unit on the table but the reinforcements. */
export function newSheet(scenario: Scenario): Sheet {
  const empty = startingPosition({ ...scenario, terrain: [] });
  const deployed = empty.units.filter(({ setup }) => !setup.arrives).map((unit) => setDown(empty, unit));
  return { position: positionAfter(empty, deployed), duties: [{ type: 'round' }], saved: [] };
}

/** The units whose first round is the next. */
export function newcomers({ units, round }: Position): Unit[] {
  return units.filter(
    ({ setup, status }) => (setup.arrives?.round ?? 1) === round + 1 && (status === 'reserve' || status === 'active'),
  );
}

/** The friends that could still panic over a unit. */
export function couldPanic({ position, saved }: Sheet, id: string): Unit[] {
  const fallen = unitOf(position, id);
  return position.units.filter(
    (friend) => isFriend(fallen, friend) && takesSaves(friend) && !saved.includes(friend.id),
  );
}

function roundEndDuties(position: Position): Duty[] {
  return [
    ...stillToFlee(position).map(({ id }): Duty => ({ type: 'flee', unit: id, first: false })),
    { type: 'round-end' },
  ];
}

function answer(run: Run, duty: Duty, call: DutyCall): Duty[] {
  const { position } = run;
  if (call.type === 'round') {
    const arriving = newcomers(position).filter(({ status }) => status === 'reserve');
    beginRound(run);
    for (const unit of arriving) emit(run, setDown(position, unit));
    return openTurns(run) ? [] : roundEndDuties(position);
  }
  if (call.type === 'round-end') {
    checkVictory(run, call.holders);
    return [{ type: 'round' }];
  }
  if (call.type === 'panic')
    return call.friends.map((unit) => ({ type: 'save', unit, cause: 'panic', flanked: false }));
  if (duty.type === 'save' && call.type === 'save') {
    const unit = unitOf(position, duty.unit);
    return takeSave(run, unit, duty.cause, call.facts) === 'routed'
      ? [{ type: 'flee', unit: unit.id, first: unit.morale !== 'routed' }]
      : [];
  }
  if (duty.type !== 'flee' || call.type !== 'flee') return [];
  const { end } = call;
  const gone = { type: 'gone', unit: duty.unit } as const;
  if (end === 'off-table') emit(run, { ...gone, status: 'fled', cause: end });
  if (end === 'trapped')
    emit(run, { ...gone, status: 'destroyed', cause: end, ...markIfDown(unitOf(position, duty.unit), position.rules) });
  return (duty.first || end === 'trapped') && causesPanic(unitOf(position, duty.unit))
    ? [{ type: 'panic', unit: duty.unit }]
    : [];
}

function activation(position: Position, call: ActionCall): Deed | Refusal {
  const unit = unitOnTable(position, call.unit);
  if (isRefusal(unit)) return unit;
  if (unit.player !== position.toAct) return refuse('not-your-turn', { player: position.toAct ?? '' });
  if (unit.activated) return refuse('already-activated', { unit: unit.id });
  const deed = judgeActionCall(position, unit, call);
  if (typeof deed !== 'function') return deed;
  const action = call.type === 'melee' ? 'attack' : 'power' in call ? 'power' : call.type;
  return (run) => {
    run.saved = [];
    emit(run, { type: 'activated', unit: unit.id, action, used: position.used + 1 });
    const duties = deed(run);
    afflict(run, position);
    return duties;
  };
}

function judgeCall({ position, duties }: Sheet, call: Call): Deed | Refusal {
  const [duty, ...later] = duties;
  const andThen =
    (rest: readonly Duty[], step: (run: Run) => void): Deed =>
    (run) => {
      step(run);
      return [...rest];
    };
  if (position.result) return refuse('battle-over');
  switch (call.type) {
    case 'concede':
      return andThen(duties, (run) => putOut(run, [call.player], 'conceded'));
    case 'carry': {
      const { unit, hero } = call;
      const fallen = position.fallen.find((each) => each.hero === hero);
      if (!fallen || !mayCarry(unitOf(position, unit), fallen)) return refuse('not-a-friend', { unit });
      return andThen(duties, (run) => emit(run, { type: 'carried', unit, hero }));
    }
    case 'form': {
      const unit = newcomers(position).find(({ id }) => id === call.unit);
      if (!unit || duty?.type !== 'round') return refuse('already-deployed', { unit: call.unit });
      const deployed = setDown(position, unit, call.formation);
      return (
        trayRefusal({ ...unit, formation: deployed.formation, files: deployed.files }, position.rules) ??
        andThen(duties, (run) => emit(run, deployed))
      );
    }
    case 'round':
    case 'round-end':
    case 'save':
    case 'flee':
    case 'panic':
      return duty?.type === call.type
        ? (run) => [...answer(run, duty, call), ...later]
        : refuse('not-your-turn', { player: position.toAct ?? '' });
    default:
      if (duty) return refuse('not-your-turn', { player: position.toAct ?? '' });
      return call.type === 'endTurn'
        ? (run) => (nextTurn(run) ? [] : roundEndDuties(run.position))
        : activation(position, call);
  }
}

function isMoot(sheet: Sheet, duty: Duty): boolean {
  if (duty.type === 'panic') return couldPanic(sheet, duty.unit).length === 0;
  if (!('unit' in duty)) return false;
  return (
    unitOf(sheet.position, duty.unit).status !== 'active' || (duty.type === 'save' && sheet.saved.includes(duty.unit))
  );
}

/** Goes on past whatever needs no word from the players. */
function settle(run: Run, pending: readonly Duty[]): readonly Duty[] {
  const { position } = run;
  checkSidesLeft(run);
  if (position.result) return [];
  const [duty, ...later] = pending;
  if (!duty) {
    run.saved = [];
    return turnGoesOn(position) || nextTurn(run) ? [] : settle(run, roundEndDuties(position));
  }
  if (isMoot({ position, duties: pending, saved: run.saved }, duty)) return settle(run, later);
  if (duty.type === 'flee' && unitOf(position, duty.unit).effects.isMachine)
    return settle(run, [...answer(run, duty, { type: 'flee', end: 'trapped' }), ...later]);
  const needsNoMarkers = duty.type === 'round-end' && markersOf(position.scenario.victory).length === 0;
  return needsNoMarkers ? settle(run, answer(run, duty, { type: 'round-end', holders: [] })) : pending;
}

/** Like `giveOrder`, for a table that the engine cannot see. Combat, morale and the round are the engine's own. */
export function makeCall(sheet: Sheet, call: Call, dice: Dice): CallOutcome {
  const deed = judgeCall(sheet, call);
  if (typeof deed !== 'function') return { kind: 'refused', refusal: deed };
  let after: Omit<Sheet, 'position'> = sheet;
  const outcome = resolve(
    sheet.position,
    (run) => {
      run.saved = [...sheet.saved];
      after = { duties: settle(run, deed(run)), saved: run.saved };
    },
    dice,
  );
  return outcome.kind === 'done' ? { ...outcome, duties: after.duties, saved: after.saved } : outcome;
}
