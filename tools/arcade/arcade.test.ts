import { expect, test } from '@jest/globals';
import { sputnik } from '../../engine/arcade/sputnik/rules.js';
import { knownRuns } from '../../engine/arcade/testing/runs.js';
import { checkRun } from './check-runs.js';
import { frameTimes } from './frame-times.js';

const { recording, score, ticks } = knownRuns[2];
const first = sputnik.createRun(recording.variant, recording.seed);
const faultsOf = (changes) =>
  checkRun({ game: 'sputnik', ...recording, score, ticks, checkpoints: [first], ...changes }).faults;

test('the replay command names each field that differs, and a run that it cannot read', () => {
  expect(faultsOf({})).toEqual([]);
  expect(faultsOf({ score: 71, checkpoints: [{ ...first, net: 2 }] })).toEqual([
    'tick 0: net is 0, expected 2',
    'end: score is 70, expected 71',
  ]);
  expect(faultsOf({ variant: 'C' })).toEqual(['The variant must be one of A, B.']);
  expect(faultsOf({ game: 'pong' })).toEqual(['There is no such arcade game.']);
});

test('a frame is charged with the timers before it, and with nested work once', () => {
  const event = (name, ms, length, tid = 1) => ({
    name,
    pid: 1,
    tid,
    ts: ms * 1000,
    dur: length * 1000,
    tdur: length * 500,
  });
  const trace = [
    event('FireAnimationFrame', 10, 4),
    event('FunctionCall', 10, 3),
    event('TimerFire', 0, 2),
    event('PrePaint', 3, 1),
    event('TimerFire', 5, 9, 2),
    event('PrePaint', 15, 1),
    event('FireAnimationFrame', 26, 1),
    event('PrePaint', 28, 1),
  ];
  expect(frameTimes(trace)).toEqual([
    { cpuMs: 3, wallMs: 6 },
    { cpuMs: 0.5, wallMs: 1 },
  ]);
});
