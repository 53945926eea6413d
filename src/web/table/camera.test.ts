import { describe, expect, it } from 'vitest';
import { confined, fitted, pulled, shows, toScreen, toTable } from './camera.ts';

const table = [0, 0, 72, 48];
const whole = (up) => fitted({ centre: { x: 0, y: 0 }, scale: 1, up, width: 1000, height: 700 }, table);

describe.each([
  [0, { x: 36, y: 0 }],
  [90, { x: 0, y: 24 }],
  [180, { x: 36, y: 48 }],
  [270, { x: 72, y: 24 }],
])('a camera with %i° up', (up, home) => {
  it('shows the whole table, with the home edge at the bottom', () => {
    expect(shows(whole(up), table)).toBe(true);
    expect(toScreen(whole(up), home).x).toBeCloseTo(500);
    expect(toScreen(whole(up), home).y).toBeGreaterThan(650);
  });

  it('keeps the point under the pointer there as it zooms', () => {
    const pixel = { x: 520, y: 300 };
    const zoomed = pulled(whole(up), table, pixel, pixel, 4);
    const after = toScreen(zoomed, toTable(whole(up), pixel));
    expect(zoomed.scale).toBeCloseTo(whole(up).scale * 4);
    expect([after.x, after.y]).toEqual([expect.closeTo(520), expect.closeTo(300)]);
  });

  it('cannot lose the table', () => {
    expect(confined({ ...whole(up), scale: 0.01, centre: { x: 900, y: -900 } }, table)).toEqual(whole(up));
  });
});
