import type { Seed } from '../core/seed.js';
import type { FeedEvent, GameDefinition, Position, Seat, Timeout } from './contract.js';
import { seatsOf } from './seats.js';

/** The longest game that is saved, sent or imported: several times the longest real one. */
export const MOST_MOVES = 10_000;

export interface Ply {
  readonly move: object;
  /** Its `by` is the seat that made the move. */
  readonly event: FeedEvent;
  /** What the move cost on the mover's clock; 0 in an untimed game. */
  readonly spentMs: number;
  /** It rolled or dealt something, which only the holder of the seed can work out. */
  readonly byChance: boolean;
}

/** An end that no move brought about. The result follows from it and the position. */
export type Ending = (
  Timeout | { readonly reason: 'resigned'; readonly seat: Seat } | { readonly reason: 'agreed' }
) & {
  /** The clock that was running, and what its unfinished turn had cost. */
  readonly stopped?: { readonly seat: Seat; readonly spentMs: number };
};

/** A person left a game that went on without them. */
export interface Departure {
  readonly seat: Seat;
  /** How many moves had been played. */
  readonly afterMove: number;
}

export type OfferKind = 'draw' | 'takeback';

export interface Offers {
  /** The seats that are for it, the one that asked first. Empty while there is no offer. */
  readonly draw: readonly Seat[];
  readonly takeback: readonly Seat[];
  /** By seat, the move count at its last draw offer. Empty until the first. */
  readonly lastDrawOffer: readonly (number | null)[];
  /** The seats that have voted to go on without those whom this phase waits for. */
  readonly goOn?: readonly Seat[];
  /** That vote has passed, and its countdown runs. */
  readonly lastCall?: true;
  /** The seats that have yet to see the first phase, whose countdown waits for them. */
  readonly absent?: readonly Seat[];
}

export const NO_OFFERS: Offers = { draw: [], takeback: [], lastDrawOffer: [] };

/** A game in the referee's hands. Never changed in place: each action gives a new one. */
export interface Match {
  readonly game: GameDefinition;
  readonly options: object;
  readonly seed: Seed;
  /** The seats that computers have played from the start. */
  readonly computers: readonly Seat[];
  readonly state: Position;
  readonly plies: readonly Ply[];
  readonly departures: readonly Departure[];
  readonly ending: Ending | null;
  readonly offers: Offers;
  /** How many takebacks were granted. With the move count, it names a position exactly. */
  readonly takebacks: number;
  /** Milliseconds, on the clock of whoever runs the referee. */
  readonly turnStartedAt: number;
}

/** A start, and moves that were made from it. */
export interface GameLine extends Pick<Match, 'options' | 'seed'> {
  readonly plies: readonly Pick<Ply, 'move' | 'event'>[];
}

/** What must be kept to rebuild a match. Options and moves are parsed again on the way in. */
export interface StoredMatch {
  readonly options: unknown;
  readonly seed: Seed;
  readonly moves: readonly unknown[];
  /** The seat that made each move. Where it is not given, that is the first active seat. */
  readonly movers?: readonly Seat[];
  /** Milliseconds for each move. It may be shorter than `moves`. */
  readonly moveTimes?: readonly number[];
  readonly computers?: readonly Seat[];
  readonly departures?: readonly Departure[];
  readonly ending?: Ending | null;
  readonly offers?: Offers;
  readonly takebacks?: number;
  readonly turnStartedAt?: number;
}

/** The seats that people still play. */
export const peopleAt = ({ options, computers, departures }: Match): Seat[] =>
  seatsOf(options).filter(
    (seat) => !computers.includes(seat) && !departures.some((left) => left.seat === seat),
  );

/** An action at the wrong moment: out of turn, after the end, or out of an offer's sequence. */
export class SequenceError extends Error {
  constructor(
    readonly reason: 'not-playing' | 'not-your-turn' | 'left-table' | 'no-offer' | 'cannot-offer',
    message: string,
  ) {
    super(message);
    this.name = 'SequenceError';
  }
}
