import { gapToPoint } from '../../geometry/space.ts';
import { isEngaged } from '../../rules/engaged.ts';
import { isEnemy, type Position, type Unit } from '../../rules/position.ts';
import { sideNamed } from '../../rules/scenario.ts';
import { enclosureAt } from '../../rules/siege/way-in.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { goTo } from '../errands.ts';
import { type Choice, standing, unitAfter } from '../march.ts';
import { bestAssault, bestShot, orPower } from './blows.ts';
import { cheapest, isFighting } from './walls.ts';

/** When an enemy is within a move of the place, the nearest defender goes back to it, even out of a melee, and stays. */
export function relieving(position: Position, unit: Unit): Choice | undefined {
  const { scenario, rules } = position;
  const { victory } = scenario;
  if (victory.kind !== 'take' || unit.side !== sideNamed(scenario, victory.defender)) return undefined;
  const place = { x: victory.place[0], y: victory.place[1] };
  const short = ({ space }: Unit): number => gapToPoint(space, place) - rules.objectiveRange;
  const fighting = position.units.filter(isFighting);
  const raider = cheapest(fighting, (each) => (isEnemy(unit, each) ? short(each) : Infinity));
  if (!raider || short(raider) > moveAllowance(position, raider)) return undefined;
  if (enclosureAt(position, raider.space.centre) !== enclosureAt(position, place)) return undefined;
  if (cheapest(fighting, (each) => (each.side === unit.side ? short(each) : Infinity)) !== unit) return undefined;
  // While there is a round to spare, it is enough to come within a blow of those who stand on the place.
  const hasTime = position.sides.every(({ score }) => score + 1 < victory.holdFor);
  const slack = hasTime && short(raider) <= 0 ? rules.objectiveRange : 0;
  const reaches = (choice: Choice | undefined): Choice | undefined =>
    choice && short(unitAfter(choice.plan)) <= slack ? choice : undefined;
  const [isThere, engaged] = [short(unit) <= 0, isEngaged(position, unit)];
  const blow = engaged ? undefined : reaches(bestAssault(position, unit, [raider]));
  if (!isThere) return blow ?? reaches(goTo(position, unit, place, raider.space.centre));
  return engaged ? undefined : (orPower(position, unit, blow ?? bestShot(position, unit)) ?? standing(position, unit));
}
