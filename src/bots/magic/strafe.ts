import { gap } from '../../geometry/space.ts';
import { isAloft } from '../../rules/aloft.ts';
import { isBlast } from '../../rules/creature.ts';
import { powersOf } from '../../rules/power.ts';
import { flies } from '../../rules/troops.ts';
import { orSpell } from '../blows.ts';
import { fallBack, goTo } from '../errands.ts';
import { type Choice, standing } from '../march.ts';
import { canShoot } from '../roles.ts';
import type { Situation } from '../situation.ts';
import { assaultPoints } from '../strikes.ts';
import { pointsBurnt } from './burn.ts';

/** About as many units as can get at one figure. */
const GANG = 3;
/** It circles in and out between these distances, since a battle in which nobody stirs ends undecided. */
const NEAR = 3;
const FAR = 6;

/** A flyer with a breath stays on the wing if it would have the worse of a melee, and nothing can hurt it up there. */
function staysAloft({ position, unit, enemies, foe }: Situation): boolean {
  if (!isAloft(position, unit)) return false;
  const { rules } = position;
  const fighting = enemies.filter(({ morale }) => morale !== 'routed');
  const burns = powersOf(unit).some(
    ({ power }) => power.recharge && isBlast(power) && pointsBurnt(power, foe, rules) > 0,
  );
  if (!burns || fighting.some((enemy) => flies(enemy) || canShoot(enemy))) return false;
  const suffered = fighting
    .slice(0, GANG)
    .reduce((sum, enemy) => sum + assaultPoints(enemy, unit, 'engaged', rules), 0);
  return assaultPoints(unit, foe, 'engaged', rules) < suffered;
}

/** Keeps near the enemy until its breath comes back. */
function circling({ position, unit, foe }: Situation): Choice {
  const { centre } = foe.space;
  const apart = gap(unit.space, foe.space);
  const moved =
    apart > NEAR + 1 ? goTo(position, unit, centre, centre, apart - NEAR) : fallBack(position, unit, foe, FAR - apart);
  return moved ?? standing(position, unit);
}

/** Undefined if it had better land, or if its breath is ready and from close by it finds nothing to aim at, as over a wood. */
export function strafing(situation: Situation): Choice | undefined {
  if (!staysAloft(situation)) return undefined;
  const { position, unit, foe } = situation;
  const isReady = powersOf(unit).some(({ power, usesLeft }) => power.recharge && usesLeft > 0);
  const isBaffled = isReady && gap(unit.space, foe.space) <= NEAR + 1;
  return orSpell(position, unit, undefined, false) ?? (isBaffled ? undefined : circling(situation));
}
