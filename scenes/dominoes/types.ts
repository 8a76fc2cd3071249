import type { Seat } from '../../engine/turns/contract.js';
import type {
  DominoesEvent,
  DominoesMove,
  DominoesOptions,
  DominoesView,
} from '../../engine/turns/dominoes/types.js';
import type { Words } from '../stage/services.js';
import type { Target } from '../stage/targets.js';
import type { BoardFrame } from '../turns/board-scene.js';
import type { Sprite } from './sprites.js';
import type { Zones } from './zones.js';

export interface Dominoes {
  options: DominoesOptions;
  view: DominoesView;
  move: DominoesMove;
  event: DominoesEvent;
}

export type Frame = BoardFrame<Dominoes>;

export interface Setting {
  readonly frame: Frame;
  readonly zones: Zones;
  readonly t: Words;
}

/** What to draw, and what can be chosen or read out. */
export interface Arrangement {
  readonly sprites: readonly Sprite[];
  readonly targets: readonly Target[];
}

export const joined = (...parts: readonly Arrangement[]): Arrangement => ({
  sprites: parts.flatMap(({ sprites }) => sprites),
  targets: parts.flatMap(({ targets }) => targets),
});

/** The seat at the bottom of the screen. */
export const nearSeat = ({ viewer }: DominoesView): Seat => viewer ?? 0;
