import type Phaser from 'phaser';
import type { Rect, Size } from '../stage/geometry.js';
import type { Painter } from '../stage/painting.js';
import type { Motion, Sheet } from '../stage/stage-scene.js';

export type Image = Phaser.GameObjects.Image;

/** The scene's drawing tools, lent to the parts of the board. They last for one layout. */
export interface Easel {
  readonly restScale: number;
  stamp(name: string, size: Size, painter: Painter): Image;
  sheet(area: Rect): Sheet;
  animate(motion: Motion): () => void;
}

export const DEPTH = { board: 0, mark: 1, letter: 2, piece: 3, overPiece: 4, moving: 5, picker: 6 } as const;

export const squareSize = (side: number): Size => ({ width: side, height: side });
