import { gap } from '../geometry/space.ts';
import { searWith } from './afflictions.ts';
import { suffer } from './aftermath.ts';
import { type Attackers, harmOf, rollAttacks } from './attack-roll.ts';
import { isEngaged } from './engaged.ts';
import type { Strikes, Who } from './events.ts';
import { fighterOf } from './fighter.ts';
import { NO_SHOCK } from './melee.ts';
import type { ShootOrder } from './orders.ts';
import type { Position, Unit } from './position.ts';
import { type HeldPower, spend } from './power.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { emit, type Run } from './run.ts';
import { type ShotFacts, shotAttackers, weaponRefusal } from './shoot.ts';
import { unload, unloadedRefusal } from './siege/machines.ts';
import { hasCover, isOnHill, sightRefusal } from './sight.ts';
import { takeSteps, type Walk, walkAway } from './steps.ts';
import { enemyTarget, frontArcRefusal } from './target.ts';

export interface VolleyPlan {
  readonly type: 'volley';
  readonly unit: Unit;
  readonly walk: Walk;
  readonly target: Unit;
  readonly facts: ShotFacts;
  readonly attackers: readonly Attackers[];
  /** The power that it shoots, if it is a bolt. */
  readonly held?: HeldPower;
}

export function judgeShoot(position: Position, unit: Unit, order: ShootOrder): VolleyPlan | Refusal {
  const target = enemyTarget(position, unit, order.target);
  if (isRefusal(target)) return target;
  if (isEngaged(position, unit)) return refuse('shoot-engaged', { unit: unit.id });
  const walked = walkAway(position, unit, order.steps);
  if (isRefusal(walked)) return walked;
  const shooter = walked.unit;
  const range = gap(shooter.space, target.space);
  const stepped = walked.path.length > 0;
  const refusal =
    unloadedRefusal(position, unit) ??
    weaponRefusal(unit, range, stepped, position.rules) ??
    frontArcRefusal(shooter, target) ??
    (unit.creature.ranged?.lobbed ? undefined : sightRefusal(position, shooter, target));
  return refusal ?? planVolley(position, unit, walked, target);
}

/** A shot or a bolt that has been found legal. */
export function planVolley(position: Position, unit: Unit, walk: Walk, target: Unit, held?: HeldPower): VolleyPlan {
  const shooter = walk.unit;
  const facts: ShotFacts = {
    range: gap(shooter.space, target.space),
    cover: hasCover(position, shooter, target),
    targetEngaged: isEngaged(position, target),
    onHill: isOnHill(position, shooter),
    stepped: walk.path.length > 0,
  };
  const attackers = shotAttackers(unit, target, facts, position.rules, held);
  return { type: 'volley', unit, walk, target, facts, attackers, held };
}

/** In the order that they roll. */
const SHOOTERS: readonly Who[] = ['commander', 'troops'];

/** Counts a volley against those that are limited, and starts a war machine loading. */
export function spendVolley(run: Run, unit: Unit, attackers: readonly Attackers[]): void {
  for (const by of SHOOTERS) {
    const { creature, volleysShot, powersUsed } = fighterOf(unit, by);
    if (creature.ranged?.volleys !== undefined && attackers.some((each) => each.by === by)) {
      emit(run, { type: 'spent', unit: unit.id, who: by, volleysShot: volleysShot + 1, powersUsed });
    }
  }
  unload(run, unit);
}

export function rollVolley(
  run: Run,
  { unit, target, facts, attackers, held }: Omit<VolleyPlan, 'type' | 'walk'>,
): Strikes[] {
  const groups = attackers.map((each) => rollAttacks(each, unit.id, run.dice, run.position.rules));
  const shot = {
    type: 'shot',
    unit: unit.id,
    target: target.id,
    range: facts.range,
    cover: facts.cover,
    groups,
  } as const;
  emit(run, held ? { ...shot, power: held.own } : shot);
  searWith(run, target.id, attackers, groups);
  if (held) {
    spend(run, unit.id, held);
    return groups;
  }
  spendVolley(run, unit, attackers);
  return groups;
}

export function volley(run: Run, plan: VolleyPlan): void {
  takeSteps(run, plan.walk);
  suffer(run, [{ target: plan.target.id, harm: harmOf(rollVolley(run, plan)), shock: NO_SHOCK, parting: false }]);
}
