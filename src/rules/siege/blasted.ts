import { distance, type Point } from '../../geometry/point.ts';
import { nearestPointOf, pointOf } from '../../geometry/space.ts';
import { covers, originOf, type Template } from '../blast.ts';
import type { Blast } from '../creature.ts';
import type { Position } from '../position.ts';
import type { Run } from '../run.ts';
import { harmsStone } from './blows.ts';
import { hurtWork, unitOnBridge } from './breach.ts';
import type { Work } from './fortification.ts';

/** The works that a blast touches and can harm. */
export function worksUnder(position: Position, template: Template<Blast>): Work[] {
  if (position.terrain.works.length === 0 || !harmsStone(template.power.type)) return [];
  const origin = originOf(template);
  const isUnder = (point: Point): boolean =>
    distance(point, template.from) > 0 && covers(template, point, position.rules);
  return position.terrain.works.filter((work) => {
    const { space, kind, fallen, open } = work;
    if (fallen || open || kind === 'ditch' || unitOnBridge(position, work)) return false;
    // A caster on the battlements does not blast its own footing.
    if (origin === template.from && distance(nearestPointOf(space, origin), origin) < 0.1) return false;
    return [origin, template.at, space.centre, pointOf(space, 0, space.depth)].some((point) =>
      isUnder(nearestPointOf(space, point)),
    );
  });
}

/** A work makes no save, and its hardness comes off the roll of each caster. */
export function damageToWork(work: Work, rolled: number, casters: number): number {
  return Math.max(0, rolled - work.hardness) * casters;
}

/** Those on a wall that a blast brings down suffer the blast, and no fall besides. */
export function blastWorks(run: Run, works: readonly Work[], rolled: number, casters: number, by: string): void {
  for (const work of works) hurtWork(run, work, damageToWork(work, rolled, casters), by);
}
