import type { Side } from '../../engine/turns/two-seats.js';
import type { Words } from '../stage/services.js';
import type { PieceArt } from './game.js';
import type { Piece, Placement } from './squares.js';

/** A position that is being set up, and need not be legal yet. */
export interface Arrangement {
  readonly placement: Placement;
  readonly toMove: Side;
  /** The ids of the rights that hold. */
  readonly rights: readonly string[];
  /** What its FEN counts besides, such as the move's number. */
  readonly counters?: readonly number[];
}

/** Something that the pieces alone do not tell, such as leave to castle. */
export interface Right {
  readonly id: string;
  /** Its words are `analysis:rights.<group>`. */
  readonly group: string;
  readonly label: string;
  readonly seat?: Side;
  /** Only one of its group can hold, and none does until it is chosen. Others hold as soon as they can. */
  readonly isExclusive?: boolean;
}

/** How positions of a game on the 8×8 board are set up. `scenes/<id>/editor.ts` exports one as `editor`. */
export interface PositionEditor<Options extends object = object, View extends object = object> {
  readonly art: PieceArt;
  pieceName(piece: Piece, t: Words): string;
  arrangementOf(view: View): Arrangement;
  /** Finds a FEN in pasted text. A `SetupError` says what is wrong with its form. */
  read(text: string, options: Options): Arrangement;
  write(arrangement: Arrangement, options: Options): string;
  /** The rights that these pieces allow. */
  rightsIn(arrangement: Arrangement): readonly Right[];
  /** Throws a `SetupError` for what the rules would accept as a start, but nobody could play. */
  check?(arrangement: Arrangement): void;
}
