import type { RuleNumbers } from '../../rules/numbers.ts';
import type { Fighter, Unit } from '../../rules/position.ts';
import { isLoneCommander } from '../../rules/tray.ts';
import { blankBitmap, TURN } from './brush.ts';
import { paintUnit } from './figures.ts';
import type { Livery } from './livery.ts';
import { silhouetteOf } from './silhouettes.ts';

/** Inches around a unit's space, for its shadow and the mark on its front. */
export const PADDING = 0.6;

/** About 100 MB. Past it, the bitmaps used longest ago go. */
const MOST_PIXELS = 24_000_000;

const sprites = new Map<string, HTMLCanvasElement>();
let pixels = 0;

/** It changes when the creature's own silhouette arrives. */
function shapeOf({ creature }: Fighter): string {
  return `${creature.icon ?? creature.name} ${silhouetteOf(creature).length}`;
}

function lookOf(unit: Unit): unknown[] {
  const { creature, commander, space } = unit;
  const leader = [commander && shapeOf(commander), commander?.leads, isLoneCommander(unit)];
  return [shapeOf(unit), creature.size, unit.figures, unit.files, unit.formation, unit.morale, space.width, leader];
}

function makeRoom(): void {
  for (const [key, { width, height }] of sprites) {
    if (pixels <= MOST_PIXELS) return;
    sprites.delete(key);
    pixels -= width * height;
  }
}

/** A unit as one bitmap, shared by all that look the same. `quarter` is how it is turned on the screen. */
export function spriteOf(
  unit: Unit,
  rules: RuleNumbers,
  livery: Livery,
  resolution: number,
  quarter: number,
): HTMLCanvasElement {
  const { width, depth } = unit.space;
  const key = [lookOf(unit), depth, livery.colour, resolution, quarter].join();
  let sprite = sprites.get(key);
  if (!sprite) {
    const context = blankBitmap((width + PADDING * 2) * resolution, (depth + PADDING * 2) * resolution);
    context.setTransform(resolution, 0, 0, resolution, (width / 2 + PADDING) * resolution, PADDING * resolution);
    paintUnit(context, unit, rules, livery, (-quarter * TURN) / 4);
    sprite = context.canvas;
    pixels += sprite.width * sprite.height;
    makeRoom();
  }
  sprites.delete(key);
  sprites.set(key, sprite);
  return sprite;
}
