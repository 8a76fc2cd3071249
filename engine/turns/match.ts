import type { Seed } from '../core/seed.js';
import type { FeedEvent, GameDefinition, Pair, Position, Seat, Timeout } from './contract.js';

export interface Ply {
  readonly move: object;
  readonly event: FeedEvent;
  /** What the move cost on the mover's clock; 0 in an untimed game. */
  readonly spentMs: number;
}

/** An end that no move brought about. The result follows from it and the position. */
export type Ending = (
  Timeout | { readonly reason: 'resigned'; readonly seat: Seat } | { readonly reason: 'agreed' }
) & {
  /** The clock that was running, and what its unfinished turn had cost. */
  readonly stopped?: { readonly seat: Seat; readonly spentMs: number };
};

export interface Offers {
  /** The seat whose offer is open. */
  readonly draw: Seat | null;
  readonly takeback: Seat | null;
  /** The move count at each seat's last draw offer. */
  readonly lastDrawOffer: Pair<number | null>;
}

export const NO_OFFERS: Offers = { draw: null, takeback: null, lastDrawOffer: [null, null] };

/** A game in the referee's hands. Never changed in place: each action gives a new one. */
export interface Match {
  readonly game: GameDefinition;
  readonly options: object;
  readonly seed: Seed;
  readonly state: Position;
  readonly plies: readonly Ply[];
  readonly ending: Ending | null;
  readonly offers: Offers;
  /** How many takebacks were granted. With the move count, it names a position exactly. */
  readonly takebacks: number;
  /** Epoch milliseconds. */
  readonly turnStartedAt: number;
}

/** What must be kept to rebuild a match. Options and moves are parsed again on the way in. */
export interface StoredMatch {
  readonly options: unknown;
  readonly seed: Seed;
  readonly moves: readonly unknown[];
  /** Milliseconds for each move. It may be shorter than `moves`. */
  readonly moveTimes?: readonly number[];
  readonly ending?: Ending | null;
  readonly offers?: Offers;
  readonly takebacks?: number;
  readonly turnStartedAt?: number;
}

/** An action at the wrong moment: out of turn, after the end, or out of an offer's sequence. */
export class SequenceError extends Error {
  constructor(
    readonly reason: 'not-playing' | 'not-your-turn' | 'no-offer' | 'cannot-offer',
    message: string,
  ) {
    super(message);
    this.name = 'SequenceError';
  }
}
