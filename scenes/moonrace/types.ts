import type {
  MoonRaceEvent,
  MoonRaceMove,
  MoonRaceOptions,
  MoonRaceState,
} from '../../engine/turns/moonrace/rules.js';
import type { BoardFrame } from '../turns/board-scene.js';

export interface MoonRace {
  options: MoonRaceOptions;
  view: MoonRaceState;
  move: MoonRaceMove;
  event: MoonRaceEvent;
}

export type Frame = BoardFrame<MoonRace>;
