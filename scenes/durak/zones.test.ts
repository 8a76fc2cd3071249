import { describe, expect, test } from '@jest/globals';
import { overlapOf } from '../stage/geometry.js';
import { boutPlaces, handBerths, INDEX_SHARE, rectOf, zonesFor } from './zones.js';

/** The board's size on a small phone, upright and sideways, on a laptop and on a TV. */
const BOARDS = [
  { width: 360, height: 444 },
  { width: 526, height: 390 },
  { width: 876, height: 784 },
  { width: 1340, height: 1056 },
];

const shrunk = ({ x, y, width, height }) => ({
  x: x + 0.1,
  y: y + 0.1,
  width: width - 0.2,
  height: height - 0.2,
});

describe.each(BOARDS)('on a board of $width by $height', (board) => {
  test.each([1, 6, 12, 20, 30])('%i cards, six pairs and six seats all lie apart and in sight', (held) => {
    const zones = zonesFor(board, 6, held);
    const rects = [
      ...handBerths(zones, held).map(({ rect }) => rect),
      ...boutPlaces(zones, 6).map(({ rect }) => rect),
      ...[...zones.seats, zones.button, rectOf(zones.stock), rectOf(zones.discards)],
    ].map(shrunk);
    for (const [index, rect] of rects.entries()) {
      expect(rects.slice(index + 1).filter((other) => overlapOf(rect, other))).toEqual([]);
      expect(
        Math.min(rect.x, rect.y, board.width - rect.x - rect.width, board.height - rect.y - rect.height),
      ).toBeGreaterThan(0);
    }
  });

  test('each of twenty cards shows its rank and suit', () => {
    for (const { pose, rect } of handBerths(zonesFor(board, 2, 20), 20)) {
      expect(pose.unit).toBeGreaterThanOrEqual(54);
      expect(rect.width).toBeGreaterThanOrEqual(pose.unit * INDEX_SHARE);
    }
  });
});
