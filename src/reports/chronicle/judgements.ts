import type { Harm, Party } from '../follow.ts';
import { type Tally, type TallyRow, totalOf } from '../tally.ts';
import type { Fight } from './fights.ts';
import { fightsOf, type Round } from './moments.ts';

// Whatever the chronicle says beyond who struck whom is decided here, from figures.

export type Verdict = 'dear' | 'cheap' | 'outnumbered' | 'swift';

const DEAR = 0.5;
const CHEAP = 0.9;
/** A hero who has lost this share of hit points barely lived. */
const BARELY = 0.75;
const SWIFT_ROUNDS = 2;
/** Fewer than this are a band of heroes or monsters, whom numbers do not measure. */
const AN_ARMY = 10;
const LONG_ROUNDS = 2;

/** The share of their hit points, weighed by their price, that these still have on the field. */
function shareLeft(rows: readonly TallyRow[]): number {
  const points = (figures: (row: TallyRow) => number): number =>
    rows.reduce((sum, row) => sum + figures(row) * row.creature.points, 0);
  const left = points((row) =>
    row.surviving > 0 && !row.routed && !row.down ? row.surviving - row.wounds / row.creature.hp : 0,
  );
  return left / (points(({ started }) => started) || 1);
}

export function hasBarelyLived({ wounds, creature }: TallyRow): boolean {
  return wounds >= creature.hp * BARELY;
}

/** How many times the winner's figures the losers had, rounded down. */
export function oddsAgainst({ units, position }: Tally): number {
  const started = (won: boolean): number =>
    totalOf(units.filter(({ side }) => (side === position.result?.winner) === won)).started;
  return started(true) < AN_ARMY ? 0 : Math.floor(started(false) / started(true));
}

/** What may be said of a victory, the most telling first. */
export function verdictsOf(tally: Tally): Verdict[] {
  const { result, round } = tally.position;
  const winners = tally.units.filter(({ side }) => side === result?.winner);
  const wasFought = tally.units.some(({ kills }) => kills > 0);
  if (winners.length === 0 || !wasFought) return [];
  const left = shareLeft(winners);
  const heroSuffered = winners.some(
    (row) => row.hero && (row.surviving === 0 || row.felledBy !== null || hasBarelyLived(row)),
  );
  const verdicts: Record<Verdict, boolean> = {
    dear: left <= DEAR,
    outnumbered: oddsAgainst(tally) >= 2,
    cheap: left >= CHEAP && !heroSuffered,
    swift: round <= SWIFT_ROUNDS && result?.ending === 'last-side',
  };
  return (Object.keys(verdicts) as Verdict[]).filter((verdict) => verdicts[verdict]);
}

/** The rounds in which a party was hurt. */
export function roundsHurt(rounds: readonly Round[], { id }: Party): number[] {
  const hurts = ({ harms }: { readonly harms: readonly Harm[] }): boolean =>
    harms.some(({ victim, damage }) => victim.id === id && damage > 0);
  return rounds
    .filter(
      (round) =>
        fightsOf(round).some(hurts) || round.moments.some((each) => each.type === 'singleCombat' && hurts(each)),
    )
    .map(({ round }) => round);
}

/** A hero falls at last after wounds in several earlier rounds, and at once if it was whole and mighty. */
export function mannerOfFall(rounds: readonly Round[], fight: Fight, hero: Party): 'atLast' | 'atOnce' | undefined {
  if (roundsHurt(rounds, hero).filter((round) => round < fight.round).length >= LONG_ROUNDS) return 'atLast';
  const { target } = fight;
  const before = target.commander?.id === hero.id ? target.commander : target.hero === hero.id ? target : undefined;
  return before?.wounds === 0 && roundsHurt(rounds, hero)[0] === fight.round ? 'atOnce' : undefined;
}
