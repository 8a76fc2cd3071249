import { expect, test } from '@jest/globals';
import { essentialLog, stateAt } from './replay.js';
import { isSameRun } from './same-run.js';
import { knownRuns } from './testing/runs.js';

const finished = ({ recording, ticks }) => ({ ...recording, ticks });

test.each(knownRuns)('a run of $score ends the same from its essential log', ({ game, recording, ticks }) => {
  const log = essentialLog(game, recording.log, ticks);
  expect(stateAt(game, { ...recording, log }, ticks)).toEqual(stateAt(game, recording, ticks));
});

test.each(knownRuns)('a run of $score is the same as itself, and not on another seed', (known) => {
  const run = finished(known);
  expect(isSameRun(known.game, run, run)).toBe(true);
  expect(isSameRun(known.game, run, { ...run, seed: 77 })).toBe(false);
});
