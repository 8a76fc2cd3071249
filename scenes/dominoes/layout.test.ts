import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { pick, seededRandom } from '../../engine/core/random.js';
import { EMPTY_LINE, endsFitting, extended } from '../../engine/turns/dominoes/line.js';
import { isDouble, TILES } from '../../engine/turns/dominoes/tiles.js';
import { distance } from '../stage/geometry.js';
import { layFinishedLine, layLine, rectOf, trackFor } from './layout.js';

const TINY = 1e-6;

/** A line at each step of its growth, for as long as any tile of the set fits. */
function grow(seed, leftShare) {
  const random = seededRandom(seed);
  const lines = [];
  let [line, unplayed, fitting] = [EMPTY_LINE, TILES, TILES];
  while (fitting.length > 0) {
    const wanted = random() < leftShare ? 'left' : 'right';
    const onWanted = fitting.filter((tile) => endsFitting(line, tile).includes(wanted));
    const tile = pick(random, onWanted.length > 0 ? onWanted : fitting);
    line = extended(line, tile, onWanted.length > 0 ? wanted : endsFitting(line, tile)[0]);
    lines.push(line);
    unplayed = unplayed.filter((other) => other !== tile);
    fitting = unplayed.filter((other) => endsFitting(line, other).length > 0);
  }
  return lines;
}

const side = fc.integer({ min: 120, max: 3800 });
const tables = fc
  .record({
    area: fc.record({ x: fc.nat(50), y: fc.nat(50), width: side, height: side }),
    maxUnit: fc.integer({ min: 20, max: 400 }),
    seed: fc.nat(),
    leftShare: fc.constantFrom(0, 0.2, 0.5, 0.8, 1),
  })
  .map(({ area, maxUnit, seed, leftShare }) => {
    const track = trackFor(area, maxUnit);
    const steps = grow(seed, leftShare).map((line) => ({ line, ...layLine(line, area, track) }));
    return { area, steps };
  });
const samples = fc.sample(tables, { seed: 1, numRuns: 200 });
const steps = samples.flatMap(({ area, steps }) => steps.map((step) => ({ area, ...step })));

/** The clear space between two rectangles; below zero where they overlap. */
const gapBetween = (a, b) =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

function halfOf({ x, y, unit, turns }, half) {
  const along = (half - 0.5) * unit;
  return { x: x + along * Math.cos((turns * Math.PI) / 2), y: y + along * Math.sin((turns * Math.PI) / 2) };
}

/** The numbers on the halves of a tile that lie against `other`. */
const numbersFacing = (tile, pose, other) =>
  tile.filter((_, half) => {
    const point = { ...halfOf(pose, half), width: 0, height: 0 };
    const rect = rectOf(other);
    const outside = (low, size, value) => Math.max(low - value, 0, value - low - size);
    const away = Math.hypot(outside(rect.x, rect.width, point.x), outside(rect.y, rect.height, point.y));
    return away < pose.unit * (0.5 + TINY);
  });

test('the samples reach the whole set, and grow from either end alone', () => {
  const full = steps.filter(({ line }) => line.tiles.length === 28).map(({ line }) => line.lead);
  expect(full).toEqual(expect.arrayContaining([0, 27]));
});

test('every tile and both slots lie inside the table', () => {
  const outside = steps.filter(({ area, poses, slots }) =>
    [...poses, slots.left, slots.right].map(rectOf).some(({ x, y, width, height }) => {
      const [across, down] = [x - area.x, y - area.y];
      return Math.min(across, down, area.width - across - width, area.height - down - height) < -TINY;
    }),
  );
  expect(outside).toEqual([]);
});

test('neighbours touch, and no other two tiles or slots come near each other', () => {
  const wrong = steps.filter(({ poses, slots, unit }) => {
    const rects = [slots.left, ...poses, slots.right].map(rectOf);
    return rects.some((rect, index) =>
      rects.slice(index + 1).some((later, skipped) => {
        const gap = gapBetween(rect, later) / unit;
        return skipped === 0 ? Math.abs(gap) > TINY : gap < 0.5 - TINY;
      }),
    );
  });
  expect(wrong).toEqual([]);
});

test('halves that touch show the same number', () => {
  const wrong = steps.filter(({ line: { tiles }, poses }) =>
    tiles.slice(1).some((tile, before) => {
      const facing = [
        numbersFacing(tiles[before], poses[before], poses[before + 1]),
        numbersFacing(tile, poses[before + 1], poses[before]),
      ];
      return facing.some((numbers) => numbers.length === 0 || numbers.some((number) => number !== tile[0]));
    }),
  );
  expect(wrong).toEqual([]);
});

test('a double lies crosswise to the tile that it was laid against', () => {
  const wrong = steps.filter(({ line: { tiles, lead }, poses }) =>
    tiles.some((tile, index) => {
      const inner = poses[index + Math.sign(lead - index)];
      return index !== lead && isDouble(tile) && (poses[index].turns - inner.turns) % 2 === 0;
    }),
  );
  expect(wrong).toEqual([]);
});

test('as the line grows, laid tiles keep their places in it, and it never grows back in size', () => {
  const fromLead = ({ origin, unit }, { x, y }) => ({ x: (x - origin.x) / unit, y: (y - origin.y) / unit });
  const jumps = samples.flatMap(({ steps }) =>
    steps.slice(1).filter((after, index) => {
      const before = steps[index];
      const added = after.line.lead > before.line.lead ? 0 : before.poses.length;
      const slot = added === 0 ? before.slots.left : before.slots.right;
      const expected = before.poses.toSpliced(added, 0, slot);
      const moved = after.poses.some((pose, place) =>
        place === added && isDouble(after.line.tiles[added])
          ? false
          : distance(fromLead(after, pose), fromLead(before, expected[place])) > TINY,
      );
      return moved || after.unit > before.unit + TINY;
    }),
  );
  expect(jumps).toEqual([]);
});

test.each([
  ['a small phone', 340, 290, 20],
  ['a phone on its side', 540, 190, 18],
  ['a tablet', 560, 520, 34],
  ['a laptop', 880, 440, 38],
])('on %s, twenty tiles stay large, and most plays move nothing', (_, width, height, least) => {
  const area = { x: 0, y: 0, width, height };
  const track = trackFor(area, 64);
  const hands = Array.from({ length: 40 }, (_, seed) =>
    grow(seed, 0.5)
      .slice(0, 20)
      .map((line) => layLine(line, area, track)),
  );
  const units = hands.map((layouts) => layouts.at(-1).unit).sort((a, b) => a - b);
  const still = hands.flatMap((layouts) =>
    layouts.slice(1).map(({ origin, unit }, index) => {
      return unit === layouts[index].unit && distance(origin, layouts[index].origin) === 0;
    }),
  );
  expect(units[20]).toBeGreaterThan(least);
  expect(still.filter(Boolean).length / still.length).toBeGreaterThan(0.7);
});

test('a finished line is laid anew to fill a low strip', () => {
  const track = trackFor({ width: 330, height: 260 }, 40);
  const strip = { x: 0, y: 0, width: 330, height: 90 };
  const line = grow(1, 0.8)[17];
  const { unit, poses } = layFinishedLine(line, strip, track);
  expect(unit).toBeGreaterThan(1.25 * layLine(line, strip, track).unit);
  const isInside = ({ x, y, width, height }) =>
    Math.min(x, y, strip.width - x - width, strip.height - y - height) > -TINY;
  expect(poses.map(rectOf).every(isInside)).toBe(true);
});
