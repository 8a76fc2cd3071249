import type { GameDefinition } from '../../engine/turns/contract.js';
import type { Pair } from '../../engine/turns/two-seats.js';
import type { Words } from '../stage/services.js';
import type { BoardFrame, TwoSeatTypes } from '../turns/board-scene.js';
import type { SideDetail } from '../turns/look.js';
import type { Piece, Placement, Route, Square } from './squares.js';

/** For each seat, the URL of each kind of piece: an SVG that covers one square. The board adds the shadow. */
export type PieceArt = Pair<Readonly<Record<string, string>>>;

/** `ring` is a piece that can move, `urgent` one that must, `struck` one jumped by the move being entered. */
export interface Accent {
  readonly square: Square;
  readonly mark: 'ring' | 'urgent' | 'check' | 'struck';
}

/** What a game tells the 8×8 board. None of it draws, so all of it can be tested without a browser. */
export interface SquaresGame<Game extends TwoSeatTypes = TwoSeatTypes> {
  readonly definition: GameDefinition;
  readonly art: PieceArt;
  placement(view: Game['view']): Placement;
  routeOf(move: Game['move']): Route;
  lastMove(view: Game['view']): Game['move'] | undefined;
  /** As a screen reader says it: "white knight". */
  pieceName(piece: Piece, t: Words): string;
  /** `entered` is the part of a move chosen so far: empty, the picked piece, or that and some landings. */
  accents(frame: BoardFrame<Game>, entered: Route): readonly Accent[];
  /** Why no legal move begins with `attempt`, which may be an origin alone. `null` says nothing. */
  whyNot(frame: BoardFrame<Game>, attempt: Route, t: Words): string | null;
  /** The square that is meant when the piece at `from` is put on `to`, if that is another: a king on its rook castles. */
  landingFor?(view: Game['view'], from: Square, to: Square): Square | null;
  /** Where legal moves share a route, a picker shows this kind of piece for each. Its target is `choice-<kind>`. */
  choiceOf?(move: Game['move']): string;
}

export function pictureOf(art: PieceArt, { seat, kind }: Piece): string {
  const url = art[seat][kind];
  if (url === undefined) throw new Error(`There is no picture of the piece ${kind}.`);
  return url;
}

/** A player's strip: the pieces that they have taken, and `text` to say the same in words. */
export const capturedDetail = (art: PieceArt, taken: readonly Piece[], text: string): SideDetail => ({
  text,
  pictures: taken.map((piece) => pictureOf(art, piece)),
});
