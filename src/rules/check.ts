import { boxCorners, boxGap, boxHolds, TOLERANCE } from '../geometry/point.ts';
import { areaOf, selfCrossing } from '../geometry/polygon.ts';
import { clearSpaceRefusal, keepAwayRefusal } from './clear-space.ts';
import { packArmy, zoneRefusal } from './deployment.ts';
import type { Player, Position, Unit } from './position.ts';
import { type Refusal, refuse } from './refusal.ts';
import type { Scenario, Table, TerrainPiece } from './scenario.ts';
import { fortificationRefusals, lineRefusals, standingRefusal } from './siege/check.ts';
import { startingPosition } from './start.ts';
import { terrainOf } from './terrain.ts';
import { unitFrom, unitRefusals } from './troops.ts';
import { generalNamed, markersOf } from './victory.ts';
import { seatsOf } from './zones.ts';

export const SMALLEST_TABLE: Table = { width: 36, depth: 24 };
export const LARGEST_TABLE: Table = { width: 144, depth: 96 };

function tableRefusal({ width, depth }: Table): Refusal | undefined {
  if (width < SMALLEST_TABLE.width || depth < SMALLEST_TABLE.depth) return refuse('table-size');
  if (width > LARGEST_TABLE.width || depth > LARGEST_TABLE.depth) return refuse('table-size');
  return depth > width ? refuse('table-too-deep', { actual: depth, limit: width }) : undefined;
}

export function terrainRefusals(terrain: readonly TerrainPiece[]): Refusal[] {
  return terrainOf(terrain).pieces.flatMap((piece) => {
    const crossing = selfCrossing(piece);
    if (crossing)
      return [
        refuse('polygon-crosses-itself', { piece: piece.index, actual: crossing[0] + 1, limit: crossing[1] + 1 }),
      ];
    return areaOf(piece) < TOLERANCE ? [refuse('polygon-has-no-area', { piece: piece.index })] : [];
  });
}

function victoryRefusals({ scenario, sides, players, table }: Position): Refusal[] {
  const { victory } = scenario;
  if (sides.length < 2) return [refuse('one-side')];
  if (victory.kind === 'slay') {
    return victory.generals
      .filter((name) => !generalNamed(scenario, name))
      .map((other) => refuse('names-nobody', { other }));
  }
  if ('defender' in victory && !players.some(({ id, side }) => victory.defender === id || victory.defender === side)) {
    return [refuse('names-nobody', { other: victory.defender })];
  }
  const markers = markersOf(victory);
  return markers.flatMap(([x, y], index) =>
    boxHolds(table, { x, y }) ? [] : [refuse('marker-off-table', { actual: index + 1 })],
  );
}

/** Zones that others can deploy into could leave a player with no room, however often they start again. */
function zoneRefusals(position: Position, player: Player): Refusal[] {
  if (!boxCorners(player.zone).every((corner) => boxHolds(position.table, corner)))
    return [refuse('zone-off-table', { player: player.id })];
  const [west, south, east, north] = player.zone;
  const crowds = (other: Player): boolean =>
    other.side === player.side
      ? Math.min(east - other.zone[0], other.zone[2] - west, north - other.zone[1], other.zone[3] - south) > TOLERANCE
      : boxGap(player.zone, other.zone) < position.rules.keepAway - TOLERANCE;
  const deploys = ({ id }: Player): boolean =>
    position.units.some((unit) => unit.player === id && !unit.setup.at && !unit.setup.arrives);
  const other = position.players
    .slice(0, position.players.indexOf(player))
    .find((each) => deploys(each) && crowds(each));
  return other && deploys(player)
    ? [refuse('zones-too-near', { player: player.id, other: other.id, limit: position.rules.keepAway })]
    : [];
}

function poseRefusals(position: Position, unit: Unit): Refusal[] {
  if (!unit.setup.at) return [];
  const inZones = position.scenario.deployment === 'zones';
  return [
    unit.setup.arrives && refuse('arrives-and-placed', { unit: unit.id }),
    inZones && zoneRefusal(position, unit, unit.space),
    standingRefusal(position, unit) ??
      clearSpaceRefusal(position, unit, unit.space) ??
      (inZones && keepAwayRefusal(position, unit, unit.space)),
  ].filter((refusal) => !!refusal);
}

/** Every rule that a scenario breaks. */
export function checkScenario(scenario: Scenario): Refusal[] {
  const units = scenario.players.flatMap((player) => player.units.map((setup) => unitFrom(scenario, player, setup)));
  const refusals = [
    ...terrainRefusals(scenario.terrain),
    ...units.flatMap((unit) => unitRefusals(unit, scenario.rules)),
  ];
  const noTable =
    tableRefusal(scenario.table) ??
    (!seatsOf(scenario) && refuse('too-many-seats', { actual: scenario.players.length }));
  if (noTable) return [noTable, ...refusals];

  const shortLines = lineRefusals(scenario);
  if (shortLines.length > 0) return [...refusals, ...shortLines];

  const position = startingPosition(scenario);
  refusals.push(
    ...fortificationRefusals(position),
    ...victoryRefusals(position),
    ...position.players.flatMap((player) => zoneRefusals(position, player)),
    ...position.units.flatMap((unit) => poseRefusals(position, unit)),
  );
  if (refusals.length > 0) return refusals;
  return position.players
    .filter(({ id }) => !packArmy(position, id))
    .map(({ id }) => refuse('army-does-not-fit', { player: id }));
}
