import type { BattleRecord, Play } from '../../rules/record.ts';

/**
 * A record of just these plays, to play on from. An online game's gets a seed of its own, and the rolls so far count as
 * typed: it can still be verified, and never passes for the game that was played online.
 */
export function branchOf(record: BattleRecord, plays: readonly Play[], seed: string): BattleRecord {
  if (record.dice.kind === 'seeded') return { ...record, entries: plays };
  const retyped = JSON.stringify(plays, (key, value: unknown) =>
    key === 'source' && value === 'seeded' ? 'typed' : value,
  );
  return { ...record, dice: { kind: 'seeded', seed }, entries: JSON.parse(retyped) as Play[] };
}
