import { TOLERANCE } from '../geometry/point.ts';
import { gap } from '../geometry/space.ts';
import { searWith } from './afflictions.ts';
import { type Struck, settle, takeBlow } from './aftermath.ts';
import { type Attackers, harmOf, rollAttacks } from './attack-roll.ts';
import { type Contact, makeContact } from './contact.ts';
import { areEngaged, isEngaged } from './engaged.ts';
import type { Strikes } from './events.ts';
import { isExposed } from './exposed.ts';
import { isBraced, type MeleeFacts, meleeAttackers, type Shock, shockOf, strikesFirst, withTouching } from './melee.ts';
import { type MeleeManner, meleeFacts } from './melee-facts.ts';
import type { AttackOrder, ChargeOrder } from './orders.ts';
import { type Position, type Unit, unitAt } from './position.ts';
import { isRefusal, pieceFacts, type Refusal, refuse } from './refusal.ts';
import { emit, emitMove, type Run } from './run.ts';
import { strikesDown } from './siege/storm.ts';
import { sightRefusal } from './sight.ts';
import { actionAllowance, takeSteps, type Walk, walk } from './steps.ts';
import { enemyTarget, frontArcRefusal } from './target.ts';
import { placesInRow } from './tray.ts';
import { speedOf } from './troops.ts';

/** One unit's melee attack on another, ready to roll. */
export interface Melee {
  /** Where it stands as it strikes. */
  readonly unit: Unit;
  readonly target: Unit;
  readonly facts: MeleeFacts;
  readonly attackers: readonly Attackers[];
  readonly shock: Shock;
}

export interface FightPlan {
  readonly type: 'fight';
  readonly unit: Unit;
  readonly walk: Walk;
  /** Null if it was already engaged. */
  readonly contact: Contact | null;
  /** What making contact costs, after its steps. */
  readonly closing: number;
  readonly melee: Melee;
  /** The first strike of a braced target. Only those whom it leaves make `melee`. */
  readonly bracing: Melee | null;
}

export function meleeOf(position: Position, unit: Unit, target: Unit, facts: MeleeFacts): Melee {
  const attackers = meleeAttackers(unit, target, facts, position.rules);
  return { unit, target, facts, attackers, shock: shockOf(unit, target, facts) };
}

export function meleeBetween(position: Position, unit: Unit, target: Unit, manner: MeleeManner): Melee {
  return meleeOf(position, unit, target, meleeFacts(position, unit, target, manner));
}

export const FIRST_STRIKE: MeleeManner = { charging: false, beganEngaged: false, duel: false, first: true };

/** A charge as those who outlived a first strike make it; undefined if no troops did. */
export function chargeAfter(position: Position, { target, facts }: Melee, survivors: Unit): Melee | undefined {
  if (survivors.figures === 0) return undefined;
  const touching = Math.min(facts.touching, placesInRow(survivors, 0));
  return meleeOf(position, survivors, target, withTouching(facts, touching));
}

function planFight(
  position: Position,
  unit: Unit,
  target: Unit,
  order: AttackOrder | ChargeOrder,
  way: Pick<FightPlan, 'walk' | 'contact' | 'closing'>,
): FightPlan | Refusal {
  const { contact } = way;
  const manner = { charging: order.type === 'charge', beganEngaged: !contact, duel: order.duel === true };
  const melee = meleeBetween(position, contact ? unitAt(unit, contact.space) : unit, target, manner);
  if (manner.duel && !isExposed(target, melee.facts.against, position.rules))
    return refuse('no-duel', { unit: unit.id, other: target.id });
  if (melee.attackers.length === 0) return refuse('no-melee-attack', { unit: unit.id });
  const braces = strikesFirst(target, melee.facts, position.rules) && !isEngaged(position, target);
  const bracing = braces ? meleeBetween(position, target, melee.unit, FIRST_STRIKE) : null;
  return { type: 'fight', unit, walk: way.walk, contact, closing: way.closing, melee, bracing };
}

export function chargeReach(position: Position, unit: Unit): number {
  return speedOf(unit) * position.rules.chargeReach;
}

/** Armies that deployed in zones are still dressing their lines as the battle begins. */
export function isTooSoonToCharge({ scenario, round, rules }: Position): boolean {
  return scenario.deployment === 'zones' && Math.max(1, round) < rules.firstChargeRound;
}

export function judgeCharge(position: Position, unit: Unit, order: ChargeOrder): FightPlan | Refusal {
  const target = enemyTarget(position, unit, order.target);
  if (isRefusal(target)) return target;
  const pair = { unit: unit.id, other: target.id };
  if (isEngaged(position, unit)) return refuse('engaged-cannot', pair);
  if (unit.effects.isMachine) return refuse('machine-cannot-charge', pair);
  if (unit.morale !== 'steady') return refuse('charge-disordered', pair);
  if (isTooSoonToCharge(position))
    return refuse('charge-too-soon', { ...pair, limit: position.rules.firstChargeRound });
  const behind = frontArcRefusal(unit, target);
  if (behind) return behind;
  const actual = gap(unit.space, target.space);
  const { chargeLeast } = position.rules;
  const reach = chargeReach(position, unit);
  if (actual < chargeLeast - TOLERANCE)
    return refuse('charge-too-near', { unit: unit.id, other: target.id, actual, limit: chargeLeast });
  if (actual > reach + TOLERANCE)
    return refuse('charge-too-far', { unit: unit.id, other: target.id, actual, limit: reach });
  const contact = sightRefusal(position, unit, target) ?? makeContact(position, unit, target, order.offset ?? 0);
  if (isRefusal(contact)) return contact;
  if (contact.difficult) {
    const facts = { unit: unit.id, other: target.id, shape: contact.lane.points };
    return Object.assign(refuse('charge-difficult', facts), pieceFacts(contact.difficult));
  }
  return planFight(position, unit, target, order, { walk: { unit, path: [], cost: 0 }, contact, closing: actual });
}

export function judgeAttack(position: Position, unit: Unit, order: AttackOrder): FightPlan | Refusal {
  const target = enemyTarget(position, unit, order.target);
  if (isRefusal(target)) return target;
  const pair = { unit: unit.id, other: target.id };
  if (isEngaged(position, unit)) {
    if (!areEngaged(position, unit, target)) return refuse('engaged-elsewhere', pair);
    if (order.steps?.length) return refuse('engaged-cannot', pair);
    return planFight(position, unit, target, order, { walk: { unit, path: [], cost: 0 }, contact: null, closing: 0 });
  }
  if (!order.steps?.length && strikesDown(position, unit, target))
    return planFight(position, unit, target, order, { walk: { unit, path: [], cost: 0 }, contact: null, closing: 0 });
  const limit = actionAllowance(position, unit);
  const walked = walk(position, unit, order.steps, limit);
  if (isRefusal(walked)) return walked;
  const behind = frontArcRefusal(walked.unit, target);
  if (behind) return behind;
  const apart = gap(walked.unit.space, target.space);
  const tooFar = (closing: number): Refusal | undefined =>
    walked.cost + closing > limit + TOLERANCE
      ? refuse('too-far-to-close', { unit: unit.id, other: target.id, actual: walked.cost + closing, limit })
      : undefined;
  const contact =
    tooFar(apart) ??
    sightRefusal(position, walked.unit, target) ??
    makeContact(position, walked.unit, target, order.offset ?? 0);
  if (isRefusal(contact)) return contact;
  const closing = apart * (contact.difficult ? position.rules.difficultCost : 1);
  return tooFar(closing) ?? planFight(position, unit, target, order, { walk: walked, contact, closing });
}

export function rollMelee(run: Run, { unit, target, facts, attackers }: Melee, parting: boolean): Strikes[] {
  const groups = attackers.map((each) => rollAttacks(each, unit.id, run.dice, run.position.rules));
  const { against: face, charging: charge, first } = facts;
  const braced = isBraced(target, facts);
  // Written twice, since a spread in the middle of an object makes all the rest of it slow to build.
  emit(
    run,
    first
      ? { type: 'melee', unit: unit.id, target: target.id, face, charge, braced, parting, first, groups }
      : { type: 'melee', unit: unit.id, target: target.id, face, charge, braced, parting, groups },
  );
  searWith(run, target.id, attackers, groups);
  return groups;
}

/** All of a fight that needs no die. */
export function closeIn(run: Run, { unit, walk: walked, contact, closing, melee }: FightPlan): void {
  takeSteps(run, walked);
  if (contact) emitMove(run, unit.id, melee.facts.charging ? 'charge' : 'close', contact.space, closing);
}

/** Rolls a melee and takes its casualties, after a braced target's first strike. With `stays`, no enemy slides. */
export function tradeBlows(run: Run, melee: Melee, bracing: Melee | null, stays: boolean): Struck[] {
  const strike = (each: Melee): Struck =>
    takeBlow(run, {
      target: each.target.id,
      harm: harmOf(rollMelee(run, each, false)),
      shock: each.shock,
      parting: stays,
    });
  if (!bracing?.attackers.length) return [strike(melee)];
  const charger = strike(bracing);
  const charge = chargeAfter(run.position, melee, charger.after);
  return charge?.attackers.length ? [charger, strike(charge)] : [charger];
}

export function fight(run: Run, plan: FightPlan): void {
  closeIn(run, plan);
  settle(run, tradeBlows(run, plan.melee, plan.bracing, false));
}
