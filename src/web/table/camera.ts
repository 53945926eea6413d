import { type Box, boxAround, boxCentre, boxCorners, clamp, type Point } from '../../geometry/point.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';

/** CSS pixels from the top left of the view. */
export type Pixel = Point;

export interface Camera {
  /** The point of the table in the middle of the view. */
  readonly centre: Point;
  /** Pixels to the inch. */
  readonly scale: number;
  /** The facing that points up the screen. */
  readonly up: number;
  readonly width: number;
  readonly height: number;
}

const MOST_SCALE = 90;
/** Inches around the table, for its frame. */
const MARGIN = 1.2;

export function toScreen({ centre, scale, up, width, height }: Camera, point: Point): Pixel {
  const dx = point.x - centre.x;
  const dy = point.y - centre.y;
  return {
    x: width / 2 + (dx * cos(up) - dy * sin(up)) * scale,
    y: height / 2 - (dx * sin(up) + dy * cos(up)) * scale,
  };
}

export function toTable({ centre, scale, up, width, height }: Camera, pixel: Pixel): Point {
  const right = (pixel.x - width / 2) / scale;
  const ahead = (height / 2 - pixel.y) / scale;
  return { x: centre.x + right * cos(up) + ahead * sin(up), y: centre.y - right * sin(up) + ahead * cos(up) };
}

/** Half of the view's extent, in pixels, along the table's x and y. */
function halfView({ up, width, height }: Camera): Point {
  return up % 180 === 0 ? { x: width / 2, y: height / 2 } : { x: height / 2, y: width / 2 };
}

/** The closest view that shows all of a box. */
export function fitted(camera: Camera, box: Box): Camera {
  const half = halfView(camera);
  const scale = Math.min(half.x / ((box[2] - box[0]) / 2 + MARGIN), half.y / ((box[3] - box[1]) / 2 + MARGIN));
  return { ...camera, centre: boxCentre(box), scale: Math.min(MOST_SCALE, scale) };
}

/** Keeps the table in view: centred while it fits, and with its edge no further in than the margin once it does not. */
export function confined(camera: Camera, table: Box): Camera {
  const scale = clamp(camera.scale, fitted(camera, table).scale, MOST_SCALE);
  const half = halfView(camera);
  const hold = (value: number, least: number, most: number, pixels: number): number => {
    const room = pixels / scale - MARGIN;
    const slack = Math.min(room, (most - least) / 2);
    return clamp(value, least + slack, most - slack);
  };
  const x = hold(camera.centre.x, table[0], table[2], half.x);
  return { ...camera, scale, centre: { x, y: hold(camera.centre.y, table[1], table[3], half.y) } };
}

/** Zooms by a factor, and brings what was under one pixel to another. */
export function pulled(camera: Camera, table: Box, from: Pixel, to: Pixel, factor = 1): Camera {
  const held = toTable(camera, from);
  const zoomed = confined({ ...camera, scale: camera.scale * factor }, table);
  const under = toTable(zoomed, to);
  const centre = { x: zoomed.centre.x + held.x - under.x, y: zoomed.centre.y + held.y - under.y };
  return confined({ ...zoomed, centre }, table);
}

export function shows(camera: Camera, box: Box): boolean {
  const [left, top, right, bottom] = boxAround(boxCorners(box).map((corner) => toScreen(camera, corner)));
  return left >= 0 && top >= 0 && right <= camera.width && bottom <= camera.height;
}
