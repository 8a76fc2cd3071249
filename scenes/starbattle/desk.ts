import type Phaser from 'phaser';
import type { StarBattleEvent, StarBattleMove } from '../../engine/turns/starbattle/index.js';
import type { StarBattleOptions, StarBattleState } from '../../engine/turns/starbattle/index.js';
import type { Size } from '../stage/geometry.js';
import type { Painter } from '../stage/painting.js';
import type { StageServices } from '../stage/services.js';
import type { Motion, Screen, Sheet } from '../stage/stage-scene.js';
import type { BoardFrame } from '../turns/board-scene.js';
import type { CraftArt } from './craft.js';

export interface StarBattle {
  options: StarBattleOptions;
  view: StarBattleState;
  move: StarBattleMove;
  event: StarBattleEvent;
}

export type Frame = BoardFrame<StarBattle>;
export type Image = Phaser.GameObjects.Image;

/** What the scene lends to the fleet editor and to the battle, which take turns on its canvas. */
export interface Desk {
  readonly services: StageServices;
  readonly art: CraftArt;
  frame(): Frame;
  screen(): Screen;
  stamp(name: string, size: Size, painter: Painter): Image;
  sheet(): Sheet;
  animate(motion: Motion): void;
  redraw(): void;
  changed(): void;
  moveCursor(id: string): void;
  play(move: StarBattleMove): Promise<boolean>;
}
