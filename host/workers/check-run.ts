import { arcadeGames, findArcadeGame } from '../../engine/arcade/registry.js';
import { parseRecording, replay, type Outcome } from '../../engine/arcade/replay.js';
import { RuleError } from '../../engine/core/rule-error.js';

export interface CheckedRun extends Outcome {
  game: string;
  variant: string;
  /** The log is JSON, with only what the rules read. */
  replay: { seed: number; log: string };
}

/** A worker's task: the score is whatever the seed and the log replay to. */
export function checkRun(sent: { game: string; variant: unknown; seed: unknown; log: unknown }): CheckedRun {
  const game = findArcadeGame(sent.game);
  if (!game) {
    throw new RuleError(
      'unknown-game',
      `The game must be one of ${arcadeGames.map(({ id }) => id).join(', ')}.`,
    );
  }
  const recording = parseRecording(game, sent);
  const { variant, seed, log } = recording;
  return { game: game.id, variant, ...replay(game, recording), replay: { seed, log: JSON.stringify(log) } };
}
