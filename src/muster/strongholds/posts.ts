import type { Box, Pose } from '../../geometry/point.ts';
import { overlaps, poseOf, type Space, spaceAt } from '../../geometry/space.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import type { Unit } from '../../rules/position.ts';
import { postsAt } from '../../rules/siege/climb.ts';
import { walksWalls } from '../../rules/siege/climbers.ts';
import { isWall, type Work } from '../../rules/siege/fortification.ts';
import { TRAY } from '../../rules/tray.ts';
import { drawUp } from '../draw-up.ts';

export type Poses = [string, Pose][];

/** The share of the foot that is held back while there are sections left to man. */
const RESERVE = 0.15;
const BETWEEN_ROWS = 1.5;

function shoots({ creature: { ranged } }: Unit): boolean {
  return ranged !== undefined && !ranged.thrown;
}

/** Lines of units, from a box's edge nearest the enemy. Undefined if they do not fit. */
function inLines(units: readonly Unit[], [west, south, east, north]: Box, facing: 0 | 180): Poses | undefined {
  return drawUp(units, east - west, north - south)?.map(({ unit, right, back }) => [
    unit.id,
    facing === 0
      ? { x: (west + east) / 2 + right, y: north - back, facing }
      : { x: (west + east) / 2 - right, y: south + back, facing },
  ]);
}

/** Every other section first, since a unit also guards those beside it; the front before the sides, and never the back. */
function sectionsToMan(works: readonly Work[]): Work[] {
  const walls = works.filter((work) => isWall(work) && work.space.facing !== 0);
  const front = walls.filter(({ space }) => space.facing === 180);
  const middle = front.reduce((sum, { space }) => sum + space.x, 0) / front.length;
  const rank = ({ space }: Work): number => {
    const row = walls.filter(
      (each) => each.space.facing === space.facing && each.space.x < middle === space.x < middle,
    );
    const outward = (each: Work['space']): number => Math.abs(each.x - middle) + each.y;
    const nth = row.filter((each) => outward(each.space) < outward(space) - 1).length;
    return (space.facing === 180 ? (nth % 2) * 20 : nth === 0 ? 10 : 30) + nth;
  };
  return walls.sort((a, b) => rank(a) - rank(b));
}

/** Without those in which a deep unit would run into one at the corner. */
function apart(sections: readonly Work[]): Work[] {
  const trayOn = ({ space }: Work): Space => spaceAt(space, TRAY, TRAY);
  const kept: Work[] = [];
  for (const work of sections) if (!kept.some((each) => overlaps(trayOn(each), trayOn(work)))) kept.push(work);
  return kept;
}

/** Shooters on the towers, foot on the walls, and the rest in the yard. */
export function garrisoned(units: readonly Unit[], works: readonly Work[], yard: Box): Poses | undefined {
  const able = units.filter(
    (unit) => walksWalls({ rules: STANDARD_NUMBERS }, unit) && (unit.hero === null || unit.effects.isMachine),
  );
  const towers = works.filter(({ kind }) => kind === 'tower').sort((a, b) => a.space.y - b.space.y);
  const frontTowers = towers.filter(({ space }) => space.y < (towers[0]?.space.y ?? 0) + 1);
  const aloft = able.filter(shoots).slice(0, frontTowers.length);
  const foot = able.filter((unit) => !aloft.includes(unit)).sort((a, b) => Number(shoots(a)) - Number(shoots(b)));
  const sections = apart(sectionsToMan(works));
  const manning = foot.slice(0, Math.min(sections.length, Math.ceil(foot.length * (1 - RESERVE))));
  const posted = (each: readonly Unit[], at: readonly Work[]): Poses =>
    each.map((unit, nth) => [unit.id, poseOf(postsAt(at[nth] as Work, unit)[0] as Pose)]);
  const reserve = inLines(
    units.filter((unit) => !aloft.includes(unit) && !manning.includes(unit)),
    yard,
    180,
  );
  return reserve && [...posted(aloft, frontTowers), ...posted(manning, sections), ...reserve];
}

/** Rams and siege towers lead, the army follows, and the artillery stands behind it. */
export function besieging(units: readonly Unit[], [west, south, east, north]: Box): Poses | undefined {
  const machines = units.filter(({ effects }) => effects.isMachine);
  const leading = machines.filter(({ creature }) => !creature.ranged);
  const groups = [
    leading.sort((a, b) => Number(a.effects.liftsTroops) - Number(b.effects.liftsTroops)),
    units.filter((unit) => !machines.includes(unit)),
    machines.filter((unit) => !leading.includes(unit)),
  ];
  const poses: Poses = [];
  let front = north;
  for (const group of groups) {
    const placed = inLines(group, [west, south, east, front], 0);
    if (!placed) return undefined;
    const depthOf = (id: string): number => group.find((unit) => unit.id === id)?.space.depth ?? 0;
    front = Math.min(front, ...placed.map(([id, { y }]) => y - depthOf(id) - BETWEEN_ROWS));
    poses.push(...placed);
  }
  return poses;
}
