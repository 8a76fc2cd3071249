import type { Stroke } from '../../engine/turns/sketch/strokes.js';
import type { SketchEvent, SketchMove, SketchOptions, SketchView } from '../../engine/turns/sketch/types.js';
import type { Rect, Size } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import type { Words } from '../stage/services.js';
import type { Target } from '../stage/targets.js';
import type { BoardFrame } from '../turns/board-scene.js';
import type { FaceSquare } from '../turns/faces.js';

export interface Sketch {
  options: SketchOptions;
  view: SketchView;
  move: SketchMove;
  event: SketchEvent;
}

export type Frame = BoardFrame<Sketch>;

export interface Setting {
  readonly frame: Frame;
  readonly t: Words;
  readonly size: Size;
  readonly dark: boolean;
}

export interface Paper {
  readonly rect: Rect;
  readonly strokes: readonly Stroke[];
}

/** One of the game's screens. */
export interface Page {
  /** Paints all but the ink and the countdown. */
  readonly paint: (pen: Pen) => void;
  readonly papers: readonly Paper[];
  /** Where the table lays the players' faces. */
  readonly faces?: readonly FaceSquare[];
  /** The cursor starts on the first. */
  readonly targets: readonly Target[];
  /** The place for the countdown. */
  readonly clock: Rect | null;
}
