import { clamp, type Point } from '../../geometry/point.ts';
import { normalFacing, RADIANS_PER_DEGREE } from '../../geometry/trigonometry.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { type Context, disc, fill, resolutionFor, stamp, stroke, TURN, trace } from './brush.ts';
import { type Camera, type Pixel, toScreen, toTable } from './camera.ts';
import { IVORY } from './figures.ts';
import { liveryOf } from './livery.ts';
import { PADDING, spriteOf } from './sprites.ts';

/** How to draw a shape. Widths and dashes are pixels. */
export interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly number[];
}

interface LabelStyle {
  readonly colour?: string;
  readonly ground?: string;
  readonly size?: number;
  /** Pixels above the point. */
  readonly lift?: number;
}

export const INK = '#1b1710';

export function fontOf(size: number): string {
  return `600 ${size}px system-ui, sans-serif`;
}

/** Draws on a table, in its inches, whatever the camera. */
export class Pen {
  constructor(
    /** In CSS pixels; `at` finds a point of the table on it. */
    readonly context: Context,
    readonly camera: Camera,
    readonly position: Position,
    /** Device pixels to a CSS pixel. */
    readonly density: number,
  ) {}

  at(point: Point): Pixel {
    return toScreen(this.camera, point);
  }

  under(pixel: Pixel): Point {
    return toTable(this.camera, pixel);
  }

  #ink(ink: Ink): void {
    const { context } = this;
    if (ink.fill) fill(context, ink.fill);
    if (!ink.stroke) return;
    context.setLineDash(ink.dash ?? []);
    stroke(context, ink.stroke, ink.width ?? 1.5);
    context.setLineDash([]);
  }

  #trace(points: readonly Point[], closed: boolean): void {
    trace(
      this.context,
      points.map((point) => this.at(point)),
      closed,
    );
  }

  shape(points: readonly Point[], ink: Ink): void {
    this.#trace(points, true);
    this.#ink(ink);
  }

  line(points: readonly Point[], ink: Ink): void {
    this.#trace(points, false);
    this.#ink(ink);
  }

  circle(centre: Point, inches: number, ink: Ink): void {
    const { x, y } = this.at(centre);
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, inches * this.camera.scale), 0, TURN);
    this.#ink(ink);
  }

  /** A line with a head at its end. */
  arrow(points: readonly Point[], colour: string, width = 2): void {
    const [from, to] = points.slice(-2).map((point) => this.at(point));
    if (!from || !to) return;
    this.line(points, { stroke: colour, width });
    const back = Math.atan2(from.y - to.y, from.x - to.x);
    const length = 5 + width * 2.5;
    const barb = (turn: number): Pixel => ({
      x: to.x + Math.cos(back + turn) * length,
      y: to.y + Math.sin(back + turn) * length,
    });
    trace(this.context, [barb(0.45), to, barb(-0.45)]);
    this.#ink({ fill: colour, stroke: colour, width });
  }

  /** Upright words on a pill, kept inside the view while their point is. */
  label(
    point: Point,
    text: string,
    { colour = IVORY, ground = `${INK}e0`, size = 12, lift = 0 }: LabelStyle = {},
  ): void {
    const { context, camera } = this;
    const at = this.at(point);
    context.font = fontOf(size);
    const half = context.measureText(text).width / 2 + size / 2;
    const x = at.x < 0 || at.x > camera.width ? at.x : clamp(at.x, half, camera.width - half);
    const y = at.y < 0 ? at.y - lift : Math.max(size, at.y - lift);
    context.beginPath();
    context.roundRect(x - half, y - size * 0.8, half * 2, size * 1.6, size * 0.8);
    fill(context, ground);
    context.fillStyle = colour;
    context.textAlign = 'center';
    context.fillText(text, x, y + size * 0.05);
  }

  /** A round token bearing SVG path data from a box of 24. */
  token({ x, y }: Pixel, glyph: string, colour: string, radius = 10, ink = IVORY): void {
    disc(this.context, x, y, radius, colour);
    stroke(this.context, ink, 1.5);
    stamp(this.context, glyph, 24, { x, y }, radius * 1.4, ink);
  }

  /** A unit's figures, wherever its space says: on the table, in motion or as a ghost. */
  unit(unit: Unit, alpha = 1): void {
    const { context, camera, position } = this;
    const { x, y } = this.at(unit.space);
    const margin = 8 * camera.scale;
    if (x < -margin || y < -margin || x > camera.width + margin || y > camera.height + margin) return;
    const turn = normalFacing(unit.space.facing - camera.up);
    const resolution = resolutionFor(camera.scale * this.density * 1.2);
    const sprite = spriteOf(
      unit,
      position.rules,
      liveryOf(position, unit.player),
      resolution,
      Math.round(turn / 90) % 4,
    );
    context.save();
    context.globalAlpha *= alpha;
    context.translate(x, y);
    context.rotate(turn * RADIANS_PER_DEGREE);
    context.scale(camera.scale, camera.scale);
    const left = -unit.space.width / 2 - PADDING;
    context.drawImage(sprite, left, -PADDING, sprite.width / resolution, sprite.height / resolution);
    context.restore();
  }
}

/** Any signal that a painter reads makes it paint again. */
export type Painter = (pen: Pen) => void;
