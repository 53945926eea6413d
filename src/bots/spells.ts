import { expressionOf, meanOf } from '../dice/expression.ts';
import { between, clamp, distance, type Point } from '../geometry/point.ts';
import { gap, isNoFurtherThan } from '../geometry/space.ts';
import { eyeOf } from '../rules/arcs.ts';
import { blastDamage } from '../rules/blast.ts';
import { type Blast, type Heal, isBlast } from '../rules/creature.ts';
import type { Victim } from '../rules/damage.ts';
import { carriedBy } from '../rules/down.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { PowerOrder } from '../rules/orders.ts';
import type { Fighter, Position, Unit } from '../rules/position.ts';
import { type BlastPlan, type HeldPower, powersOf, worksInMelee } from '../rules/power.ts';
import { actionAllowance } from '../rules/steps.ts';
import { nearestEnemies } from './aims.ts';
import { type Choice, choiceOf, edgingToward, stepsOf } from './march.ts';
import { roleOf } from './roles.ts';

/** A power's use, and the army points that it should destroy or save. */
export interface Spell extends Choice {
  readonly points: number;
}

const TARGETS = 3;
/** A blast that would catch fewer figures is kept for a better moment, unless they are worth this share of its user. */
const CROWD = 3;
const WORTHY = 0.15;

export function hasPowers(unit: Unit): boolean {
  return (
    (unit.commander?.creature.powers ?? unit.creature.powers) !== undefined &&
    powersOf(unit).some((held) => held.usesLeft > 0)
  );
}

/** The mean damage of a blast to one figure under it. */
export function meanBurn(power: Blast, victim: Victim, rules: RuleNumbers, casters = 1): number {
  const rolled = meanOf(expressionOf(power.damage)) * casters;
  const saves = clamp((21 - power.dc + victim.creature.level) / 20, 0, 1);
  return (
    saves * blastDamage(power, rolled, true, victim, rules) +
    (1 - saves) * blastDamage(power, rolled, false, victim, rules)
  );
}

export function pointsBurnt(power: Blast, victim: Victim, rules: RuleNumbers, casters = 1): number {
  return (meanBurn(power, victim, rules, casters) * victim.creature.points) / victim.creature.hp;
}

/** A lone commander with blasts left, who cannot cast them from a melee. */
export function isCaster(unit: Unit): boolean {
  const blasts = (): boolean => powersOf(unit).some(({ power, usesLeft }) => 'damage' in power && usesLeft > 0);
  return roleOf(unit) === 'leader' && blasts();
}

/** Nothing, if it would touch a friend or be wasted on too few. */
function blastPoints(position: Position, { caught, template, unit, held }: BlastPlan): number {
  let points = 0;
  let figures = 0;
  for (const { unit: victim, troops, commander } of caught) {
    if (victim.side === unit.side) return 0;
    const worth = victim.morale === 'routed' ? 0.2 : 1;
    points += worth * troops * pointsBurnt(template.power, victim, position.rules, held.casters);
    if (commander && victim.commander)
      points += worth * pointsBurnt(template.power, victim.commander, position.rules, held.casters);
    figures += worth * troops;
  }
  return figures >= CROWD || held.usesLeft > 2 || points >= held.user.creature.points * WORTHY ? points : 0;
}

function better(best: Spell | undefined, choice: Choice | undefined, points: number): Spell | undefined {
  return choice && points > (best?.points ?? 0) ? { order: choice.order, plan: choice.plan, points } : best;
}

/** The middle of the target, then further and further beyond it, to spare friends who are fighting it. */
function aimsAt(from: Point, target: Unit, power: Blast): Point[] {
  const { centre } = target.space;
  if (power.kind !== 'burst') return [centre];
  const beyond = (power.radius ?? 0) / Math.max(1, distance(from, centre));
  return [centre, between(from, centre, 1 + beyond / 2), between(from, centre, 1 - beyond / 2)];
}

function bestBlast(position: Position, unit: Unit, { index }: HeldPower, power: Blast): Spell | undefined {
  const allowance = actionAllowance(position, unit);
  let best: Spell | undefined;
  const cast = (order: PowerOrder): void => {
    const choice = choiceOf(position, order);
    if (choice?.plan.type === 'blast') best = better(best, choice, blastPoints(position, choice.plan));
  };
  for (const target of nearestEnemies(position, unit, TARGETS)) {
    const apart = gap(unit.space, target.space);
    if (apart > power.range + allowance) continue;
    if (apart <= power.range) {
      cast({ type: 'power', unit: unit.id, power: index, target: target.id });
      if (!best)
        for (const at of aimsAt(eyeOf(unit), target, power).slice(1))
          cast({ type: 'power', unit: unit.id, power: index, at });
    }
    const most = apart - (power.kind === 'burst' ? power.range - 1 : Math.max(1.5, power.range - 5));
    const steps = stepsOf(edgingToward(position, unit, target, most));
    if (steps) cast({ type: 'power', unit: unit.id, power: index, target: target.id, steps });
  }
  return best;
}

function healPoints({ wounds, creature }: Fighter, power: Heal): number {
  const mean = meanOf(expressionOf(power.heals));
  return wounds < Math.min(mean * 0.6, creature.hp / 2) ? 0 : (Math.min(wounds, mean) * creature.points) / creature.hp;
}

function bestHeal(position: Position, unit: Unit, { index }: HeldPower, power: Heal): Spell | undefined {
  const allowance = actionAllowance(position, unit);
  let best: Spell | undefined;
  for (const friend of position.units) {
    const down = carriedBy(position, friend.id)[0]?.unit.creature;
    if (friend.wounds === 0 && !friend.commander?.wounds && !down) continue;
    if (friend.side !== unit.side || friend.status !== 'active' || friend.morale === 'routed') continue;
    const commander = !down && !!friend.commander && healPoints(friend.commander, power) > healPoints(friend, power);
    // A hero who rises has all their blows and spells again, however few hit points.
    const points = down ? down.points / 2 : healPoints((commander && friend.commander) || friend, power);
    if (points <= (best?.points ?? 0) || !isNoFurtherThan(unit.space, friend.space, power.range + allowance)) continue;
    const order = { type: 'power', unit: unit.id, power: index, target: friend.id, commander } as const;
    const most = gap(unit.space, friend.space) - power.range / 2;
    const steps = unit.commander ? undefined : stepsOf(edgingToward(position, unit, friend, most));
    best = better(best, choiceOf(position, order) ?? (steps && choiceOf(position, { ...order, steps })), points);
  }
  return best;
}

/** The best use of each power that is worth using now. A blast never touches a friend. */
export function spellsOf(position: Position, unit: Unit, engaged: boolean): Spell[] {
  return powersOf(unit).flatMap((held) => {
    const { power, usesLeft } = held;
    if (usesLeft <= 0) return [];
    if (power.kind === 'heal') return bestHeal(position, unit, held, power) ?? [];
    return (isBlast(power) && (!engaged || worksInMelee(power)) && bestBlast(position, unit, held, power)) || [];
  });
}
