import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { rectOf } from './layout.js';
import { nearBerths, rowOfTiles, zonesFor } from './zones.js';

const TINY = 1e-6;
/** Seven dealt, and the whole boneyard drawn. */
const LARGEST_HAND = 21;

const shared = (a, b, start, size) =>
  Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
const overlap = (a, b) => shared(a, b, 'x', 'width') > TINY && shared(a, b, 'y', 'height') > TINY;
const within = (outer, rect) =>
  shared(outer, rect, 'x', 'width') > rect.width - TINY &&
  shared(outer, rect, 'y', 'height') > rect.height - TINY;
const apart = (rects) =>
  rects.every((rect, index) => !rects.slice(index + 1).some((other) => overlap(rect, other)));

test('on any screen, with any hand, everything is on the felt and nothing covers anything else', () => {
  const side = fc.integer({ min: 280, max: 3000 });
  const count = fc.integer({ min: 1, max: LARGEST_HAND });
  const property = fc.property(side, side, count, (width, height, held) => {
    const zones = zonesFor({ width, height }, Math.max(1, Math.min(width, height) / 750));
    const near = nearBerths(zones, held).map(({ rect }) => rect);
    const far = rowOfTiles(zones.farHand, held, 'overlap').map(rectOf);
    const felt = { x: zones.rim, y: zones.rim, width: width - 2 * zones.rim, height: height - 2 * zones.rim };
    return (
      [...near, zones.boneyard, zones.line].every((rect) => within(felt, rect)) &&
      far.every((rect) => within(zones.farHand, rect)) &&
      apart([...near, zones.boneyard, zones.farHand]) &&
      apart([zones.line, zones.nearHand, zones.farHand, zones.boneyard, zones.caption])
    );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('on the smallest phone, each tile of a dealt hand is a finger wide', () => {
  const berths = nearBerths(zonesFor({ width: 360, height: 396 }, 1), 7);
  expect(Math.min(...berths.map(({ rect }) => rect.width))).toBeGreaterThanOrEqual(44);
});
