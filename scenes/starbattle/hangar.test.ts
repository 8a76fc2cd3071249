import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { seededRandom } from '../../engine/core/random.js';
import { faultOf, FLEETS } from '../../engine/turns/starbattle/fleet.js';
import { Hangar } from './hangar.js';

const craft = (x, y, length, horizontal = true) => ({ x, y, length, horizontal });

test('the next craft is always in hand, largest first, and keeps the chosen direction', () => {
  const hangar = new Hangar('small');
  hangar.rotate();
  for (const x of [0, 2, 4, 6]) hangar.putDown({ x, y: 0 });
  expect(hangar.vessels).toEqual([3, 2, 2, 1].map((length, index) => craft(index * 2, 0, length, false)));
  expect(hangar.tray).toEqual([1, 1]);
});

test('a craft slides in from the edge', () => {
  expect(new Hangar('classic').ghostAt({ x: 9, y: 9 })).toEqual(craft(6, 9, 4));
});

test('a refused craft stays in hand, and the refusal says why', () => {
  const hangar = new Hangar('small', [craft(2, 2, 3)]);
  expect([hangar.putDown({ x: 1, y: 2 }), hangar.putDown({ x: 5, y: 3 })]).toEqual(['overlap', 'touching']);
  expect(hangar.held.length).toBe(2);
  expect(hangar.vessels).toHaveLength(1);
});

test('a lifted craft turns about the module that it was lifted by', () => {
  const hangar = new Hangar('small', [craft(2, 2, 3)]);
  hangar.lift({ x: 3, y: 2 });
  hangar.rotate();
  hangar.putDown(hangar.liftedAt);
  expect(hangar.vessels).toEqual([craft(3, 1, 3, false)]);
});

test('a lifted craft goes back when another is taken, and to the tray when shelved', () => {
  const hangar = new Hangar('small', [craft(2, 2, 3)]);
  hangar.lift({ x: 2, y: 2 });
  hangar.take(1);
  expect([hangar.vessels, hangar.held.length]).toEqual([[craft(2, 2, 3)], 1]);
  hangar.lift({ x: 2, y: 2 });
  hangar.shelve();
  expect(hangar.tray).toEqual(FLEETS.small);
});

test('a draft keeps only the craft that belong and fit', () => {
  const draft = [craft(0, 0, 4), craft(0, 2, 3), craft(3, 3, 1), craft(9, 9, 2), craft(0, 6, 3)];
  expect(new Hangar('small', draft).vessels).toEqual([craft(0, 2, 3)]);
});

test('no sequence of edits loses a craft or leaves two touching', () => {
  const square = fc.record({ x: fc.nat(9), y: fc.nat(9) });
  const edit = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(fc.constantFrom('putDown', 'lift'), square) },
    fc.tuple(fc.constantFrom('take', 'rotate', 'shelve', 'clear'), fc.nat(4)),
    fc.nat().map((seed) => ['scatter', seededRandom(seed)]),
  );
  const property = fc.property(fc.array(edit, { minLength: 20 }), (edits) => {
    const hangar = new Hangar('classic');
    for (const [name, argument] of edits) {
      hangar[name](argument);
      const { arranged, tray, held } = hangar;
      expect([...arranged.map(({ length }) => length), ...tray].sort().reverse()).toEqual(FLEETS.classic);
      expect(arranged.filter((vessel, index) => faultOf(vessel, arranged.slice(0, index)))).toEqual([]);
      expect(held === null).toBe(hangar.vessels.length === FLEETS.classic.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
