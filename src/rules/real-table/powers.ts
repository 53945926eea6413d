import { TOLERANCE } from '../../geometry/point.ts';
import { takeBlow } from '../aftermath.ts';
import { harmOf } from '../attack-roll.ts';
import type { Caught } from '../blast.ts';
import { conjure, grant, heal, onsetOf, rollBlast, rollHex } from '../casting.ts';
import { CONDITIONS, type Condition } from '../conditions.ts';
import type { AreaPower } from '../creature.ts';
import { isAid } from '../creature.ts';
import { mayTakeHold } from '../hex.ts';
import { NO_SHOCK } from '../melee.ts';
import { type Position, type Unit, unitOf } from '../position.ts';
import { type HeldPower, powersOf, spend, usesRefusal } from '../power.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { emit, type Run } from '../run.ts';
import { shotAttackers } from '../shoot.ts';
import { harmsStone } from '../siege/blows.ts';
import { workNamed } from '../siege/ground.ts';
import { darknessRefusal } from '../sight.ts';
import { enemyTarget } from '../target.ts';
import { rollVolley } from '../volley.ts';
import type { Duty, PowerCall } from './calls.ts';
import { type Deed, dutiesAfter, harmed } from './deed.ts';

function afterHex(run: Run, id: string, condition: Condition): Duty[] {
  const unit = unitOf(run.position, id);
  const { harm, shock } = onsetOf(condition, id);
  if (CONDITIONS[condition].onset !== 'rout') return harmed(run, unit, harm, shock);
  if (unit.morale === 'routed') return [];
  emit(run, { type: 'morale', unit: id, morale: 'routed' });
  return [{ type: 'flee', unit: id, first: true }];
}

function cover(
  run: Run,
  unit: Unit,
  held: HeldPower,
  power: AreaPower,
  caught: readonly Caught[],
  touched: readonly string[] = [],
): Duty[] {
  const { position } = run;
  const use = { unit, held };
  const { centre } = unit.space;
  const aim = { from: centre, at: centre };
  if (power.kind === 'fog') {
    conjure(run, use, 'fog', []);
    spend(run, unit.id, held);
    return [];
  }
  if (power.kind === 'hex') {
    const victims = caught.filter((each) => mayTakeHold(power, unit, each, position.rules));
    return rollHex(run, use, { power, ...aim }, victims).flatMap((id) => afterHex(run, id, power.inflicts));
  }
  const works = harmsStone(power.type) ? touched.map((id) => workNamed(position, id)) : [];
  const blows = rollBlast(run, use, { power, ...aim }, caught, works);
  const struck = blows.map((blow) => takeBlow(run, { ...blow, parting: true }));
  if (power.kind === 'wall') conjure(run, use, 'fire', []);
  return dutiesAfter(struck, false);
}

export function usePower(position: Position, unit: Unit, call: PowerCall): Deed | Refusal {
  const held = powersOf(unit)[call.power];
  const unknown = refuse('no-such-power', { unit: unit.id });
  if (!held) return unknown;
  const spent = usesRefusal(unit, held);
  if (spent) return spent;
  const { power } = held;
  if (isAid(power)) {
    if (call.type !== 'heal') return unknown;
    return (run) => {
      if (power.kind === 'boon') grant(run, { unit, held }, power, call.target);
      else heal(run, { unit, held }, power, call.target, call.commander ? 'commander' : 'troops');
      return [];
    };
  }
  if (power.kind === 'bolt') {
    if (call.type !== 'bolt') return unknown;
    const { facts } = call;
    const target = darknessRefusal(unit, facts.range) ?? enemyTarget(position, unit, call.target);
    if (isRefusal(target)) return target;
    if (facts.range > power.range + TOLERANCE)
      return refuse('power-out-of-range', { unit: unit.id, actual: facts.range, limit: power.range });
    const attackers = shotAttackers(unit, target, facts, position.rules, held);
    return (run) => harmed(run, target, harmOf(rollVolley(run, { unit, target, facts, attackers, held })), NO_SHOCK);
  }
  if (call.type !== 'blast') return unknown;
  const caught = call.under.map((under) => ({ ...under, unit: unitOf(position, under.unit) }));
  return (run) => cover(run, unit, held, power, caught, call.works);
}
