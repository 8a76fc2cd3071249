import type {
  ClockControl,
  FeedEvent,
  FinishReason,
  GameDefinition,
  Pair,
  Position,
  Seat,
} from '../../engine/turns/contract.js';
import type { Person } from './identity.js';

export type MatchStatus = 'invited' | 'playing' | 'finished' | 'declined' | 'cancelled';

export interface Player extends Person {
  guest?: true;
}

export interface MatchSummary {
  id: string;
  game: string;
  options: object;
  status: MatchStatus;
  createdBy: string;
  players: Pair<Player>;
  moveCount: number;
  turn: Seat | null;
  /** The player who is not to move, while a draw or takeback offer waits for their answer. */
  asked?: Seat;
  winner: Seat | null;
  finishReason: FinishReason | null;
  score: Pair<number> | null;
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
  /** Whether the recipient may offer now. */
  canOffer: boolean;
}

export interface MatchClock {
  /** Seat 0's. */
  control: ClockControl;
  /** Milliseconds, as the answer was written. */
  left: Pair<number>;
  running: Seat | null;
}

/** What a detail and a change both carry in full. */
export interface MatchHead extends MatchSummary {
  takebacks: number;
  /** Both only while playing. */
  draw?: OfferState;
  takeback?: OfferState;
  clock?: MatchClock;
  /** The open or started match that follows this one. */
  rematch?: { id: string; status: MatchStatus; offeredBy: Seat };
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

export interface InviteRequest {
  game: string;
  options: object;
  opponent: Person;
  /** The creator's. */
  seat?: Seat;
}

export interface MoveRequest {
  move: object;
  moveCount: number;
  moveId?: string;
  takebacks?: number;
}
