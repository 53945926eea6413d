import { type BattleRecord, freshDice, type Play } from '../../rules/record.ts';

/**
 * A record of just these plays, to play on from. If its dice are still a server's secret it gets a seed of its own, and
 * the rolls so far count as typed, so that it can still be verified.
 */
export function branchOf(record: BattleRecord, plays: readonly Play[], seed: string): BattleRecord {
  if (freshDice(record.dice)) return { ...record, entries: plays };
  const retyped = JSON.stringify(plays, (key, value: unknown) =>
    key === 'source' && value === 'seeded' ? 'typed' : value,
  );
  return { ...record, dice: { kind: 'seeded', seed }, entries: JSON.parse(retyped) as Play[] };
}
