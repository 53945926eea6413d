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
/** With more than two sides little ground lies between the zones, so pieces that can be crossed stand closer. */
const CROWDED_GAP = 1.5;
const SQUARE_INCHES_A_PIECE = 430;
const PIECES_A_SIDE = 2;
const TRIES = 300;
const LAYOUTS = 6;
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

function isImpassable(kind: TerrainKind): boolean {
  return kind === 'water' || kind === 'building';
}

/** Each seat gets few pieces, so the first is one that blocks sight, and the next is of another kind. */
function kindsAfter(last: TerrainKind | undefined): readonly TerrainKind[] {
  return last ? KINDS.filter((kind) => kind !== last) : ['woods', 'hill'];
}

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

function layOut(seed: string | number, seating: Seating, sides: number): TerrainPiece[] {
  const { width, depth } = seating.table;
  const table: Box = [0, 0, width, depth];
  const chance = seededStream(`terrain:${seed}`);
  const zones = (seatsOf(seating) ?? []).map(({ box }) => box);
  const crowded = sides > 2;
  const wanted = Math.max(Math.round((width * depth) / SQUARE_INCHES_A_PIECE), crowded ? PIECES_A_SIDE * sides : 0);
  const pieces: TerrainPiece[] = [];
  const taken: { box: Box; kind: TerrainKind }[] = [];
  for (let attempt = 0; attempt < TRIES * wanted && pieces.length < wanted; attempt++) {
    // Small pieces fit more often, so a kind keeps its turn for a while.
    const kinds = crowded ? kindsAfter(pieces.at(-1)?.kind) : KINDS;
    const kind = seededStream(`terrain:${seed}:${pieces.length}:${Math.floor(attempt / 100)}`).pick(kinds);
    const scale = crowded ? 0.75 - (0.3 * attempt) / (TRIES * wanted) : depth < 36 ? 0.75 : 1;
    const outline = outlineOf(kind, scale, chance);
    const margin = isImpassable(kind) ? PASSAGE : 0.5;
    const gapTo = (other: TerrainKind): number =>
      crowded && !isImpassable(kind) && !isImpassable(other) ? CROWDED_GAP : PASSAGE;
    const copies = matchingPoses(zones, table, sides, chance).map((pose) =>
      outline.map(({ x, y }) => shifted(pose, x, y)),
    );
    const placed = copies.map((points) => ({ box: boxAround(points), kind }));
    const fits = ({ box }: { box: Box }): boolean =>
      Math.min(box[0], box[1], width - box[2], depth - box[3]) >= margin &&
      zones.every((zone) => boxGap(box, zone) >= Math.min(margin, 3)) &&
      [...taken, ...placed].every((other) => other.box === box || boxGap(box, other.box) >= gapTo(other.kind));
    if (!placed.every(fits)) continue;
    taken.push(...placed);
    for (const points of copies) {
      pieces.push({ kind, polygon: points.map(({ x, y }) => [Math.round(x * 100) / 100, Math.round(y * 100) / 100]) });
    }
  }
  return pieces;
}

/** Terrain that favours nobody, and that leaves the zones empty. The same seed gives the same table. */
export function generateTerrain(seed: string | number, seating: Seating): TerrainPiece[] {
  const sides = new Set(seating.players.map(sideOf)).size;
  let best = layOut(seed, seating, sides);
  // Among many seats, the first pieces may leave no room for others.
  for (let nth = 1; nth < LAYOUTS && sides > 2 && best.length < PIECES_A_SIDE * sides; nth++) {
    const next = layOut(`${seed}/${nth}`, seating, sides);
    if (next.length > best.length) best = next;
  }
  return best;
}
