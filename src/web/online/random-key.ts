import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** 128 bits, as 32 characters. */
export function randomKey(): string {
  return bytesToHex(randomBytes(16));
}
