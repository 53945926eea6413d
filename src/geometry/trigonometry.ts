// Math.sin and its kin give different bits in different engines; plain arithmetic does not.

export const RADIANS_PER_DEGREE: number = Math.PI / 180;

function taylorSine(degrees: number): number {
  const x = degrees * RADIANS_PER_DEGREE;
  let sum = 1;
  for (let n = 25; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  return sum * x;
}

function sineOf(degrees: number): number {
  if (degrees > 180) return -sineOf(degrees - 180);
  if (degrees > 90) return sineOf(180 - degrees);
  return degrees === 90 ? 1 : taylorSine(degrees);
}

const SINES: Float64Array = Float64Array.from({ length: 360 }, (_, degrees) => sineOf(degrees));

/** Whole degrees, brought into 0…359. */
export function normalFacing(degrees: number): number {
  // Most facings are already in range, and a remainder is slow. `| 0` keeps V8 from boxing every facing as a fraction.
  if (degrees >= 0 && degrees < 360) return degrees | 0;
  if (degrees >= 360 && degrees < 720) return (degrees - 360) | 0;
  if (degrees < 0 && degrees > -360) return (degrees + 360) | 0;
  return (((degrees % 360) + 360) % 360) | 0;
}

/** The sine of whole degrees. */
export function sin(degrees: number): number {
  return SINES[normalFacing(degrees)] as number;
}

/** The cosine of whole degrees. */
export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** The shorter turn from one facing to another: -179…180, positive to the right. */
export function turnBetween(from: number, to: number): number {
  const turn = normalFacing(to - from);
  return turn > 180 ? turn - 360 : turn;
}

/** The whole-degree facing nearest to a direction. */
export function bearing(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const along = Math.abs(dy);
  const isPast = (degrees: number): boolean =>
    (SINES[degrees] as number) * along <= (SINES[90 - degrees] as number) * across;
  // A guess that is good to a degree, so that the search takes a step at most.
  const share = across / (across + along) - 0.5;
  let low = Math.min(89, (45 + share * (113.4 - 93.6 * share * share)) | 0);
  while (low > 0 && !isPast(low)) low--;
  while (low < 89 && isPast(low + 1)) low++;
  const high = low + 1;
  const nearer = across * sin(high) + along * cos(high) > across * sin(low) + along * cos(low) ? high : low;
  const eastward = dy < 0 ? 180 - nearer : nearer;
  return normalFacing(dx < 0 ? 360 - eastward : eastward);
}
