import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceToSegment } from './point.ts';
import { contains, edgesOf, lengthInside, polygonOf, selfCrossing, spaceOverlapsPolygon } from './polygon.ts';
import {
  cornersOf,
  gap,
  isNearerThan,
  isNoFurtherThan,
  linesThrough,
  overlaps,
  segmentCrossesSpace,
  sharedSide,
  spaceAt,
} from './space.ts';
import { convexHull, quadrilateral, sweepCrossesPolygon, sweepCrossesSpace } from './sweep.ts';
import { bearing, cos, sin } from './trigonometry.ts';

const inches = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);
const spaces = fc
  .tuple(inches(0, 10), inches(0, 10), fc.integer({ min: 0, max: 359 }), inches(1, 5), inches(1, 5))
  .map(([x, y, facing, width, depth]) => spaceAt({ x, y, facing }, width, depth));
const outline = (...points) => polygonOf(points.map(([x, y]) => ({ x, y })));
const SEEDED = { seed: 3, numRuns: 1000 };

test('our trigonometry agrees with the engine’s at every whole degree', () => {
  for (let degrees = 0; degrees < 360; degrees++) {
    expect(sin(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 14);
    expect(bearing(3 * sin(degrees), 3 * cos(degrees))).toBe(degrees);
  }
  expect([sin(90), cos(90), sin(180), cos(-180)]).toEqual([1, 0, 0, -1]);
});

test('a bearing is the nearest whole degree to its direction', () => {
  fc.assert(
    fc.property(inches(-50, 50), inches(-50, 50), (dx, dy) => {
      fc.pre(dx !== 0 || dy !== 0);
      expect(bearing(dx, dy)).toBe(Math.round((Math.atan2(dx, dy) * 180) / Math.PI + 360) % 360);
    }),
    SEEDED,
  );
});

test('a quadrilateral is the hull of its points, in whatever order they come', () => {
  const point = fc.record({ x: inches(0, 10), y: inches(0, 10) });
  const ringOf = ({ points }) => new Set(edgesOf(points).map((edge) => JSON.stringify(edge)));
  fc.assert(
    fc.property(fc.tuple(point, point, point, point), (points) => {
      expect(ringOf(quadrilateral(...points))).toEqual(ringOf(convexHull(points)));
    }),
    SEEDED,
  );
});

test('the gap between spaces is that between their nearest corner and edge', () => {
  const corners = (a, b) =>
    cornersOf(a).flatMap((corner) => edgesOf(cornersOf(b)).map(({ from, to }) => distanceToSegment(corner, from, to)));
  fc.assert(
    fc.property(spaces, spaces, (a, b) => {
      if (gap(a, b) > 0) expect(gap(a, b)).toBeCloseTo(Math.min(...corners(a, b), ...corners(b, a)), 9);
      if (overlaps(a, b)) expect(gap(a, b)).toBe(0);
    }),
    SEEDED,
  );
});

test('the quick tests of a gap agree with measuring it', () => {
  fc.assert(
    fc.property(spaces, spaces, inches(0, 6), (a, b, reach) => {
      expect([isNoFurtherThan(a, b, reach), isNearerThan(a, b, reach)]).toEqual([
        gap(a, b) <= reach + 0.01,
        gap(a, b) < reach - 0.01,
      ]);
    }),
    SEEDED,
  );
});

test('five lines tried together cross what they cross one by one', () => {
  fc.assert(
    fc.property(spaces, spaces, spaces, ({ centre: eye }, target, third) => {
      const crossed = [target.centre, ...cornersOf(target)].map((end) => segmentCrossesSpace(eye, end, third));
      expect(crossed.map((_, line) => ((linesThrough(eye, target, third) >> line) & 1) === 1)).toEqual(crossed);
    }),
    SEEDED,
  );
});

test('the tests for spaces, sweeps and polygons agree wherever two shapes clearly overlap or clearly do not', () => {
  const inner = (space) =>
    spaceAt(
      { x: space.x - 0.05 * space.aheadX, y: space.y - 0.05 * space.aheadY, facing: space.facing },
      space.width - 0.1,
      space.depth - 0.1,
    );
  fc.assert(
    fc.property(spaces, spaces, (a, b) => {
      const overlapping = overlaps(inner(a), inner(b));
      fc.pre(overlapping || gap(a, b) > 0);
      const [sweep, polygon] = [convexHull(cornersOf(a)), polygonOf(cornersOf(b))];
      expect([
        sweepCrossesSpace(sweep, b),
        sweepCrossesPolygon(sweep, polygon),
        spaceOverlapsPolygon(a, polygon),
      ]).toEqual(Array(3).fill(overlapping));
    }),
    SEEDED,
  );
});

test('touching is not overlapping, and corners alone share no side', () => {
  const at = (x, y, facing) => spaceAt({ x, y, facing }, 5, 2);
  expect([overlaps(at(0, 0, 37), at(0, 0, 217)), sharedSide(at(0, 0, 37), at(0, 0, 217), 0.05)]).toEqual([
    false,
    'front',
  ]);
  expect(sharedSide(at(0, 0, 0), at(5, 0, 180), 0.05)).toBeUndefined();
});

test('a concave polygon holds only what is inside it, and not its outline', () => {
  const cup = outline([0, 0], [6, 0], [6, 4], [4, 4], [4, 1], [2, 1], [2, 4], [0, 4]);
  expect(
    [
      { x: 1, y: 3 },
      { x: 3, y: 3 },
      { x: 2, y: 3 },
    ].map((point) => contains(cup, point)),
  ).toEqual([true, false, false]);
  expect(lengthInside({ x: -1, y: 3 }, { x: 7, y: 3 }, [cup])).toBeCloseTo(4);
  expect(lengthInside({ x: -1, y: 0 }, { x: 7, y: 0 }, [cup])).toBe(0);
  expect([selfCrossing(cup), selfCrossing(outline([0, 0], [4, 4], [4, 0], [0, 4]))]).toEqual([undefined, [0, 2]]);
});
