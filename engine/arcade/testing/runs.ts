import { readFileSync } from 'node:fs';
import type { ArcadeGame, Recording } from '../contract.js';
import { findArcadeGame } from '../registry.js';
import { parseRecording, type ReplayedRun } from '../replay.js';

export interface KnownRun extends ReplayedRun {
  readonly game: ArcadeGame;
  readonly recording: Recording;
}

const { runs } = JSON.parse(readFileSync(new URL('../fixtures/runs.json', import.meta.url), 'utf8')) as {
  runs: (ReplayedRun & { game: string })[];
};

/**
 * In order: both pardons and an ending on half an alien; 2,602 catches; doubled, repeated and late entries; no shot
 * at all; exactly 1,500 and a long wait between rounds; a shot that rounding decides; fire held throughout; a bonus
 * won after the clock ran out.
 */
export const knownRuns: readonly KnownRun[] = runs.map((run) => {
  const game = findArcadeGame(run.game);
  if (!game) throw new Error(`The fixture names an unknown game, ${run.game}.`);
  return { game, recording: parseRecording(game, run), score: run.score, ticks: run.ticks };
});
