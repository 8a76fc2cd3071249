import { describe, expect, test } from '@jest/globals';
import { Buttons } from './buttons.js';
import { MAX_LOG_ENTRIES } from './contract.js';
import { arcadeGames } from './registry.js';
import { parseRecording, replay } from './replay.js';
import { MAX_CATCH_UP_MS, playbackOf, RunLoop, WAIT_DEAF_MS, WAIT_SHOWN_MS } from './run-loop.js';
import { sputnik } from './sputnik/rules.js';
import { knownRuns } from './testing/runs.js';
import { torpedo } from './torpedo/rules.js';

const live = (game, read) =>
  new RunLoop(game, { live: true, read }, { variant: game.variants[0], seed: 11, log: [] });
function advanceUntil(loop, done, frameMs = 50) {
  let elapsed = 0;
  for (; !done(); elapsed += frameMs) loop.advance(frameMs);
  return elapsed;
}

describe.each(arcadeGames)('$id', (game) => {
  const tiring = (state) =>
    state.tick < 900 || game.isWaiting?.(state) ? game.autopilot(state) : game.firstInput;
  function playAt(hertz) {
    const loop = live(game, tiring);
    const ms = advanceUntil(loop, () => loop.state.over, 1000 / hertz);
    return { ms, recording: loop.recording, state: loop.state };
  }

  test('plays the same run in the same time at 30 and 144 Hz, and its log replays to it', () => {
    const [slow, fast] = [playAt(30), playAt(144)];
    expect({ ...slow, ms: 0 }).toEqual({ ...fast, ms: 0 });
    expect(Math.abs(slow.ms - fast.ms)).toBeLessThan(34);
    expect(replay(game, slow.recording)).toEqual({ score: game.scoreOf(slow.state), ticks: slow.state.tick });
    expect(game.scoreOf(slow.state)).toBeGreaterThan(100);
  });

  test('goes on from a saved tick as if it had never stopped', () => {
    const first = live(game, tiring);
    advanceUntil(first, () => first.state.tick >= 200);
    const second = new RunLoop(game, { live: true, read: tiring }, first.recording, first.state.tick);
    advanceUntil(second, () => second.state.over);
    expect(second.recording).toEqual(playAt(30).recording);
  });
});

test.each(knownRuns)(
  'shows a stored $game.id run to its $score points',
  ({ game, recording, score, ticks }) => {
    const loop = new RunLoop(game, playbackOf(game, recording), recording);
    advanceUntil(loop, () => loop.state.over, 1000);
    expect([game.scoreOf(loop.state), loop.state.tick]).toEqual([score, ticks]);
  },
);

test('tells how far it is between two ticks, and catches up on late frames within a limit', () => {
  const loop = live(torpedo, () => torpedo.firstInput);
  loop.advance(170);
  expect([loop.previous.tick, loop.state.tick, loop.fraction, loop.msToNextTick]).toEqual([2, 3, 0.4, 30]);
  loop.advance(60_000);
  expect(loop.state.tick).toBe(3 + MAX_CATCH_UP_MS / 50);
});

test('a tap between two ticks counts for one tick, and a held button until its last holder lets go', () => {
  const buttons = new Buttons();
  const loop = live(torpedo, () => ({
    turn: buttons.takeHeld('right') ? 1 : 0,
    fire: buttons.takePress('fire'),
  }));
  buttons.press('fire', 'space');
  buttons.press('right', 'arrow');
  buttons.release('arrow');
  loop.advance(100);
  buttons.press('right', 'arrow');
  buttons.press('right', 'finger');
  buttons.release('arrow');
  loop.advance(150);
  buttons.release('finger');
  loop.advance(100);
  const entry = (tick, turn, fire = false) => [tick, { turn, fire }];
  expect(loop.recording.log).toEqual([entry(0, 1, true), entry(1, 0), entry(2, 1), entry(5, 0)]);
});

describe('between rounds', () => {
  function atTheCard() {
    const hands = { input: null };
    const loop = live(torpedo, (state) => hands.input ?? torpedo.autopilot(state));
    advanceUntil(loop, () => loop.state.phase === 'bonus');
    return { loop, hands, waiting: loop.state };
  }

  test('the clock is held for as long as the player likes', () => {
    const { loop, hands, waiting } = atTheCard();
    hands.input = { turn: 1, fire: false };
    for (let second = 0; second < 60; second++) loop.advance(1000);
    expect([loop.state, loop.previous]).toEqual([waiting, waiting]);
  });

  test('fire is ignored at first', () => {
    const { loop, waiting } = atTheCard();
    expect(advanceUntil(loop, () => loop.state.round === 2)).toBe(WAIT_DEAF_MS + 50);
    expect(loop.state.tick).toBe(waiting.tick + 1);
  });

  test('a replay cuts a long wait short', () => {
    const { recording } = knownRuns[4];
    const loop = new RunLoop(torpedo, playbackOf(torpedo, recording), recording);
    advanceUntil(loop, () => loop.state.phase === 'bonus');
    expect(advanceUntil(loop, () => loop.state.round === 2)).toBe(WAIT_SHOWN_MS + 50);
  });
});

test('a flawless run ends when its log is full, as a run that a host accepts', () => {
  const loop = live(sputnik, sputnik.autopilot);
  advanceUntil(loop, () => loop.state.over, 1000);
  expect(loop.recording.log).toHaveLength(MAX_LOG_ENTRIES);
  expect(JSON.stringify(loop.recording).length).toBeLessThan(500 * 1024);
  expect(replay(sputnik, parseRecording(sputnik, loop.recording)).score).toBe(loop.state.caught);
  expect(loop.state.caught).toBeGreaterThan(9999);
});
