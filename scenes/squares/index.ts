import type { StageServices } from '../stage/services.js';
import type { TwoSeatTypes } from '../turns/board-scene.js';
import type { TurnsLook } from '../turns/look.js';
import { WOOD } from '../turns/materials.js';
import { pictureOf, type SquaresGame } from './game.js';
import { PiecePictures } from './piece-pictures.js';
import { SquaresScene } from './squares-scene.js';
import { BOARD_PREFERENCES, facingOf } from './themes.js';

/**
 * The part of a look that the 8×8 board supplies; spread it into the game's own. The board's sounds, which
 * the look's `cue` may name, are `squares.move`, `squares.capture` and `squares.crown`.
 */
export const onSquares = <Game extends TwoSeatTypes>(
  game: SquaresGame<Game>,
): Pick<
  TurnsLook<Game>,
  | 'createScene'
  | 'preload'
  | 'shape'
  | 'sideColours'
  | 'flips'
  | 'confirmsMoves'
  | 'preferences'
  | 'skin'
  | 'darkSkin'
  | 'facing'
  | 'pieceOn'
> => ({
  createScene: (services: StageServices) => new SquaresScene(services, game),
  preload: () => void new PiecePictures(game.art).load().catch(() => undefined),
  shape: 'square',
  sideColours: ['#fdf6e3', '#2a2320'],
  ...WOOD,
  flips: true,
  confirmsMoves: true,
  facing: facingOf,
  preferences: BOARD_PREFERENCES,
  pieceOn(view, square, t) {
    const piece = game.placement(view).get(square);
    return piece && { picture: pictureOf(game.art, piece), name: game.pieceName(piece, t) };
  },
});
