import type { ArcadeGame } from '../../engine/arcade/contract.js';
import { arcadeGames, findArcadeGame } from '../../engine/arcade/registry.js';
import { essentialLog, parseRecording, replay, type ReplayedRun } from '../../engine/arcade/replay.js';
import { isSameRun, type FinishedRun } from '../../engine/arcade/same-run.js';
import { RuleError } from '../../engine/core/rule-error.js';
import { fromJson } from '../db/json.js';

export interface CheckedRun extends ReplayedRun {
  game: string;
  variant: string;
  /** The log is JSON, with only what the rules read. */
  replay: { seed: number; log: string };
}

interface SentRun {
  game: string;
  variant: unknown;
  seed: unknown;
  log: unknown;
}

export function requireArcadeGame(id: string): ArcadeGame {
  const game = findArcadeGame(id);
  if (game) return game;
  throw new RuleError(
    'unknown-game',
    `The game must be one of ${arcadeGames.map(({ id }) => id).join(', ')}.`,
  );
}

/** The score is whatever the seed and the log replay to. */
export function checkRun(sent: SentRun): CheckedRun {
  const game = requireArcadeGame(sent.game);
  const recording = parseRecording(game, sent);
  const { variant, seed } = recording;
  const outcome = replay(game, recording);
  const log = JSON.stringify(essentialLog(game, recording.log, outcome.ticks));
  return { game: game.id, variant, ...outcome, replay: { seed, log } };
}

/** A worker's task. It also says, of each stored run on the same seed, whether this one repeats it. */
export function checkSentRun(
  sent: SentRun & { earlier: readonly { log: string; ticks: number }[] },
): CheckedRun & { repeats: boolean[] } {
  const run = checkRun(sent);
  const game = requireArcadeGame(run.game);
  const start = { variant: run.variant, seed: run.replay.seed };
  const played = (log: string, ticks: number): FinishedRun => ({ ...start, log: fromJson(log), ticks });
  const own = played(run.replay.log, run.ticks);
  return { ...run, repeats: sent.earlier.map(({ log, ticks }) => isSameRun(game, own, played(log, ticks))) };
}
