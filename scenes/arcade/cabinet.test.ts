import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { sputnik } from '../../engine/arcade/sputnik/rules.js';
import { knownRuns } from '../../engine/arcade/testing/runs.js';
import { torpedo } from '../../engine/arcade/torpedo/rules.js';
import { Cabinet, RESUME_GRACE_MS } from './cabinet.js';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function switchedOn(game) {
  const cabinet = new Cabinet(game, () => 5);
  cabinet.setPower(true);
  return cabinet;
}

test('the demo plays for ever, and is never a run of the player’s', () => {
  const cabinet = switchedOn(sputnik);
  const first = cabinet.loop;
  const modes = new Set();
  cabinet.listen(() => modes.add(cabinet.mode));
  cabinet.pause();
  jest.advanceTimersByTime(10 * 60_000);
  expect(first.state.over && first.state.caught > 0).toBe(true);
  expect([[...modes], cabinet.isRunning]).toEqual([['demo'], true]);
});

test('presses at the same moments give the same log at 30 and 144 frames a second', () => {
  const logs = [33, 7].map((frameMs) => {
    const cabinet = switchedOn(torpedo);
    let turn = 0;
    cabinet.hands = () => ({ turn, fire: false });
    cabinet.start('standard');
    const frames = setInterval(() => cabinet.sync(), frameMs);
    for (let press = 0; press < 40; press++) {
      jest.advanceTimersByTime(73);
      cabinet.sync();
      turn = (press % 3) - 1;
    }
    clearInterval(frames);
    return cabinet.loop.recording.log;
  });
  expect(logs[0]).toHaveLength(39);
  expect(logs[0]).toEqual(logs[1]);
});

test('a hidden page pauses the run and sets no timer; the player resumes it, with a moment’s grace', () => {
  const cabinet = switchedOn(sputnik);
  cabinet.start('A');
  jest.advanceTimersByTime(620);
  cabinet.setPower(false);
  expect(jest.getTimerCount()).toBe(0);
  jest.advanceTimersByTime(60_000);
  cabinet.setPower(true);
  jest.advanceTimersByTime(60_000);
  expect([cabinet.paused, cabinet.state.tick]).toEqual([true, 1]);
  cabinet.resume();
  jest.advanceTimersByTime(RESUME_GRACE_MS + 619);
  expect(cabinet.state.tick).toBe(1);
  jest.advanceTimersByTime(1);
  expect(cabinet.state.tick).toBe(2);
});

test('a run ends as `over`, but a replay never does, at any speed', () => {
  const cabinet = switchedOn(sputnik);
  cabinet.start('B');
  jest.runAllTimers();
  expect(cabinet.mode).toBe('over');
  cabinet.watch(knownRuns[2].recording);
  cabinet.setSpeed(8);
  jest.advanceTimersByTime(10_000);
  expect([cabinet.mode, cabinet.state.over, cabinet.score]).toEqual(['watching', true, 70]);
});
