import { rollExpression } from '../../dice/dice.ts';
import { poseOf } from '../../geometry/space.ts';
import { type Struck, takeBlow } from '../aftermath.ts';
import { type Harm, harmOf } from '../attack-roll.ts';
import { harmOfBlast, rollBlastSaves } from '../blast.ts';
import { reform } from '../casualties.ts';
import { isExposed } from '../exposed.ts';
import { FIRST_STRIKE, isTooSoonToCharge, type Melee, meleeOf, tradeBlows } from '../fight.ts';
import { NO_SHOCK, type Shock, strikesFirst } from '../melee.ts';
import { partingShock, rollParting } from '../move.ts';
import { type Position, type Unit, unitOf } from '../position.ts';
import { mending, powerSpent, powersOf } from '../power.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { emit, type Run } from '../run.ts';
import { shotAttackers, weaponRefusal } from '../shoot.ts';
import { enemyTarget } from '../target.ts';
import { hasFullRank, isLoneCommander, placeSize, rankLength, trayRefusal } from '../tray.ts';
import { asCommander, attachRefusal } from '../troops.ts';
import { rollVolley } from '../volley.ts';
import type { ActionCall, Duty } from './calls.ts';

/** Carries out a legal call, and returns what the players must settle next. */
export type Deed = (run: Run) => Duty[];

type CallOf<T extends ActionCall['type']> = Extract<ActionCall, { type: T }>;

/** Saves for all, and then panic. */
function dutiesAfter(struck: readonly Struck[], flanked: boolean): Duty[] {
  return [
    ...struck.flatMap(({ before, cause }): Duty[] =>
      cause ? [{ type: 'save', unit: before.id, cause, flanked }] : [],
    ),
    ...struck.flatMap(({ before, panics }): Duty[] => (panics ? [{ type: 'panic', unit: before.id }] : [])),
  ];
}

function harmed(run: Run, before: Unit, harm: Harm, shock: Shock, flanked = shock.onFlank): Duty[] {
  // No enemy slides after it, since the players move the trays.
  return dutiesAfter([takeBlow(run, { target: before.id, harm, shock, parting: true })], flanked);
}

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
  const target = weaponRefusal(unit, facts.range, facts.stepped, position.rules) ?? enemyTarget(position, unit, id);
  if (isRefusal(target)) return target;
  const attackers = shotAttackers(unit, target, facts, position.rules);
  return (run) => harmed(run, target, harmOf(rollVolley(run, { unit, target, facts, attackers })), NO_SHOCK);
}

function usePower(position: Position, unit: Unit, call: CallOf<'blast' | 'heal'>): Deed | Refusal {
  const held = powersOf(unit)[call.power];
  if (!held) return refuse('no-such-power', { unit: unit.id });
  if (held.usesLeft <= 0) return refuse('no-uses');
  const { power, who, index } = held;
  if (power.kind === 'heal' && call.type === 'heal') {
    return (run) => {
      const roll = rollExpression(power.heals, run.dice, 'heal', unit.id);
      emit(run, { type: 'heal', unit: unit.id, who, power: index, target: call.target, roll });
      emit(run, powerSpent(unit.id, held));
      emit(run, mending(unitOf(position, call.target), call.commander ? 'commander' : 'troops', roll.total, 'heal'));
      return [];
    };
  }
  if (power.kind === 'heal' || call.type === 'heal') return refuse('no-such-power', { unit: unit.id });
  const caught = call.under.map((under) => ({ ...under, unit: unitOf(position, under.unit) }));
  return (run) => {
    const roll = rollExpression(power.damage, run.dice, 'damage', unit.id);
    const hits = caught.flatMap((each) => rollBlastSaves(power, roll.total, each, run.dice, position.rules));
    const { centre } = unit.space;
    emit(run, { type: 'blast', unit: unit.id, who, power: index, from: centre, at: centre, roll, hits });
    emit(run, powerSpent(unit.id, held));
    const duties = caught.flatMap((each) => harmed(run, each.unit, harmOfBlast(hits, each.unit.id), NO_SHOCK));
    return [...duties.filter(({ type }) => type === 'save'), ...duties.filter(({ type }) => type !== 'save')];
  };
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
  if (unit.formation === 'formed' && !hasFullRank({ ...unit, commander: null }, rules))
    return refuse('leave-breaks-rank');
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
    case 'leave':
      return leave(position, unit);
    default:
      return usePower(position, unit, call);
  }
}
