import { LIMITS } from '../../formats/schemas.ts';
import { type Box, boxCentre, clamp, type Point } from '../../geometry/point.ts';
import { centredOn, poseOf } from '../../geometry/space.ts';
import { normalFacing } from '../../geometry/trigonometry.ts';
import type { Unit } from '../../rules/position.ts';
import type { Coordinates, Scenario, TerrainPiece } from '../../rules/scenario.ts';
import { middleOf as middleOfDrawn } from '../../rules/siege/sections.ts';
import { unitFrom } from '../../rules/troops.ts';
import { markersOf as markersIn } from '../../rules/victory.ts';
import { seatsOf } from '../../rules/zones.ts';
import { mapUnits, withPlayer } from './edits.ts';
import { fortificationsOf, slidTo, swung, withFortification, withFortifications } from './fortifications/edits.ts';
import { middleOf, type Outline, pairOf, slid, tidy, transformed } from './outline.ts';

/** The one thing on the table that is being edited. A zone goes by its player's seat. */
export type Selection =
  | { readonly kind: 'terrain' | 'fortification' | 'zone' | 'marker'; readonly index: number }
  | { readonly kind: 'unit'; readonly id: string };

/** What every panel of the editor is handed. */
export interface Desk {
  readonly scenario: Scenario;
  readonly selection: Selection | undefined;
  change(scenario: Scenario): void;
  select(selection: Selection | undefined): void;
}

export function markersOf({ victory }: Scenario): readonly Coordinates[] {
  return markersIn(victory);
}

export function withMarkers(scenario: Scenario, markers: readonly Coordinates[]): Scenario {
  const { victory } = scenario;
  const [place] = markers;
  if (victory.kind === 'take' && place) return { ...scenario, victory: { ...victory, place } };
  const allowed = victory.kind === 'objectives' && markers.length > 0 && markers.length <= LIMITS.markers;
  return allowed ? { ...scenario, victory: { ...victory, markers } } : scenario;
}

export function zoneOf(scenario: Scenario, seat: number): Box | undefined {
  const player = scenario.players[seat];
  return player && (player.zone ?? seatsOf(scenario)?.[seat]?.box ?? [0, 0, 12, 6]);
}

export function unitIn(scenario: Scenario, id: string): Unit | undefined {
  for (const player of scenario.players) {
    const setup = player.units.find((unit) => unit.id === id);
    if (setup) return unitFrom(scenario, player, setup);
  }
  return undefined;
}

/** An outline that no file could hold is not taken. */
export function withOutline(scenario: Scenario, index: number, outline: Outline): Scenario {
  const piece = scenario.terrain[index];
  const polygon = outline.filter((corner, place) => String(corner) !== String(outline[(place + 1) % outline.length]));
  const fits =
    polygon.length >= 3 &&
    polygon.length <= LIMITS.polygonPoints &&
    polygon.flat().every((inches) => Math.abs(inches) <= 1000);
  return piece && fits ? { ...scenario, terrain: scenario.terrain.with(index, { ...piece, polygon }) } : scenario;
}

export function withPiece(scenario: Scenario, piece: TerrainPiece): Scenario {
  if (scenario.terrain.length >= LIMITS.terrainPieces) return scenario;
  const added = { ...scenario, terrain: [...scenario.terrain, piece] };
  const checked = withOutline(added, scenario.terrain.length, piece.polygon);
  return checked === added ? scenario : checked;
}

/** Where a thing is: a unit's pose, or the middle of anything else. Undefined if it is not on the table. */
export function placeOf(scenario: Scenario, selection: Selection): Point | undefined {
  if (selection.kind === 'unit') return unitIn(scenario, selection.id)?.setup.at;
  const { kind, index } = selection;
  const drawn = kind === 'fortification' && fortificationsOf(scenario)[index];
  if (drawn) return middleOfDrawn(drawn);
  const zone = kind === 'zone' && zoneOf(scenario, index);
  const marker = markersOf(scenario)[index];
  const outline = kind === 'terrain' ? scenario.terrain[index]?.polygon : kind === 'marker' && marker && [marker];
  return zone ? boxCentre(zone) : outline ? middleOf(outline) : undefined;
}

/** Moved by so many inches east and north, as far as the table allows. */
export function moved(scenario: Scenario, selection: Selection, east: number, north: number): Scenario {
  const from = placeOf(scenario, selection);
  if (!from) return scenario;
  const { width, depth } = scenario.table;
  const to = { x: tidy(clamp(from.x + east, 0, width)), y: tidy(clamp(from.y + north, 0, depth)) };
  if (selection.kind === 'unit') {
    return mapUnits(scenario, (unit) =>
      unit.id === selection.id && unit.at ? { ...unit, at: { ...unit.at, ...to } } : unit,
    );
  }
  const { kind, index } = selection;
  const drawn = kind === 'fortification' && fortificationsOf(scenario)[index];
  if (drawn) return withFortification(scenario, index, slidTo(scenario, drawn, to));
  if (kind === 'marker') return withMarkers(scenario, markersOf(scenario).with(index, pairOf(to)));
  const zone = kind === 'zone' && zoneOf(scenario, index);
  if (!zone)
    return withOutline(scenario, index, slid(scenario.terrain[index]?.polygon ?? [], to.x - from.x, to.y - from.y));
  const dx = clamp(east, -zone[0], width - zone[2]);
  const dy = clamp(north, -zone[1], depth - zone[3]);
  return withPlayer(scenario, index, {
    zone: [tidy(zone[0] + dx), tidy(zone[1] + dy), tidy(zone[2] + dx), tidy(zone[3] + dy)],
  });
}

/** Turned clockwise about its middle. */
export function turned(scenario: Scenario, selection: Selection, degrees: number): Scenario {
  const drawn = selection.kind === 'fortification' && fortificationsOf(scenario)[selection.index];
  if (drawn) return withFortification(scenario, selection.index, swung(drawn, degrees));
  if (selection.kind === 'terrain') {
    return withOutline(
      scenario,
      selection.index,
      transformed(scenario.terrain[selection.index]?.polygon ?? [], degrees, 1),
    );
  }
  const unit = selection.kind === 'unit' ? unitIn(scenario, selection.id) : undefined;
  if (!unit?.setup.at) return scenario;
  const { x, y, facing } = poseOf(centredOn(unit.space, unit.space.centre, normalFacing(unit.space.facing + degrees)));
  return mapUnits(scenario, (each) =>
    each.id === unit.id ? { ...each, at: { x: tidy(x), y: tidy(y), facing } } : each,
  );
}

/** A zone goes back to the usual one, and the last marker stays. */
export function removed(scenario: Scenario, selection: Selection): Scenario {
  switch (selection.kind) {
    case 'unit':
      return mapUnits(scenario, (unit) => (unit.id === selection.id ? [] : unit));
    case 'terrain':
      return { ...scenario, terrain: scenario.terrain.toSpliced(selection.index, 1) };
    case 'fortification':
      return withFortifications(scenario, fortificationsOf(scenario).toSpliced(selection.index, 1));
    case 'marker':
      return withMarkers(scenario, markersOf(scenario).toSpliced(selection.index, 1));
    case 'zone':
      return withPlayer(scenario, selection.index, { zone: undefined });
  }
}
