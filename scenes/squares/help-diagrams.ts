import type { HelpPage } from '../stage/help.js';
import { diagramPicture } from './diagram.js';
import type { PieceArt } from './game.js';
import type { Placement } from './squares.js';

/** A page of How to play: a position, of which ranks 4 to 8 are shown, and moves drawn on it. */
export interface HelpDiagram {
  readonly key: string;
  readonly fen: string;
  /** Legal moves, as `c3 e5 g7`. */
  readonly shown: readonly string[];
  /** Moves that the rules refuse. */
  readonly barred: readonly string[];
}

export const diagram = (key: string, fen: string, shown: string[], barred: string[] = []): HelpDiagram => ({
  key,
  fen,
  shown,
  barred,
});

const routesOf = (moves: readonly string[]) => moves.map((move) => move.split(' '));

export const helpPages = (
  art: PieceArt,
  diagrams: readonly HelpDiagram[],
  read: (fen: string) => Placement,
): HelpPage[] =>
  diagrams.map(({ key, fen, shown, barred }) => ({
    key,
    // The table asks for the pages after every move, and a picture is needed only when its page is open.
    get picture() {
      return diagramPicture(art, { placement: read(fen), shown: routesOf(shown), barred: routesOf(barred) });
    },
  }));
