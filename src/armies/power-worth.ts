import { clamp } from '../geometry/point.ts';
import type { Blast, Hex, Power } from '../rules/creature.ts';
import { FOG_SWAY, SWAY } from '../tactics/sway.ts';
import { damageOf, meanRoll } from './usual-foes.ts';
import type { Weights } from './weights.ts';
import { raised } from './worth.ts';

const FOE_LEVEL = 2;
const LONGEST_CAST = 48;
/** A battle is over before more can be spent. */
const MOST_USES = 8;
/** The rounds of a battle in which a spent breath may come back in time to be used. */
const RECHARGES = 4;
/** The points of the unit that a boon or a hex usually falls on. */
const USUAL_UNIT = 150;
/** The square inches that such a unit covers. */
const USUAL_AREA = 20;
/** A hex that turns the undead finds them in about one army in six. */
const UNDEAD_SHARE = 1 / 6;

function failsAgainst({ dc }: Blast | Hex): number {
  return 1 - clamp((21 + FOE_LEVEL - dc) / 20, 0.05, 0.95);
}

function reachOf({ range }: Power, weights: Weights): number {
  return raised(clamp(range, 1, LONGEST_CAST) / 24, weights.blastRange);
}

/** `area` is roughly the square inches of it that fall on troops. */
function blastOf(power: Blast, area: number, weights: Weights): number {
  return (
    weights.blast *
    // A figure takes at most its own hit points, so more dice tell only against the big ones.
    raised((meanRoll(power.damage) * (1 + failsAgainst(power))) / 2, weights.blastDamage) *
    raised(area, weights.blastArea) *
    reachOf(power, weights)
  );
}

function hexOf(hex: Hex, weights: Weights): number {
  // However small it is, it can catch a lone figure.
  const covered = clamp((3.14 * hex.radius * hex.radius) / USUAL_AREA, 0.3, 1.5);
  const found = hex.inflicts === 'turned' ? UNDEAD_SHARE : 1;
  return weights.hex * USUAL_UNIT * SWAY[hex.inflicts] * failsAgainst(hex) * covered * found * reachOf(hex, weights);
}

function oneUseOf(power: Power, weights: Weights): number {
  switch (power.kind) {
    case 'burst':
      return blastOf(power, 3.14 * (power.radius ?? 1) * (power.radius ?? 1), weights);
    case 'cone':
      return blastOf(power, 0.4 * power.range * power.range, weights);
    case 'line':
      return blastOf(power, 1.5 * Math.sqrt(power.range), weights);
    case 'wall':
      return blastOf(power, 2 * (power.length ?? 1), weights);
    case 'bolt':
      return weights.bolt * damageOf({ ...power, magical: true }, 0) * (power.shots ?? 1) * reachOf(power, weights);
    case 'heal':
      return weights.heal * meanRoll(power.heals);
    case 'boon':
      return weights.boon * USUAL_UNIT * SWAY[power.grants];
    case 'hex':
      return hexOf(power, weights);
    case 'fog':
      return USUAL_UNIT * FOG_SWAY * clamp(power.radius / 4, 0, 1) * reachOf(power, weights) * 0.5;
  }
}

function usesOf({ uses = MOST_USES, recharge }: Power): number {
  return Math.min(MOST_USES, uses + (recharge ? (RECHARGES * (7 - recharge)) / 6 : 0));
}

/** What a creature's powers are worth together. */
export function powersWorth(powers: readonly Power[], weights: Weights): number {
  const ranked = powers
    .map((power) => ({ level: power.level, worth: oneUseOf(power, weights) * raised(usesOf(power), weights.uses) }))
    .sort((a, b) => b.worth - a.worth);
  let total = 0;
  let share = 1;
  for (const [nth, { level, worth }] of ranked.entries()) {
    // A spell that shares its uses with a better one only widens the choice.
    const shares = level !== undefined && ranked.findIndex((each) => each.level === level) < nth;
    total += worth * share * (shares ? 1 / (1 + weights.sharedUses) : 1);
    // A caster has one action a round, so each further power adds less.
    share /= 1 + weights.variety;
  }
  return total;
}
