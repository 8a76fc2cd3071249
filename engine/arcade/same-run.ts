import type { ArcadeGame, Recording } from './contract.js';
import { essentialLog, stateAt, type ReplayedRun } from './replay.js';

/** Two people do not make this many first moves on the same ticks. */
const OPENING_ENTRIES = 3;

export type FinishedRun = Recording & Pick<ReplayedRun, 'ticks'>;

function scoringTicks(game: ArcadeGame, run: FinishedRun): Set<number> {
  const ticks = new Set<number>();
  let score = 0;
  stateAt(game, run, run.ticks, (state) => {
    if (game.scoreOf(state) > score) ticks.add(state.tick);
    score = game.scoreOf(state);
  });
  return ticks;
}

const openingOf = (game: ArcadeGame, { log, ticks }: FinishedRun): string =>
  JSON.stringify(essentialLog(game, log, ticks).slice(0, OPENING_ENTRIES));

/**
 * Whether one run is the other over again: taken up twice from a pause, so that they open alike, or copied with
 * changes that leave most of its points where they were. A shared seed alone does not make it so.
 */
export function isSameRun(game: ArcadeGame, first: FinishedRun, second: FinishedRun): boolean {
  if (first.variant !== second.variant || first.seed !== second.seed) return false;
  if (openingOf(game, first) === openingOf(game, second)) return true;
  const [ours, theirs] = [scoringTicks(game, first), scoringTicks(game, second)];
  const shared = [...ours].filter((tick) => theirs.has(tick));
  return shared.length > Math.max(ours.size, theirs.size) / 2;
}
