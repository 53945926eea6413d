import { type Stream, seededStream } from '../dice/seeded.ts';
import {
  type Box,
  between,
  boxAround,
  boxCentre,
  boxGap,
  facingToward,
  type Point,
  type Pose,
  poseAt,
  shifted,
} from '../geometry/point.ts';
import { cos, sin } from '../geometry/trigonometry.ts';
import { sideOf, type TerrainKind, type TerrainPiece } from '../rules/scenario.ts';
import { type Seating, seatsOf } from '../rules/zones.ts';

/** Room for a tray to pass between any two pieces, or between one and the edge. */
const PASSAGE = 5.5;
const SQUARE_INCHES_A_PIECE = 430;
const TRIES = 300;
const KINDS: readonly TerrainKind[] = [
  'woods',
  'woods',
  'woods',
  'hill',
  'hill',
  'hill',
  'rough',
  'rough',
  'wall',
  'building',
  'water',
];

/** An outline about the origin: x to the right, y ahead. */
function outlineOf(kind: TerrainKind, scale: number, chance: Stream): Point[] {
  const size = (least: number, most: number): number => (least + chance.fraction() * (most - least)) * scale;
  if (kind === 'wall' || kind === 'building') {
    const [x, y] = kind === 'wall' ? [size(3.5, 5.5), 0.25] : [size(1.8, 2.8), size(1.4, 2)];
    return [
      { x, y },
      { x: -x, y },
      { x: -x, y: -y },
      { x, y: -y },
    ];
  }
  const [across, along] = kind === 'hill' ? [size(4.5, 6.5), size(3, 4)] : [size(3, 5), size(2.4, 3.4)];
  const [twoLobes, threeLobes] = [chance.integer(0, 359), chance.integer(0, 359)];
  return Array.from({ length: 12 }, (_, index) => {
    const angle = index * 30;
    const swell = 1 + 0.1 * sin(2 * angle + twoLobes) + 0.12 * sin(3 * angle + threeLobes);
    return { x: across * swell * cos(angle), y: along * swell * sin(angle) };
  });
}

/** The same place as each side sees it: across the centre for two sides, or before each seat for more. */
function matchingPoses(zones: readonly Box[], table: Box, sides: number, chance: Stream): Pose[] {
  const centre = boxCentre(table);
  const turn = chance.integer(-35, 35);
  if (sides <= 2) {
    const at = { x: chance.fraction() * table[2], y: chance.fraction() * centre.y };
    return [poseAt(at, turn), poseAt(between(at, centre, 2), turn + 180)];
  }
  const inward = 0.25 + chance.fraction() * 0.55;
  const aside = chance.integer(-14, 14);
  return zones.map(boxCentre).map((zone) => {
    const facing = facingToward(zone, centre);
    return poseAt(shifted(poseAt(between(zone, centre, inward), facing), aside, 0), facing + turn);
  });
}

/** Terrain that favours nobody, and that leaves the zones empty. The same seed gives the same table. */
export function generateTerrain(seed: string | number, seating: Seating): TerrainPiece[] {
  const { width, depth } = seating.table;
  const table: Box = [0, 0, width, depth];
  const chance = seededStream(`terrain:${seed}`);
  const zones = (seatsOf(seating) ?? []).map(({ box }) => box);
  const sides = new Set(seating.players.map(sideOf)).size;
  const wanted = Math.round((width * depth) / SQUARE_INCHES_A_PIECE);
  const pieces: TerrainPiece[] = [];
  const taken: Box[] = [];
  for (let attempt = 0; attempt < TRIES * wanted && pieces.length < wanted; attempt++) {
    // Small pieces fit more often, so a kind keeps its turn for a while.
    const kind = seededStream(`terrain:${seed}:${pieces.length}:${Math.floor(attempt / 100)}`).pick(KINDS);
    const outline = outlineOf(kind, depth < 36 || sides > 2 ? 0.75 : 1, chance);
    const margin = kind === 'water' || kind === 'building' ? PASSAGE : 0.5;
    const copies = matchingPoses(zones, table, sides, chance).map((pose) =>
      outline.map(({ x, y }) => shifted(pose, x, y)),
    );
    const boxes = copies.map(boxAround);
    const fits = (box: Box): boolean =>
      Math.min(box[0], box[1], width - box[2], depth - box[3]) >= margin &&
      zones.every((zone) => boxGap(box, zone) >= Math.min(margin, 3)) &&
      [...taken, ...boxes].every((other) => other === box || boxGap(box, other) >= PASSAGE);
    if (!boxes.every(fits)) continue;
    taken.push(...boxes);
    for (const points of copies) {
      pieces.push({ kind, polygon: points.map(({ x, y }) => [Math.round(x * 100) / 100, Math.round(y * 100) / 100]) });
    }
  }
  return pieces;
}
