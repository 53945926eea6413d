import { clamp, distance, poseAt, shifted } from '../../geometry/point.ts';
import { gap, movedTo, poseOf, rightOf, segmentCrossesSpace } from '../../geometry/space.ts';
import { normalFacing } from '../../geometry/trigonometry.ts';
import type { Position, Unit } from '../../rules/position.ts';
import type { Work } from '../../rules/siege/fortification.ts';
import { moveAllowance } from '../../rules/steps.ts';
import { planMove } from '../../tactics/planner.ts';
import { routeLength } from '../../tactics/routes.ts';
import { goTo } from '../errands.ts';
import { type Choice, choiceOf } from '../march.ts';
import { cheapest } from './walls.ts';

/** A machine will go this much out of its way rather than fill a ditch. */
const DETOUR = 8;

/** A machine that has come up to a ditch across its way fills it. */
function overTheDitch(position: Position, unit: Unit, work: Work): Choice | undefined {
  const { centre } = unit.space;
  const ditch = cheapest(position.terrain.works, ({ kind, fallen, space }) =>
    kind === 'ditch' && !fallen && segmentCrossesSpace(centre, work.space, space) ? gap(unit.space, space) : Infinity,
  );
  const foot = shifted(work.space, 0, 1 + unit.space.depth / 2);
  if (!ditch || (work.kind === 'gate' && routeLength(position, unit, foot) < distance(centre, foot) + DETOUR))
    return undefined;
  return choiceOf(position, { type: 'batter', unit: unit.id, target: ditch.id }) ?? upTo(position, unit, ditch);
}

function upTo(position: Position, unit: Unit, work: Work): Choice | undefined {
  const { space } = unit;
  const { keepAway, wallFoot } = position.rules;
  const most = Math.max(0, (work.space.width - space.width) / 2);
  const outer = shifted(work.space, clamp(rightOf(work.space, space.centre), -most, most), (keepAway + wallFoot) / 2);
  const berth = movedTo(space, poseAt(outer, normalFacing(outer.facing + 180)));
  const allowance = moveAllowance(position, unit);
  if (distance(space.centre, berth.centre) <= allowance) {
    const goal = unit.formation === 'formed' ? poseOf(berth) : poseAt(berth.centre, berth.facing);
    const { steps, walk } = planMove(position, unit, goal, allowance);
    const arrives = steps.length > 0 && gap(walk.unit.space, work.space) <= wallFoot;
    const choice = arrives ? choiceOf(position, { type: 'move', unit: unit.id, steps }) : undefined;
    if (choice) return choice;
  }
  return goTo(position, unit, berth.centre, work.space.centre);
}

/** A move toward the foot of a section, which ends square to it if it can get there. */
export function toTheFoot(position: Position, unit: Unit, work: Work): Choice | undefined {
  return (unit.effects.isMachine ? overTheDitch(position, unit, work) : undefined) ?? upTo(position, unit, work);
}
