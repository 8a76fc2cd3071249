import { expect, test } from '@jest/globals';
import { pick, seededRandom, shuffled } from '../../engine/core/random.js';
import { dots } from '../../engine/turns/dots/index.js';
import { loopsApart, Rings } from './rings.js';
import { loopsOf } from './territory.js';

const random = seededRandom(1);
const states = [dots.createGame({ size: 15, targetCaptures: null }, 0)];
while (states.at(-1).status.kind === 'playing')
  states.push(dots.applyMove(states.at(-1), pick(random, dots.legalMoves(states.at(-1)))));

test.each([
  ['in turn', states],
  ['in any order', shuffled(random, states)],
])('positions asked for %s get their own loops, and only the new ones stand apart', (_, asked) => {
  const rings = new Rings();
  let fresh = 0;
  for (const [index, state] of asked.entries()) {
    const before = asked[index - 1] ?? state;
    for (const seat of [0, 1]) {
      const old = loopsOf(before, seat).map((loop) => JSON.stringify(loop));
      const apart = loopsApart(rings.of(state)[seat], rings.of(before)[seat]);
      expect(rings.of(state)[seat]).toEqual(loopsOf(state, seat));
      expect(apart).toEqual(loopsOf(state, seat).filter((loop) => !old.includes(JSON.stringify(loop))));
      fresh += apart.length;
    }
  }
  expect(fresh).toBeGreaterThan(5);
});
