import { expect, test } from '@jest/globals';
import { sputnik } from '../../../engine/arcade/sputnik/rules.js';
import { knownRuns } from '../../../engine/arcade/testing/runs.js';
import { checkRun } from './check-runs.js';

const { recording, score, ticks } = knownRuns[2];
const first = sputnik.createRun(recording.variant, recording.seed);
const faultsOf = (changes) =>
  checkRun({ game: 'sputnik', ...recording, score, ticks, checkpoints: [first], ...changes }).faults;

test('the replay command names each field that differs, and a run that it cannot read', () => {
  expect(faultsOf({})).toEqual([]);
  expect(faultsOf({ score: 71, checkpoints: [{ ...first, net: 2 }] })).toEqual([
    'tick 0: net is 0, expected 2',
    'end: score is 70, expected 71',
  ]);
  expect(faultsOf({ variant: 'C' })).toEqual(['The variant must be one of A, B.']);
  expect(faultsOf({ game: 'pong' })).toEqual(['There is no such arcade game.']);
});
