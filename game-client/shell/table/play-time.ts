import { READ_EVERY, stopwatch } from '../../../engine/core/stopwatch.js';

/** A save holds no negative time, and a resumed turn began before the page did. */
const START = 2 ** 40;

/** Without a clock, a stall that goes uncounted costs nobody anything, so the page is woken less often. */
const READ_UNTIMED_EVERY = 1000;

const running = stopwatch(() => performance.now());

/** What local game clocks go by. Neither setting the device's date nor its sleep moves it. */
export const playTime = (): number => START + running();

/** It moves only while it is kept going, which lasts until the returned function is called. */
export function keepPlayTime(isTimed: boolean): () => void {
  const timer = setInterval(running, isTimed ? READ_EVERY : READ_UNTIMED_EVERY);
  return () => clearInterval(timer);
}
