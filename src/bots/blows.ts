import { distance } from '../geometry/point.ts';
import { gap, gapToPoint, mayBeWithin } from '../geometry/space.ts';
import { arcOf, isInFrontArc } from '../rules/arcs.ts';
import { isEngaged } from '../rules/engaged.ts';
import { chargeReach, isTooSoonToCharge } from '../rules/fight.ts';
import type { Position, Unit } from '../rules/position.ts';
import { readyWeapon } from '../rules/shoot.ts';
import { isInSight } from '../rules/sight.ts';
import { actionAllowance, moveAllowance } from '../rules/steps.ts';
import { isLone } from '../rules/tray.ts';
import { inPoints, shotDamage } from '../tactics/expected.ts';
import { isEntrenched, isGeneral, nearestEnemy } from './aims.ts';
import { advanceAndShoot, fallBack, hasTroops, shootingAfter, threatens } from './errands.ts';
import { type Choice, choiceOf, standing, turning } from './march.ts';
import { canShoot, roleOf } from './roles.ts';
import type { Situation } from './situation.ts';
import { hasPowers, isCaster, spellsOf } from './spells.ts';
import {
  assault,
  assaultPoints,
  canHurtInMelee,
  duelling,
  facingAbout,
  pointsABlow,
  pointsDealt,
  shockOfAssault,
  stepsToFace,
  wouldBeImpaled,
} from './strikes.ts';

// The rules of thumb by which a unit fights, shoots and uses its powers.

/** A general keeps out of the fighting for so many rounds. */
export const GENERAL_WAITS = 3;
/** Set pikes are left alone, in the hope of something better, until this round. */
const PATIENCE = 6;
/** An enemy that only its commander or a second attack can hurt is the last to be tried. */
const LEAST_WORTH = 1e-6;
/** A lone shooter prefers a figure that it can fell in so many volleys. */
const MOST_VOLLEYS = 4;

/** Tries the enemies from the best rated down, and skips any rated at nothing. */
function firstOf(
  enemies: readonly Unit[],
  rate: (enemy: Unit) => number,
  attempt: (enemy: Unit) => Choice | undefined,
): Choice | undefined {
  const ratings: number[] = [];
  for (const enemy of enemies) ratings.push(rate(enemy));
  for (;;) {
    let best = 0;
    for (let i = 1; i < ratings.length; i++) if ((ratings[i] as number) > (ratings[best] as number)) best = i;
    if (!((ratings[best] as number) > 0)) return undefined;
    const choice = attempt(enemies[best] as Unit);
    if (choice) return choice;
    ratings[best] = 0;
  }
}

export function withDuel(position: Position, choice: Choice | undefined): Choice | undefined {
  if (choice?.plan.type !== 'fight' || !choice.plan.melee.target.commander) return choice;
  // Common troops do no good by picking on a commander, unless the battle hangs on him.
  const { unit, target } = choice.plan.melee;
  const isChampion = unit.commander?.leads === 'front' || unit.figures === 1;
  const duel = isChampion || isGeneral(position, target) ? duelling(position, choice) : undefined;
  return duel && pointsDealt(position, duel) > pointsDealt(position, choice) ? duel : choice;
}

/** A power, if it does more than what the unit would otherwise do. */
export function orSpell(
  position: Position,
  unit: Unit,
  choice: Choice | undefined,
  engaged: boolean,
  allowed?: (spell: Choice) => boolean,
): Choice | undefined {
  if (!hasPowers(unit)) return choice;
  let best = choice;
  let most = choice ? pointsDealt(position, choice) : 0;
  for (const spell of spellsOf(position, unit, engaged))
    if (spell.points > most && allowed?.(spell) !== false) [best, most] = [spell, spell.points];
  return best;
}

export function fightOn(
  position: Position,
  unit: Unit,
  enemies: readonly Unit[],
  mayLeave: boolean,
): Choice | undefined {
  const turned = facingAbout(position, unit, enemies);
  if (turned) return turned;
  let best: Choice | undefined;
  let most = 0;
  for (const enemy of enemies) {
    const choice = withDuel(position, choiceOf(position, { type: 'attack', unit: unit.id, target: enemy.id }));
    const points = choice ? pointsDealt(position, choice) * (enemy.morale === 'routed' ? 0.3 : 1) : 0;
    if (points > most) [best, most] = [choice, points];
  }
  const frail = roleOf(unit) === 'leader' && (isGeneral(position, unit) ? !unit.unbloodied : isCaster(unit));
  const away =
    mayLeave &&
    (frail || (!best && (canShoot(unit) || unit.creature.melee.length === 0))) &&
    fallBack(position, unit, enemies[0] as Unit, moveAllowance(position, unit));
  return away || orSpell(position, unit, best, true);
}

export function attack({ position, unit, role, enemies, marker, defends }: Situation): Choice | undefined {
  const { rules } = position;
  const onset = unit.morale === 'steady' && !isTooSoonToCharge(position) ? 'charge' : 'close';
  const allowance = actionAllowance(position, unit);
  const reach = onset === 'charge' ? chargeReach(position, unit) : allowance;
  if (role === 'leader' && isCaster(unit)) return undefined;
  const wary =
    role === 'shooter' ||
    (role === 'leader' && hasTroops(position, unit)) ||
    (isGeneral(position, unit) && position.round <= GENERAL_WAITS);
  const entrenched = defends && isEntrenched(position, unit);
  const rate = (enemy: Unit): number => {
    if (distance(unit.space.centre, enemy.space.centre) > reach + unit.space.radius + enemy.space.radius) return 0;
    if (entrenched && !isEngaged(position, enemy)) return 0;
    if (marker && gapToPoint(enemy.space, marker) > rules.objectiveRange + 2) return 0;
    const apart = gap(unit.space, enemy.space);
    if (apart > (isInFrontArc(unit, enemy.space) ? reach : allowance)) return 0;
    const prize = isGeneral(position, enemy) ? 3 : 1;
    if (wary)
      return prize * assaultPoints(unit, enemy, onset, rules) - 2 * assaultPoints(enemy, unit, 'engaged', rules);
    const blow = pointsABlow(unit, enemy, rules) || (canHurtInMelee(position, unit, enemy) ? LEAST_WORTH : 0);
    const points = prize * blow * shockOfAssault(unit, enemy);
    if (!wouldBeImpaled(position, unit, enemy)) return points;
    // It will walk up to set spears, but never charge them; and lances first look for better work.
    const walks = apart <= allowance;
    const waits = unit.effects.chargeMultiplier > 1 && position.round < PATIENCE && !isEngaged(position, enemy);
    return walks && !waits ? points / 2 : 0;
  };
  return withDuel(
    position,
    firstOf(enemies, rate, (enemy) => assault(position, unit, enemy)),
  );
}

/** Whether a unit that shoots may step as it likes, must stay where it is, or gives ground whatever its formation. */
type Footing = 'free' | 'stays' | 'skirmishes';

export function shoot(
  { position, unit, role, enemies, foe, marker, defends }: Situation,
  footing: Footing,
): Choice | undefined {
  const { rules } = position;
  const weapon = readyWeapon(unit);
  // Troops that would rather fight throw what they have on the way in, and only from near enough to hit.
  const keepsOff = role === 'leader' || marker !== undefined || defends || footing === 'stays';
  const furthest = role === 'shooter' || keepsOff || footing === 'skirmishes' ? 4 : weapon ? 2 : 0;
  const increment = weapon?.increment ?? unit.commander?.creature.ranged?.increment ?? 0;
  const allowance = actionAllowance(position, unit);
  const most = increment * furthest + (weapon?.thrown ? allowance / 2 : 0);
  const rate = (enemy: Unit): number => {
    if (!mayBeWithin(unit.space, enemy.space, most)) return 0;
    const range = gap(unit.space, enemy.space);
    if (range > most) return 0;
    const damage = shotDamage(unit, enemy, range, { targetEngaged: isEngaged(position, enemy) }, rules);
    // A wounded giant hits as hard as ever, so one bow is better spent on what it can bring down.
    const futile = isLone(unit) && damage * MOST_VOLLEYS < enemy.creature.hp - enemy.wounds;
    const points = inPoints(damage, enemy) * (futile ? 0.3 : 1);
    return points * (enemy.morale === 'routed' ? 0.2 : 1) * (isInFrontArc(unit, enemy.space) ? 1 : 0.7);
  };
  const loose = footing === 'free' && role === 'shooter' && unit.formation === 'unformed' && !marker;
  const skirmishes = (loose || footing === 'skirmishes') && unit.effects.shootsAfterSteps;
  const pressed =
    skirmishes && (!loose || roleOf(foe) !== 'shooter') && threatens(position, foe, unit) && !isEngaged(position, foe);
  const retreat = pressed ? fallBack(position, unit, foe, allowance) : undefined;
  return firstOf(enemies, rate, (enemy) => {
    const order = { type: 'shoot', unit: unit.id, target: enemy.id } as const;
    if (!isInFrontArc(unit, enemy.space)) {
      const steps = footing === 'stays' ? undefined : stepsToFace(position, unit, enemy, allowance);
      return steps && choiceOf(position, { type: 'shoot', unit: unit.id, target: enemy.id, steps });
    }
    if (!isInSight(position, unit, enemy)) return undefined;
    const fighter = footing === 'free' && (role === 'foot' || role === 'horse');
    const closes = !pressed && !keepsOff;
    const far = fighter || gap(unit.space, enemy.space) >= 2 * increment;
    return (
      shootingAfter(position, retreat, enemy) ??
      (closes && far ? advanceAndShoot(position, unit, enemy, Math.max(3, fighter ? 3 : increment)) : undefined) ??
      (fighter && closes && !weapon?.thrown ? undefined : choiceOf(position, order))
    );
  });
}

export function face({ position, unit, foe }: Situation): Choice | undefined {
  if (unit.formation !== 'formed' || arcOf(unit.space, foe.space.centre) === 'front') return undefined;
  return turning(position, unit, foe.space.centre);
}

/** What a disordered or routed unit does: it regroups, facing the enemy, unless it has a power worth using. */
export function steadying(position: Position, unit: Unit): Choice {
  const spell = unit.morale === 'disordered' ? orSpell(position, unit, undefined, false) : undefined;
  const foe = unit.formation === 'formed' ? nearestEnemy(position, unit) : undefined;
  return spell ?? (foe && turning(position, unit, foe.space.centre)) ?? standing(position, unit);
}
