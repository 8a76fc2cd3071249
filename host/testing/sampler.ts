import type { Random } from '../../engine/core/random.js';
import type { CallerKind, Family } from './family.js';

export interface Sample {
  params?: Record<string, string>;
  query?: Record<string, string>;
  /** A blob is sent as it is, and anything else as JSON. */
  body?: unknown;
  /** Whose request it is, if not the member's or, on an admin's route, the admin's. */
  by?: CallerKind;
  /** Once it is taken, its caller's device is no longer theirs. */
  signsOut?: true;
  /** It is refused all the same, since one that is taken would need a service or an address that is not here. */
  refused?: true;
}

/** Prepares whatever the request needs. */
export type Sampler = (family: Family, random: Random) => Sample | Promise<Sample>;
