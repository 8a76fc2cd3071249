import type { ReadonlySignal } from '@preact/signals';
import type { FeedEvent, GameDefinition, Position, Seat } from '../../../engine/turns/contract.js';
import type { Reason } from '../../../engine/turns/hint.js';
import type { OfferKind } from '../../../engine/turns/match.js';
import type { OfferStep } from '../../../engine/turns/offers.js';
import type {
  ChatMessage,
  Declined,
  Phrase,
  GoOnVote,
  MatchStatus,
  OfferState,
} from '../../../host/wire/index.js';

export interface TableClock {
  /** Milliseconds left when it was read. */
  readonly left: readonly number[];
  readonly running: Seat | null;
  /** Milliseconds that the running side has spent since. */
  readonly sinceRead: () => number;
}

export interface TableState {
  /**
   * `preview` is the empty board that lies under the New game form, `replay` any step of a past game, and `free` a
   * board on which moves are tried out.
   */
  readonly phase: MatchStatus | 'preview' | 'replay' | 'free';
  readonly options: object;
  readonly view: Position;
  readonly feed: readonly FeedEvent[];
  /** The last event is of a move that the host has yet to take. */
  readonly foreseen?: boolean;
  /** Empty where something is hidden. */
  readonly moves: readonly object[];
  /** The seats played from this screen. */
  readonly seats: readonly Seat[];
  /** The seat that may move from this screen right now. */
  readonly mover: Seat | null;
  readonly names: readonly string[];
  /** The seats that computers have played from the start. */
  readonly computers: readonly Seat[];
  /** The seats that people have left. */
  readonly left: readonly Seat[];
  readonly clock: TableClock | null;
  /** While a countdown runs: the milliseconds that the active seats have now. */
  readonly timeLeft?: (() => number) | undefined;
  /** While those who have moved may vote to go on without the others. */
  readonly goOn?: GoOnVote | undefined;
  /** When the host says that the game ended. */
  readonly finishedAt?: string | null;
  readonly offers: Readonly<Record<OfferKind, OfferState>>;
  readonly messages: readonly ChatMessage[];
  /** This person may send only the ready-made phrases. */
  readonly phrasesOnly?: boolean;
  /** How many of them this screen's player has yet to read. */
  readonly unread?: number | undefined;
  /** An offer or the invitation was refused. */
  readonly declined?: Declined | undefined;
  /** A move is on its way to the host, or the computer has broken down. */
  readonly delay: 'sending' | 'stalled' | null;
  /** A move for the board to point out: a hint, or a better move in a review. */
  readonly suggestion?: object | undefined;
  /** What the board should mark the last move as. */
  readonly verdict?: 'right' | 'wrong' | undefined;
  /** Suggestions come unasked, as an engine's do. */
  readonly alwaysSuggests?: boolean | undefined;
  /** A hint is being looked for, or stands on the board for this reason. */
  readonly hint?: 'pending' | { readonly reason: Reason | null } | undefined;
}

/** A game in progress, wherever its referee runs. Refusals are thrown. */
export interface Table {
  readonly id: string;
  readonly game: GameDefinition;
  readonly state: ReadonlySignal<TableState>;
  /** The host referees it, and `id` is a match's. */
  readonly isOnline?: true;
  /** Offers wait for the others' answers; otherwise they are granted at once. */
  readonly asksConsent: boolean;
  play(move: object): Promise<void>;
  resign(): Promise<void>;
  negotiate(kind: OfferKind, step: OfferStep): Promise<void>;
  /** Present while a game can be looked back through: what this screen saw after `ply` moves. */
  readonly viewAt?: (ply: number) => Promise<Position>;
  /** Present where people can keep each other waiting. */
  readonly voteToGoOn?: () => Promise<void>;
  /** Present where there is someone to talk to. */
  readonly say?: (text: string, phrase?: Phrase) => Promise<void>;
  /** Present there too: the messages so far, or the refusal of the invitation, have been seen. */
  readonly markRead?: () => void;
  /** Present where the other side can be kept waiting, as a computer can. */
  readonly hold?: (held: boolean) => void;
  /** Present against the computer: asks for a good move, which makes the game unrated. */
  readonly askHint?: (() => Promise<void>) | undefined;
  /** Present where flipping the board means taking the next seat, with all that it could see. */
  readonly flip?: () => void;
  /** Present where a stalled game can be nudged. */
  readonly retry?: () => void;
}

const CLOSED: OfferState = { offeredBy: null, canOffer: false };
export const NO_OFFER_STATES: TableState['offers'] = { draw: CLOSED, takeback: CLOSED };

/** Of a table with no opponent, clock or talk. */
export const UNATTENDED = {
  computers: [],
  left: [],
  clock: null,
  offers: NO_OFFER_STATES,
  messages: [],
  delay: null,
} satisfies Partial<TableState>;

/** The one seat played from this screen, if there is just one. */
export const ownSeat = ({ seats }: Pick<TableState, 'seats'>): Seat | null =>
  seats.length === 1 ? (seats[0] ?? null) : null;
