import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { contains } from '../stage/geometry.js';
import { crossingName } from './names.js';
import { crossingAt, fitViewport, pan, placeOf, reframe, reveal, zoom } from './viewport.js';

const window = { x: 20, y: 30, width: 330, height: 330 };
const point = (min, max) => fc.record({ x: fc.integer({ min, max }), y: fc.integer({ min, max }) });
const wandered = fc
  .array(fc.tuple(fc.double({ min: 0.3, max: 3, noNaN: true }), point(20, 350), point(-400, 400)), {
    maxLength: 6,
  })
  .map((steps) =>
    steps.reduce(
      (view, [factor, centre, by]) => pan(zoom(view, factor, centre), by),
      fitViewport(window, 30),
    ),
  );
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });

test('the grid covers its window after any zooming and panning', () => {
  check(wandered, ({ corner, cell }) => {
    expect(corner.x).toBeLessThanOrEqual(window.x);
    expect(corner.y + cell * 30).toBeGreaterThanOrEqual(window.y + window.height - 1e-6);
  });
});

test('a revealed crossing is in the window, and a tap there finds it', () => {
  check(wandered, point(0, 29), (view, crossing) => {
    const shown = reveal(view, crossing);
    expect(contains(window, placeOf(shown, crossing))).toBe(true);
    expect(crossingAt(shown, placeOf(shown, crossing))).toEqual(crossing);
  });
});

test('zooming in keeps the crossing under the fingers', () => {
  const fitted = fitViewport(window, 30);
  const centre = placeOf(fitted, { x: 8, y: 21 });
  const { x, y } = placeOf(zoom(fitted, 3, centre), { x: 8, y: 21 });
  expect([x, y]).toEqual([expect.closeTo(centre.x), expect.closeTo(centre.y)]);
});

test('rotation keeps the zoom and the middle', () => {
  const zoomed = zoom(fitViewport(window, 30), 3, { x: 150, y: 200 });
  const turned = reframe(zoomed, { x: 100, y: 0, width: 300, height: 300 });
  expect(turned.cell).toBeCloseTo(zoomed.cell);
  expect(crossingAt(turned, { x: 250, y: 150 })).toEqual(crossingAt(zoomed, { x: 185, y: 195 }));
});

test('columns go on past Z', () => {
  expect([0, 25, 26, 29].map((x) => crossingName({ x, y: 3 }))).toEqual(['A4', 'Z4', 'AA4', 'AD4']);
});

test('a turned grid has its first crossing at the bottom right, and still finds each one', () => {
  const upright = fitViewport({ x: 10, y: 20, width: 300, height: 300 }, 15);
  const turned = { ...upright, turned: true };
  expect(placeOf(turned, { x: 0, y: 0 })).toEqual(placeOf(upright, { x: 14, y: 14 }));
  expect(crossingAt(turned, placeOf(turned, { x: 3, y: 9 }))).toEqual({ x: 3, y: 9 });
});
