import type { Box } from '../../geometry/point.ts';
import { gapToPoint, mayBeWithin } from '../../geometry/space.ts';
import type { Unit } from '../../rules/position.ts';
import { type Camera, toScreen, toTable } from './camera.ts';

/** Somewhere that a plate or a banner could stand. */
export interface Spot {
  /** Left, top, right and bottom, in pixels from its unit's centre. */
  readonly box: Box;
  /** How much worse it is than the best spot, in the measure of the costs below. */
  readonly cost: number;
}

/** Hiding its own figures misleads nobody; hiding words makes two things unreadable. */
const OVER_OWN = 0.3;
const OVER_OTHER = 4;
const OVER_WORDS = 8;
/** Inches from a unit beyond which nothing of its own can stand. */
const NEAR = 6;
const SAMPLES = [0.08, 0.3, 0.5, 0.7, 0.92].flatMap((across) => [0.25, 0.75].map((down) => ({ across, down })));

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
  const height = Math.min(a[3], b[3]) - Math.max(a[1], b[1]);
  return width > 0 && height > 0 ? width * height : 0;
}

/** Finds room for one upright thing after another among the units, so that each hides as little as it can. */
export class Crowd {
  readonly #taken = new Map<string, Box>();

  constructor(
    readonly camera: Camera,
    readonly units: readonly Unit[],
  ) {}

  /** `spots` are in order of cost. A thing that is placed again gives up the room that it had. */
  place<T extends Spot>(thing: string, unit: Unit, spots: readonly [T, ...T[]]): T {
    const near = this.units.filter(({ space }) => mayBeWithin(space, unit.space, NEAR));
    const { x, y } = toScreen(this.camera, unit.space.centre);
    const onScreen = ({ box }: Spot): Box => [x + box[0], y + box[1], x + box[2], y + box[3]];
    const reach = spots.reduce((most, { box }) => Math.max(most, -box[0], -box[1], box[2], box[3]), 0);
    const around: Box = [x - reach, y - reach, x + reach, y + reach];
    this.#taken.delete(thing);
    const words = [...this.#taken.values()].filter((box) => sharedArea(box, around) > 0);
    let [best] = spots;
    let least = Infinity;
    for (const spot of spots) {
      if (spot.cost >= least) break;
      const cost = spot.cost + this.#hidden(unit, near, words, onScreen(spot), least - spot.cost);
      if (cost < least) [best, least] = [spot, cost];
    }
    this.#taken.set(thing, onScreen(best));
    return best;
  }

  /** It stops counting once it has passed `most`. */
  #hidden(unit: Unit, near: readonly Unit[], words: readonly Box[], box: Box, most: number): number {
    const [left, top, right, bottom] = box;
    const area = sharedArea(box, box);
    let cost = 0;
    for (const other of words) cost += (OVER_WORDS * sharedArea(box, other)) / area;
    for (const { across, down } of SAMPLES) {
      if (cost >= most) break;
      const point = toTable(this.camera, { x: left + (right - left) * across, y: top + (bottom - top) * down });
      const under = near.find(({ space }) => gapToPoint(space, point) === 0);
      if (under) cost += (under === unit ? OVER_OWN : OVER_OTHER) / SAMPLES.length;
    }
    return cost;
  }
}
