import { distance, type Point } from '../geometry/point.ts';
import { aheadOf, gap, gapToPoint } from '../geometry/space.ts';
import { arcOf, eyeOf, isInFrontArc } from '../rules/arcs.ts';
import { engagedWith, isEngaged } from '../rules/engaged.ts';
import { chargeReach } from '../rules/fight.ts';
import { neighbourhood } from '../rules/neighbourhood.ts';
import type { Position, Unit } from '../rules/position.ts';
import { readyWeapon } from '../rules/shoot.ts';
import { isInSight } from '../rules/sight.ts';
import { actionAllowance, moveAllowance } from '../rules/steps.ts';
import { TRAY } from '../rules/tray.ts';
import { speedOf } from '../rules/troops.ts';
import { inPoints, shotDamage } from '../tactics/expected.ts';
import { isDefender, isEntrenched, isGeneral, markerFor, nearestEnemies, nearestEnemy } from './aims.ts';
import {
  advanceAndShoot,
  commandPost,
  fallBack,
  goTo,
  hasTroops,
  joining,
  leaving,
  outflank,
  shootingAfter,
  threatens,
} from './errands.ts';
import { type Choice, choiceOf, standing, turning } from './march.ts';
import { canShoot, type Role, roleOf } from './roles.ts';
import { hasPowers, isCaster, spellsOf } from './spells.ts';
import { assault, assaultPoints, duelling, facingAbout, pointsDealt, stepsToFace } from './strikes.ts';

// The sergeant's rules of thumb for one unit, in the order that it tries them.

/** The enemies that a unit gives any thought to. */
const ENEMIES = 5;
/** Horse in the first round, and heroes always, wait for the foot: each goes no further than this, or its speed. */
const LINE_PACE = 10;
const GENERAL_WAITS = 3;

interface Situation {
  readonly position: Position;
  /** The position with only the units as near as `enemies`, and their neighbours: quicker to ask about those. */
  readonly near: Position;
  readonly unit: Unit;
  readonly role: Role;
  /** Nearest first. */
  readonly enemies: readonly Unit[];
  /** The nearest that still fights, if any does. */
  readonly foe: Unit;
  readonly marker: Point | undefined;
}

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

function withDuel(position: Position, choice: Choice | undefined): Choice | undefined {
  const duel = choice && duelling(position, choice);
  return duel && pointsDealt(position, duel) > pointsDealt(position, choice) ? duel : choice;
}

/** A power, if it does more than what the unit would otherwise do. */
function orSpell(position: Position, unit: Unit, choice: Choice | undefined, engaged: boolean): Choice | undefined {
  if (!hasPowers(unit)) return choice;
  let best = choice;
  let most = choice ? pointsDealt(position, choice) : 0;
  for (const spell of spellsOf(position, unit, engaged)) if (spell.points > most) [best, most] = [spell, spell.points];
  return best;
}

function fightOn(position: Position, unit: Unit, enemies: readonly Unit[]): Choice | undefined {
  const turned = facingAbout(position, unit, enemies);
  if (turned) return turned;
  let best: Choice | undefined;
  let most = -1;
  for (const enemy of enemies) {
    const choice = withDuel(position, choiceOf(position, { type: 'attack', unit: unit.id, target: enemy.id }));
    if (!choice) continue;
    const points = enemies.length === 1 ? 0 : pointsDealt(position, choice) * (enemy.morale === 'routed' ? 0.3 : 1);
    if (points > most) [best, most] = [choice, points];
  }
  const frail = roleOf(unit) === 'leader' && (isGeneral(position, unit) ? !unit.unbloodied : isCaster(unit));
  const away = (!best || frail) && fallBack(position, unit, enemies[0] as Unit, moveAllowance(position, unit));
  return away || orSpell(position, unit, best, true);
}

function attack({ position, near, unit, role, enemies, marker }: Situation): Choice | undefined {
  const { rules } = position;
  const onset = unit.morale === 'steady' ? 'charge' : 'close';
  const reach = onset === 'charge' ? chargeReach(position, unit) : actionAllowance(position, unit);
  if (role === 'leader' && isCaster(unit)) return undefined;
  const wary =
    role === 'shooter' ||
    (role === 'leader' && hasTroops(position, unit)) ||
    (isGeneral(position, unit) && position.round <= GENERAL_WAITS);
  const entrenched = isEntrenched(position, unit);
  const rate = (enemy: Unit): number => {
    if (distance(unit.space.centre, enemy.space.centre) > reach + unit.space.radius + enemy.space.radius) return 0;
    if (entrenched && !isEngaged(near, enemy)) return 0;
    if (marker && gapToPoint(enemy.space, marker) > rules.objectiveRange + 2) return 0;
    const points = assaultPoints(unit, enemy, onset, rules) * (isGeneral(position, enemy) ? 3 : 1);
    if (wary) return points - 2 * assaultPoints(enemy, unit, 'engaged', rules);
    // Lances do not throw themselves on set spears that have nobody else to think about.
    const braced = enemy.effects.bluntsCharges && enemy.formation === 'formed' && enemy.morale === 'steady';
    return braced && unit.effects.chargeMultiplier > 1 && arcOf(enemy.space, eyeOf(unit)) === 'front'
      ? points / 4
      : points;
  };
  return withDuel(
    position,
    firstOf(enemies, rate, (enemy) => assault(position, unit, enemy, near)),
  );
}

function shoot({ position, near, unit, role, enemies, foe, marker }: Situation): Choice | undefined {
  const { rules } = position;
  const weapon = readyWeapon(unit);
  // Troops that would rather fight throw what they have on the way in, and only from near enough to hit.
  const furthest = role === 'shooter' || role === 'leader' || marker || isDefender(position, unit) ? 4 : weapon ? 2 : 0;
  const increment = weapon?.increment ?? unit.commander?.creature.ranged?.increment ?? 0;
  const allowance = actionAllowance(position, unit);
  const rate = (enemy: Unit): number => {
    const range = gap(unit.space, enemy.space);
    if (range > increment * furthest + (weapon?.thrown ? allowance / 2 : 0)) return 0;
    const points = inPoints(shotDamage(unit, enemy, range, { targetEngaged: isEngaged(near, enemy) }, rules), enemy);
    return points * (enemy.morale === 'routed' ? 0.2 : 1) * (isInFrontArc(unit, enemy.space) ? 1 : 0.7);
  };
  const skirmishes = role === 'shooter' && unit.formation === 'unformed' && unit.effects.shootsAfterSteps && !marker;
  const pressed =
    skirmishes && roleOf(foe) !== 'shooter' && threatens(position, foe, unit) && !isEngaged(position, foe);
  const retreat = pressed ? fallBack(position, unit, foe, allowance) : undefined;
  return firstOf(enemies, rate, (enemy) => {
    const order = { type: 'shoot', unit: unit.id, target: enemy.id } as const;
    if (!isInFrontArc(unit, enemy.space)) {
      const steps = stepsToFace(position, unit, enemy, allowance);
      return steps && choiceOf(position, { type: 'shoot', unit: unit.id, target: enemy.id, steps });
    }
    if (!isInSight(near, unit, enemy)) return undefined;
    const fighter = role === 'foot' || role === 'horse';
    const closes = !pressed && !marker && role !== 'leader' && !isDefender(position, unit);
    const far = fighter || gap(unit.space, enemy.space) >= 2 * increment;
    return (
      shootingAfter(position, retreat, enemy) ??
      (closes && far ? advanceAndShoot(position, unit, enemy, Math.max(3, fighter ? 3 : increment)) : undefined) ??
      (fighter && closes && !weapon?.thrown ? undefined : choiceOf(position, order))
    );
  });
}

function face({ position, unit, foe }: Situation): Choice | undefined {
  if (unit.formation !== 'formed' || arcOf(unit.space, foe.space.centre) === 'front') return undefined;
  return turning(position, unit, foe.space.centre);
}

/** The enemy to march on: near, ahead, and not one that friends already hold or that would only ride away. */
function quarryOf({ position, near, unit, enemies, foe }: Situation): Unit {
  let quarry = foe;
  let least = Infinity;
  for (const enemy of enemies) {
    const { centre } = enemy.space;
    const apart = distance(unit.space.centre, centre);
    if (enemy.morale === 'routed' || apart >= least) continue;
    const astray = unit.formation === 'formed' ? Math.min(8, apart - aheadOf(unit.space, centre)) : 0;
    const held = isEngaged(near, enemy);
    const cost =
      apart + astray + (held ? 2 : Math.max(0, speedOf(enemy) - speedOf(unit))) - (isGeneral(position, enemy) ? 8 : 0);
    if (cost >= least) continue;
    least = cost;
    quarry = enemy;
  }
  return quarry;
}

function approach(situation: Situation): Choice | undefined {
  const { position, unit, role } = situation;
  const quarry = quarryOf(situation);
  const { centre } = quarry.space;
  const apart = gap(unit.space, quarry.space);
  const reach = chargeReach(position, unit);
  if (role === 'shooter') return goTo(position, unit, centre, centre, Math.min(apart - 3, Math.max(3, apart - 14)), 20);
  if (apart < reach + 2 && quarry.formation === 'formed' && isEngaged(position, quarry)) {
    const around = outflank(position, unit, quarry);
    if (around) return around;
  }
  // With the longer reach it halts where it can charge and not be charged; otherwise it presses on.
  const theirs = quarry.morale === 'routed' ? 0 : chargeReach(position, quarry);
  const halt = apart <= reach ? 1.2 : reach > theirs + 1 ? theirs + 0.7 : 2.5;
  const pace = position.round <= 1 || unit.hero !== null ? Math.max(LINE_PACE, speedOf(unit)) : Infinity;
  return goTo(position, unit, centre, centre, Math.min(pace, apart - halt), apart > reach ? 25 : 12);
}

function manoeuvre(situation: Situation): Choice | undefined {
  const { position, unit, role, foe, marker } = situation;
  const watch = foe.space.centre;
  if (marker) {
    const there = gapToPoint(unit.space, marker) <= position.rules.objectiveRange / 2;
    return there ? undefined : goTo(position, unit, marker, watch);
  }
  // A general keeps out of the first clash, and then has to win the battle like anyone else.
  if (role === 'leader' || (isGeneral(position, unit) && position.round <= GENERAL_WAITS)) {
    const shelter = role === 'leader' && threatens(position, foe, unit) && joining(position, unit);
    if (shelter) return shelter;
    const post = commandPost(position, unit);
    if (post && role === 'leader') return goTo(position, unit, post, watch);
    if (post)
      return gap(unit.space, foe.space) > 2 * LINE_PACE ? goTo(position, unit, watch, watch, speedOf(unit)) : undefined;
  }
  // A defender stirs only to help a friend who is fighting nearby.
  if (isDefender(position, unit) && !(isEngaged(position, foe) && threatens(position, unit, foe))) return undefined;
  return approach(situation);
}

/** What a sergeant would have this unit do. A `patient` one would rather wait than merely move, and answers nothing. */
export function drill(position: Position, unit: Unit, patient: boolean): Choice | undefined {
  const melee = engagedWith(position, unit);
  const fought = melee.length > 0 && unit.morale !== 'routed' && fightOn(position, unit, melee);
  if (melee.length > 0) return fought || standing(position, unit);
  const enemies = nearestEnemies(position, unit, ENEMIES);
  const foe = enemies.find((enemy) => enemy.morale !== 'routed') ?? nearestEnemy(position, unit);
  if (!foe) return standing(position, unit);
  if (unit.morale !== 'steady') {
    const spell = unit.morale === 'disordered' ? orSpell(position, unit, undefined, false) : undefined;
    return (
      spell ??
      (unit.formation === 'formed' ? turning(position, unit, foe.space.centre) : undefined) ??
      standing(position, unit)
    );
  }
  const marker = markerFor(position, unit);
  const near = neighbourhood(position, unit, distance(unit.space.centre, (enemies.at(-1) ?? foe).space.centre) + TRAY);
  const situation: Situation = { position, near, unit, role: roleOf(unit), enemies, foe, marker };
  const hurries = marker !== undefined && gapToPoint(unit.space, marker) > position.rules.objectiveRange;
  const blow = attack(situation) ?? (canShoot(unit) && !hurries ? shoot(situation) : undefined);
  const deed = orSpell(position, unit, blow, false) ?? leaving(position, unit, foe);
  if (deed || patient) return deed;
  return manoeuvre(situation) ?? face(situation) ?? standing(position, unit);
}
