import type { Level } from '../../engine/turns/computer.js';
import type { ClockControl, FeedEvent, GameDefinition, Position, Seat } from '../../engine/turns/contract.js';
import type { Person } from './identity.js';

export type MatchStatus = 'invited' | 'playing' | 'finished' | 'declined' | 'cancelled';

export interface Player extends Person {
  guest?: true;
  /** The level of the computer that plays this seat, from the start or for a person who left. */
  computer?: Level;
  left?: true;
}

export interface MatchSummary {
  id: string;
  game: string;
  options: object;
  status: MatchStatus;
  createdBy: string;
  players: Player[];
  /** Each seat's team, where there are partners. */
  teams?: number[];
  moveCount: number;
  /** The seats that may move. */
  active: readonly Seat[];
  /** The first of `active`. */
  turn: Seat | null;
  /** The seats whose answer an invitation or an offer waits for. */
  awaited: readonly Seat[];
  /** The first of `awaited` that is not to move, while the match is played. */
  asked?: Seat;
  /** By seat, from 1. */
  ranks: readonly number[] | null;
  /** The first seat ranked 1, unless all tie. */
  winner: Seat | null;
  finishReason: string | null;
  score: readonly number[] | null;
  scoreSense: GameDefinition['scoreSense'];
  createdAt: string;
  updatedAt: string;
  finishedAt: string | null;
  /** Raised by one with every change. */
  version: number;
  /** When it was put on the big screen, if it is there. */
  sharedAt?: string;
}

export interface ChatMessage {
  id: number;
  by: Seat;
  text: string;
  afterMove: number;
  at: string;
}

export interface OfferState {
  offeredBy: Seat | null;
  /** The others who have accepted, while it waits for more. */
  agreed?: readonly Seat[];
  /** Whether the recipient may offer now. */
  canOffer: boolean;
}

export interface MatchClock {
  /** Seat 0's. */
  control: ClockControl;
  /** Milliseconds, as the answer was written. */
  left: readonly number[];
  running: Seat | null;
}

/** What a detail and a change both carry in full. */
export interface MatchHead extends MatchSummary {
  takebacks: number;
  /** Both only while playing. */
  draw?: OfferState;
  takeback?: OfferState;
  clock?: MatchClock;
  /** The open or started match that follows this one. Seats are counted as in this one, and `awaited` is for more than two. */
  rematch?: { id: string; status: MatchStatus; offeredBy: Seat; awaited?: readonly Seat[] };
}

export interface MatchDetail extends MatchHead {
  /** The recipient's view. */
  state: Position;
  feed: FeedEvent[];
  messages: ChatMessage[];
  /** Every move so far, where nothing is hidden. */
  moves?: object[];
  legalMoves?: object[];
}

/** The stream's `match` event, and a move's minimal answer. It follows the version before it. */
export interface MatchChange extends MatchHead {
  /** The move just played, where nothing is hidden. */
  move?: object;
  /** The recipient's new view, when it changed and `move` does not say how. */
  state?: Position;
  /** The newest events. They end at `moveCount`, so after a takeback the feed is cut to that length. */
  feed: FeedEvent[];
  message?: ChatMessage;
}

/** What `GET /stream` sends. `ping` comes as it opens and every 20 s; `resync` means "fetch everything". */
export interface StreamEvents {
  match: MatchChange;
  ping: Record<string, never>;
  resync: Record<string, never>;
}

export interface MatchList {
  matches: MatchSummary[];
}

/** The matches that the family may watch, the last one put up first. */
export interface BigScreen {
  matches: (MatchSummary & { rematchOf: string | null })[];
}

export interface WaitingSummary {
  invitations: { id: string; game: string; from: Player; createdAt: string }[];
  yourMove: { id: string; game: string; opponent: Player; updatedAt: string }[];
  /** Matches where it is not the caller's move, but an offer waits for their answer. */
  offers: WaitingSummary['yourMove'];
  counts: { invitations: number; yourMove: number };
}

export type InvitedSeat = Person | { computer: Level };

export type InviteRequest = { game: string; options: object; key?: string } & (
  | { seats: InvitedSeat[] }
  | {
      opponent: Person;
      /** The creator's. */
      seat?: Seat;
    }
);

export interface MoveRequest {
  move: object;
  moveCount: number;
  moveId?: string;
  takebacks?: number;
}
