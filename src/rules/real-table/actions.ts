import { poseOf } from '../../geometry/space.ts';
import { harmOf } from '../attack-roll.ts';
import { reform } from '../casualties.ts';
import { isExposed } from '../exposed.ts';
import { FIRST_STRIKE, isTooSoonToCharge, type Melee, meleeOf, tradeBlows } from '../fight.ts';
import { releaseRefusal } from '../join.ts';
import { NO_SHOCK, strikesFirst } from '../melee.ts';
import { partingShock, rollParting } from '../move.ts';
import { type Position, type Unit, unitOf } from '../position.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { emit } from '../run.ts';
import { shotAttackers, weaponRefusal } from '../shoot.ts';
import { unloadedRefusal } from '../siege/machines.ts';
import { darknessRefusal } from '../sight.ts';
import { enemyTarget } from '../target.ts';
import { isLoneCommander, placeSize, rankLength, trayRefusal } from '../tray.ts';
import { asCommander, attachRefusal } from '../troops.ts';
import { rollVolley } from '../volley.ts';
import type { ActionCall } from './calls.ts';
import { type Deed, dutiesAfter, harmed } from './deed.ts';
import { usePower } from './powers.ts';
import { batterCall, climbCall } from './siege.ts';

type CallOf<T extends ActionCall['type']> = Extract<ActionCall, { type: T }>;

/** The first strike of a braced target, from what the players called out. */
export function bracingOf(position: Position, { unit, target, facts }: Melee, files = 0): Melee | null {
  if (files === 0 || !strikesFirst(target, facts, position.rules)) return null;
  const touching = Math.min(files, target.files);
  const meeting = { through: 'front', against: 'front', touching, commanderTouches: true } as const;
  return meleeOf(position, target, unit, {
    ...meeting,
    ...FIRST_STRIKE,
    inDifficult: false,
    acrossWall: false,
    higherGround: false,
  });
}

function melee(position: Position, unit: Unit, call: CallOf<'melee'>): Deed | Refusal {
  const target = enemyTarget(position, unit, call.target);
  if (isRefusal(target)) return target;
  const { facts } = call;
  const { rules } = position;
  const fought = meleeOf(position, unit, target, facts);
  if (facts.charging && unit.effects.isMachine) return refuse('machine-cannot-charge', { unit: unit.id });
  if (facts.charging && unit.morale !== 'steady') return refuse('charge-disordered');
  if (facts.charging && isTooSoonToCharge(position))
    return refuse('charge-too-soon', { limit: rules.firstChargeRound });
  if (facts.duel && !isExposed(target, facts.against, rules)) return refuse('no-duel');
  if (fought.attackers.length === 0) return refuse('no-melee-attack', { unit: unit.id });
  const bracing = bracingOf(position, fought, call.bracedFiles);
  return (run) => dutiesAfter(tradeBlows(run, fought, bracing, true), fought.shock.onFlank);
}

function move(position: Position, unit: Unit, { parting }: CallOf<'move'>): Deed {
  const melees = parting.map((blow) => meleeOf(position, unitOf(position, blow.unit), unit, blow.facts));
  const flanked = partingShock({ parting: melees }).onFlank;
  return (run) => {
    const { harm, shock } = rollParting(run, melees);
    return harmed(run, unit, harm, shock, flanked);
  };
}

function shoot(position: Position, unit: Unit, { facts, target: id }: CallOf<'shoot'>): Deed | Refusal {
  const target =
    unloadedRefusal(position, unit) ??
    weaponRefusal(unit, facts.range, facts.stepped, position.rules) ??
    enemyTarget(position, unit, id);
  if (isRefusal(target)) return target;
  const blind = darknessRefusal(unit, facts.range);
  if (blind) return blind;
  const attackers = shotAttackers(unit, target, facts, position.rules);
  return (run) => harmed(run, target, harmOf(rollVolley(run, { unit, target, facts, attackers })), NO_SHOCK);
}

function regroup(unit: Unit, { engaged, inCommand }: CallOf<'regroup'>): Deed {
  const routed = unit.morale === 'routed';
  return (run) => {
    if (routed && (engaged || !inCommand)) return [{ type: 'flee', unit: unit.id, first: false }];
    if (unit.morale === 'steady') return [];
    if ((routed || engaged) && unit.effects.takesSaves)
      return [{ type: 'save', unit: unit.id, cause: routed ? 'rally' : 'regroup', flanked: false }];
    emit(run, { type: 'morale', unit: unit.id, morale: routed ? 'disordered' : 'steady' });
    return [];
  };
}

function join(position: Position, unit: Unit, { target: id, leads }: CallOf<'join'>): Deed | Refusal {
  const target = unitOf(position, id);
  const pair = { unit: unit.id, other: id };
  if (!isLoneCommander(unit)) return refuse('not-a-lone-commander', pair);
  if (target.commander) return refuse('has-commander', pair);
  if (target.morale === 'routed') return refuse('join-unsettled', pair);
  if (trayRefusal({ ...target, commander: asCommander(unit, leads) }, position.rules))
    return refuse('no-free-place', pair);
  const deed: Deed = (run) => {
    emit(run, { type: 'joined', unit: unit.id, target: id, leads });
    reform(run, unitOf(run.position, id));
    return [];
  };
  return attachRefusal(unit.creature, target) ?? deed;
}

function leave({ rules }: Position, unit: Unit): Deed | Refusal {
  const { commander } = unit;
  if (!commander) return refuse('no-commander', { unit: unit.id });
  const kept = releaseRefusal(unit, commander, rules);
  if (kept) return kept;
  const { size } = commander.creature;
  const alone = {
    at: poseOf(unit.space),
    files: rankLength(size, rules),
    width: placeSize(size, rules),
    depth: placeSize(size, rules),
  };
  return (run) => {
    emit(run, { type: 'left', unit: unit.id, commander: commander.unit, ...alone });
    reform(run, unitOf(run.position, unit.id));
    return [];
  };
}

/** Judges all of an action that needs no tape measure. */
export function judgeActionCall(position: Position, unit: Unit, call: ActionCall): Deed | Refusal {
  if (call.type === 'regroup') return regroup(unit, call);
  if (unit.morale === 'routed') return refuse('routed', { unit: unit.id });
  switch (call.type) {
    case 'move':
      return move(position, unit, call);
    case 'melee':
      return melee(position, unit, call);
    case 'shoot':
      return shoot(position, unit, call);
    case 'join':
      return join(position, unit, call);
    case 'climb':
      return climbCall(position, unit, call);
    case 'batter':
      return batterCall(position, unit, call);
    case 'leave':
      return leave(position, unit);
    default:
      return usePower(position, unit, call);
  }
}
