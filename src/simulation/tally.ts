import type { Hindered } from '../bots/intents/obey.ts';
import { roundLimitOf, type Scenario, sideOf } from '../rules/scenario.ts';

// A tally holds only whole numbers and least indexes. So tallies merge to the same bits in any order or grouping,
// and their size depends on the scenario, not on the number of battles.

export interface UnitTally {
  /** Troops, summed over the battles. */
  lost: number;
  damageDealt: number;
  /** The rest count battles. */
  routed: number;
  destroyed: number;
  fled: number;
  commanderSlain: number;
}

/** The battles that ended alike for one side, and the first of them. */
export interface Alike {
  battles: number;
  first: number;
}

export interface SideTally {
  wins: number;
  /** Its strength at the end, in millionths, summed over the battles. */
  strength: number;
  /** By `fortuneOf`. */
  readonly fortunes: Map<number, Alike>;
}

export interface Tally {
  battles: number;
  draws: number;
  orders: number;
  /** The battles that ended in each round. */
  readonly rounds: number[];
  roundLimit: number;
  /** In seat order. */
  readonly sides: SideTally[];
  /** In scenario order. */
  readonly units: UnitTally[];
  /** The battles in which a unit could not obey its standing order, by `hindranceKey`. */
  readonly hindrances: Map<string, number>;
}

export const MILLIONTHS = 1_000_000;

export const VERDICTS = ['loss', 'draw', 'win'] as const;

export type Verdict = (typeof VERDICTS)[number];

const MARGINS = 201;

/** Ranks an ending for one side: by its verdict, then by its lead in strength, in whole percent. */
export function fortuneOf(verdict: Verdict, lead: number): number {
  return VERDICTS.indexOf(verdict) * MARGINS + Math.round(lead * 100) + 100;
}

export function readFortune(fortune: number): { verdict: Verdict; lead: number } {
  return { verdict: VERDICTS[Math.floor(fortune / MARGINS)] ?? 'draw', lead: ((fortune % MARGINS) - 100) / 100 };
}

export function sidesOf(scenario: Pick<Scenario, 'players'>): string[] {
  return [...new Set(scenario.players.map(sideOf))];
}

export function emptyTally(scenario: Scenario): Tally {
  return {
    battles: 0,
    draws: 0,
    orders: 0,
    rounds: new Array<number>((roundLimitOf(scenario) ?? 0) + 1).fill(0),
    roundLimit: 0,
    hindrances: new Map(),
    sides: sidesOf(scenario).map(() => ({ wins: 0, strength: 0, fortunes: new Map() })),
    units: scenario.players.flatMap(({ units }) =>
      units.map(() => ({ lost: 0, damageDealt: 0, routed: 0, destroyed: 0, fled: 0, commanderSlain: 0 })),
    ),
  };
}

export function addAlike(side: SideTally, fortune: number, { battles, first }: Alike): void {
  const known = side.fortunes.get(fortune);
  side.fortunes.set(fortune, {
    battles: battles + (known?.battles ?? 0),
    first: Math.min(first, known?.first ?? first),
  });
}

export function hindranceKey({ unit, why }: Hindered): string {
  return JSON.stringify({ unit, why });
}

export function addHindrance({ hindrances }: Tally, key: string, battles: number): void {
  hindrances.set(key, (hindrances.get(key) ?? 0) + battles);
}

/** Adds `more`, a tally of other battles of the same scenario, into `tally`. */
export function addTally(tally: Tally, more: Tally): void {
  tally.battles += more.battles;
  tally.draws += more.draws;
  tally.orders += more.orders;
  tally.roundLimit += more.roundLimit;
  more.rounds.forEach((battles, round) => {
    tally.rounds[round] = (tally.rounds[round] ?? 0) + battles;
  });
  more.sides.forEach(({ wins, strength, fortunes }, index) => {
    const side = tally.sides[index] as SideTally;
    side.wins += wins;
    side.strength += strength;
    for (const [fortune, alike] of fortunes) addAlike(side, fortune, alike);
  });
  for (const [key, battles] of more.hindrances) addHindrance(tally, key, battles);
  more.units.forEach((counts, index) => {
    const unit = tally.units[index] as UnitTally;
    for (const key of Object.keys(counts) as (keyof UnitTally)[]) unit[key] += counts[key];
  });
}
