import { describe, expect, it } from '@jest/globals';
import { range } from '../../../engine/core/lists.js';
import { roll, seededRandom } from '../../../engine/core/random.js';
import { expectedScore, fit, lossOf, sampleOf, worthOf } from './fit.js';

const TRUTH = [100, -40, 15, 0];
const plain = { start: [0, 0, 0, 7], scale: 150, restraint: 0 };
const random = seededRandom(3);
// The last feature never occurs.
const samples = range(400).map(() => {
  const sample = sampleOf([roll(random, -2, 2), roll(random, -3, 3), roll(random, 0, 9), 0], 0, 20);
  return { ...sample, result: expectedScore(worthOf(sample, TRUTH), plain.scale) };
});

describe('fit', () => {
  it('finds the weights behind the results, and leaves alone one that is never used', () => {
    expect(fit(samples, plain).map(Math.round)).toEqual([100, -40, 15, 7]);
  });

  it('comes back from a start that is wildly wrong', () => {
    const fitted = fit(samples, { ...plain, start: [-900, 700, -300, 7], rounds: 80 });
    expect(fitted.map(Math.round)).toEqual([100, -40, 15, 7]);
  });

  it('stays nearer to the start under restraint, and still lowers the loss', () => {
    const fitted = fit(samples, { ...plain, restraint: [200, 0, 0, 1] });
    expect(fitted[0]).toBeGreaterThan(20);
    expect(fitted[0]).toBeLessThan(70);
    expect(lossOf(samples, fitted, plain.scale)).toBeLessThan(lossOf(samples, plain.start, plain.scale));
  });

  it('names what is wrong with its input', () => {
    expect(() => fit([], plain)).toThrow('no samples');
    expect(() => fit([sampleOf([1], -1)], plain)).toThrow('not from 0 to 1');
    expect(() => fit([sampleOf([0, 0, 0, 0, 1], 1)], plain)).toThrow('names weight 4');
    expect(() => fit(samples, { ...plain, restraint: [1] })).toThrow('4 weights but 1 restraints');
  });
});
