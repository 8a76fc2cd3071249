import { MAX_TICKS } from '../../engine/arcade/contract.js';
import { parseRecording, stateAt } from '../../engine/arcade/replay.js';
import { requireArcadeGame } from './check-run.js';

/** A worker's task: the milliseconds that a run took to play, without its pauses. */
export function timeRun(sent: { game: string }): number {
  const game = requireArcadeGame(sent.game);
  let ms = 0;
  stateAt(game, parseRecording(game, sent), MAX_TICKS, (state) => (ms += game.periodOf(state)));
  return Math.round(ms);
}
