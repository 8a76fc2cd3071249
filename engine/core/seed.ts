import { chacha20 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes } from '@noble/ciphers/utils.js';
import { asInteger, malformed } from './parse.js';
import { mixSeed, seededRandom, type Random } from './random.js';

/**
 * A 128-bit secret as 32 hex digits, or an unsigned 32-bit number. One hand of dominoes gives a 32-bit
 * seed away, so new games get a secret; numbers serve imported matches, tests and the arena.
 */
export type Seed = string | number;

const SECRET_BYTES = 16;
const BLOCK_BYTES = 64;

/** `fill` is the platform's cryptographic source, which the engine cannot reach by itself. */
export function newSecret(fill: (bytes: Uint8Array<ArrayBuffer>) => unknown): string {
  const bytes = new Uint8Array(SECRET_BYTES);
  fill(bytes);
  return bytesToHex(bytes);
}

export function parseSeed(raw: unknown): Seed {
  if (typeof raw !== 'string') return asInteger(raw, 'The seed', 0, 2 ** 32 - 1);
  if (!/^[0-9a-f]{32}$/.test(raw)) throw malformed('A secret seed must be 32 lower-case hex digits.');
  return raw;
}

/** One of a seed's independent, numbered streams: a hand of dominoes, a computer's move. */
export function randomFor(seed: Seed, stream: number): Random {
  return typeof seed === 'number' ? seededRandom(mixSeed(seed, stream)) : keystreamRandom(seed, stream);
}

/** A secret of its own for one stream, from which the seed cannot be worked out. */
export function derivedSeed(seed: Seed, stream: number): string {
  const random = randomFor(seed, stream);
  return newSecret((bytes) => bytes.set(bytes.map(() => random() * 256)));
}

function keystreamRandom(secret: string, stream: number): Random {
  const key = hexToBytes(secret + secret);
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, stream, true);
  const block = new Uint8Array(BLOCK_BYTES);
  const words = new DataView(block.buffer);
  let used = 0;
  return () => {
    const offset = used % BLOCK_BYTES;
    if (offset === 0) chacha20(key, nonce, new Uint8Array(BLOCK_BYTES), block, used / BLOCK_BYTES);
    used += 4;
    return words.getUint32(offset, true) / 2 ** 32;
  };
}
