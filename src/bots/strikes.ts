import { facingToward } from '../geometry/point.ts';
import { gap, sidePose } from '../geometry/space.ts';
import { RADIANS_PER_DEGREE, turnBetween } from '../geometry/trigonometry.ts';
import { judgeAhead } from '../rules/actions.ts';
import { arcOf, eyeOf, faceOf, isInFrontArc } from '../rules/arcs.ts';
import { engagedSide } from '../rules/engaged.ts';
import { isExposed } from '../rules/exposed.ts';
import { chargeReach, isTooSoonToCharge } from '../rules/fight.ts';
import { saveBonus } from '../rules/figure-save.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { Action, Step } from '../rules/orders.ts';
import type { Position, Unit } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import { isInSight } from '../rules/sight.ts';
import { actionAllowance } from '../rules/steps.ts';
import {
  firstStrikeDamage,
  inPoints,
  meanHarm,
  meanStrike,
  meleeDamage,
  type Onset,
  shotDamage,
} from '../tactics/expected.ts';
import { isGeneral } from './aims.ts';
import { type Choice, choiceOf } from './march.ts';
import { isCaster } from './spells.ts';

/** The share of its blow that a unit will pay, to strike now and not to wait for the enemy's. */
const IMPETUS = 0.5;

/** The army points that one figure's first attack should destroy: quick, and enough to rank one unit's targets. */
export function pointsABlow({ creature }: Unit, target: Unit, rules: RuleNumbers): number {
  const [attack] = creature.melee;
  const damage = attack
    ? meanStrike(
        attack,
        target.creature.ac - rules.charging,
        1,
        {
          victim: target,
          manner: undefined,
          single: target.figures === 1,
          saveBonus: saveBonus(target, 'troops', rules),
        },
        rules,
      )
    : 0;
  return inPoints(damage, target);
}

export function canHurtInMelee({ rules }: Position, unit: Unit, target: Unit): boolean {
  return pointsABlow(unit, target, rules) > 0 || meleeDamage(unit, target, 'front', 'close', rules) > 0;
}

/** Whether it has any blow, shot or power that is worth bringing to bear on a target. */
export function hasMeansAgainst(position: Position, unit: Unit, target: Unit): boolean {
  return (
    canHurtInMelee(position, unit, target) || shotDamage(unit, target, 0, {}, position.rules) > 0 || isCaster(unit)
  );
}

/** Whether a charge from where it stands would meet set spears, and lose more on them than it gained by charging. */
export function wouldBeImpaled({ rules }: Position, unit: Unit, enemy: Unit): boolean {
  if (!enemy.effects.bluntsCharges || arcOf(enemy.space, eyeOf(unit)) !== 'front') return false;
  const lost = inPoints(firstStrikeDamage(unit, enemy, 'front', rules), unit);
  return lost > 0 && lost > IMPETUS * inPoints(meleeDamage(unit, enemy, 'front', 'charge', rules), enemy);
}

/** The least wheel that is likely to bring a target into the front arc. */
function wheelToward(unit: Unit, target: Unit): number {
  const turn = turnBetween(unit.space.facing, facingToward(unit.space, target.space.centre));
  return Math.sign(turn) * Math.max(10, Math.abs(turn) - 45);
}

/** The steps that let a formed unit see a target that is just outside its front arc, if it can pay for them. */
export function stepsToFace(position: Position, unit: Unit, target: Unit, budget: number): Step[] | undefined {
  const wheel = wheelToward(unit, target);
  const cost = Math.abs(wheel) * RADIANS_PER_DEGREE * unit.space.width * position.rules.wheelCost;
  return cost <= budget ? [{ wheel }] : undefined;
}

/** A charge if there is one, else a move and attack. */
export function assault(position: Position, unit: Unit, target: Unit): Choice | undefined {
  const apart = gap(unit.space, target.space);
  const allowance = actionAllowance(position, unit);
  if (!isInFrontArc(unit, target.space)) {
    const steps = apart <= allowance ? stepsToFace(position, unit, target, allowance - apart * 0.7) : undefined;
    return steps && choiceOf(position, { type: 'attack', unit: unit.id, target: target.id, steps });
  }
  const charges =
    unit.morale === 'steady' &&
    !isTooSoonToCharge(position) &&
    apart >= position.rules.chargeLeast &&
    apart <= chargeReach(position, unit);
  if ((!charges && apart > allowance) || !isInSight(position, unit, target)) return undefined;
  // A unit that walks up to set spears is not thrown upon them.
  const walks = charges && apart <= allowance && wouldBeImpaled(position, unit, target);
  if (charges && !walks) {
    const order: Action = { type: 'charge', unit: unit.id, target: target.id };
    const plan = judgeAhead(position, order);
    if (!isRefusal(plan)) return { order, plan };
    // Anything else that stops a charge stops a walk too.
    if (plan.reason !== 'charge-difficult' || apart * position.rules.difficultCost > allowance) return undefined;
  }
  return choiceOf(position, { type: 'attack', unit: unit.id, target: target.id });
}

/** The same attack as a duel, if the target's commander can be challenged. */
export function duelling(position: Position, { order, plan }: Choice): Choice | undefined {
  if (plan.type !== 'fight' || (order.type !== 'attack' && order.type !== 'charge')) return undefined;
  if (!isExposed(plan.melee.target, plan.melee.facts.against, position.rules)) return undefined;
  // Written out: a spread that adds a field is slower than the judging.
  const { unit, target, offset } = order;
  if (offset !== undefined || plan.walk.path.length > 0) return choiceOf(position, { ...order, duel: true });
  return choiceOf(position, { type: order.type, unit, target, duel: true });
}

/** The army points that a judged attack or volley should destroy. */
export function pointsDealt(position: Position, { plan }: Choice): number {
  if (plan.type !== 'fight' && plan.type !== 'volley') return 0;
  const { attackers, target } = plan.type === 'fight' ? plan.melee : plan;
  const lost = plan.type === 'fight' && plan.bracing ? meanHarm(plan.bracing.attackers, 'troops', position.rules) : 0;
  const points = inPoints(meanHarm(attackers, 'troops', position.rules), target) - inPoints(lost, plan.unit);
  const leader = target.commander;
  if (!leader) return points;
  // Wounds on a commander count for nothing until he falls, so they are worth most when he is near it.
  const share = Math.min(1, meanHarm(attackers, 'commander', position.rules) / (leader.creature.hp - leader.wounds));
  return points + share * leader.creature.points * (isGeneral(position, target) ? 5 : share > 0.25 ? 1 : 0.4);
}

/** Turns a formed unit to an enemy on its flank or rear, when none holds its front. */
export function facingAbout(position: Position, unit: Unit, enemies: readonly Unit[]): Choice | undefined {
  if (unit.formation !== 'formed' || enemies.some((enemy) => engagedSide(position, unit, enemy) === 'front'))
    return undefined;
  for (const enemy of enemies) {
    const side = engagedSide(position, unit, enemy) ?? 'front';
    if (enemy.morale === 'routed') continue;
    const turned = choiceOf(position, { type: 'regroup', unit: unit.id, facing: sidePose(unit.space, side).facing });
    if (turned) return turned;
  }
  return undefined;
}

/** What it multiplies an attack's worth by that its target is routed, or would be taken in the flank or rear. */
export function shockOfAssault(unit: Unit, target: Unit): number {
  if (target.morale === 'routed') return 0.3;
  if (target.formation !== 'formed' || arcOf(target.space, eyeOf(unit)) === 'front') return 1;
  return unit.formation === 'formed' ? 2 : 1.3;
}

/** About the army points that an attack from where the unit stands would gain, with a flank's shock counted. */
export function assaultPoints(unit: Unit, target: Unit, onset: Onset, rules: RuleNumbers): number {
  const face = faceOf(arcOf(target.space, eyeOf(unit)));
  const points = inPoints(meleeDamage(unit, target, face, onset, rules), target) * shockOfAssault(unit, target);
  const braced = onset === 'charge' && target.effects.bluntsCharges;
  return braced ? Math.max(0, points - inPoints(firstStrikeDamage(unit, target, face, rules), unit)) : points;
}
