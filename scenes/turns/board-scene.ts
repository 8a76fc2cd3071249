import type { FeedEvent, Position } from '../../engine/turns/contract.js';
import type { Side } from '../../engine/turns/two-seats.js';
import { StageScene } from '../stage/stage-scene.js';
import type { FaceSquare } from './faces.js';

/** The types of one game, named once. The bare `GameTypes` stands for any game. */
export interface GameTypes {
  options: object;
  view: Position;
  move: object;
  event: FeedEvent;
}

export interface TwoSeatTypes extends GameTypes {
  view: Position<Side>;
  event: FeedEvent<Side>;
}

/** Any number, or for a two-seat game 0 or 1. */
export type SeatIn<Game extends GameTypes> = Game['event']['by'];
export type BySeat<Game extends GameTypes, Value> = readonly Value[] & Readonly<Record<SeatIn<Game>, Value>>;

/** All that a board is told. It does not say which kind of table the board is at. */
export interface BoardFrame<Game extends GameTypes = GameTypes> {
  readonly options: Game['options'];
  readonly view: Game['view'];
  /** One event for each move so far. */
  readonly feed: readonly Game['event'][];
  /** The seats played from this screen: one, several, or none for an onlooker. */
  readonly seats: readonly SeatIn<Game>[];
  /** The seat that may move from this screen right now. */
  readonly mover: SeatIn<Game> | null;
  /** Empty while `mover` is null. */
  readonly legalMoves: readonly Game['move'][];
  readonly names: BySeat<Game, string>;
  /** The chosen id for each of the look's `preferences`. */
  readonly preferences: Readonly<Record<string, string>>;
  /** The person has asked to see the board from the other side. */
  readonly flipped: boolean;
  /** A finished game is being stepped through: nobody is addressed, and nothing waits to be dismissed. */
  readonly stepping?: boolean;
  /** The match has not begun, so whatever `view` holds of a deal is a stand-in. */
  readonly undealt?: boolean;
  /** This screen's one player waits for a turn in a game that is being played. */
  readonly waits?: boolean;
  /** The table asks before it plays a move. */
  readonly confirms?: boolean;
  /** While a countdown runs: the milliseconds that the active seats have now. */
  readonly timeLeft?: (() => number) | undefined;
  /** A move to point out, legal in `view` for the seat whose turn it is, even while `mover` is null. */
  readonly suggestion?: Game['move'] | undefined;
  /** The suggestion shows only which piece moves, on a board that has pieces. */
  readonly suggestsPiece?: boolean;
  /** Suggestions come unasked, so they move neither the cursor nor the view. */
  readonly alwaysSuggests?: boolean | undefined;
  /** What a puzzle makes of the move just played. */
  readonly verdict?: 'right' | 'wrong' | undefined;
}

/** With `isConfirmed`, the board has shown the move and its player has said yes to it. */
export type Submit = (move: object, isConfirmed: boolean) => Promise<boolean>;

/** The board of a turn game: it is shown frames and emits moves, and judges nothing. */
export abstract class BoardScene<Game extends GameTypes = GameTypes> extends StageScene {
  private shown: BoardFrame<Game> | undefined;
  private submit: Submit | undefined;
  private reportHold: ((note: string | null) => void) | undefined;
  private reportFaces: ((squares: readonly FaceSquare[]) => void) | undefined;

  /** Called by the table before the scene is staged, and again on every change. */
  show(frame: BoardFrame<Game>): void {
    const previous = this.shown;
    this.shown = frame;
    if (!previous || !this.isOnStage) return;
    this.advance(previous);
    this.changed();
    const isNew = frame.suggestion !== previous.suggestion || frame.suggestsPiece !== previous.suggestsPiece;
    if (frame.mover !== null && frame.suggestion && isNew && !frame.alwaysSuggests) this.pointOutHint();
  }

  /** A player who steers by the cursor, or by ear, need not search the board for it. */
  private pointOutHint(): void {
    const target = this.targets().find(({ suggested }) => suggested);
    if (!target) return;
    // A focus that moves is spoken anyway.
    if ((this.underCursor ?? target).id === target.id) this.services.announce(target.label);
    this.moveCursor(target.id);
  }

  shows(view: Position): boolean {
    return this.shown?.view === view;
  }

  onMove(submit: Submit): void {
    this.submit = submit;
  }

  onTableHeld(report: (note: string | null) => void): void {
    this.reportHold = report;
  }

  /**
   * Keeps the computer's move and the result waiting while the player takes something in, until it is
   * called with `null`. The note stands in the status line. Another person is never kept waiting.
   */
  protected holdTable(note: string | null): void {
    this.reportHold?.(note);
  }

  onFacesPlaced(report: (squares: readonly FaceSquare[]) => void): void {
    this.reportFaces = report;
  }

  /** The squares over which the table lays the players' faces. */
  protected placeFaces(squares: readonly FaceSquare[]): void {
    this.reportFaces?.(squares);
  }

  protected get frame(): BoardFrame<Game> {
    if (!this.shown) throw new Error('A board must be shown a frame before it is staged.');
    return this.shown;
  }

  /**
   * Brings the display from `previous` to `this.frame`. Any view of the same match may follow any other:
   * the same again, the next, one after a takeback, or one many moves on. A new match gets a new scene.
   */
  protected abstract advance(previous: BoardFrame<Game>): void;

  /** The event of the one move that led here from `previous`: the only kind of change worth animating. */
  protected justPlayed(previous: BoardFrame<Game>): Game['event'] | undefined {
    const { feed } = this.frame;
    return feed.length === previous.feed.length + 1 ? feed.at(-1) : undefined;
  }

  /** Resolves to whether the move was taken. The table tells the player why it was not. */
  protected play(move: Game['move'], isConfirmed = false): Promise<boolean> {
    return this.submit?.(move, isConfirmed) ?? Promise.resolve(false);
  }
}
