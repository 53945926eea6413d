import { isAid } from '../rules/creature.ts';
import type { Position, Unit } from '../rules/position.ts';
import { powersOf, worksInMelee } from '../rules/power.ts';
import { actionAllowance } from '../rules/steps.ts';
import { nearestEnemies } from './aims.ts';
import { fallBack, threatens } from './errands.ts';
import { bestAid } from './magic/aid.ts';
import { bestHarm } from './magic/harm.ts';
import type { Spell } from './magic/spell.ts';
import { stepsOf } from './march.ts';
import { roleOf } from './roles.ts';

export { meanBurn, pointsBurnt } from './magic/burn.ts';
export type { Spell };

const TARGETS = 3;

export function hasPowers(unit: Unit): boolean {
  return (
    (unit.commander?.creature.powers ?? unit.creature.powers) !== undefined &&
    powersOf(unit).some((held) => held.usesLeft > 0)
  );
}

/** A lone commander with blasts or bolts left, who cannot cast them from a melee. */
export function isCaster(unit: Unit): boolean {
  const blasts = (): boolean => powersOf(unit).some(({ power, usesLeft }) => 'damage' in power && usesLeft > 0);
  return roleOf(unit) === 'leader' && blasts();
}

/** The best use of each power that is worth using now. A blast never touches a friend. */
export function spellsOf(position: Position, unit: Unit, engaged: boolean): Spell[] {
  const enemies = nearestEnemies(position, unit, TARGETS);
  const threat = !engaged && roleOf(unit) === 'leader' && enemies.find((enemy) => threatens(position, enemy, unit));
  const retreat = threat ? stepsOf(fallBack(position, unit, threat, actionAllowance(position, unit))) : undefined;
  return powersOf(unit).flatMap((held) => {
    const { power, usesLeft } = held;
    if (usesLeft <= 0 || (engaged && !worksInMelee(power))) return [];
    return (
      (isAid(power)
        ? bestAid(position, unit, held, power)
        : bestHarm(position, unit, held, power, { enemies, engaged, retreat })) ?? []
    );
  });
}
