import type { TacticsGame } from '../../engine/puzzles/tactics/rules.js';
import { diagramPicture } from '../squares/diagram.js';
import type { PieceArt } from '../squares/game.js';
import type { Placement } from '../squares/squares.js';
import type { HelpPage } from '../stage/help.js';

/** Tactics are solved on the turn game's own board, so they add only their rules and their help. */
export interface TacticsLook {
  readonly game: TacticsGame;
  readonly help: readonly HelpPage[];
}

/** Both pages show one position, with its `right` move and then a `wrong` one too, as `d5 c7`. */
export function tacticsHelp(art: PieceArt, placement: Placement, right: string, wrong: string): HelpPage[] {
  const page = (key: string, barred: string[][]) => ({
    key,
    words: 'tactics',
    picture: diagramPicture(art, { placement, shown: [right.split(' ')], barred }),
  });
  return [page('solve', []), page('rating', [wrong.split(' ')])];
}
