import type { Point } from '../../geometry/point.ts';

export type Context = CanvasRenderingContext2D;

export const TURN: number = Math.PI * 2;

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}

export function blankBitmap(width: number, height: number): Context {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return contextOf(canvas);
}

/** A fixed value in 0…1 for a whole number, so that scenery looks scattered and never shifts. */
export function noise(n: number): number {
  const mixed = Math.imul(n ^ (n >>> 15) ^ 0x9e3779b9, 0x2c1b3c6d);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
}

export function scatterFrom(seed: number): () => number {
  let count = seed * 7919;
  return () => noise(count++);
}

export function trace(context: Context, points: readonly Point[], closed = true): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  if (closed) context.closePath();
}

export function fill(context: Context, colour: string | CanvasGradient): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

export function disc(context: Context, x: number, y: number, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, TURN);
  fill(context, colour);
}

const paths = new Map<string, Path2D>();

/** Fills SVG path data from a square box, centred on a point and `size` across. */
export function stamp(context: Context, data: string, box: number, at: Point, size: number, colour: string): void {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  context.save();
  context.translate(at.x - size / 2, at.y - size / 2);
  context.scale(size / box, size / box);
  context.fillStyle = colour;
  context.fill(path);
  context.restore();
}

/** Resolutions a half-octave apart, so that zooming repaints a bitmap only now and then. */
export function resolutionFor(pixelsPerInch: number): number {
  return 2 ** (Math.ceil(Math.log2(pixelsPerInch) * 2) / 2);
}
