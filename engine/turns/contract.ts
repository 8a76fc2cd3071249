import type { Json } from '../core/json.js';
import type { Random } from '../core/random.js';
import { RuleError } from '../core/rule-error.js';
import type { Seed } from '../core/seed.js';
import type { ClockControl } from './time-control.js';

/** A place at the table, counted from 0. Play goes by rising number. */
export type Seat = number;
/** Who is looking: a seat, or `null` for an onlooker. */
export type Viewer = Seat | null;

export interface Playing<S extends Seat = Seat> {
  readonly kind: 'playing';
  /** The first active seat. */
  readonly turn: S;
  /** Every seat that may move, where that can be more than one. */
  readonly active?: readonly S[];
}

export interface Finished<S extends Seat = Seat> {
  readonly kind: 'finished';
  /** The first seat ranked 1, or `null` if all tie. */
  readonly winner: S | null;
  /** The game's own word for it, or the referee's: `resigned`, `agreed` or `timeout`. */
  readonly reason: string;
  /** Each seat's rank from 1, where there are more than two. */
  readonly ranks?: readonly number[];
}

export type Status<S extends Seat = Seat> = Playing<S> | Finished<S>;

/** What every state and view has. The referee replaces `status` on a resignation, agreement or timeout. */
export interface Position<S extends Seat = Seat> {
  readonly status: Status<S>;
}

export const turnOf = <S extends Seat>({ status }: Position<S>): S | null =>
  status.kind === 'playing' ? status.turn : null;

export const activeSeats = <S extends Seat>({ status }: Position<S>): readonly S[] =>
  status.kind === 'playing' ? (status.active ?? [status.turn]) : [];

/** The seat to move, for rules with one active seat that have been handed a move. */
export function moverOf<S extends Seat>({ status }: Position<S>): S {
  if (status.kind !== 'playing') throw new RuleError('game-over', 'The game is over.');
  return status.turn;
}

/** One move, told the same way to every seat and to onlookers, so it holds nothing secret. */
export interface FeedEvent<S extends Seat = Seat> {
  readonly by: S;
  readonly kind: string;
}

/** What the referee hands the rules with a move. A move that draws on either stream cannot be taken back. */
export interface MoveContext {
  readonly seat: Seat;
  /** This move's own stream. */
  readonly random: Random;
  /** A numbered stream, for a deal that must be the same whichever move brings it about. */
  readonly stream: (index: number) => Random;
}

/** One row of the New game and Invite form. Its words are `options.<key>.label` and `options.<key>.<id>`. */
export interface OptionField {
  readonly key: string;
  /** A choice without a value leaves the option out. */
  readonly choices: readonly { readonly id: string; readonly value?: Json }[];
  /** The id of the choice that the form starts on. */
  readonly initial: string;
}

/** One way to even out a game between two people. Its words are `odds.<id>.choice` and `odds.<id>.told`. */
export interface FairStart<Id extends string = string> {
  readonly id: Id;
  /** The key of an option without which it makes no sense. */
  readonly needs?: string;
}

export const numberChoice = (value: number) => ({ id: String(value), value });

export interface Timeout<S extends Seat = Seat> {
  readonly reason: 'timeout';
  readonly seat: S;
  /** It was judged by version 1.0.0 or by isputnik.games, and that result stands. */
  readonly formerRule?: true;
}

/** A stretch of play in which several seats each make one move, and those who have made theirs wait. */
export interface Phase<Move extends object = object> {
  /** Differs from that of the phase before. */
  readonly number: number;
  /** For all of its moves. With `null`, those who wait can vote to go on. */
  readonly seconds: number | null;
  /** What the referee plays for a seat that is out of time. It must be legal. */
  readonly lateMove: Move;
}

/**
 * The rules of a game for 2 to 8 seats: pure functions over plain JSON. Input is refused with a `RuleError`.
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
  /** A game for more than two has the field `players`. */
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
  /** A game with secrets may deal from the seed, but no state holds it. */
  createGame(options: Options, seed: Seed): State;
  /** The moves of an active seat, from that seat's view; none once the game is over. */
  legalMoves(view: View, seat: Seat): Move[];
  /** A legal move in a phase that has too many to list, where `legalMoves` is empty. */
  randomMove?(view: View, random: Random): Move;
  /** Plays for an active seat, and leaves `state` untouched. */
  applyMove(state: State, move: Move, context: MoveContext): State;
  narrate(before: State, move: Move, after: State, seat: Seat): Event;
  /** By seat, and the same for partners. */
  scoreOf(state: State | View): readonly number[] | null;

  /** Present only where something is hidden. Such a game has no takebacks and no shared screen. */
  viewFor?(state: State, viewer: Viewer): View;
  /** The number of the team that a seat plays for. Without it, each plays alone. */
  teamOf?(options: Options, seat: Seat): number;
  /** Whether `move` may mean something else since another seat did `event`. Without it, it always may. */
  outdates?(event: Event, move: Move): boolean;
  /** What stands on the board, for telling the same position in two games. Without it, the whole state is compared. */
  boardOf?(state: State): unknown;
  /** For a game that begins from a position: how many single moves its numbering counts before the first. */
  pliesBefore?(options: Options): number;
  /** Whether a move only set the game up, as deploying a fleet does. Nobody looks back past it. */
  setsUp?(event: Event): boolean;
  /** Whether a move ended a hand or a round, which people need time to take in. */
  endsRound?(event: Event): boolean;
  /** How play goes on when a person leaves. Without it, a computer takes the seat. */
  withoutSeat?(state: State, seat: Seat): State;
  /** Where play goes on after some have finished: by seat, when it did, or `null`. Leaving then costs no place. */
  finishOrder?(state: State): readonly (number | null)[];
  /** For a game played in phases, which then has no clocks: see `phases.ts`. */
  phaseOf?(state: State): Phase<Move>;
  /** Who wins when all agree to stop. Without it, that is a draw. */
  agreedWinner?(state: State | View): Seat | null;
  /** Who wins when a seat runs out of time. Without it, everyone but that seat's team does. */
  timeoutWinner?(state: State, timeout: Timeout): Seat | null;
  /** Each seat's clock, or `null` for an untimed game. A game that has this takes a `clock` for two seats. */
  clocksOf?(options: Options): readonly ClockControl[] | null;
}

export const hasSecrets = (game: GameDefinition): boolean => game.viewFor !== undefined;

export const viewOf = (game: GameDefinition, state: Position, viewer: Viewer): Position =>
  game.viewFor ? game.viewFor(state, viewer) : state;
