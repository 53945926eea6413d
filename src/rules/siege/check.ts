import { boxHolds } from '../../geometry/point.ts';
import { spaceOverlapsPolygon } from '../../geometry/polygon.ts';
import { cornersOf, type Space } from '../../geometry/space.ts';
import type { Position, Unit } from '../position.ts';
import { type Refusal, refuse } from '../refusal.ts';
import type { Scenario } from '../scenario.ts';
import { walksWalls } from './climbers.ts';
import { barriersAt } from './footing.ts';
import { BUILDS, type Fortification, hasWalk, type Line, MOST_SECTIONS } from './fortification.ts';
import { workNamed } from './ground.ts';
import { endsOf, lengthOfLine, reaches } from './sections.ts';

const SHORTEST_LINE = 2;

/** Each end of a gate must meet a wall or a tower. */
function isInAWall({ scenario }: Position, gate: Line): boolean {
  const walls = (scenario.fortifications ?? []).filter(({ kind }) => kind !== 'gate' && BUILDS[kind].height > 0);
  return endsOf(gate).every((end) => walls.some((wall) => reaches(wall, end)));
}

/** What is wrong with a line before it can be laid out at all. */
export function lineRefusals({ fortifications = [] }: Scenario): Refusal[] {
  return fortifications.flatMap((drawn) => {
    const actual = drawn.kind === 'tower' ? Infinity : lengthOfLine(drawn);
    return actual < SHORTEST_LINE ? [refuse('line-too-short', { work: drawn.id, actual, limit: SHORTEST_LINE })] : [];
  });
}

function drawnRefusal(position: Position, drawn: Fortification): Refusal | undefined {
  const { scenario, table, terrain } = position;
  const { id: work, owner } = drawn;
  const sections = terrain.works.filter((each) => each.drawn === drawn);
  const isTaken = (id: string): boolean =>
    terrain.works.some((each) => each.drawn !== drawn && (each.id === id || each.drawn.id === id));
  if (isTaken(work) || sections.some(({ id }) => isTaken(id))) return refuse('work-id-taken', { work });
  if (!endsOf(drawn).every((end) => boxHolds(table, end))) return refuse('work-off-table', { work });
  if (owner !== undefined && !scenario.players.some(({ id, team }) => owner === id || owner === team))
    return refuse('owner-unknown', { work, other: owner });
  if (drawn.kind === 'gate' && !isInAWall(position, drawn)) return refuse('gate-outside-wall', { work });
  if (drawn.kind !== 'tower' && drawn.kind !== 'gate' && drawn.open) return refuse('only-gates-open', { work });
  if (sections.length === 0) return refuse('work-covered', { work });
  const isShort = (space: Space): boolean =>
    terrain.unbuilt.some((piece) => piece.kind === 'water' && spaceOverlapsPolygon(space, piece));
  return drawn.kind === 'bridge' && sections.some(({ space, fallen }) => !fallen && isShort(space))
    ? refuse('bridge-too-short', { work })
    : undefined;
}

export function fortificationRefusals(position: Position): Refusal[] {
  const { works } = position.terrain;
  const over = works[MOST_SECTIONS];
  if (over) return [refuse('too-many-sections', { work: over.drawn.id, actual: works.length, limit: MOST_SECTIONS })];
  return (position.scenario.fortifications ?? []).flatMap((drawn) => drawnRefusal(position, drawn) ?? []);
}

/** Why the works cannot hold a unit that is set down in its space. */
export function standingRefusal(position: Position, unit: Unit): Refusal | undefined {
  if (position.terrain.works.length === 0) return undefined;
  const piece = barriersAt(position, unit, unit.space).find(
    (each) => each.work !== undefined && spaceOverlapsPolygon(unit.space, each),
  );
  if (piece?.work === undefined) return undefined;
  const facts = { unit: unit.id, work: piece.work, shape: cornersOf(unit.space) };
  if (!hasWalk(workNamed(position, piece.work))) return refuse('on-terrain', facts);
  return refuse(walksWalls(position, unit) ? 'over-the-parapet' : 'cannot-climb', facts);
}
