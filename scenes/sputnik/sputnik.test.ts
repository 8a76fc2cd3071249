import { describe, expect, test } from '@jest/globals';
import { sputnik } from '../../engine/arcade/sputnik/rules.js';
import { barsOf, BEST, litBars, SCORE } from './digits.js';
import { layOut, onCanvas } from './layout.js';
import { isBlinking, litSegments } from './picture.js';
import { SEGMENTS } from './segments.js';
import { steer } from './steering.js';

const start = sputnik.createRun('B', 1);
const moment = (changes, rest = {}) => ({
  state: { ...start, ...changes },
  net: 0,
  caughtOn: null,
  best: 0,
  note: null,
  blinkOn: true,
  ...rest,
});
const lit = (prefix, ...args) => [...litSegments(moment(...args))].filter((id) => id.startsWith(prefix));

describe('the glass', () => {
  test('shows no leading zeros, and wraps after 9999', () => {
    expect(litBars(SCORE, 17)).toEqual(['score-2b', 'score-2c', 'score-3a', 'score-3b', 'score-3c']);
    expect(litBars(SCORE, 11_111)).toEqual(litBars(SCORE, 1111));
    expect(litBars(SCORE, 10_000)).toHaveLength(24);
  });

  test('blinks only the half alien', () => {
    expect(lit('half', { halves: 3 })).toEqual(['half-0', 'half-1', 'half-2']);
    expect(lit('half', { halves: 3 }, { blinkOn: false })).toEqual(['half-0', 'half-1']);
    expect([2, 3].map((halves) => isBlinking(moment({ halves })))).toEqual([false, true]);
  });

  test('shows the net where the player has it, ahead of the tick', () => {
    expect([...lit('net', {}, { net: 3 }), ...lit('robot', {}, { net: 3 })]).toEqual([
      'net-3',
      'robot-right',
    ]);
  });

  test('has a segment for all that runs show, and none that they never light', () => {
    const seen = new Set();
    for (let seed = 0; seed < 12; seed++) {
      for (let state = sputnik.createRun('B', seed); !state.over;) {
        const next = sputnik.tick(state, state.tick < 100 ? sputnik.autopilot(state) : seed % 4).state;
        const caughtOn = next.caught > state.caught ? next.net : null;
        for (const id of litSegments(moment((state = next), { net: state.net, caughtOn }))) seen.add(id);
      }
    }
    const others = new Set(['game-B', ...[SCORE, BEST].flatMap(barsOf).map(({ id }) => id)]);
    expect([...seen].filter((id) => !others.has(id)).sort()).toEqual(SEGMENTS.map(({ id }) => id).sort());
  });
});

test('letters name a rail by position, and arrows change its side or its height', () => {
  expect(['KeyQ', 'KeyA', 'KeyP', 'KeyL', 'KeyZ'].map((code) => steer(3, { code, action: null }))).toEqual([
    0,
    1,
    2,
    3,
    null,
  ]);
  expect(['left', 'right', 'up', 'down'].map((action) => steer(1, { code: null, action }))).toEqual([
    1, 3, 0, 1,
  ]);
});

describe.each([
  [360, 592],
  [390, 796],
  [795, 390],
  [600, 912],
  [1280, 752],
  [3840, 2020],
])('on a stage of %i by %i', (width, height) => {
  const layout = layOut({ width, height });
  const controls = [...Object.values(layout.small), ...layout.red.map(({ reach }) => reach)].map((area) =>
    onCanvas(layout, area),
  );
  const glass = onCanvas(layout, layout.glass);

  test('every control is on screen, fits a finger and lies clear of the others', () => {
    for (const a of controls) {
      expect(Math.min(a.width, a.height)).toBeGreaterThanOrEqual(44);
      expect(Math.min(a.x, a.y, width - a.x - a.width, height - a.y - a.height)).toBeGreaterThan(-0.01);
      const overlap = (b) =>
        Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y);
      expect([...controls, glass].filter((b) => b !== a && overlap(b) > 0.01)).toEqual([]);
    }
  });

  test('the glass has nearly the whole width upright, and most of the height sideways', () => {
    expect(height > width ? glass.width / width / 0.94 : glass.height / height / 0.6).toBeGreaterThan(1);
  });
});
