import { boxCentre, distance, type Point, poseAt, shifted } from '../geometry/point.ts';
import { gap, mayBeWithin, sidePose } from '../geometry/space.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import { arcOf, eyeOf, isInFrontArc } from '../rules/arcs.ts';
import { engagedWith } from '../rules/engaged.ts';
import { chargeReach } from '../rules/fight.ts';
import type { Step } from '../rules/orders.ts';
import type { Position, Unit } from '../rules/position.ts';
import { isInSight, isOnHill } from '../rules/sight.ts';
import { actionAllowance, moveAllowance } from '../rules/steps.ts';
import { isLoneCommander } from '../rules/tray.ts';
import { canHurt } from '../tactics/expected.ts';
import { freeRun } from '../tactics/free-run.ts';
import { markerFor } from './aims.ts';
import { marchOn } from './approach.ts';
import { advanceAndShoot, commandPost, fallBack, goTo, joining, outflank, shootingAfter } from './errands.ts';
import { type Choice, choiceOf, headlong, standing, stepsOf, turning } from './march.ts';
import { canShoot, roleOf } from './roles.ts';
import { hasPowers, isCaster, spellsOf } from './spells.ts';
import { assault, duelling, facingAbout, stepsToFace } from './strikes.ts';

// The orders that a captain considers for a unit. Any that is not legal drops out as undefined.

export type Maybe = Choice | undefined;

/** How many of the nearest enemies it considers marching on. */
const QUARRIES = 3;
const COMPASS = [0, 60, 120, 180, 240, 300];

function inMelee(position: Position, unit: Unit, melee: readonly Unit[]): Maybe[] {
  const attacks = melee.map((enemy) => choiceOf(position, { type: 'attack', unit: unit.id, target: enemy.id }));
  return [
    ...attacks,
    ...attacks.map((attack) => attack && duelling(position, attack)),
    facingAbout(position, unit, melee),
    fallBack(position, unit, melee[0] as Unit, moveAllowance(position, unit)),
  ];
}

/** Steps just over the line into a flank arc, and closes from there. */
function roundTheCorner(position: Position, unit: Unit, target: Unit): Maybe {
  const allowance = actionAllowance(position, unit);
  const apart = gap(unit.space, target.space);
  const eye = eyeOf(unit);
  if (target.formation !== 'formed' || apart > allowance - 1 || arcOf(target.space, eye) !== 'front') return undefined;
  const off = (side: 'left' | 'right'): Point => shifted(sidePose(target.space, side), 0, 1 + unit.space.radius);
  const goal = distance(eye, off('left')) < distance(eye, off('right')) ? off('left') : off('right');
  const march = { goal, watch: target.space.centre, most: Infinity, slack: 10, allowance: allowance - 1.5 };
  const steps = stepsOf(headlong(position, unit, goal, march));
  return steps && choiceOf(position, { type: 'attack', unit: unit.id, target: target.id, steps });
}

/** Meets the target off centre, where the centred lane is barred. */
function offCentre(position: Position, unit: Unit, target: Unit): Maybe {
  if (unit.morale !== 'steady' || !isInFrontArc(unit, target.space) || !isInSight(position, unit, target))
    return undefined;
  const apart = gap(unit.space, target.space);
  const type = apart < position.rules.chargeLeast ? 'attack' : 'charge';
  const by = (offset: number): Maybe => choiceOf(position, { type, unit: unit.id, target: target.id, offset });
  return apart > chargeReach(position, unit) ? undefined : (by(2) ?? by(-2));
}

function attacks(position: Position, unit: Unit, enemies: readonly Unit[]): Maybe[] {
  if (isCaster(unit)) return [];
  const reach = Math.max(chargeReach(position, unit), actionAllowance(position, unit));
  return enemies.flatMap((enemy) => {
    if (!mayBeWithin(unit.space, enemy.space, reach)) return [];
    const straight = assault(position, unit, enemy) ?? offCentre(position, unit, enemy);
    return [straight, straight && duelling(position, straight), roundTheCorner(position, unit, enemy)];
  });
}

function shots(position: Position, unit: Unit, enemies: readonly Unit[]): Maybe[] {
  const allowance = actionAllowance(position, unit);
  const increment = (unit.creature.ranged ?? unit.commander?.creature.ranged)?.increment ?? 0;
  const back = unit.effects.shootsAfterSteps ? fallBack(position, unit, enemies[0] as Unit, allowance) : undefined;
  return enemies.flatMap((enemy, nth) => {
    const order = { type: 'shoot', unit: unit.id, target: enemy.id } as const;
    if (!isInFrontArc(unit, enemy.space)) {
      const steps = stepsToFace(position, unit, enemy, allowance);
      return [steps && choiceOf(position, { type: 'shoot', unit: unit.id, target: enemy.id, steps })];
    }
    if (nth >= QUARRIES) return [choiceOf(position, order)];
    const nearer = advanceAndShoot(position, unit, enemy, Math.max(2, increment - 0.5));
    return [choiceOf(position, order), nearer, shootingAfter(position, back, enemy)];
  });
}

function approaches(position: Position, unit: Unit, enemy: Unit, nth: number): Maybe[] {
  const { centre } = enemy.space;
  const apart = gap(unit.space, enemy.space);
  const allowance = moveAllowance(position, unit);
  // Just outside its reach, and just inside our own.
  const halts = [chargeReach(position, enemy) + 0.8, chargeReach(position, unit) - 1.5];
  const short = halts.map((halt) => apart - halt).filter((most) => most > 0.5 && most < allowance - 0.5);
  const near = apart < 2 * allowance + 2 && enemy.formation === 'formed';
  return [
    marchOn(position, unit, enemy, apart - 2.3, 12),
    ...(nth < 2 ? short.map((most) => marchOn(position, unit, enemy, most, 20)) : []),
    near ? outflank(position, unit, enemy) : undefined,
    unit.formation === 'formed' && arcOf(unit.space, centre) !== 'front' ? turning(position, unit, centre) : undefined,
  ];
}

/** The point so far from its centre, at a turn from its facing. */
export function around({ space }: Unit, turn: number, inches: number): Point {
  return shifted(poseAt(space.centre, normalFacing(space.facing + turn)), 0, inches);
}

function sorties(position: Position, unit: Unit, foe: Unit): Maybe[] {
  const allowance = moveAllowance(position, unit);
  const { space } = unit;
  if (!mayBeWithin(space, foe.space, allowance + Math.max(chargeReach(position, foe), chargeReach(position, unit))))
    return [];
  const away = fallBack(position, unit, foe, allowance);
  if (unit.formation === 'unformed') {
    return [
      away,
      ...COMPASS.map((turn) => goTo(position, unit, around(unit, turn, allowance * 0.7), foe.space.centre)),
    ];
  }
  const by = (...steps: Step[]): Maybe => choiceOf(position, { type: 'move', unit: unit.id, steps });
  const run = freeRun(position, unit, space, allowance / position.rules.advanceCost);
  const aside = Math.min(3, allowance / position.rules.sidestepCost);
  const sidesteps = [aside, -aside].map((sidestep) => by({ sidestep }) ?? by({ sidestep: sidestep / 2 }));
  return [away, run > 1 ? by({ advance: run }) : undefined, ...sidesteps];
}

function errands(position: Position, unit: Unit, foe: Unit): Maybe[] {
  const role = roleOf(unit);
  const hill =
    role === 'shooter' && !isOnHill(position, unit)
      ? position.terrain.hills
          .map(({ box }) => boxCentre(box))
          .find((top) => distance(top, unit.space.centre) < moveAllowance(position, unit) + 3)
      : undefined;
  const goals = [markerFor(position, unit), role === 'leader' ? commandPost(position, unit) : undefined, hill];
  return [
    ...goals.map((goal) => goal && goTo(position, unit, goal, foe.space.centre)),
    isLoneCommander(unit) && role === 'leader' ? joining(position, unit) : undefined,
  ];
}

function isHarmless({ rules }: Position, { plan }: Choice): boolean {
  if (plan.type !== 'fight' && plan.type !== 'volley') return false;
  return !canHurt(plan.type === 'fight' ? plan.melee.attackers : plan.attackers, rules);
}

/** Standing still comes first. `enemies` are the nearest, nearest first. */
export function candidatesFor(position: Position, unit: Unit, enemies: readonly Unit[]): Choice[] {
  const all: Maybe[] = [standing(position, unit)];
  const fighting = enemies.filter((enemy) => enemy.morale !== 'routed');
  const quarries = (fighting.length > 0 ? fighting : enemies).slice(0, QUARRIES);
  const [foe] = quarries;
  const melee = engagedWith(position, unit);
  if (foe && unit.morale !== 'routed') {
    if (hasPowers(unit)) all.push(...spellsOf(position, unit, melee.length > 0));
    if (melee.length > 0) all.push(...inMelee(position, unit, melee));
    else {
      all.push(...attacks(position, unit, enemies), ...sorties(position, unit, foe), ...errands(position, unit, foe));
      all.push(...quarries.flatMap((enemy, nth) => approaches(position, unit, enemy, nth)));
      if (canShoot(unit)) all.push(...shots(position, unit, enemies));
    }
  }
  return all.filter((choice) => choice !== undefined).filter((choice) => !isHarmless(position, choice));
}
