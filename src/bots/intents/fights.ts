import { between, distance, type Point } from '../../geometry/point.ts';
import { gap, gapToPoint, isNoFurtherThan } from '../../geometry/space.ts';
import { areEngaged } from '../../rules/engaged.ts';
import { chargeReach } from '../../rules/fight.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { type Goal, hasWayTo } from '../../tactics/routes.ts';
import { nearestEnemies } from '../aims.ts';
import { closingOn, marchOn, squeezingIn } from '../approach.ts';
import { face, orSpell, shoot, withDuel } from '../blows.ts';
import { fallBack, goTo, onTable, threatens } from '../errands.ts';
import { type Choice, standing, unitAfter } from '../march.ts';
import { canShoot } from '../roles.ts';
import { type Situation, situationOf } from '../situation.ts';
import { assault, canHurtInMelee, hasMeansAgainst } from '../strikes.ts';
import type { Obedience } from './obey.ts';

// The intents that say whom to fight, and how.

/** A guard keeps this near to its post, and sallies against an enemy that comes this near to what it guards. */
const AT_POST = 1.5;
const WATCHED = 6;

/** A volley or a power for which it need not stir. */
function fromWhereItStands(situation: Situation): Choice | undefined {
  const { position, unit } = situation;
  const stays = (choice: Choice): boolean => unitAfter(choice.plan).space === unit.space;
  const volley = canShoot(unit) ? shoot(situation, 'stays') : undefined;
  return orSpell(position, unit, volley, false, stays);
}

/** It turns only to an enemy that could soon be upon it, or at which it could shoot. */
export function holding(position: Position, unit: Unit): Choice {
  const situation = situationOf(position, unit);
  const alert = situation && (canShoot(unit) || threatens(position, situation.foe, unit));
  return (
    (situation && fromWhereItStands(situation)) ?? (alert ? face(situation) : undefined) ?? standing(position, unit)
  );
}

export function breakingOff(position: Position, unit: Unit, enemies: readonly Unit[]): Choice | undefined {
  const allowance = moveAllowance(position, unit);
  const [enemy] = enemies as [Unit];
  return fallBack(position, unit, enemy, allowance) ?? fallBack(position, unit, enemy, allowance / 2);
}

export function attacking(position: Position, unit: Unit, target: Unit): Obedience {
  if (!hasMeansAgainst(position, unit, target)) return 'cannot-hurt';
  const situation = { ...(situationOf(position, unit) as Situation), near: position, enemies: [target], foe: target };
  const bent = { ...situation, marker: undefined, defends: false };
  const fights = canHurtInMelee(position, unit, target);
  const blow = (): Choice | undefined => (fights ? withDuel(position, assault(position, unit, target)) : undefined);
  const volley = (): Choice | undefined => (canShoot(unit) ? shoot(bent, 'free') : undefined);
  const first = situation.role === 'shooter' ? (volley() ?? blow()) : (blow() ?? volley());
  const aimed = ({ order }: Choice): boolean => 'target' in order && order.target === target.id;
  const deed = orSpell(position, unit, first, false, aimed);
  if (deed) return deed;
  if (!canShoot(unit) && !hasWayTo(position, unit, target)) return 'no-way';
  return closingOn(bent, target) ?? squeezingIn(position, unit, target) ?? face(bent) ?? 'blocked';
}

/** Between what it guards and the nearest enemy. A place it guards by standing on it. */
function postFor(position: Position, unit: Unit, ward: Goal): Point {
  if (!('space' in ward)) return ward;
  const { centre, radius } = ward.space;
  const [enemy] = nearestEnemies(position, ward, 1);
  const toward = enemy?.space.centre ?? unit.space.centre;
  const share = (radius + unit.space.radius + 0.5) / Math.max(1, distance(centre, toward));
  return onTable(position, between(centre, toward, share), unit.space.radius);
}

export function guarding(position: Position, unit: Unit, ward: Goal): Obedience {
  const situation = situationOf(position, unit);
  const apart = (enemy: Unit): number =>
    'space' in ward ? gap(ward.space, enemy.space) : gapToPoint(enemy.space, ward);
  const intruders = (situation?.enemies ?? [])
    .filter((enemy) => enemy.morale !== 'routed' && apart(enemy) <= WATCHED && canHurtInMelee(position, unit, enemy))
    .sort((a, b) => apart(a) - apart(b));
  for (const enemy of intruders) {
    const pressing = 'space' in ward && areEngaged(position, ward, enemy);
    const blow = situation?.role !== 'shooter' || pressing ? assault(position, unit, enemy) : undefined;
    const rescue = blow ?? (situation && pressing ? closingOn(situation, enemy) : undefined);
    if (rescue) return rescue;
  }
  const post = postFor(position, unit, ward);
  if (gapToPoint(unit.space, post) <= AT_POST) return holding(position, unit);
  if (!hasWayTo(position, unit, 'space' in ward ? ward.space.centre : ward)) return 'no-way';
  const beside = 'space' in ward && isNoFurtherThan(unit.space, ward.space, WATCHED);
  return (
    goTo(position, unit, post, situation?.foe.space.centre ?? post) ?? (beside ? holding(position, unit) : 'blocked')
  );
}

/** It shoots from beyond the reach of every enemy that would rather fight, and gives ground to stay there. */
export function skirmishing(position: Position, unit: Unit): Obedience {
  const situation = situationOf(position, unit);
  if (!situation) return standing(position, unit);
  const { enemies, foe } = situation;
  const chaser = (at: Unit): Unit | undefined => enemies.find((enemy) => threatens(position, enemy, at));
  const isSafe = (choice: Choice): boolean => !chaser(unitAfter(choice.plan));
  const volley = shoot(situation, 'skirmishes');
  if (volley && isSafe(volley)) return volley;
  const threat = chaser(unit);
  const flight = threat && breakingOff(position, unit, [threat]);
  if (threat) return flight && (isSafe(flight) || !volley) ? flight : (volley ?? holding(position, unit));
  const room = gap(unit.space, foe.space) - chargeReach(position, foe) - 1;
  return shoot(situation, 'stays') ?? marchOn(position, unit, foe, room, 20) ?? holding(position, unit);
}
