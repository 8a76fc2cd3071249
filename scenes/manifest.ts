import type { ArcadeLook } from './arcade/look.js';
import type { PuzzleLook } from './puzzles/look.js';
import type { TacticsLook } from './tactics/look.js';
import type { CourseLook } from './turns/course-look.js';
import type { PositionEditor } from './squares/editor.js';
import type { TurnsLook } from './turns/look.js';

// The lobby imports every manifest, so everything heavier than an id sits behind `load`.

export interface TurnsManifest {
  readonly id: string;
  readonly kind: 'turns';
  /** The engine's manifest has a `challenge`. */
  readonly daily?: true;
  /** A move and its reply share one number, as in the game's notation. */
  readonly numbersPairs?: true;
  /** Files of assets/locales and assets/sounds that it shares with other games, loaded beside its own. */
  readonly shares?: readonly string[];
  readonly load: () => Promise<{ look: TurnsLook }>;
  /** Its positions can be set up by hand, and read and written as FEN. */
  readonly editor?: () => Promise<{ editor: PositionEditor }>;
  /** Present where the engine's manifest has `lessons`. */
  readonly course?: () => Promise<{ courseLook: CourseLook }>;
}

export interface ArcadeManifest {
  readonly id: string;
  readonly kind: 'arcade';
  /** The same as in its rules, for the lobby's board. */
  readonly variants: readonly string[];
  readonly load: () => Promise<{ look: ArcadeLook }>;
}

export interface PuzzleManifest {
  readonly id: string;
  readonly kind: 'puzzle';
  /** Its rules have a `gentleLevel`. */
  readonly gentle?: true;
  readonly load: () => Promise<{ look: PuzzleLook }>;
}

/** Puzzles that are solved on a turn game's own board. */
export interface TacticsManifest {
  readonly id: string;
  readonly kind: 'puzzle';
  /** The turn game's id. */
  readonly board: string;
  /** The value of its `rules` option, if it has one. */
  readonly rules?: string;
  readonly load: () => Promise<{ look: TacticsLook }>;
}

export type SceneManifest = TurnsManifest | ArcadeManifest | PuzzleManifest | TacticsManifest;
