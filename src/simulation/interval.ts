/** A measured share, and the range that holds the true one 95% of the time. */
export interface Share {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959963984540054;

/** Wilson's score interval, which stays honest with few battles and at 0% or 100%. */
export function shareOf(count: number, trials: number): Share {
  if (trials === 0) return { share: 0, low: 0, high: 1 };
  const share = count / trials;
  const pull = (Z * Z) / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((share * (1 - share) + pull / 4) / trials)) / (1 + pull);
  return { share, low: count === 0 ? 0 : centre - half, high: count === trials ? 1 : centre + half };
}

/** `after` less `before`, by Newcombe's method, which joins two Wilson intervals. */
export function differenceOf(before: Share, after: Share): Share {
  const joined = (a: number, b: number): number => Math.sqrt(a * a + b * b);
  const share = after.share - before.share;
  return {
    share,
    low: share - joined(after.share - after.low, before.high - before.share),
    high: share + joined(after.high - after.share, before.share - before.low),
  };
}
