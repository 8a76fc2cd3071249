import { expect, test } from '@jest/globals';
import { frameTimes } from './frame-times.js';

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
