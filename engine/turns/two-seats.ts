import type { FeedEvent, GameDefinition, Position, Timeout } from './contract.js';

// For games that only ever have two seats, whose rules can then be typed exactly.

/** One of two seats. */
export type Side = 0 | 1;
/** One value for each side, in seat order. */
export type Pair<T> = readonly [T, T];

export const SIDES: Pair<Side> = [0, 1];
export const otherSide = (seat: number): Side => (seat === 0 ? 1 : 0);
export const bySide = <T>(valueOf: (side: Side) => T): Pair<T> => [valueOf(0), valueOf(1)];
export const withSide = <T>(pair: Pair<T>, side: Side, value: T): Pair<T> =>
  side === 0 ? [value, pair[1]] : [pair[0], value];

/** A game in which two sides take turns and no move rests on chance, so its rules need only the state. */
export interface TwoSeatGame<
  Options extends object,
  State extends Position<Side>,
  Move extends object,
  Event extends FeedEvent<Side>,
> extends GameDefinition<Options, State, Move, Event> {
  legalMoves(view: State): Move[];
  applyMove(state: State, move: Move): State;
  narrate(before: State, move: Move, after: State): Event;
  timeoutWinner?(state: State, timeout: Timeout<Side>): Side | null;
}
