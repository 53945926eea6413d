import type { BattleRecord } from '../../rules/record.ts';
import { verifyRecord } from '../../rules/verify.ts';

/** What this device was told before it sent its nonce, and that nonce. */
export interface Witness {
  readonly commitment: string;
  readonly nonce: string;
}

/** `witnessed` is a proof that also matches what this device remembers. */
type Proof = 'witnessed' | 'consistent' | 'false';

/** A record that agrees with itself proves little to a player: its hash and their nonce must be the ones that they saw. */
export function proofOf(record: BattleRecord, player: string | null, witness: Witness | undefined): Proof {
  const { dice, scenario } = record;
  const { ok, diceChecked } = verifyRecord(record);
  if (!ok || !diceChecked || dice.kind !== 'provable') return 'false';
  if (!witness) return 'consistent';
  const nonce = dice.nonces[scenario.players.findIndex(({ id }) => id === player)];
  if (dice.commitment !== witness.commitment) return 'false';
  // Whoever joined after the start had no part in the dice.
  if (nonce === '') return 'consistent';
  return nonce === witness.nonce ? 'witnessed' : 'false';
}
