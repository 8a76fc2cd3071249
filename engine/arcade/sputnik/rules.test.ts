import { expect, test } from '@jest/globals';
import { sputnik } from './rules.js';

const at = (changes) => ({ ...sputnik.createRun('A', 1), ...changes });
const landing = {
  sputniks: [
    { rail: 2, step: 4 },
    { rail: 1, step: 1 },
  ],
};
const kinds = ({ cues }) => cues.map(({ kind }) => kind);

test('the first draw times Belka', () => {
  expect(sputnik.createRun('A', 1)).toMatchObject({ rng: 1831565814, belka: { out: false, ticks: 43 } });
});

test('the net may jump to a rail on the very tick that a sputnik lands', () => {
  const ticked = sputnik.tick(at(landing), 2);
  expect(ticked.state).toMatchObject({ caught: 1, halves: 0, sputniks: [{ rail: 1, step: 2 }] });
  expect(kinds(ticked)).toEqual(['catch']);
});

test.each([
  [false, 2],
  [true, 1],
])('with Belka out: %s, a crash costs %i halves, clears the rails and draws nothing', (out, halves) => {
  const before = at({ ...landing, belka: { out, ticks: 1 } });
  const { rng, belka } = before;
  expect(sputnik.tick(before, 0).state).toMatchObject({
    halves,
    sputniks: [],
    crash: { side: 'right', step: 0 },
    rng,
    belka,
  });
});

test.each([
  [5, false],
  [6, true],
  [7, true],
])('with %i halves, over is %s once the alien has run its four ticks', (halves, over) => {
  let state = at({ halves, crash: { side: 'left', step: 0 } });
  for (let tick = 0; tick < 4; tick++) {
    expect([state.over, sputnik.periodOf(state)]).toEqual([false, 240]);
    state = sputnik.tick(state, 0).state;
  }
  expect(state).toMatchObject({ crash: null, over });
});

test.each([
  [199, 0],
  [499, 0],
  [299, 5],
  [10_199, 5],
])('a catch after %i leaves %i of five halves', (caught, halves) => {
  expect(sputnik.tick(at({ ...landing, caught, halves: 5 }), 2).state.halves).toBe(halves);
});

test.each([
  ['A', 0, 620],
  ['A', 99, 382],
  ['A', 100, 580],
  ['B', 0, 460],
  ['B', 99, 222],
  ['B', 199, 210],
  ['A', 5000, 210],
])('Game %s at %i waits %i ms', (variant, caught, ms) => {
  expect(sputnik.periodOf(at({ variant, caught }))).toBe(ms);
});

test.each([
  ['A', 4],
  ['B', 5],
])('Game %s has up to %i in flight, and never two on one step', (variant, most) => {
  let state = sputnik.createRun(variant, 3);
  const counts = new Set();
  while (state.tick < 600) {
    state = sputnik.tick(state, sputnik.autopilot(state)).state;
    expect(new Set(state.sputniks.map(({ step }) => step)).size).toBe(state.sputniks.length);
    counts.add(state.sputniks.length);
  }
  expect([Math.max(...counts), state.halves]).toEqual([most, 0]);
});
