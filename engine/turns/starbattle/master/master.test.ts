import { expect, test } from '@jest/globals';
import { range, sum } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { BERTHS, berthsLeft } from '../berths.js';
import { chartOf } from '../computer.js';
import { faultOf, indexOf, randomFleet, SQUARES, squaresOf } from '../fleet.js';
import { starbattle } from '../index.js';
import { EMPTY_SECTOR } from '../sector.js';
import { BerthSet } from './berth-set.js';
import { hiddenFleet } from './deploy.js';
import { FleetTally } from './fleets.js';
import { master } from './index.js';

/** Seat 0 fires at a small fleet, of which `wrecks` are destroyed. Squares that the rows leave out are misses. */
function viewWith(rows, wrecks = []) {
  const marks = range(10).map((y) => (rows[y] ?? '').padEnd(10, 'o').split(''));
  const vessels = wrecks.map((length, index) => ({ x: 0, y: 9 - index, length, horizontal: true }));
  for (const { x, y } of vessels) marks[y][x] = '#';
  const enemy = { ...EMPTY_SECTOR, placed: true, vessels, marks: marks.flat().join('') };
  return { fleet: 'small', sectors: [EMPTY_SECTOR, enemy], status: { kind: 'playing', turn: 0 } };
}

const shotsAt = (view) =>
  range(8).map((seed) => master.chooseMove(view, { random: seededRandom(seed), shouldStop: () => false }));

test('a craft rules out just the berths that the rules refuse beside it', () => {
  for (const { id, vessel } of BERTHS.filter((_, index) => index % 9 === 0)) {
    const free = new BerthSet(BERTHS);
    free.occupy(id);
    expect(BERTHS.map((other) => free.has(other.id))).toEqual(
      BERTHS.map((other) => faultOf(other.vessel, [vessel]) === null),
    );
  }
});

test.each([
  ['no hit', ['.....', '..o..', '.....', '...']],
  ['a hit', ['.x...', '..o..', '.....', '...']],
  ['hits on two craft', ['.x...', '..o..', '....x', '...']],
])('with %s, the tally agrees with a count of every fleet', (_, rows) => {
  const chart = chartOf(viewWith(rows, [2, 1]));
  const berths = berthsLeft(chart.sector, chart.afloat);
  const fleets = chart.afloat
    .reduce(
      (partial, length) =>
        partial.flatMap((laid) =>
          berths
            .filter(({ vessel }) => vessel.length === length && faultOf(vessel, laid) === null)
            .map(({ vessel }) => [...laid, vessel]),
        ),
      [[]],
    )
    .filter((fleet) =>
      chart.hits.every((hit) => fleet.flatMap(squaresOf).map(indexOf).includes(indexOf(hit))),
    );

  const tally = new FleetTally(chart, berths, seededRandom(1));
  for (let tried = 0; tried < 8000; tried++) tally.addFleet();
  const total = sum([...tally.weights]) / chart.afloat.length;
  for (const { id, vessel } of berths) {
    const share = fleets.filter((fleet) => fleet.includes(vessel)).length / fleets.length;
    expect(Math.abs(tally.weights[id] / total - share)).toBeLessThan(0.03);
  }
});

test('it finishes a craft on the side that leaves room for the rest', () => {
  // Upright, the hit craft would touch the only berth left for the other.
  expect(shotsAt(viewWith(['.x', 'o.', 'oo..'], [3, 1, 1, 1])).map(indexOf)).not.toContain(11);
});

test('it follows a hit on the last craft, however much room there is elsewhere', () => {
  const view = viewWith(['x.', '', '......', '......'], [3, 2, 1, 1, 1]);
  expect(new Set(shotsAt(view).map(indexOf))).toEqual(new Set([1]));
});

test.each(['classic', 'small'])(
  'its %s fleets are legal, all different, and leave sputniks more room',
  (fleet) => {
    const random = seededRandom(1);
    const hidden = range(60).map(() => hiddenFleet(fleet, random));
    const start = starbattle.createGame({ fleet }, 0);
    const sectors = hidden.map(
      (vessels) => starbattle.applyMove(start, { kind: 'place', vessels }).sectors[0],
    );
    const longOf = (vessels) => vessels.filter(({ length }) => length > 1);
    expect(new Set(sectors.map(({ vessels }) => JSON.stringify(longOf(vessels)))).size).toBe(60);

    const roomIn = (vessels) =>
      SQUARES.filter((square) => !faultOf({ ...square, length: 1, horizontal: true }, longOf(vessels)))
        .length;
    const ordinary = range(60).map(() => randomFleet(fleet, random));
    expect(sum(hidden.map(roomIn))).toBeGreaterThan(1.1 * sum(ordinary.map(roomIn)));
    expect(new Set(hidden.flat().flatMap(squaresOf).map(indexOf)).size).toBeGreaterThan(85);
  },
);
