import { fieldedIn, inScale, scaleAmong } from '../../armies/scale.ts';
import { band, building, patch } from '../../armies/scenarios/scenery.ts';
import { freeId, isSameCreature } from '../../formats/army-list.ts';
import type { Point, Pose } from '../../geometry/point.ts';
import { gapToPolygon } from '../../geometry/polygon.ts';
import { centredOn, poseOf, spaceAt } from '../../geometry/space.ts';
import { idOfName } from '../../muster/character.ts';
import { isClear, nearestClearSpot } from '../../rules/clear-space.ts';
import type { Creature } from '../../rules/creature.ts';
import type { Ruling } from '../../rules/orders.ts';
import { type Position, playerOf, type Unit } from '../../rules/position.ts';
import type { Coordinates, TerrainKind } from '../../rules/scenario.ts';
import { unitFrom } from '../../rules/troops.ts';
import { facingInFrom } from '../../rules/zones.ts';

/** A tap this near to a piece of terrain means it, since a wall is thinner than a finger. */
const TAP_REACH = 1;

/** Centred on a point or, if that ground is taken, on the nearest that is not. */
function poseNear(position: Position, unit: Unit, point: Point, facing: number): Pose {
  const wanted = centredOn(unit.space, point, facing);
  return poseOf(isClear(position, unit, wanted) ? wanted : (nearestClearSpot(position, unit, wanted, point) ?? wanted));
}

export function moving(position: Position, unit: Unit, point: Point, facing = unit.space.facing): Ruling {
  return { type: 'place', unit: unit.id, at: poseNear(position, unit, point, facing) };
}

interface Recruits {
  readonly player: string;
  readonly creature: Creature;
  readonly count: number;
  readonly name: string;
}

export function adding(position: Position, { player, count, name, ...recruits }: Recruits, point: Point): Ruling {
  const creature = inScale(recruits.creature, scaleAmong(fieldedIn(position.scenario)));
  const known = position.scenario.creatures;
  const stem = idOfName(creature.name);
  const kind =
    Object.keys(known).find((key) => isSameCreature(creature, known[key])) ?? freeId(stem, new Set(Object.keys(known)));
  const ids = position.units.flatMap(({ id, hero, commander }) => [
    id,
    hero ?? id,
    commander?.id ?? id,
    `${id}-commander`,
  ]);
  const heroes = position.scenario.players.flatMap(({ units }) =>
    units.flatMap(({ commander }) => commander?.id ?? []),
  );
  const setup = {
    id: freeId(stem, new Set([...ids, ...heroes])),
    creature: kind,
    count,
    ...(name.trim() && { name: name.trim() }),
  };
  const creatures = { [kind]: creature };
  const { side, home } = playerOf(position, player);
  const unit = unitFrom({ creatures, rules: position.rules }, { id: player, team: side }, setup);
  return {
    type: 'add',
    player,
    creatures,
    unit: { ...setup, at: poseNear(position, unit, point, facingInFrom(home)) },
  };
}

export function laying(
  { scenario }: Position,
  kind: TerrainKind,
  [width, depth]: Coordinates,
  { x, y }: Point,
): Ruling {
  const line: Coordinates[] =
    width >= depth
      ? [
          [x - width / 2, y],
          [x + width / 2, y],
        ]
      : [
          [x, y - depth / 2],
          [x, y + depth / 2],
        ];
  const piece =
    kind === 'building'
      ? building([x, y], [width, depth])
      : kind === 'wall'
        ? band(kind, Math.min(width, depth), line)
        : patch(kind, [x, y], [width, depth]);
  return { type: 'terrain', terrain: [...scenario.terrain, piece] };
}

/** Takes away the nearest piece, or the topmost of those under the point; undefined if there is none. */
export function clearing({ scenario, terrain }: Position, point: Point): Ruling | undefined {
  const finger = centredOn(spaceAt({ ...point, facing: 0 }, 0.1, 0.1), point, 0);
  const [nearest] = terrain.pieces
    .map((piece) => ({ index: piece.index, gap: gapToPolygon(finger, piece) }))
    .filter(({ gap }) => gap <= TAP_REACH)
    .sort((a, b) => a.gap - b.gap || b.index - a.index);
  return nearest && { type: 'terrain', terrain: scenario.terrain.filter((_, index) => index !== nearest.index) };
}
