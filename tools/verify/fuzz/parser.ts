import { malformed } from '../../../engine/core/parse.js';
import type { Random } from '../../../engine/core/random.js';

export interface Trial {
  valid: unknown;
  /** Reads the input and uses it. It gives what would be stored, which must read back the same. */
  read(raw: unknown): unknown;
  /** What no case may change. */
  context?: unknown;
}

export type Parser = readonly [name: string, prepare: (random: Random) => Trial];

/** For a reader that gives its refusal, and does not throw it. */
export function refuse(why: string): never {
  throw malformed(why);
}
