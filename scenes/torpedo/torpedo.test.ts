import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { torpedo } from '../../engine/arcade/torpedo/rules.js';
import { LANES, SHIPS } from '../../engine/arcade/torpedo/sea.js';
import { range } from '../../engine/core/lists.js';
import { Aftermath, BURST_MS } from './aftermath.js';
import { Helm } from './helm.js';
import { layOut } from './layout.js';
import { footOf, glimpse, project, projectTorpedo, REACH, reachAt, slantOf } from './projection.js';

const SIZES = [
  [360, 590],
  [390, 794],
  [590, 360],
  [794, 390],
  [600, 910],
  [760, 750],
  [1280, 750],
  [1920, 1010],
  [3840, 2020],
].map(([width, height]) => ({ width, height }));
const BEARINGS = range(41).map((step) => step * 10 - 200);
const IDLE = torpedo.firstInput;

/** A tick before a torpedo on `bearing` gets to the lane of a ship that will then be at `x`. */
function closingIn(kind, bearing, x) {
  const ship = { id: 1, kind, x: x - 3, dir: 1, speed: 3, zig: 9, sinking: null };
  const run = LANES[SHIPS[kind].lane].run - 1;
  return { ...torpedo.createRun('standard', 1), nextId: 2, ships: [ship], torpedo: { bearing, run } };
}

describe.each(Object.keys(SHIPS))('the %s', (kind) => {
  const { halfWidth, lane } = SHIPS[kind];

  test('is drawn as long as the rules make it', () => {
    expect(readFileSync(`assets/art/torpedo/${kind}.svg`, 'utf8')).toContain(
      `viewBox="0 0 ${2 * halfWidth} `,
    );
  });

  test('is hit when the torpedo is seen to meet its hull, and only then', () => {
    const wrong = [];
    let hits = 0;
    for (const { lens } of [SIZES[1], SIZES[7]].map(layOut)) {
      for (const bearing of BEARINGS) {
        for (let off = -halfWidth - 3; off <= halfWidth + 3; off++) {
          const before = closingIn(kind, bearing, Math.trunc((bearing * LANES[lane].factor) / 10_000) + off);
          const { state } = torpedo.tick(before, { turn: 1, fire: false });
          const seen = glimpse(before, state, 1);
          const head = projectTorpedo(lens, seen.bearing, seen.torpedo);
          const ship = project(lens, seen.bearing, seen.ships[0].x, REACH[lane]);
          const clearance = Math.abs(head.x - ship.x) / lens.scale - halfWidth;
          const isHit = state.score > 0;
          hits += Number(isHit);
          // The rules round a course to a whole tenth of a degree, so half a tenth is as near as a picture can get.
          const agrees = isHit ? clearance < 0.501 : clearance > 0.499;
          if (!agrees || Math.abs(head.y - ship.y) > 1e-6) wrong.push({ bearing, off, isHit, clearance });
        }
      }
    }
    expect(wrong).toEqual([]);
    expect(hits).toBe(2 * BEARINGS.length * (2 * halfWidth + 1));
  });
});

test('a torpedo runs straight along the dial’s needle, slowing but never stopping', () => {
  const { lens } = layOut(SIZES[6]);
  const foot = footOf(lens);
  for (const run of range(LANES.far.run)) {
    const { x, y } = projectTorpedo(lens, -130, { bearing: -130, run: run + 1 });
    expect(Math.atan2(x - foot.x, foot.y - y)).toBeCloseTo(slantOf(lens, -130));
    expect(reachAt(run + 1) - reachAt(run)).toBeGreaterThan(0.005);
  }
});

test('nothing jumps from the end of one tick to the start of the next, through both rounds', () => {
  const states = [torpedo.createRun('standard', 2027)];
  while (!states.at(-1).over)
    states.push(torpedo.tick(states.at(-1), torpedo.autopilot(states.at(-1))).state);
  expect(states.at(-1).round).toBe(2);
  const jumps = range(states.length - 3).filter((tick) => {
    const end = glimpse(states[tick], states[tick + 1], 1);
    const start = glimpse(states[tick + 1], states[tick + 2], 0);
    const moved = ({ id, x, sunk }) =>
      end.ships.some((ship) => ship.id === id && (ship.x !== x || ship.sunk !== sunk));
    const leapt = states[tick + 1].torpedo && start.torpedo.run !== end.torpedo.run;
    return start.bearing !== end.bearing || start.ships.some(moved) || leapt;
  });
  expect(jumps).toEqual([]);
});

test('the ship that a run’s last torpedo hits still goes down, though the ticks have stopped', () => {
  const before = { ...closingIn('cargo', 0, 10), torpedoesLeft: 0 };
  const { state, cues } = torpedo.tick(before, IDLE);
  expect(state.over).toBe(true);
  const aftermath = new Aftermath();
  aftermath.begin(cues[0].ship, cues[0].course, 0);
  aftermath.pass(BURST_MS / 2);
  expect(aftermath.dress(glimpse(before, state, 1))).toMatchObject({
    ships: [{ sunk: 0.5 }],
    wake: { run: LANES.mid.run, ticksSinceEnd: 12 },
  });
  aftermath.pass(BURST_MS / 2);
  expect(aftermath.isPlaying).toBe(false);
});

test.each(SIZES)(
  'at $width by $height the controls are whole, apart, thumb-sized and clear of the lanes',
  (size) => {
    const { left, right, fire, pause, fullScreen, hud, lens, dial } = layOut(size);
    const lanes = { ...lens, y: lens.horizon, height: project(lens, 0, 0, REACH.near).y - lens.horizon };
    const gyro = {
      x: dial.x - dial.radius,
      y: dial.y - dial.radius,
      width: 2 * dial.radius,
      height: dial.radius * 1.4,
    };
    const parts = [left, right, fire, pause, fullScreen, hud, lanes, gyro];
    const overlaps = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    for (const part of parts) {
      expect(parts.filter((other) => overlaps(part, other))).toEqual([part]);
      expect(
        Math.min(part.x, part.y, size.width - part.x - part.width, size.height - part.y - part.height),
      ).toBeGreaterThanOrEqual(0);
    }
    for (const { width } of [left, right, fire, pause, fullScreen]) expect(width).toBeGreaterThanOrEqual(44);
  },
);

describe('the helm', () => {
  const settle = (helm, from) => range(60).reduce((bearing) => bearing + 10 * helm.read(bearing).turn, from);

  test('gives one tick of fire for a press, however long or short', () => {
    const helm = new Helm();
    helm.buttons.press('fire', 'key');
    expect([helm.read(0).fire, helm.read(0).fire]).toEqual([true, false]);
  });

  test('follows a drag to the nearest degree, and comes straight back from the stop', () => {
    const helm = new Helm();
    helm.grip(0);
    helm.drag(-74, 0);
    expect(settle(helm, 0)).toBe(70);
    helm.drag(-900, 70);
    helm.drag(30, 70);
    expect(settle(helm, 70)).toBe(170);
  });

  test('lets an arrow take over from a drag', () => {
    const helm = new Helm();
    helm.drag(-150, 0);
    helm.buttons.press('left', 'key');
    helm.buttons.release('key');
    expect(settle(helm, 0)).toBe(-10);
  });
});
