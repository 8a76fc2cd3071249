import type { Json } from '../core/json.js';
import type { Random } from '../core/random.js';
import { RuleError } from '../core/rule-error.js';
import type { Seed } from '../core/seed.js';

export type Seat = 0 | 1;
/** Who is looking: a seat, or `null` for an onlooker. */
export type Viewer = Seat | null;
/** One value for each seat, in seat order. */
export type Pair<T> = readonly [T, T];

export const SEATS: Pair<Seat> = [0, 1];
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
export const bySeat = <T>(valueOf: (seat: Seat) => T): Pair<T> => [valueOf(0), valueOf(1)];
export const withSeat = <T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> =>
  seat === 0 ? [value, pair[1]] : [pair[0], value];

export type FinishReason =
  | 'target'
  | 'board-full'
  | 'agreed'
  | 'resigned'
  | 'checkmate'
  | 'stalemate'
  | 'repetition'
  | 'fifty-moves'
  | 'material'
  | 'timeout';

export interface Playing {
  readonly kind: 'playing';
  readonly turn: Seat;
}

export interface Finished {
  readonly kind: 'finished';
  /** `null` is a draw. */
  readonly winner: Seat | null;
  readonly reason: FinishReason;
}

export type Status = Playing | Finished;

/** What every state and view has. The referee replaces `status` on a resignation, agreement or timeout. */
export interface Position {
  readonly status: Status;
}

export const turnOf = ({ status }: Position): Seat | null => (status.kind === 'playing' ? status.turn : null);

/** The seat to move, for rules that have been handed a move. */
export function moverOf({ status }: Position): Seat {
  if (status.kind !== 'playing') throw new RuleError('game-over', 'The game is over.');
  return status.turn;
}

/** One move, told the same way to both seats and to onlookers, so it holds nothing secret. */
export interface FeedEvent {
  readonly by: Seat;
  readonly kind: string;
}

/** One row of the New game and Invite form. Its words are `options.<key>.label` and `options.<key>.<id>`. */
export interface OptionField {
  readonly key: string;
  /** A choice without a value leaves the option out. */
  readonly choices: readonly { readonly id: string; readonly value?: Json }[];
  /** The id of the choice that the form starts on. */
  readonly initial: string;
}

/** One way to even out a game between people. Its words are `odds.<id>.choice` and `odds.<id>.told`. */
export interface FairStart<Id extends string = string> {
  readonly id: Id;
  /** The key of an option without which it makes no sense. */
  readonly needs?: string;
}

export const numberChoice = (value: number) => ({ id: String(value), value });

export interface ClockControl {
  readonly minutes: number;
  /** Seconds earned by each move. */
  readonly increment: number;
}

export interface Timeout {
  readonly reason: 'timeout';
  readonly seat: Seat;
  /** It was judged by version 1.0.0 or by isputnik.games, and that result stands. */
  readonly formerRule?: true;
}

/**
 * The rules of a two-seat game: pure functions over plain JSON. Input is refused with a `RuleError`.
 * The bare `GameDefinition` stands for any game.
 */
export interface GameDefinition<
  Options extends object = object,
  State extends Position = Position,
  Move extends object = object,
  Event extends FeedEvent = FeedEvent,
  View extends Position = State,
> {
  readonly id: string;
  readonly optionFields: readonly OptionField[];
  /** What `start.odds` in the options may be: see `odds.ts`. */
  readonly fairStarts?: readonly FairStart[];
  /** False where the seats are alike, as when the deal decides who starts. */
  readonly seatsDiffer: boolean;
  /** With `penalty`, the lower score leads. */
  readonly scoreSense: 'points' | 'penalty' | 'none';

  /** Keeps only the fields that the game reads, and fills in defaults. */
  parseOptions(raw: unknown): Options;
  /** Keeps only the fields that the game reads. Whether the move is legal is for `applyMove` to say. */
  parseMove(raw: unknown): Move;
  createGame(options: Options, seed: Seed): State;
  /** The moves of the seat whose turn it is, from that seat's view; none once the game is over. */
  legalMoves(view: View): Move[];
  /** A legal move in a phase that has too many to list, where `legalMoves` is empty. */
  randomMove?(view: View, random: Random): Move;
  /** Plays for the seat whose turn it is, and leaves `state` untouched. */
  applyMove(state: State, move: Move): State;
  narrate(before: State, move: Move, after: State): Event;
  scoreOf(state: State | View): Pair<number> | null;

  /** Present only where something is hidden. Such a game has no takebacks and no shared screen. */
  viewFor?(state: State, viewer: Viewer): View;
  /** Who wins when both agree to stop. Without it, that is a draw. */
  agreedWinner?(state: State | View): Seat | null;
  /** Who wins when a seat runs out of time. Without it, the other seat does. */
  timeoutWinner?(state: State, timeout: Timeout): Seat | null;
  /** Each seat's clock, or `null` for an untimed game. */
  clocksOf?(options: Options): Pair<ClockControl> | null;
}

export const hasSecrets = (game: GameDefinition): boolean => game.viewFor !== undefined;

export const viewOf = (game: GameDefinition, state: Position, viewer: Viewer): Position =>
  game.viewFor ? game.viewFor(state, viewer) : state;

/** The options that a form's choices (field key to choice id) stand for. */
export function optionsFrom(game: GameDefinition, chosen: Readonly<Record<string, string>> = {}): object {
  const entries = game.optionFields.map(({ key, choices, initial }) => {
    const choice = choices.find(({ id }) => id === chosen[key]) ?? choices.find(({ id }) => id === initial);
    return [key, choice?.value];
  });
  return game.parseOptions(Object.fromEntries(entries));
}
