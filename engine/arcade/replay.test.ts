import { describe, expect, test } from '@jest/globals';
import { arcadeGames } from './registry.js';
import { logReader, parseRecording, replay, stateAt } from './replay.js';
import { sputnik } from './sputnik/rules.js';
import { knownRuns } from './testing/runs.js';
import { torpedo } from './torpedo/rules.js';

test.each(knownRuns)(
  '$game.id replays to $score points in $ticks ticks',
  ({ game, recording, score, ticks }) => {
    expect(replay(game, recording)).toEqual({ score, ticks });
  },
);

describe.each(arcadeGames)('$id', (game) => {
  const recording = { variant: game.variants[0], seed: 7, log: [] };

  test('a tick leaves the state before it untouched, and gives plain JSON', () => {
    let state = game.createRun(recording.variant, 7);
    while (state.tick < 400 && !state.over) {
      const before = JSON.stringify(state);
      const next = game.tick(state, game.autopilot(state)).state;
      expect(JSON.stringify(state)).toBe(before);
      state = next;
    }
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
    expect(game.scoreOf(state)).toBeGreaterThan(0);
  });

  test('an empty log ends, and a finished run takes no more ticks', () => {
    const end = stateAt(game, recording, Infinity);
    expect(game.tick(end, game.firstInput)).toEqual({ state: end, cues: [] });
  });
});

describe('a log', () => {
  const netAt = (log, tick) => stateAt(sputnik, { variant: 'A', seed: 1, log }, tick).net;

  test('entry t is first used by the tick from t to t + 1, and the last of a number counts', () => {
    expect(
      [2, 3, 4].map((tick) =>
        netAt(
          [
            [2, 1],
            [2, 3],
          ],
          tick,
        ),
      ),
    ).toEqual([0, 3, 3]);
  });

  test('keeps only what the rules read', () => {
    const sent = { variant: 'standard', seed: 0, score: 9, log: [[1e12, { turn: 1, fire: false, more: 1 }]] };
    expect(parseRecording(torpedo, sent)).toEqual({
      variant: 'standard',
      seed: 0,
      log: [[1e12, { turn: 1, fire: false }]],
    });
  });

  test.each([
    [sputnik, [[0]], 'entry 1 must be a list of 2'],
    [sputnik, [[0, 1, 2]], 'entry 1 must be a list of 2'],
    [sputnik, [[0.5, 1]], 'tick of log entry 1'],
    [sputnik, [[-1, 1]], 'tick of log entry 1'],
    [
      sputnik,
      [
        [0, 0],
        [1, 4],
      ],
      'input of log entry 2',
    ],
    [sputnik, [[0, '1']], 'input of log entry 1'],
    [torpedo, [[0, { turn: 1 }]], 'fire must be true or false'],
    [torpedo, [[0, { turn: 2, fire: true }]], 'turn must be one of'],
    [torpedo, [[0, null]], 'must be an object'],
  ])('names its fault (%#)', (game, log, cause) => {
    expect(() => parseRecording(game, { variant: game.variants[0], seed: 1, log })).toThrow(cause);
  });
});

test('a wait between rounds is skipped, and comes out as if it had been ticked through', () => {
  const { recording, ticks } = knownRuns[4];
  const inputAt = logReader(recording.log, torpedo.firstInput);
  let state = torpedo.createRun(recording.variant, recording.seed);
  let waitEnds;
  while (state.tick < ticks) {
    const waited = torpedo.isWaiting(state);
    state = torpedo.tick(state, inputAt(state.tick)).state;
    if (waited && state.tick % 50 === 0) expect(stateAt(torpedo, recording, state.tick)).toEqual(state);
    if (waited) waitEnds = state.tick;
  }
  expect(stateAt(torpedo, recording, ticks)).toEqual(state);

  let played = 0;
  const counting = { ...torpedo, tick: (...args) => (played++, torpedo.tick(...args)) };
  const left = { ...recording, log: recording.log.filter(([tick]) => tick < waitEnds - 1) };
  expect(() => replay(counting, left)).toThrow('still not over');
  expect(played).toBeLessThan(ticks);
});
