import { clamp } from '../../geometry/point.ts';
import { pointOf } from '../../geometry/space.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';
import { ownRating } from '../../rules/command.ts';
import type { Unit } from '../../rules/position.ts';
import { isLone } from '../../rules/tray.ts';
import { type Camera, type Pixel, toScreen } from './camera.ts';
import { Crowd, type Spot } from './crowd.ts';

/** Pixels are counted from the unit's centre, so that they hold while the table is panned. */
export interface Plate extends Spot, Pixel {
  readonly text: string;
  readonly width: number;
}

/** The pixel is the top of its pole. */
export interface Banner extends Spot, Pixel {
  /** 1 if the cloth flies to the right, −1 to the left. */
  readonly flies: number;
}

export interface Standard {
  readonly plate: Plate;
  readonly banner: Banner | undefined;
}

export interface Lettering {
  nameOf(unit: Unit): string;
  widthOf(text: string): number;
}

/** A banner's cloth and pole, as multiples of its size. */
export const CLOTH = 1.4;
export const POLE = 1.65;

/** The sizes of a plate's letters, of a plate and of a banner, in pixels. */
export function sizesAt({ scale }: Camera): { letters: number; height: number; banner: number } {
  const letters = clamp(scale * 0.64, 9, 13);
  return { letters, height: letters * 1.45, banner: Math.min(scale * 0.9, 34) };
}

function byCost<T extends Spot>(spots: T[]): [T, ...T[]] {
  return spots.sort((a, b) => a.cost - b.cost) as [T, ...T[]];
}

/** Best behind the unit, with its name; in a crowd, wherever there is room for its count. */
function plateSpots(camera: Camera, unit: Unit, { nameOf, widthOf }: Lettering): [Plate, ...Plate[]] {
  const { letters, height } = sizesAt(camera);
  const { space } = unit;
  const [name, count] = [nameOf(unit), isLone(unit) ? '' : String(unit.figures)];
  const room = Math.max(space.width, 4.5) * camera.scale + letters * 1.5;
  // In brackets, since a name may itself end in a number.
  const named = name && count ? `${name} (${count})` : name || count;
  const wordings = unit.figures === unit.startingFigures && name ? [named, name] : [named];
  const fullest = wordings.find((words) => widthOf(words) + height * 1.4 <= room) ?? count;
  const turn = space.facing - camera.up;
  const [along, across] = [Math.abs(cos(turn)), Math.abs(sin(turn))];
  const toEdge = (a: number, b: number): number => (Math.min(space.depth / a, space.width / b) / 2) * camera.scale;
  const behind = cos(turn) < -0.3 ? -1 : 1;
  const rise = toEdge(along, across) + height * (0.42 + Math.min(along, across) * 0.6);
  const [crown, morale] = [ownRating(unit) === undefined ? 0 : height * 0.85, unit.morale === 'steady' ? 0 : height];
  return byCost(
    [...new Set([fullest, count])].flatMap((text, shortened) => {
      const width = height + (text ? widthOf(text) + letters * 0.45 : 0);
      const aside = toEdge(across, along) + width / 2;
      const places = [
        [0, behind * rise, 0],
        // There it would hide the mark on a formed unit's front.
        [0, -behind * rise, unit.formation === 'formed' && along > 0.3 ? 0.7 : 0.05],
        [0, behind * Math.max(0, toEdge(along, across) - height / 2), isLone(unit) ? 0.5 : 0.08],
        [aside + crown, 0, 0.32],
        [-aside - morale, 0, 0.32],
      ] as const;
      return places.map(([x, y, cost]): Plate => {
        const box = [x - width / 2 - crown, y - height / 2, x + width / 2 + morale, y + height / 2] as const;
        return { text, width, x, y, box, cost: cost + shortened * 0.15 };
      });
    }),
  );
}

/** At a front corner, always upright: rising from it, or standing just before it. */
function bannerSpots(camera: Camera, { space }: Unit): [Banner, ...Banner[]] {
  const size = sizesAt(camera).banner;
  const centre = toScreen(camera, space.centre);
  return byCost(
    [-1, 1].flatMap((side) => {
      const corner = toScreen(camera, pointOf(space, side * (space.width / 2 - 0.1), space.depth / 2 - 0.1));
      const x = corner.x - centre.x;
      return [-POLE, 0.4].flatMap((drop) =>
        [1, -1].map((flies): Banner => {
          const y = corner.y - centre.y + drop * size;
          const tip = x + flies * CLOTH * size;
          const cost = (side > 0 ? 0.01 : 0) + (drop > 0 ? 0.03 : 0) + (flies * x > 0 ? 0.06 : 0);
          return { x, y, flies, cost, box: [Math.min(x, tip), y, Math.max(x, tip), y + size] };
        }),
      );
    }),
  );
}

/** Where each unit's plate and banner hide least. Plates choose first, since they have to be read. */
export function standardsOf(camera: Camera, units: readonly Unit[], lettering: Lettering): Map<string, Standard> {
  const crowd = new Crowd(camera, units);
  const plates = units.map((unit) => [unit, crowd.place(unit, plateSpots(camera, unit, lettering))] as const);
  return new Map(
    plates.map(([unit, plate]) => {
      const banner = unit.formation === 'formed' ? crowd.place(unit, bannerSpots(camera, unit)) : undefined;
      return [unit.id, { plate, banner }];
    }),
  );
}
