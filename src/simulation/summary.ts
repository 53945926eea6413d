import type { Hindered } from '../bots/intents/obey.ts';
import { type Scenario, sideOf } from '../rules/scenario.ts';
import type { SampleKind } from './choices.ts';
import { type Share, shareOf } from './interval.ts';
import {
  type Alike,
  MILLIONTHS,
  readFortune,
  type SideTally,
  sidesOf,
  type Tally,
  type UnitTally,
  type Verdict,
} from './tally.ts';

/** One of the battles, as one side saw it. `playSample` plays it again from its seed. */
export interface Sample {
  readonly seed: string;
  readonly verdict: Verdict;
  /** The side's strength at the end, less its strongest enemy's. */
  readonly lead: number;
}

export interface SideSummary extends Share {
  readonly id: string;
  readonly players: readonly string[];
  readonly wins: number;
  /** The share of its points that it has left at the end, and not routed. */
  readonly meanStrength: number;
  /** The typical battle is the median. Null until a battle has ended. */
  readonly samples: Readonly<Record<SampleKind, Sample>> | null;
}

export interface UnitSummary {
  readonly id: string;
  readonly player: string;
  /** The troops that it starts with. */
  readonly figures: number;
  readonly meanLost: number;
  readonly meanDamageDealt: number;
  /** The chance that it routs at least once. */
  readonly routed: number;
  readonly destroyed: number;
  readonly fled: number;
  /** Null if it starts with no commander. */
  readonly commanderSlain: number | null;
}

/** What many battles came to. */
export interface Summary {
  readonly format: 'hueste/simulation@1';
  readonly scenario: string;
  readonly seed: string;
  /** In seat order. */
  readonly bots: readonly string[];
  /** Fewer than `requested` while it runs, or if it was stopped. */
  readonly battles: number;
  readonly requested: number;
  /** By player; a team's win counts for each of its players. */
  readonly wins: Readonly<Record<string, number>>;
  readonly draws: number;
  readonly meanRounds: number;
  readonly meanOrders: number;
  /** `rounds[r]` battles ended in round r. */
  readonly rounds: readonly number[];
  /** The battles that only the round limit ended. */
  readonly roundLimit: number;
  readonly sides: readonly SideSummary[];
  readonly units: readonly UnitSummary[];
  /** The share of battles in which a unit could not obey its standing order, for each cause. Absent if all could. */
  readonly hindrances?: readonly (Hindered & { readonly share: number })[];
}

export type Terms = Pick<Summary, 'seed' | 'bots' | 'requested'>;

/** The seed of a run's battle, counted from 0. */
export function battleSeed(seed: string, index: number): string {
  return `${seed}-${index + 1}`;
}

function samplesOf({ fortunes }: SideTally, battles: number, seed: string): SideSummary['samples'] {
  const ranked = [...fortunes].sort(([a], [b]) => a - b);
  let seen = 0;
  const median = ranked.find(([, alike]) => {
    seen += alike.battles;
    return seen * 2 >= battles;
  });
  const [worst, best] = [ranked[0], ranked.at(-1)];
  if (!median || !worst || !best) return null;
  const sample = ([fortune, { first }]: [number, Alike]): Sample => ({
    seed: battleSeed(seed, first),
    ...readFortune(fortune),
  });
  return { typical: sample(median), best: sample(best), worst: sample(worst) };
}

export function summaryOf(scenario: Scenario, tally: Tally, { seed, bots, requested }: Terms): Summary {
  const { battles } = tally;
  const mean = (sum: number): number => (battles === 0 ? 0 : sum / battles);
  const sides = sidesOf(scenario).map((id, seat): SideSummary => {
    const side = tally.sides[seat] as SideTally;
    return {
      id,
      players: scenario.players.filter((player) => sideOf(player) === id).map((player) => player.id),
      wins: side.wins,
      ...shareOf(side.wins, battles),
      meanStrength: mean(side.strength) / MILLIONTHS,
      samples: samplesOf(side, battles, seed),
    };
  });
  const units = scenario.players
    .flatMap((player) => player.units.map((setup) => ({ player: player.id, setup })))
    .map(({ player, setup }, place): UnitSummary => {
      const counts = tally.units[place] as UnitTally;
      return {
        id: setup.id,
        player,
        figures: setup.count,
        meanLost: mean(counts.lost),
        meanDamageDealt: mean(counts.damageDealt),
        routed: mean(counts.routed),
        destroyed: mean(counts.destroyed),
        fled: mean(counts.fled),
        commanderSlain: setup.commander ? mean(counts.commanderSlain) : null,
      };
    });
  const hindrances = [...tally.hindrances.keys()]
    .sort()
    .map((key) => ({ ...(JSON.parse(key) as Hindered), share: mean(tally.hindrances.get(key) ?? 0) }));
  return {
    format: 'hueste/simulation@1',
    scenario: scenario.name,
    seed,
    bots,
    battles,
    requested,
    wins: Object.fromEntries(
      scenario.players.map((player) => [player.id, sides.find(({ id }) => id === sideOf(player))?.wins ?? 0]),
    ),
    draws: tally.draws,
    meanRounds: mean(tally.rounds.reduce((sum, ended, round) => sum + ended * round, 0)),
    meanOrders: mean(tally.orders),
    rounds: Array.from(tally.rounds, (ended) => ended ?? 0),
    roundLimit: tally.roundLimit,
    sides,
    units,
    ...(hindrances.length > 0 && { hindrances }),
  };
}
