import type { Point } from '../../geometry/point.ts';
import { gapToPoint, segmentCrossesSpace } from '../../geometry/space.ts';
import type { Position, Unit } from '../position.ts';
import type { Piece } from '../terrain.ts';
import { footingOf, heightOf } from './footing.ts';
import { isBarrier } from './fortification.ts';

/** The height of whatever stands at a point. */
function heightAt({ terrain }: Position, point: Point): number {
  let height = 0;
  for (const work of terrain.works) {
    if (work.height > height && isBarrier(work) && gapToPoint(work.space, point) === 0) height = work.height;
  }
  return height;
}

/** A work hides nothing from, and nothing of, what stands as high as itself. */
function screenAbove({ terrain }: Position, from: Point, to: Point, height: number): Piece | undefined {
  for (const work of terrain.works) {
    if (work.height > height && isBarrier(work) && segmentCrossesSpace(from, to, work.space)) return work.body;
  }
  return undefined;
}

/** The work in the way of a line from a unit's eye to a point of a target, or to a point on the ground or on a wall. */
export function screenOf(position: Position, unit: Unit, eye: Point, to: Point, target?: Unit): Piece | undefined {
  const far = target ? (footingOf(position, target).on?.height ?? 0) : heightAt(position, to);
  return screenAbove(position, eye, to, Math.max(footingOf(position, unit).on?.height ?? 0, far));
}

/** Whether a work stands between a blast and a figure. */
export function isScreened(position: Position, origin: Point, figure: Point): boolean {
  if (position.terrain.works.length === 0) return false;
  const height = Math.max(heightAt(position, origin), heightAt(position, figure));
  return screenAbove(position, origin, figure, height) !== undefined;
}

/** Battlements cover a unit from whoever stands lower. */
export function isBehindBattlements(position: Position, shooter: Unit, target: Unit): boolean {
  return heightOf(position, target) > heightOf(position, shooter);
}
