import { corrected, kindOf, meritsOf, premiumOver, UNPROVEN } from '../../src/armies/correction.ts';
import { worthOfFigure, worthOfTroops } from '../../src/armies/formula.ts';
import type { Profile } from '../../src/armies/profile.ts';
import { PROVEN } from '../../src/armies/proven.ts';
import { SURCHARGES, WEIGHTS, type Weights } from '../../src/armies/weights.ts';
import { creatureOf, isMixed } from './armies.ts';
import { leastSquares } from './least-squares.ts';
import { ledgerOf } from './ledger.ts';
import { skillOf, type Trial } from './trial.ts';

const SPEARMAN_POINTS = 10;
/** What three knights cost in units of twenty pikemen. It is more than they are worth, so that pikes beat them at equal points. */
const KNIGHTS_IN_PIKES = 1.68;
/** How far chance moves the margin of one battle, once the luck of the dice is taken off. */
const NOISE = 0.19;
const STEPS = 4;
/** A number that the battles say little of stays near where it was, and a creature's correction near 1. */
const INERTIA = { usual: 1, surcharge: 2, proven: 2.5 };
/** Odd armies keep the formula honest, but it is mixed ones that people bring. */
const ODD_ARMY_HEED = 0.5;
/** A trick that costs too much spoils nobody's game. One that wins by more than chance explains does. */
const TRICK_HEED = { always: 0.1, ifCheap: 1.3 };
const SERGEANT_HEED = 0.25;

/** The battles of one trick are judged together, so that a lucky one does not make it dear. Any other stands alone. */
function casesOf(trials: readonly Trial[]): number[][] {
  const cases = new Map<string | number, number[]>();
  for (const [nth, { trick, armies, bot }] of trials.entries()) {
    const key = trick ? JSON.stringify([trick, armies[0], bot]) : nth;
    cases.set(key, [...(cases.get(key) ?? []), nth]);
  }
  return [...cases.values()];
}

/** The usual margin of victory, for the logarithm of a ratio of true prices. */
export const marginAt = (ratio: number): number => 0.7 * Math.tanh(1.15 * ratio);

const figureOf = (creature: Profile): number => worthOfFigure(creature, WEIGHTS);

/** A creature never pays more than it would as a variant of another, so these pairs limit each other's corrections. */
function likenesses(ids: readonly string[]): { id: string; other: string; premium: number }[] {
  const all = ids.map((id) => ({
    id,
    kind: kindOf(creatureOf(id)),
    merits: meritsOf(creatureOf(id)),
    worth: figureOf(creatureOf(id)),
  }));
  return all
    .flatMap((one) =>
      all
        .filter((other) => other !== one && other.kind === one.kind)
        .map((other) => ({
          id: one.id,
          other: other.id,
          premium: premiumOver(other.merits, one.merits) * Math.max(1, other.worth / one.worth),
        })),
    )
    .filter(({ premium }) => premium < UNPROVEN);
}

export interface Fit {
  readonly weights: Weights;
  readonly proven: Readonly<Record<string, number>>;
}

/** The numbers that best predict the margins are the fairest. With `hold`, only the creatures' corrections move. */
export function fitted(trials: readonly Trial[], hold: boolean): Fit {
  const ledger = ledgerOf(trials, (creature) => corrected(creature, figureOf) / figureOf(creature));
  const margins = trials.map(skillOf);
  const cases = casesOf(trials).map((members) => {
    const { trick, armies, bot } = trials[members[0] ?? 0] as Trial;
    const heed = bot === 'captain' ? 1 : SERGEANT_HEED;
    if (!trick) return { members, always: heed * (armies.every(isMixed) ? 1 : ODD_ARMY_HEED), ifCheap: 0 };
    return { members, always: heed * TRICK_HEED.always, ifCheap: heed * TRICK_HEED.ifCheap };
  });
  const names = (hold ? [] : Object.keys(WEIGHTS)) as (keyof Weights)[];
  const ids = Object.keys(PROVEN);
  const alike = likenesses(ids);
  const priors = [
    ...names.map((name) => [Math.log(WEIGHTS[name]), name in SURCHARGES ? INERTIA.surcharge : INERTIA.usual] as const),
    ...ids.map(() => [0, INERTIA.proven] as const),
    // How far an army of one trick falls short of a ready list of the same worth.
    [0, 1] as const,
  ];
  const fitOf = (logs: readonly number[]): Fit => ({
    weights: { ...WEIGHTS, ...Object.fromEntries(names.map((name, nth) => [name, Math.exp(logs[nth] ?? 0)])) },
    proven: Object.fromEntries(ids.map((id, nth) => [id, Math.exp(logs[names.length + nth] ?? 0)])),
  });
  const errorsAt = (logs: readonly number[]): number[] => {
    const { weights, proven } = fitOf(logs);
    const worths = ledger.ratios(weights, proven, false);
    const prices = ledger.ratios(weights, proven, true);
    const errors = cases.map(({ members, always, ifCheap }) => {
      const miss = (ratios: readonly number[], handicap: number): number =>
        members.reduce((sum, nth) => sum + marginAt((ratios[nth] ?? 0) - handicap) - (margins[nth] ?? 0), 0) /
        Math.sqrt(members.length);
      if (ifCheap === 0) return always * miss(worths, 0);
      return always * miss(worths, logs.at(-1) ?? 0) + ifCheap * Math.min(0, miss(prices, 0) + NOISE);
    });
    const spearman = (proven.spearman ?? 1) * worthOfFigure(creatureOf('spearman'), weights);
    const priceOf = (id: string, count: number): number =>
      (proven[id] ?? 1) * worthOfTroops(creatureOf(id), count, weights);
    return errors.concat(
      priors.map(([usual, inertia], nth) => inertia * ((logs[nth] ?? 0) - usual)),
      alike.map(
        ({ id, other, premium }) => 20 * Math.max(0, Math.log((proven[id] ?? 1) / (proven[other] ?? 1) / premium)),
      ),
      20 * Math.log(spearman / SPEARMAN_POINTS),
      40 * Math.log(priceOf('knight', 3) / priceOf('pikeman', 20) / KNIGHTS_IN_PIKES),
    );
  };
  const start = [...names.map((name) => WEIGHTS[name]), ...Object.values(PROVEN), 1].map(Math.log);
  return fitOf(leastSquares(errorsAt, start, STEPS));
}
