import { expect, test } from '@jest/globals';
import { inset, overlapOf } from '../stage/geometry.js';
import { FINGER } from '../stage/targets.js';
import { easelLayout, pictureLayout, wallLayout } from './layout.js';

/** What the table leaves to the board, from the smallest phone with eight players to a 4K TV. */
const SIZES = [
  [360, 362],
  [360, 388],
  [390, 592],
  [522, 384],
  [600, 708],
  [876, 784],
  [1400, 1058],
  [2800, 2110],
].map(([width, height]) => ({ width, height }));

function expectApart(size, rects) {
  const cores = rects.map((rect) => inset(rect, 0.01));
  const strays = cores.filter(
    ({ x, y, width, height }) => x < 0 || y < 0 || x + width > size.width || y + height > size.height,
  );
  const crossed = cores.filter((rect, index) =>
    cores.slice(0, index).some((other) => overlapOf(rect, other)),
  );
  expect([strays, crossed]).toEqual([[], []]);
}
const tooSmall = (rects) => rects.filter(({ width, height }) => Math.min(width, height) < FINGER - 0.01);

test.each(SIZES)(
  'at $width by $height all fits, a finger hits each control, and the paper is large',
  (size) => {
    const { tools, done, ...easel } = easelLayout(size);
    const { choices, ...picture } = pictureLayout(size);
    expectApart(size, [...tools, done, ...Object.values(easel)]);
    expectApart(size, [...choices, ...Object.values(picture)]);
    expect(tooSmall([...tools, done, ...choices])).toEqual([]);
    expect(easel.paper.width).toBeGreaterThan(0.8 * Math.min(size.width, size.height));
    for (const count of [3, 8, 24]) {
      const { cards, caption, clock } = wallLayout(size, count);
      expectApart(size, [...cards, caption, clock]);
      expect(tooSmall(cards)).toEqual([]);
    }
  },
);
