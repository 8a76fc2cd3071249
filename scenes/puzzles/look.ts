import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import type { HelpPage } from '../stage/help.js';
import type { IconName } from '../stage/icons.js';
import type { StageServices, Words } from '../stage/services.js';
import type { PuzzleScene } from './puzzle-scene.js';

/** A chapter of the reference card. A picture is the URL of one three wide by two high. */
export interface ReferenceChapter {
  readonly title: string;
  readonly entries: readonly { readonly title: string; readonly text: string; readonly picture: string }[];
}

/**
 * How a puzzle looks and reads. `scenes/<id>/index.ts` exports one as `look`. The page takes these from the
 * game's words: `levels.<id>.name`, `levels.<id>.about`, and `prompt`, the note on a fresh puzzle.
 */
export interface PuzzleLook<Puzzle = unknown, Work = unknown> {
  readonly game: PuzzleGame<Puzzle, Work>;
  createScene(services: StageServices): PuzzleScene<Puzzle, Work>;
  readonly help: readonly HelpPage[];
  /** Buttons of the game's own, beside Undo and Hint. Their words are `tools.<id>`. */
  readonly tools?: readonly { readonly id: string; readonly icon: IconName }[];
  /** A card that is always free to open. Its button's words are `reference`. */
  reference?(t: Words): readonly ReferenceChapter[];
}
