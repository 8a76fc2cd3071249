import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { centreOf } from '../stage/geometry.js';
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
  const property = fc.property(
    side,
    side,
    count,
    fc.integer({ min: 2, max: 4 }),
    (width, height, held, players) => {
      const zones = zonesFor({ width, height }, Math.max(1, Math.min(width, height) / 750), players);
      const near = nearBerths(zones, held).map(({ rect }) => rect);
      // With pairs there is only a Pass button, which may lie over the hand.
      const pile = players === 4 ? [] : [zones.boneyard];
      const felt = {
        x: zones.rim,
        y: zones.rim,
        width: width - 2 * zones.rim,
        height: height - 2 * zones.rim,
      };
      return (
        [...near, ...zones.farHands, zones.boneyard, zones.line].every((rect) => within(felt, rect)) &&
        zones.farHands.every((hand) =>
          rowOfTiles(hand, held, 'overlap').every((pose) => within(hand, rectOf(pose))),
        ) &&
        apart([...near, ...pile, ...zones.farHands]) &&
        apart([zones.line, zones.nearHand, ...zones.farHands, ...pile, zones.caption])
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('on the smallest phone, each tile of a dealt hand is a finger wide', () => {
  const berths = nearBerths(zonesFor({ width: 360, height: 396 }, 1, 2), 7);
  expect(Math.min(...berths.map(({ rect }) => rect.width))).toBeGreaterThanOrEqual(44);
});

test.each([
  [360, 396],
  [520, 380],
  [1400, 1040],
])(
  'on a table of %i by %i the partner sits opposite, between the next seat and the last',
  (width, height) => {
    const { farHands, line } = zonesFor({ width, height }, 1, 4);
    const [left, partner, right] = farHands.map(centreOf);
    expect(partner.x).toBeCloseTo(width / 2);
    expect([left.x < partner.x, right.x > partner.x, partner.y < Math.min(left.y, right.y, line.y)]).toEqual([
      true,
      true,
      true,
    ]);
  },
);
