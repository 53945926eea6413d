import { clamp } from '../geometry/point.ts';
import type { Blast, Power } from '../rules/creature.ts';
import type { Weights } from './weights.ts';
import { meanRoll, raised } from './worth.ts';

const FOE_LEVEL = 2;
const LONGEST_CAST = 48;
/** A battle is over before more can be spent. */
const MOST_USES = 8;

/** `area` is roughly the square inches of it that fall on troops. */
function blastOf(power: Blast, area: number, weights: Weights): number {
  const saves = clamp((21 + FOE_LEVEL - power.dc) / 20, 0.05, 0.95);
  return (
    weights.blast *
    // A figure takes at most its own hit points, so more dice tell only against the big ones.
    raised(meanRoll(power.damage) * (1 - saves / 2), 1 / 3) *
    raised(area, weights.blastArea) *
    raised(clamp(power.range, 1, LONGEST_CAST) / 24, weights.blastRange)
  );
}

function oneUseOf(power: Power, weights: Weights): number {
  switch (power.kind) {
    case 'burst':
      return blastOf(power, 3.14 * (power.radius ?? 1) * (power.radius ?? 1), weights);
    case 'cone':
      return blastOf(power, 0.4 * power.range * power.range, weights);
    case 'line':
      return blastOf(power, 1.5 * Math.sqrt(power.range), weights);
    case 'heal':
      return weights.heal * meanRoll(power.heals);
  }
}

export function powerOf(power: Power, weights: Weights): number {
  return oneUseOf(power, weights) * raised(Math.min(power.uses, MOST_USES), weights.uses);
}
