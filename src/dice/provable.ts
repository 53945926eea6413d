import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Dice, diceFrom } from './dice.ts';

const BLOCK_BYTES = 64;

/** What a server publishes of its secret before any player sends a nonce. */
export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret)));
}

/** ChaCha20, keyed by the SHA-256 of the JSON array of the secret and the nonces in seat order. */
export function provableDice(secret: string, nonces: readonly string[]): Dice {
  const key = sha256(utf8ToBytes(JSON.stringify([secret, ...nonces])));
  let block: Uint8Array = new Uint8Array(0);
  let counter = 0;
  let used = 0;
  const nextByte = (): number => {
    if (used === block.length) {
      block = chacha20(key, new Uint8Array(12), new Uint8Array(BLOCK_BYTES), undefined, counter++);
      used = 0;
    }
    return block[used++] as number;
  };
  return diceFrom((sides) => {
    // Bytes past the last whole multiple of the sides are thrown away, so that no face is favoured.
    const fair = 256 - (256 % sides);
    let byte = nextByte();
    while (byte >= fair) byte = nextByte();
    return (byte % sides) + 1;
  });
}
