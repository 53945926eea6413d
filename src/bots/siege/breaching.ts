import { distance } from '../../geometry/point.ts';
import { gap } from '../../geometry/space.ts';
import { isBlast } from '../../rules/creature.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { powersOf } from '../../rules/power.ts';
import { longestRange } from '../../rules/shoot.ts';
import { bitesOf, blastBites } from '../../rules/siege/blows.ts';
import { isInside } from '../../rules/siege/footing.ts';
import { isBarrier, type Work } from '../../rules/siege/fortification.ts';
import { hitPointsLeftIn } from '../../rules/siege/ground.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { placesInRow } from '../../rules/tray.ts';
import { blastOdds } from '../../tactics/work-odds.ts';
import { goTo } from '../errands.ts';
import { type Choice, choiceOf, stepsOf } from '../march.ts';
import { toTheFoot } from './approach.ts';
import { cheapest, isFighting, isWideEnough, outFrom } from './walls.ts';

/** A section that a unit means to bring down, and the rounds that this should take. */
export interface Mark {
  readonly work: Work;
  readonly rounds: number;
}

/** Artillery agrees on one section by reckoning from the same point. Each inch from there costs this many rounds. */
const ROUNDS_AN_INCH = 0.03;

function isArtillery({ effects, creature }: Unit): boolean {
  return effects.isMachine && creature.ranged !== undefined;
}

function roundsFor(position: Position, unit: Unit, work: Work, friends: readonly Unit[]): number {
  const { rules } = position;
  const { near, far } = bitesOf(unit, work, rules);
  const left = hitPointsLeftIn(position, work);
  const apart = gap(unit.space, work.space);
  if (isArtillery(unit)) {
    const weapon = unit.creature.ranged;
    if (!weapon || far === 0 || apart < (weapon.least ?? 0)) return Infinity;
    const battery = friends.filter(isArtillery);
    const middle = (axis: 'x' | 'y'): number =>
      battery.reduce((sum, { space }) => sum + space[axis], 0) / battery.length;
    // A gate is left to the ram.
    const rammed = work.kind === 'gate' && friends.some((each) => each.effects.breaksWalls && !each.creature.ranged);
    const rate = battery.reduce((sum, each) => sum + bitesOf(each, work, rules).far, 0);
    const march = Math.max(0, apart - longestRange(weapon, rules) / 2) / Math.max(0.1, unit.creature.speed);
    return (
      march + left / rate + distance({ x: middle('x'), y: middle('y') }, work.space) * ROUNDS_AN_INCH + (rammed ? 5 : 0)
    );
  }
  if (near === 0) return far > 0 ? left / (far * placesInRow(unit, 0)) : Infinity;
  const foot = outFrom(work, 1);
  const ahead = friends.filter(
    (each) =>
      each !== unit &&
      (each.effects.breaksWalls ? !isArtillery(each) : !unit.effects.breaksWalls) &&
      bitesOf(each, work, rules).near > 0 &&
      (distance(each.space, foot) < Math.min(4, distance(unit.space, foot)) ||
        (work.kind === 'gate' && each.effects.breaksWalls && !unit.effects.breaksWalls)),
  );
  const march = Math.max(0, apart - rules.wallFoot) / Math.max(0.1, moveAllowance(position, unit, true));
  return (
    march +
    left / (near * placesInRow(unit, 0)) +
    ahead.length * 6 +
    (unit.effects.breaksWalls && work.kind !== 'gate' ? 4 : 0)
  );
}

/** The section that a unit can bring down soonest. */
export function markOf(position: Position, unit: Unit, curtain: readonly Work[]): Mark | undefined {
  const facing = curtain.filter((work) => isBarrier(work) && !isInside(work, unit.space.centre));
  const kinds = facing.filter((work, nth) => facing.findIndex(({ hardness }) => hardness === work.hardness) === nth);
  const bites = (work: Work): boolean => Object.values(bitesOf(unit, work, position.rules)).some((bite) => bite > 0);
  if (!kinds.some(bites)) return undefined;
  const friends = position.units.filter((each) => each.side === unit.side && isFighting(each));
  const worth = facing.filter((work) => bites(work) && isWideEnough(position, work));
  const marks = (worth.length > 0 ? worth : facing).map((work) => ({
    work,
    rounds: roundsFor(position, unit, work, friends),
  }));
  return cheapest(marks, ({ rounds }) => rounds);
}

/** A blow or a shot at a section, or else a move that brings it within reach. */
export function breaching(position: Position, unit: Unit, work: Work): Choice | undefined {
  const order = { type: 'batter', unit: unit.id, target: work.id } as const;
  const { near, far } = bitesOf(unit, work, position.rules);
  const weapon = unit.creature.ranged;
  const apart = gap(unit.space, work.space);
  if (isArtillery(unit) || near === 0) {
    const range = 2 * (weapon?.increment ?? 0);
    if (apart <= range || unit.creature.speed < 2) return choiceOf(position, order);
    return goTo(position, unit, outFrom(work, range - 2), work.space.centre) ?? choiceOf(position, order);
  }
  const standing = apart <= position.rules.wallFoot ? choiceOf(position, order) : undefined;
  if (standing) return standing;
  const move = toTheFoot(position, unit, work);
  const steps = stepsOf(move);
  const blow = steps && choiceOf(position, { ...order, steps });
  if (blow?.plan.type === 'batter' && blow.plan.manner === 'blows') return blow;
  return move ?? (far > 0 ? choiceOf(position, order) : undefined);
}

/** A blast at the section that it would harm most for what that has left, or a move into range of one. */
export function blasting(position: Position, unit: Unit, curtain: readonly Work[]): Choice | undefined {
  const blasts = powersOf(unit).filter(({ power, usesLeft }) => usesLeft > 0 && isBlast(power));
  if (blasts.length === 0) return undefined;
  const work = cheapest(
    curtain.filter((each) => isBarrier(each) && !isInside(each, unit.space.centre)),
    (each) => hitPointsLeftIn(position, each) + 5 * each.hardness + gap(unit.space, each.space),
  );
  const biting = work ? blasts.filter(({ power }) => isBlast(power) && blastBites(power, work)) : [];
  if (!work || biting.length === 0) return undefined;
  const harmOf = (choice: Choice | undefined): number => {
    const plan = choice?.plan;
    if (plan?.type !== 'blast' || plan.caught.some((each) => each.unit.side === unit.side)) return 0;
    return blastOdds(position, plan.template, plan.held.casters).find((odds) => odds.work === work.id)?.meanDamage ?? 0;
  };
  const at = outFrom(work, 0.1);
  const choices = biting.map(({ index }) => choiceOf(position, { type: 'power', unit: unit.id, power: index, at }));
  const range = Math.max(...biting.map(({ power }) => power.range));
  return (
    cheapest(choices, (choice) => (harmOf(choice) > 1 ? -harmOf(choice) : Infinity)) ??
    (gap(unit.space, work.space) > range - 1 ? goTo(position, unit, outFrom(work, range - 2), at) : undefined)
  );
}
