import type { FeedEvent, Position } from '../../engine/turns/contract.js';

/** `POST /play`: the rules and the computer, for a device that holds neither. */
export interface PlayAnswer {
  moves: object[];
  state: Position;
  /** Empty when the game is over or the computer is to move. */
  legalMoves: object[];
  feed: FeedEvent[];
  computerMove: object | null;
}
